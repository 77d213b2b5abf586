"""What the page is told about the tries of a challenge: their order, and why one beats another."""

from typing import TypedDict

from ridgeline.api.replay import MoveSequence
from ridgeline.api.result_words import result_notes, result_words
from ridgeline.i18n import N_, _, ngettext
from ridgeline.play.challenge import Replayed
from ridgeline.play.clock import duration
from ridgeline.profile.challenges import better

_VERDICTS = {
    1: N_("You did better than {name}."),
    0: N_("You and {name} did equally well."),
    -1: N_("{name} did better."),
}


class Row(TypedDict):
    # From 1. Equal tries share a place.
    place: int
    name: str
    own: bool
    result: str
    # Undos, hints, an earlier try, and a look at the solution.
    notes: str
    # Before and after each move: the score, or where none is kept, the cards left.
    chart: list[int]
    sequence: MoveSequence
    # Of a friend, against the player: who did better, why, and after how many moves they differed.
    verdict: str
    why: str
    parted: str
    partedAt: int | None


def rows(own: Replayed, others: list[Replayed]) -> list[Row]:
    """The best first."""
    every = sorted([own, *others], key=lambda one: one.figures, reverse=True)
    places = [1 + sum(other.figures > one.figures for other in every) for one in every]
    return [_row(one, place, own) for one, place in zip(every, places, strict=True)]


def verdict(outcome: int, name: str) -> str:
    return _(_VERDICTS[outcome], name=name)


def is_scored(one: Replayed) -> bool:
    return one.game.deal.rules.rule_set(one.game.deal.options) is not None


def _row(one: Replayed, place: int, own: Replayed) -> Row:
    name, moves, is_own = one.sent.nickname, one.game.moves_made, one is own
    alike = _moves_alike(own, one)
    title = _("Your moves") if is_own else _("{name}'s moves", name=name)
    return {
        "place": place,
        "name": _("You") if is_own else name,
        "own": is_own,
        "result": result_words(one.game),
        "notes": result_notes(one.game),
        "chart": [each.score if is_scored(one) else each.cards_left for each in one.by_move],
        "sequence": {"name": title, "moves": moves, "start": 0},
        "verdict": "" if is_own else verdict(better(own, one), name),
        "why": "" if is_own else _why(own, one),
        "parted": "" if is_own else _parted(own, one, alike),
        "partedAt": None if moves == own.game.moves_made else alike,
    }


def _why(own: Replayed, other: Replayed) -> str:
    first, second = (one.figures for one in (own, other)[:: better(own, other) or 1])
    if first[0] != second[0]:
        name = other.sent.nickname
        won = N_("You won the deal, and {name} did not.")
        return _(won if own.figures[0] else N_("{name} won the deal, and you did not."), name=name)
    if first[1] != second[1]:
        return _("The score decides: {one:,} against {other:,}.", one=first[1], other=second[1])
    if first[2] != second[2]:
        return _("The cards left decide: {one} against {other}.", one=-first[2], other=-second[2])
    if first[3] != second[3]:
        return _("The moves decide: {one} against {other}.", one=-first[3], other=-second[3])
    quicker, slower = duration(-first[4]), duration(-second[4])
    if quicker != slower:
        return _("The time decides: {one} against {other}.", one=quicker, other=slower)
    return _("The time decides, by less than a second.") if first != second else ""


def _moves_alike(own: Replayed, other: Replayed) -> int:
    pairs = [*zip(own.game.moves_made, other.game.moves_made, strict=False)]
    return next((at for at, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))


def _parted(own: Replayed, other: Replayed, alike: int) -> str:
    ours, theirs, name = own.game.moves_made, other.game.moves_made, other.sent.nickname
    if ours == theirs:
        return _("You made the same moves.")
    start = (
        ngettext("The first move was the same.", "The first {n} moves were the same.", alike)
        if alike
        else _("You began differently.")
    )
    if alike == len(ours):
        return " ".join((start, _("You stopped there, and {name} went on.", name=name)))
    if alike == len(theirs):
        return " ".join((start, _("{name} stopped there, and you went on.", name=name)))
    position = own.game.solitaires[alike]
    choices = _(
        "Your move was {yours}, and {name}'s was {theirs}.",
        yours=position.doing(ours[alike]),
        name=name,
        theirs=position.doing(theirs[alike]),
    )
    return " ".join((start, choices))
