"""What the page is told about a game in play."""

from ridgeline.api.seat_view import AGAINST_BOTS, seat_view
from ridgeline.games.options import spelled
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.table import Table
from ridgeline.games.tricks import Tricks
from ridgeline.json_fields import Json
from ridgeline.play.clock import duration
from ridgeline.play.game import Deal, Game
from ridgeline.profile.calendar import day_name

_FIGURES = 2  # that fit beside the score and the clock
_SHAPE = ("id", "zone", "x", "y", "stacked", "column", "home", "span")


def view(game: Game) -> Json:
    deal, status, final, running = game.deal, game.status, game.final, game.running
    return {
        **_cards(game),
        "id": deal.id,
        "game": deal.rules.id,
        "title": title(deal),
        "rules": " · ".join(game.position.rules_in_force()),
        "linkedRules": bool(deal.overridden),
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
        "scored": deal.rules.rule_set(deal.options) is not None,
        "canUndo": bool(game.line) and not final and not game.paused,
        "reviewWarning": _review_warning(game),
        "end": _end(game) if final or status != "playing" else None,
    }


def _cards(game: Game) -> Json:
    if isinstance(game.position, Tricks):
        return {"match": None if game.paused else seat_view(game.position, 0, AGAINST_BOTS)}
    table = game.solitaires[-1].table()
    if len(table["figures"]) < _FIGURES:
        table["figures"].insert(0, {"id": "moves", "label": "Moves", "value": game.moves})
    return _face_down(table) if game.paused else {**table}


def _review_warning(game: Game) -> str | None:
    if game.final or game.deal.practice:
        return None
    if game.at_stake or game.deal.daily:
        cost = "The review shows the solution, so the deal ends here and counts as a loss."
    else:
        cost = "The review shows the solution, so the deal ends here."
    return f"{cost} Playing it again will set no records."


def title(deal: Deal) -> str:
    if deal.daily:
        return f"Daily deal, {day_name(deal.daily)}"
    name = f"Deal {deal.number}" if deal.number else "Typed-in deal"
    kind = "practice" if deal.practice else deal.grade
    return f"{name} · {kind}" if kind else name


def link(deal: Deal, *, every_option: bool = False) -> str:
    """An option that it leaves out follows the settings of whoever opens it."""
    parts = [f"deal={deal.number}" if deal.number else f"cards={'-'.join(deal.cards)}"]
    if deal.daily:
        parts = [f"daily={deal.daily}"]
    for option in deal.rules.offers:
        if every_option or option.defining or deal.options[option.key] != option.default:
            parts.append(f"{option.key}={spelled(deal.options[option.key])}")
    return f"/{deal.rules.id}?{'&'.join(parts)}"


def picture(position: Solitaire, *, face_up: bool = False) -> list[tuple[float, float, str | None]]:
    """The board in miniature."""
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


def _face_down(table: Table) -> Json:
    """The same piles with nothing to read, for Pause."""
    return {
        **table,
        "digits": [],
        "piles": [
            {
                **{key: value for key, value in pile.items() if key in _SHAPE},
                "label": "Cards, hidden while paused",
                "cards": [{"key": c["key"], "x": c["x"], "y": c["y"]} for c in pile["cards"]],
            }
            for pile in table["piles"]
        ],
    }


def _end(game: Game) -> Json:
    facts = [("Time", duration(game.clock)), ("Moves", str(game.moves))]
    if game.position.longest_streak:
        facts.append(("Longest streak", str(game.position.longest_streak)))
    return {
        "title": {"won": "You won!", "stuck": "No moves left"}.get(game.status, "Deal over"),
        "note": _end_note(game),
        "share": _boast(game) if game.deal.daily and game.final else None,
        "lines": game.score_lines,
        "facts": facts,
    }


def _end_note(game: Game) -> str:
    if not game.final:
        return "You can still undo, and try another way."
    if game.deal.revealed and game.counts:
        return "You had seen this deal's solution, so it sets no records."
    return ""


def _boast(game: Game) -> str:
    """A result for friends who have yet to play the deal: it names no card."""
    deal = game.deal
    scored = deal.rules.rule_set(deal.options) is not None
    aids = [
        f"{n} {aid}{'s' * (n > 1)}" for aid, n in (("undo", game.undos), ("hint", game.hints)) if n
    ]
    parts = ["Won" if game.status == "won" else "Not won"]
    if scored:
        parts.append(f"{game.score} points")
    parts += [duration(game.clock), " and ".join(aids) or "no undo or hints"]
    if deal.revealed:
        parts.append("after seeing the solution")
    elif deal.repeat:
        parts.append("a second try")
    return f"Ridgeline {deal.rules.name}, {deal.daily}\n{' · '.join(parts)}"
