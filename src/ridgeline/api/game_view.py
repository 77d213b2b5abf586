"""What the page is told about a game in play."""

from typing import TypedDict, cast

from ridgeline.api.course_view import CourseView, course_view, hole_ending, hole_figures, hole_title
from ridgeline.api.goal_view import GoalView, goal_views
from ridgeline.api.seat_view import AGAINST_BOTS, Match, seat_view
from ridgeline.games.options import spelled
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.table import PileView, Table
from ridgeline.games.tricks import Tricks
from ridgeline.games.words import all_of
from ridgeline.i18n import N_, _, ngettext
from ridgeline.play.clock import duration
from ridgeline.play.course import cards_left
from ridgeline.play.game import Deal, Game, Status
from ridgeline.play.origin import PRACTICE
from ridgeline.profile.calendar import day_name

_FIGURES = 2  # that fit beside the score and the clock
_SHAPE = ("id", "zone", "x", "y", "stacked", "column", "home", "span")
_NO_TABLE = Table(columns=0, rows=0, open=False, piles=[], digits=[], figures=[])
# What follows a deal's name, by its grade or its kind of origin.
_TAGS = (N_("winnable"), N_("easy"), N_("medium"), N_("hard"), N_("practice"))
_END_TITLES = {"won": N_("You won!"), "stuck": N_("No moves left"), "playing": N_("Deal over")}

# Each card's x and y, and the card if it is face up.
Picture = list[tuple[float, float, str | None]]


class End(TypedDict):
    title: str
    note: str
    # A daily deal's result, in words that spoil nothing.
    share: str | None
    lines: list[tuple[str, int]]
    facts: list[tuple[str, str]]


class View(Table):
    id: str
    game: str
    # Which of the game's waiting deals its origin makes it.
    key: str
    # The date whose deal it is.
    daily: str | None
    # The course that it is a hole of.
    course: CourseView | None
    # The level of the journey that it is.
    level: int | None
    # Three or none, and how many of them are met.
    goals: list[GoalView]
    stars: int
    title: str
    # The rules in force, or nothing for a game that has only its usual ones.
    rules: str
    # Some of them came with a link and differ from the settings, and New game would keep them.
    linkedRules: bool
    link: str
    status: Status
    final: bool
    # Replacing the deal now would count as a loss.
    atStake: bool
    touched: bool
    paused: bool
    clock: int
    running: bool
    score: int
    # Each later second at which time alone changes the score, and the score from then on.
    scoreAhead: list[tuple[int, int]]
    scored: bool
    canUndo: bool
    # What opening the review would cost, if anything.
    reviewWarning: str | None
    end: End | None
    # A game of tricks has this in place of piles, unless it is paused.
    match: Match | None


