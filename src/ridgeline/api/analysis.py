"""The requests that take longer than a move: a hint, and best possible scores."""

from typing import NotRequired, TypedDict

from ridgeline.api.course_view import course_of
from ridgeline.api.replay import MoveSequence
from ridgeline.api.review import ended_game
from ridgeline.api.seat_view import BOT_NAMES
from ridgeline.cards import is_card, the_card
from ridgeline.coach import coaches
from ridgeline.coach.task import Task, part
from ridgeline.errors import BadInput
from ridgeline.games.spades import BLIND, LOOK, NIL
from ridgeline.games.table import Point
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import _, figure, listed
from ridgeline.play.course import hole_score
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game
from ridgeline.play.saves import load


class AnalysisRequest(TypedDict):
    # It is loaded afresh, so the game stays in the cache, where the next move will look for it.
    save: str


class HintReply(TypedDict):
    say: str
    point: NotRequired[list[Point]]
    spoken: NotRequired[str]
    # In a game of tricks, in place of `point`.
    move: NotRequired[str]


class ParReply(TypedDict):
    facts: list[tuple[str, str]]
    note: str
    sequence: MoveSequence | None


class BestScoreReply(TypedDict):
    # None if the solver gave up, or if only a win has a best score and there is none.
    score: int | None
    unwinnable: bool


class BestPossibleRequest(AnalysisRequest):
    # So many holes at the start are left out, since the page has their answers.
    known: int


class BestPossibleReply(TypedDict):
    best: list[int]


def hint(request: AnalysisRequest) -> Task[HintReply]:
    game = load(request["save"])
    if game.final or game.paused:
        return {"say": game.over_notice if game.final else _("The game is paused.")}
    if isinstance(game.position, Tricks):
        return (yield from _trick_hint(game.position))
    found = yield from coaches.hint(game.solitaires, game.deal.goals)
    if found.move is None:
        return {"say": " ".join((found.reason, _("Undo, or start a new game.")))}
    return {
        "point": game.solitaires[-1].pointer(found.move),
        "say": found.reason,
        "spoken": _("Try {move}.", move=game.solitaires[-1].doing(found.move)),
    }


def _trick_hint(position: Tricks) -> Task[HintReply]:
    """Only ever for the player's own seat, since a reason tells of the hand."""
    if 0 not in position.waiting():
        return {"say": _("It is not your turn.") if position.waiting() else _("This hand is over.")}
    found = yield from coaches.hint([position], names=BOT_NAMES)
    assert found.move is not None
    return {"move": found.move, "say": found.reason, "spoken": _suggestion(position, found.move)}


def _suggestion(position: Tricks, move: str) -> str:
    if position.phase == "playing":
        return _("Play {card}.", card=the_card(move))
    if all(map(is_card, move.split())):
        return _("Pass {cards}.", cards=listed([*map(the_card, move.split())]))
    named = {LOOK: _("Look at your cards."), BLIND: _("Bid blind nil."), NIL: _("Bid nil.")}
    return named.get(move) or _("Bid {bid}.", bid=move)


def par(request: AnalysisRequest) -> Task[ParReply]:
    game = ended_game(request)
    best = yield from coaches.par(game.opening)
    name = _("Best possible")
    sequence = MoveSequence(name=name, moves=best.moves, start=0) if best.moves else None
    if game.deal.origin.course:
        mine, least = hole_score(game.position), hole_score(game.opening.after_moves(best.moves))
        scores = (_("Your score"), mine), (_("Best possible"), least)
        facts = [(name, figure(score)) for name, score in scores]
        return {"facts": facts, "note": "", "sequence": sequence}
    compared = best.moves and game.moves_made and game.deal.rules.rule_set(game.deal.options)
    facts = [(_("Your score"), figure(game.solitaires[-1].untimed_score))] if compared else []
    if best.score is not None:
        facts.append((_("Best possible"), figure(best.score)))
    note = (
        _("The best possible score is exact, without undo or a time bonus.") if best.score else ""
    )
    return {"facts": facts, "note": note, "sequence": sequence}


def best_score(request: AnalysisRequest) -> Task[BestScoreReply]:
    """For the end card. It names no move, so the deal need not end, and is not revealed."""
    game = load(request["save"])
    if not game.final and game.status == "playing":
        raise BadInput(_("The best possible score is shown once a deal has no moves left."))
    best = yield from coaches.par(game.opening)
    return {"score": best.score, "unwinnable": best.score is None and bool(best.moves)}


def best_possible(request: BestPossibleRequest) -> Task[BestPossibleReply]:
    """The lowest score of each hole of a course, but only of those that are over."""
    game = load(request["save"])
    deal, course, best = game.deal, course_of(game), []
    numbers = course.deals[max(request["known"], 0) : len(course.scores)]
    for done, number in enumerate(numbers):
        opening = Game(Deal.of(deal.id, deal.rules, deal.options, number)).opening
        share = done / len(numbers), (done + 1) / len(numbers)
        found = yield from part(coaches.par(opening), *share)
        best.append(hole_score(opening.after_moves(found.moves)))
    return {"best": best}


TASKS = {
    "hint": hint,
    "par": par,
    "bestScore": best_score,
    "bestPossible": best_possible,
}
