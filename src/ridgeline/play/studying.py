"""The requests that lay cards out and store nothing: a line of play, and a typed-in deal."""

from ridgeline.coach.typed import read_deal, stated_options
from ridgeline.games import rules_of
from ridgeline.play.fields import Json
from ridgeline.play.game import LOG_LIMIT, Deal, Game
from ridgeline.play.request import Request
from ridgeline.play.view import link, picture, view


def replay(request: Request) -> Json:
    """The table after the first `at` of `moves`, with the next one pointed out."""
    game, moves = Game(request.game().deal), request.list("moves", LOG_LIMIT)
    at = request.whole("at", 0, len(moves))
    for move in moves[: at + 1]:
        game.play(move)
    if at == len(moves):
        return {"view": view(game), "say": "Won." if game.position.won else "The line ends here."}
    # Playing it has proved it legal. Undo would charge for taking it back.
    del game.line[-1], game.turns[-1], game.positions[-1]
    say = f"Next: {game.solitaires[-1].instruction(moves[at])}."
    return {"view": view(game), "say": say, "point": game.solitaires[-1].pointer(moves[at])}


def read_typed(request: Request) -> Json:
    """The deal as it was understood: to look at, to play, and, already ended, to review."""
    rules = rules_of(request.data.get("game"))
    text = request.get("text", str)
    options = stated_options(rules, text) or request.settings().options_for(rules)
    cards = read_deal(rules, text, options)
    game = Game(Deal(request.id("id"), rules, options, cards))
    game.open_review()
    opening = game.solitaires[-1]
    return {
        "picture": picture(opening, face_up=True),
        "piles": [
            (pile["id"].title(), [opening.cards[card["key"]] for card in reversed(pile["cards"])])
            for pile in reversed(opening.table()["piles"])
            if pile.get("stacked") and pile["cards"]
        ],
        "link": link(game.deal, every_option=True),
        "save": game.save(),
    }
