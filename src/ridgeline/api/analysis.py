"""The requests that take longer than a move: a hint, a review, and best possible scores."""

from typing import NotRequired, TypedDict

from ridgeline.api.course_view import course_of
from ridgeline.api.goal_view import goal_views
from ridgeline.coach import coaches
from ridgeline.coach.review import Review, review
from ridgeline.coach.task import Task, part
from ridgeline.errors import BadInput
from ridgeline.games.goals import ClearBoard, WinWithStock
from ridgeline.games.table import Point
from ridgeline.i18n import N_, _, ngettext
from ridgeline.play.course import hole_score
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game
from ridgeline.play.saves import load

# By whether the deal can be won after the hint's move.
_HINT_DIFFERED = {
    True: N_("The fair hint would have chosen otherwise: {move}."),
    False: N_(
        "The fair hint would have chosen otherwise: {move}. That loses too, so call it bad luck."
    ),
    None: N_("The fair hint would have chosen otherwise: {move}, to an unknown end."),
}


class AnalysisRequest(TypedDict):
    # It is loaded afresh, so the game stays in the cache, where the next move will look for it.
    save: str


class HintReply(TypedDict):
    say: str
    point: NotRequired[list[Point]]
    spoken: NotRequired[str]


class MoveSequence(TypedDict):
    name: str
    moves: list[str]
    # The step to show first.
    start: int


class ReviewReply(TypedDict):
    verdict: str
    details: list[str]
    note: str
    # How many moves came before the one that lost the deal.
    mistake: int | None
    sequences: list[MoveSequence]


class ParReply(TypedDict):
    facts: list[tuple[str, str]]
    note: str
    sequences: list[MoveSequence]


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
        return {"say": _("This deal is over.") if game.final else _("The game is paused.")}
    found = yield from coaches.hint(game.solitaires, game.deal.goals)
    if found.move is None:
        return {"say": " ".join((found.reason, _("Undo, or start a new game.")))}
    return {
        "point": game.solitaires[-1].pointer(found.move),
        "say": found.reason,
        "spoken": _("Try {move}.", move=game.solitaires[-1].doing(found.move)),
    }


def review_deal(request: AnalysisRequest) -> Task[ReviewReply]:
    game = _ended_game(request)
    made = game.moves_made
    goals, found = game.deal.goals, None
    # Clearing the board is no aim of a level unless a goal asks for it.
    if not goals or any(isinstance(goal, ClearBoard | WinWithStock) for goal in goals):
        found = yield from part(review(game.solitaires, made, goals), 0, 0.5 if goals else 1)
    sequences = [MoveSequence(name=_("Your line"), moves=made, start=0)] if made else []
    if found and found.rescue and (made or not goals):
        name = _("The missed win") if made else _("A win")
        moves = [*made[: found.kept], *found.rescue]
        sequences.append({"name": name, "moves": moves, "start": found.kept})
    findings = _findings(game, found) if found else []
    if goals:
        moves_for_stars = yield from part(coaches.win_with_all_stars(game.opening, goals), 0.5, 1)
        if moves_for_stars:
            name = _("The way to three stars")
            sequences.append({"name": name, "moves": moves_for_stars, "start": 0})
        findings = [*_about_stars(game), *findings]
    verdict, *details = findings
    piles = game.solitaires[0].table()["piles"]
    hides_cards = any("card" not in card for pile in piles for card in pile["cards"])
    return {
        "verdict": verdict,
        "details": details,
        "note": _("The review saw the hidden cards, which you could not.") if hides_cards else "",
        "mistake": found.kept if found and found.threw else None,
        "sequences": sequences,
    }


def _about_stars(game: Game) -> list[str]:
    if not game.moves_made:
        return [_("One line of play earns all three stars.")]
    missed = [goal["words"] for goal in goal_views(game) if goal["state"] != "met"]
    if not missed:
        return [_("You earned all three stars.")]
    earned = ngettext("You earned {n} star of 3.", "You earned {n} stars of 3.", game.stars)
    return [earned, *(_("Not met: {goal}.", goal=words) for words in missed)]


def _findings(game: Game, found: Review) -> list[str]:
    if game.position.won:
        return [_("You won this deal.")]
    if found.winnable is None and game.position.id not in coaches.COACHES:
        return [_("Unknown: this game has no solver.")]
    if found.winnable is None:
        return [_("Unknown: the solver found no win, and could not rule one out.")]
    if not found.winnable:
        return [_("This deal can't be won."), _("No order of play clears it, so no move lost it.")]
    if not game.moves_made:
        return [_("This deal can be won.")]
    return [_("This deal could have been won."), *_how_it_was_lost(game, found)]


def _how_it_was_lost(game: Game, found: Review) -> list[str]:
    position, turns = game.solitaires[found.kept], sum(turn < found.kept for turn in game.turns)
    better = position.doing(found.rescue[0])
    if found.kept == len(game.moves_made):
        return [_("It was still there to win when you stopped, starting by {move}.", move=better)]
    if not found.threw:
        still_there = ngettext(
            "A win was still there after {n} of your moves, by {move}.",
            "A win was still there after {n} of your moves, by {move}.",
            turns,
            move=better,
        )
        return [still_there, _("Whether it outlasted your next move is unknown.")]
    played = game.moves_made[found.kept]
    mistake = _(
        "Move {number}, {move}, let the win go. You would have kept it by {better}.",
        number=turns + 1,
        move=position.doing(played),
        better=better,
    )
    if found.hinted is None:
        return [mistake, _("That was bad luck: the fair hint saw nothing better.")]
    if found.hinted == played:
        return [mistake, _("That was bad luck: the fair hint would have done the same.")]
    return [mistake, _(_HINT_DIFFERED[found.hint_wins], move=position.doing(found.hinted))]


def par(request: AnalysisRequest) -> Task[ParReply]:
    game = _ended_game(request)
    best = yield from coaches.par(game.opening)
    sequence = MoveSequence(name=_("The best line"), moves=best.moves, start=0)
    sequences = [sequence] if best.moves else []
    if game.deal.origin.course:
        mine, least = hole_score(game.position), hole_score(game.opening.after_moves(best.moves))
        scores = (_("Your score"), mine), (_("Best possible"), least)
        facts = [(name, f"{score:,}".replace("-", "−")) for name, score in scores]
        return {"facts": facts, "note": "", "sequences": sequences}
    compared = best.moves and game.moves_made and game.deal.rules.rule_set(game.deal.options)
    facts = [(_("Your score"), f"{game.solitaires[-1].untimed_score:,}")] if compared else []
    if best.score is not None:
        facts.append((_("Best possible"), f"{best.score:,}"))
    note = (
        _("The best possible score is exact, without undo or a time bonus.") if best.score else ""
    )
    return {"facts": facts, "note": note, "sequences": sequences}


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


def _ended_game(request: AnalysisRequest) -> Game:
    game = load(request["save"])
    if not game.final:
        raise BadInput(_("A deal is reviewed once it is over."))
    return game


TASKS = {
    "hint": hint,
    "review": review_deal,
    "par": par,
    "bestScore": best_score,
    "bestPossible": best_possible,
}
