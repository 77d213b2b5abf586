"""The requests that take thought: a hint, a review, and par. The carrier runs them step by step."""

from ridgeline.api.request import Request
from ridgeline.coach import coaches
from ridgeline.coach.review import Review, review
from ridgeline.coach.task import Task
from ridgeline.errors import BadInput
from ridgeline.json_fields import Json
from ridgeline.play.game import Game, load


def _hint(game: Game) -> Task[Json]:
    if game.final or game.paused:
        return {"say": "This deal is over." if game.final else "The game is paused."}
    hint = yield from coaches.hint(game.solitaires)
    if hint.move is None:
        return {"say": f"{hint.reason} Undo, or start a new game."}
    return {
        "point": game.solitaires[-1].pointer(hint.move),
        "say": hint.reason,
        "spoken": f"Try {game.solitaires[-1].doing(hint.move)}.",
    }


def _review(game: Game) -> Task[Json]:
    found = yield from review(_ended(game).solitaires, game.line)
    lines: list[Json] = [{"name": "Your line", "moves": game.line}] if game.line else []
    if found.rescue:
        name = "The missed win" if game.line else "A win"
        moves = [*game.line[: found.kept], *found.rescue]
        lines.append({"name": name, "moves": moves, "from": found.kept})
    verdict, *details = _findings(game, found)
    return {
        "verdict": verdict,
        "details": details,
        "note": "The review saw the hidden cards, which you could not." * _hides_cards(game),
        "mistake": found.kept if found.threw else None,
        "lines": lines,
    }


def _hides_cards(game: Game) -> bool:
    piles = game.solitaires[0].table()["piles"]
    return any("card" not in card for pile in piles for card in pile["cards"])


def _findings(game: Game, found: Review) -> list[str]:
    if game.position.won:
        return ["You won this deal."]
    if found.winnable is None and game.position.id not in coaches.COACHES:
        return ["Unknown: this game has no solver."]
    if found.winnable is None:
        return ["Unknown: the solver found no win, and could not rule one out."]
    if not found.winnable:
        return ["This deal can't be won.", "No order of play clears it, so no move lost it."]
    if not game.line:
        return ["This deal can be won."]
    position, verdict = game.solitaires[found.kept], "This deal could have been won."
    made = sum(turn < found.kept for turn in game.turns)
    keeping = position.doing(found.rescue[0])
    if found.kept == len(game.line):
        return [verdict, f"It was still there to win when you stopped, starting by {keeping}."]
    if not found.threw:
        where = f"A win was still there after {made} of your moves, by {keeping}."
        return [verdict, where, "Whether it outlasted your next move is unknown."]
    played = game.line[found.kept]
    mistake = (
        f"Move {made + 1}, {position.doing(played)}, let the win go. "
        f"{keeping.capitalize()} would have kept it."
    )
    if found.hinted in (played, None):
        chose = "would have done the same" if found.hinted else "saw nothing better"
        return [verdict, mistake, f"That was bad luck: the fair hint {chose}."]
    chose = f"The fair hint would have chosen otherwise: {position.doing(found.hinted)}"
    ending = {True: "", False: ". That loses too, so call it bad luck", None: ", to an unknown end"}
    return [verdict, mistake, f"{chose}{ending[found.hint_wins]}."]


def _par(game: Game) -> Task[Json]:
    par = yield from coaches.par(_ended(game).opening)
    compared = par.moves and game.line and game.deal.rules.rule_set(game.deal.options)
    facts = [("Your score", str(game.solitaires[-1].untimed_score))] if compared else []
    if par.score is not None:
        facts.append(("Par", str(par.score)))
    return {
        "facts": facts,
        "note": "Par is the exact best score, without undo or a time bonus." * bool(par.score),
        "lines": [{"name": "The best line", "moves": par.moves}] if par.moves else [],
    }


def _ended(game: Game) -> Game:
    if not game.final:
        raise BadInput("A deal is reviewed once it is over.")
    return game


def _saved(request: Request) -> Game:
    """Not from the cache of games, where the next move will look for it."""
    return load(request.get("save", str))


def hint(request: Request) -> Task[Json]:
    return _hint(_saved(request))


def review_deal(request: Request) -> Task[Json]:
    return _review(_saved(request))


def par(request: Request) -> Task[Json]:
    return _par(_saved(request))


TASKS = {"hint": hint, "review": review_deal, "par": par}
