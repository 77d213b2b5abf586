"""What the page is told about a deal that is over, or has no moves left."""

from typing import Literal, TypedDict

from ridgeline.api.course_view import hole_ending
from ridgeline.coach import coaches
from ridgeline.games.golf import Golf
from ridgeline.games.rules import Rules
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.words import all_of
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
    course, left = game.reached.course, _cards_left(game.position)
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


def _cards_left(position: Rules) -> int | None:
    """Those still to be cleared, or to go home. None for a game that is won in another way."""
    if isinstance(position, Golf):
        return len(position.left)
    piles = position.table()["piles"] if isinstance(position, Solitaire) else []
    if position.won or not any(pile.get("home") for pile in piles):
        return None
    return sum(len(pile["cards"]) for pile in piles if not pile.get("home"))


def _best(game: Game) -> Literal["score", "untimed"] | None:
    deal, coach = game.deal, coaches.COACHES.get(game.deal.rules.id)
    if not (coach and coach.par and deal.rules.rule_set(deal.options)):
        return None
    return "score" if game.score == game.solitaires[-1].untimed_score else "untimed"


def _note(game: Game) -> str:
    if not game.final:
        return "" if game.stars == 3 else _("You can still undo, and try another way.")
    if game.deal.revealed and game.counts and not game.deal.origin.level:
        return _("You had seen this deal's solution, so it sets no records.")
    return ""


def _share_text(game: Game) -> str:
    """A result for friends who have yet to play the deal: it names no card."""
    deal = game.deal
    parts = [_("Won") if game.status == "won" else _("Not won")]
    if deal.goals:
        parts.append(ngettext("{n} star", "{n} stars", game.stars))
    if deal.rules.rule_set(deal.options) is not None:
        parts.append(ngettext("{n} point", "{n} points", game.score))
    parts += [duration(game.clock), _undos_and_hints(game)]
    if deal.revealed:
        parts.append(_("after seeing the solution"))
    elif deal.repeat:
        parts.append(_("a second try"))
    return f"Ridgeline {_(deal.rules.name)}, {deal.origin.daily}\n{' · '.join(parts)}"


def _undos_and_hints(game: Game) -> str:
    undos = ngettext("{n} undo", "{n} undos", game.undos)
    hints = ngettext("{n} hint", "{n} hints", game.hints)
    if game.undos and game.hints:
        return all_of((undos, hints))
    if game.undos or game.hints:
        return undos if game.undos else hints
    return _("no undo or hints")
