"""What the page is told about a game in play."""

from dataclasses import replace
from typing import cast

from ridgeline.api.bot_seats import bots_turn, players
from ridgeline.api.course_view import CourseView, course_view, hole_figures, hole_title
from ridgeline.api.end_view import End, end_view
from ridgeline.api.goal_view import GoalView, goal_views
from ridgeline.api.seat_view import Match, seat_view
from ridgeline.games.options import Value, spelled
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.table import PileView, Table
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import N_, _, ngettext
from ridgeline.play.course import cards_left
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game, Status
from ridgeline.play.origin import PRACTICE
from ridgeline.profile.calendar import day_name

_FIGURES = 2  # that fit beside the score and the clock
_SHAPE = ("id", "zone", "x", "y", "stacked", "column", "home", "span")
_NO_TABLE = Table(columns=0, rows=0, open=False, piles=[], digits=[], figures=[])
# What follows a deal's name, by its grade or its kind of origin.
_TAGS = (N_("winnable"), N_("easy"), N_("medium"), N_("hard"), N_("practice"))

# Each card's x and y, and the card if it is face up.
Picture = list[tuple[float, float, str | None]]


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
    # It is played against a friend's try.
    challenge: bool
    # Three or none, and how many of them are met.
    goals: list[GoalView]
    stars: int
    title: str
    # The rules in force, or nothing for a game that has only its usual ones.
    rules: str
    # Some of them came with a link and differ from the settings, and New game would keep them.
    linkedRules: bool
    linkedOptions: dict[str, Value]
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
    # Set while bots have to move. The task `botMoves` finds their moves.
    botsTurn: str | None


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
        "challenge": deal.origin.challenge is not None,
        "goals": goal_views(game),
        "stars": game.stars,
        "title": title(deal),
        "rules": " · ".join(game.position.rules_in_force()),
        "linkedRules": bool(deal.overridden) and deal.key == deal.rules.id,
        "linkedOptions": {key: deal.options[key] for key in deal.overridden},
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
        "canUndo": game.can_undo,
        "reviewWarning": _review_warning(game),
        "end": end_view(game) if final or status != "playing" else None,
        "match": _match(game),
        "botsTurn": bots_turn(game),
    }


def _match(game: Game) -> Match | None:
    if isinstance(game.position, Tricks) and not game.paused:
        return seat_view(game.position, 0, players(game.deal))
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
    if game.deal.origin.counts_as.level:
        return _("The review shows the solution, so this try ends here. You keep your stars.")
    if game.at_stake or game.deal.origin.daily:
        cost = _("The review shows the solution, so the deal ends here and counts as a loss.")
    else:
        cost = _("The review shows the solution, so the deal ends here.")
    kept = [_("You keep your stars.")] if game.stars else []
    return " ".join((cost, *kept, _("Playing it again will set no records.")))


def title(deal: Deal) -> str:
    if deal.origin.challenge:
        return _("Challenge · {deal}", deal=title(replace(deal, origin=deal.origin.counts_as)))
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
    if level := deal.origin.counts_as.level:
        return f"/journey/{level}"
    parts = [f"deal={deal.number}" if deal.number else f"cards={'-'.join(deal.cards)}"]
    if deal.daily:
        parts = [f"daily={deal.daily}"]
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