def view(game: Game) -> View:
    deal, status, final, running = game.deal, game.status, game.final, game.running
    return {
        **_table(game),
        "id": deal.id,
        "game": deal.rules.id,
        "key": deal.key,
        "daily": deal.origin.daily,
        "course": course_view(game),
        "level": deal.origin.level,
        "goals": goal_views(game),
        "stars": game.stars,
        "title": title(deal),
        "rules": " · ".join(game.position.rules_in_force()),
        "linkedRules": bool(deal.overridden) and deal.key == deal.rules.id,
        "link": link(deal),
        "status": status,
        "final": final,
        "atStake": game.at_stake,
        "touched": game.touched,
        "paused": game.paused,
        "clock": game.clock,
        "running": running,
        "score": game.score,
        "scoreAhead": game.position.score_ahead(game.clock // 1000) if running else [],
        "scored": deal.rules.rule_set(deal.options) is not None and not deal.origin.course,
        "canUndo": bool(game.moves_made) and not final and not game.paused,
        "reviewWarning": _review_warning(game),
        "end": _end(game) if final or status != "playing" else None,
        "match": _match(game),
    }


def _match(game: Game) -> Match | None:
    if isinstance(game.position, Tricks) and not game.paused:
        return seat_view(game.position, 0, AGAINST_BOTS)
    return None


def _table(game: Game) -> Table:
    if not isinstance(game.position, Solitaire):
        return _NO_TABLE
    table = game.position.table()
    if len(table["figures"]) < _FIGURES:
        table["figures"].insert(0, {"id": "moves", "label": _("Moves"), "value": game.moves})
    if game.deal.origin.course:
        table["figures"][:0] = hole_figures(game)
    if game.paused:
        return {**table, "digits": [], "piles": [*map(_face_down, table["piles"])]}
    return table


def _review_warning(game: Game) -> str | None:
    if game.final or game.deal.origin == PRACTICE:
        return None
    if game.deal.origin.course:
        return ngettext(
            "The review shows the solution, so the hole ends here and counts its {n} card.",
            "The review shows the solution, so the hole ends here and counts its {n} cards.",
            cards_left(game.position),
        )
    if game.deal.origin.level:
        return _("The review shows the solution, so this try ends here. You keep your stars.")
    if game.at_stake or game.deal.origin.daily:
        cost = _("The review shows the solution, so the deal ends here and counts as a loss.")
    else:
        cost = _("The review shows the solution, so the deal ends here.")
    return " ".join((cost, _("Playing it again will set no records.")))


def title(deal: Deal) -> str:
    if deal.origin.course:
        return hole_title(deal.origin.course)
    if deal.origin.level:
        return _("Level {number}", number=deal.origin.level)
    if deal.origin.daily:
        return _("Daily deal, {day}", day=day_name(deal.origin.daily))
    name = _("Deal {number}", number=deal.number) if deal.number else _("Typed-in deal")
    tag = deal.origin.grade or deal.origin.kind
    return f"{name} · {_(tag)}" if tag in _TAGS else name


def link(deal: Deal, *, every_option: bool = False) -> str:
    """An option that it leaves out follows the settings of whoever opens it."""
    if deal.origin.level:
        return f"/journey/{deal.origin.level}"
    parts = [f"deal={deal.number}" if deal.number else f"cards={'-'.join(deal.cards)}"]
    if deal.origin.daily:
        parts = [f"daily={deal.origin.daily}"]
    for option in deal.rules.offers:
        always = option.defining or (every_option and not option.default_unless_stated)
        if always or deal.options[option.key] != option.default:
            parts.append(f"{option.key}={spelled(deal.options[option.key])}")
    return f"/{deal.rules.id}?{'&'.join(parts)}"


def picture(position: Solitaire, *, face_up: bool = False) -> Picture:
    """The table in miniature."""
    return [
        (
            card["x"],
            depth if pile.get("column") else card["y"],
            position.cards[card["key"]] if face_up else card.get("card"),
        )
        for pile in position.table()["piles"]
        if not pile.get("stacked")
        for depth, card in enumerate(pile["cards"])
    ]


def _face_down(pile: PileView) -> PileView:
    """The same pile with nothing to read, for Pause."""
    hidden = cast(PileView, {key: value for key, value in pile.items() if key in _SHAPE})
    hidden["label"] = _("Cards, hidden while paused")
    hidden["cards"] = [{"key": c["key"], "x": c["x"], "y": c["y"]} for c in pile["cards"]]
    return hidden


def _end(game: Game) -> End:
    facts = [(_("Time"), duration(game.clock)), (_("Moves"), str(game.moves))]
    if game.position.longest_streak:
        facts.append((_("Longest streak"), str(game.position.longest_streak)))
    course = game.reached.course
    heading, note = (
        hole_ending(course) if course else (_(_END_TITLES[game.status]), _end_note(game))
    )
    return {
        "title": heading,
        "note": note,
        "share": _share_text(game) if game.deal.origin.daily and game.final else None,
        "lines": game.score_lines,
        "facts": facts,
    }


def _end_note(game: Game) -> str:
    if not game.final:
        return _("You can still undo, and try another way.")
    if game.deal.revealed and game.counts and not game.deal.origin.level:
        return _("You had seen this deal's solution, so it sets no records.")
    return ""


def _share_text(game: Game) -> str:
    """A result for friends who have yet to play the deal: it names no card."""
    deal = game.deal
    parts = [_("Won") if game.status == "won" else _("Not won")]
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
