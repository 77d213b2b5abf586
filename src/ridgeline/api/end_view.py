"""What the page is told about a deal that is over, or has no moves left."""

from typing import Literal, TypedDict

from ridgeline.api.course_view import hole_ending
from ridgeline.api.result_words import result_notes, result_words, undos_and_hints
from ridgeline.coach import coaches
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import N_, _, ngettext
from ridgeline.play.clock import duration
from ridgeline.play.game import Game

_TITLES = {"won": N_("You won!"), "stuck": N_("No moves left"), "playing": N_("Deal over")}


class End(TypedDict):
    title: str
    # How close it was: "1 card left".
    left: str
    note: str
    # The game has a best possible score to ask for. It leaves out the time bonus of a timed deal.
    best: Literal["score", "untimed"] | None
    # A daily deal's result, in words that spoil nothing.
    share: str | None
    lines: list[tuple[str, int]]
    facts: list[tuple[str, str]]


def end_view(game: Game) -> End:
    facts = [(_("Time"), duration(game.clock)), (_("Moves"), str(game.moves))]
    if game.position.longest_streak:
        facts.append((_("Longest streak"), str(game.position.longest_streak)))
    course, left = (
        game.reached.course,
        game.position.cards_left if isinstance(game.position, Solitaire) else 0,
    )
    heading, note = hole_ending(course) if course else (_title(game), _note(game))
    return {
        "title": heading,
        "left": ngettext("{n} card left", "{n} cards left", left) if left else "",
        "note": note,
        "best": _best(game),
        "share": _share_text(game) if game.deal.origin.daily and game.final else None,
        "lines": game.score_lines,
        "facts": facts,
    }


def _title(game: Game) -> str:
    if game.stars == 3 and game.status != "won":
        return _("Three stars!")
    return _(_TITLES[game.status])


def _best(game: Game) -> Literal["score", "untimed"] | None:
    deal, coach = game.deal, coaches.COACHES.get(game.deal.rules.id)
    if not (coach and coach.par and deal.rules.rule_set(deal.options)):
        return None
    return "score" if game.score == game.solitaires[-1].untimed_score else "untimed"


def _note(game: Game) -> str:
    if not game.final:
        return "" if game.stars == 3 else _("You can still undo, and try another way.")
    if isinstance(game.position, Tricks):
        return _("You used {help}.", help=undos_and_hints(game))
    if game.deal.revealed and game.counts and not game.deal.origin.level:
        return _("You had seen this deal's solution, so it sets no records.")
    return ""


def _share_text(game: Game) -> str:
    """A result for friends who have yet to play the deal: it names no card."""
    heading = f"Ridgeline {_(game.deal.rules.name)}, {game.deal.daily}"
    return f"{heading}\n{result_words(game)} · {result_notes(game)}"
