"""The task that advises on what has been entered."""

from typing import Literal, TypedDict

from ridgeline.api.solver.view import SolverCard, freecell_cards
from ridgeline.api.solver.words import verdict
from ridgeline.api.validation import Unchecked
from ridgeline.cards import rank_of, the_rank
from ridgeline.coach import coaches
from ridgeline.coach.partial.advice import Advice, advise
from ridgeline.coach.task import Task
from ridgeline.games.solitaire import DRAW
from ridgeline.i18n import _, ngettext
from ridgeline.notation import read_freecell
from ridgeline.profile.solver_entry import Entry, StoredEntry

Tone = Literal["good", "bad", "open"]
_TONES: dict[bool | None, Tone] = {True: "good", False: "bad", None: "open"}


class SolverAdviceRequest(TypedDict):
    entry: Unchecked[StoredEntry]


class SolverMove(TypedDict):
    # Of the card that moves.
    place: int
    # A rank's letter or a whole card, as in the view. A draw has none.
    face: str
    words: str
    # In FreeCell, the cards after it.
    tableau: list[SolverCard]


class SolverAdvice(TypedDict):
    verdict: str
    tone: Tone
    # What to do.
    say: str
    moves: list[SolverMove]
    # The cards to name once the moves are made.
    look: list[int]
    restart: bool


def solver_advice(request: SolverAdviceRequest) -> Task[SolverAdvice]:
    entry = Entry.read(request["entry"])
    if not entry.is_golf:
        return (yield from _for_freecell(entry))
    deal = entry.deal()
    advice = yield from advise(deal, entry.solver_goal())
    moves = [
        SolverMove(place=place, face="", words=_("draw"), tableau=[])
        if move == DRAW
        else SolverMove(
            place=place,
            face=move[0],
            words=_("play {card}", card=the_rank(rank_of(move))),
            tableau=[],
        )
        for move, place in zip(advice.moves, deal.places_of(advice.moves), strict=True)
    ]
    best_reached = advice.here.goal.wanted is None and not advice.look and not advice.restart
    return {
        "verdict": " ".join(verdict(deal, advice)),
        "tone": "good" if best_reached else _TONES[advice.here.reachable],
        "say": _what_to_do(advice),
        "moves": moves,
        "look": advice.look,
        "restart": advice.restart,
    }


def _play_in_order(count: int) -> str:
    """With their number, since a small screen shows only the first few."""
    return ngettext("Play this {n} move.", "Play these {n} moves in order.", count)


def _what_to_do(advice: Advice) -> str:
    if advice.restart:
        return _("Restart the deal in your game, and here too.")
    if not advice.look:
        if advice.moves:
            return _play_in_order(len(advice.moves))
        return _("You can choose another goal.") if advice.here.reachable is False else ""
    if not advice.moves:
        count = len(advice.look)
        return ngettext(
            "Tap the rank of the marked card.", "Tap the ranks of the marked cards.", count
        )
    if advice.here.reachable is False:
        return _("To learn more for the next try, play these, then tell me what turned up.")
    return _("Play these, then tell me what turned up.")


def _for_freecell(entry: Entry) -> Task[SolverAdvice]:
    position = read_freecell(entry.text, entry.options)
    found = yield from coaches.solution(position)
    moves: list[SolverMove] = []
    for move in found.moves:
        place, words = position.pointer(move)[0]["card"], position.instruction(move)
        position = position.after(move)
        face, tableau = position.cards[place], freecell_cards(position)
        moves.append({"place": place, "face": face, "words": words, "tableau": tableau})
        yield 1
    verdicts = {
        True: _("A win is certain."),
        False: _("It can't be won from here."),
        None: _("Unknown: the solver found no win, and could not rule one out."),
    }
    return {
        "verdict": verdicts[found.winnable],
        "tone": _TONES[found.winnable],
        "say": _play_in_order(len(moves)) if moves else "",
        "moves": moves,
        "look": [],
        "restart": False,
    }
