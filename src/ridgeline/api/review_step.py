"""What the review says at one step of the player's moves: the better move, and a win from there."""

from itertools import takewhile
from typing import NotRequired, TypedDict

from ridgeline.api.replay import MoveSequence, hides_cards
from ridgeline.api.review import ReviewRequest, aims_at_a_win, ended_game
from ridgeline.coach import coaches
from ridgeline.coach.answers import Hint
from ridgeline.coach.decisions import has_chances, weighed
from ridgeline.coach.review import solved
from ridgeline.coach.task import Task, part
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.table import Point
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields
from ridgeline.play.game import Game


class StepRequest(ReviewRequest):
    # So many of the player's moves have been made.
    at: int
    # As the review has them, once it has answered.
    win: NotRequired[list[str]]
    lostAt: NotRequired[int]


class Advice(TypedDict):
    say: str
    # The move that it names, if that is not the player's.
    point: list[Point]
    # That move is better, and not only different.
    better: bool


class WinFrom(TypedDict):
    sequence: MoveSequence | None
    # Why there is none, or why it starts earlier.
    note: str


def advice(request: StepRequest) -> Task[Advice]:
    game, at = _game_and_step(request)
    position, goals = game.solitaires[at], game.deal.goals
    played = game.moves_made[at] if at < len(game.moves_made) else None
    if not position.can_move() or position.id not in coaches.COACHES:
        return _words("")
    hint = yield from part(coaches.hint(game.solitaires[: at + 1], goals), 0, 0.5)
    if hint.move != played:
        hint = _without_earned_star(hint, game)
    if has_chances(position) and aims_at_a_win(game) and hint.move and hint.move != played:
        decision = yield from part(weighed(position, played, goals), 0.5, 1)
        if decision["costly"]:
            return _naming(position, hint, N_("Better: {instruction}."), better=True)
    win = request.get("win", [])
    if request.get("lostAt") == at + 1 and win[:at] == game.moves_made[:at] and win[at:]:
        return _at_the_losing_move(position, played, hint, win[at])
    if hint.move is None:
        return _words(hint.reason)
    if hint.move == played:
        if len(position.legal_moves()) == 1:
            return _words(_("There was no other move."))
        return _words(" ".join((_("The hint agrees."), hint.reason)))
    return _naming(position, hint, N_("The hint's choice: {instruction}."), better=False)


def _without_earned_star(hint: Hint, game: Game) -> Hint:
    """A star that the player earned anyway is no reason for another move."""
    if hint.star and isinstance(game.position, Golf):
        goal, other_reason = hint.star
        if goal.is_met(game.position):
            return Hint(hint.move, other_reason)
    return hint


def _at_the_losing_move(position: Solitaire, played: str | None, hint: Hint, keeps: str) -> Advice:
    position.after(keeps)  # only a legal move can be named
    if not has_chances(position) and hint.move == keeps:
        words = N_("That lost the game. Better: {instruction}.")
        return _naming(position, hint, words, better=True)
    if hides_cards(position) and (has_chances(position) or hint.move in (played, None)):
        words = N_("That lost the game, but you could not have known. To win: {instruction}.")
        return _naming(position, Hint(keeps, ""), words, better=False)
    found = Hint(keeps, _("The solver wins from there."))
    return _naming(position, found, N_("That lost the game. Better: {instruction}."), better=True)


def _words(say: str) -> Advice:
    return {"say": say, "point": [], "better": False}


def _naming(position: Solitaire, hint: Hint, words: str, *, better: bool) -> Advice:
    assert hint.move
    say = " ".join((_(words, instruction=position.instruction(hint.move)), hint.reason)).strip()
    return {"say": say, "point": position.pointer(hint.move), "better": better}


def win_from(request: StepRequest) -> Task[WinFrom]:
    """With all three stars if it can be. Where none is found, the review's win from earlier."""
    game, at = _game_and_step(request)
    made, known = game.moves_made, request.get("win", [])
    if game.solitaires[at].won:
        at = 0
    position, lost = game.solitaires[at], at >= request.get("lostAt", at + 1)
    shared = len([*takewhile(lambda pair: pair[0] == pair[1], zip(made, known, strict=False))])
    if not lost:
        if moves := (
            yield from part(coaches.win_with_all_stars(position, game.deal.goals), 0, 0.5)
        ):
            return _win([*made[:at], *moves], at, _("These moves earn all three stars."))
        if known and at == shared:
            return _win(known, at)
        found = yield from part(solved(position), 0.5, 1)
        if found.winnable:
            return _win([*made[:at], *found.moves], at)
        lost = found.winnable is False
    if known and at < shared:
        return _win(known, at)
    note = _("No win was left from there.") if lost else _("The solver found no win from there.")
    if not known:
        return {"sequence": None, "note": note}
    earlier = _("These moves start at move {number}.", number=shared + 1)
    return _win(known, shared, " ".join((note, earlier)))


def _win(moves: list[str], start: int, note: str = "") -> WinFrom:
    return {"sequence": {"name": _("Winning moves"), "moves": moves, "start": start}, "note": note}


def _game_and_step(request: StepRequest) -> tuple[Game, int]:
    game = ended_game(request)
    return game, Fields(request, N_("request")).whole("at", 0, len(game.moves_made))


TASKS = {"advice": advice, "winFrom": win_from}
