"""The requests that lay cards out and store nothing: a line of play, and a typed-in deal."""

from contextlib import suppress

from ridgeline.api.game_view import link, picture, title, view
from ridgeline.api.links import address_in, linked_deal
from ridgeline.api.request import Request
from ridgeline.api.validation import Operations
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.games.rules import Rules
from ridgeline.games.solitaire import Solitaire
from ridgeline.json_fields import Json
from ridgeline.notation import TEXT_LIMIT, read_deal, stated_options
from ridgeline.play.game import LOG_LIMIT, Deal, Game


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
    rules, text = rules_of(request.data.get("game")), request.get("text", str)
    address = address_in(text, rules) if len(text) <= TEXT_LIMIT else None
    if address is None:
        return _preview(_from_cards(request, rules, text), face_up=True)
    # A link beside a whole deal's cards is only a note on where they came from.
    with suppress(BadInput):
        return _preview(_from_cards(request, rules, address.rest), face_up=True)
    return _preview(linked_deal(request, address.rules, address.link), face_up=False)


def _from_cards(request: Request, rules: type[Rules], text: str) -> Deal:
    options = stated_options(rules, text) or request.settings().options_for(rules)
    return Deal(request.id("id"), rules, options, read_deal(rules, text, options))


def _preview(deal: Deal, *, face_up: bool) -> Json:
    """Hidden cards are shown only to a player who has typed them."""
    game = Game(deal)
    preview: Json = {
        "game": deal.rules.id,
        "name": " · ".join([deal.rules.name, title(deal), *game.position.rules_in_force()]),
        "named": not face_up,
        "link": link(deal, every_option=True),
        "picture": [],
        "piles": [],
        "save": None,
    }
    opening = game.position
    if not isinstance(opening, Solitaire):
        return preview
    game.open_review()
    piles = [
        (pile["id"].title(), [opening.cards[card["key"]] for card in reversed(pile["cards"])])
        for pile in reversed(opening.table()["piles"])
        if face_up and pile.get("stacked") and pile["cards"]
    ]
    shown = picture(opening, face_up=face_up)
    return {**preview, "picture": shown, "piles": piles, "save": game.save()}


OPERATIONS: Operations = {
    "replay": replay,
    "read": read_typed,
}
