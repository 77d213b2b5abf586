"""Judges a decision in a game of the Golf kind by what the player could see when making it."""

from collections.abc import Sequence
from typing import TypedDict

from ridgeline.coach import coaches, golf
from ridgeline.coach.golf.chance import move_chances
from ridgeline.coach.task import Task, part
from ridgeline.games.goals import Goal
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW, Solitaire

# Moves that are closer than this can't be told apart: at even odds, and at any odds.
_NOISE_AT_EVEN_ODDS, _LEAST_NOISE = 0.05, 0.02


class Weighed(TypedDict):
    """A position and the move that was made in it. Chances are in percent."""

    # To win with the best move, and with the chosen one before it turns up any card.
    chance: int
    chosen: int
    costly: bool


def has_chances(position: Solitaire) -> bool:
    """The estimate is that of the Golf kind's hint, so it fits only the games that use it."""
    coach = coaches.COACHES.get(position.id)
    return coach is not None and coach.hint is golf.hint


def weighed(position: Solitaire, move: str | None, goals: Sequence[Goal] = ()) -> Task[Weighed]:
    """A move is costly only if the hint's is clearly better, so following hints never is."""
    assert isinstance(position, Golf)
    chances = yield from part(move_chances(position), 0, 0.5)
    best = max(chances.values(), default=float(position.won))
    chosen = chances.get(move or "", best)
    costly = _is_clearly_better(best, chosen)
    if costly:
        hint = yield from part(coaches.hint([position], goals), 0.5, 1)
        costly = _is_clearly_better(chances.get(hint.move or "", 0), chosen)
    return {"chance": _percent(best), "chosen": _percent(chosen), "costly": costly}


def shows_a_card(before: Solitaire, move: str, after: Solitaire) -> bool:
    """Only such a move involves luck. After any other, a change is noise of the estimate."""
    return move == DRAW or bool(after.cards_turned(before))


def _is_clearly_better(chance: float, than: float) -> bool:
    return chance - than >= max(_LEAST_NOISE, _NOISE_AT_EVEN_ODDS * 4 * chance * (1 - chance))


def _percent(chance: float) -> int:
    """Only a certain win is 100."""
    return 100 if chance >= 1 else min(round(chance * 100), 99)
