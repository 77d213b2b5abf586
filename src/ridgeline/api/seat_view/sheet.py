"""The score sheet, with the viewer's side first."""

from ridgeline.api.seat_view.players import Names, around
from ridgeline.api.seat_view.shapes import ScoreSheet
from ridgeline.api.seat_view.words import GameWords
from ridgeline.games.tricks import Observation, Tricks
from ridgeline.i18n import _, listed


def score_sheet(position: Tricks, words: GameWords, seen: Observation, names: Names) -> ScoreSheet:
    shown = around(seen.seat)[:2] if position.partners else around(seen.seat)
    sides = [position.side_of(position.options, seat) for seat in shown]
    foot = [(_("Total"), [seen.scores[seat] for seat in shown])]
    if seen.bags:
        foot.append((_("Bags"), [seen.bags[seat] for seat in shown]))
    return {
        "heads": [listed([names[seat] or _("You") for seat in side]) for side in sides],
        "rows": [[points[seat] for seat in shown] for points in position.sheet],
        "workings": _workings(position, words, shown),
        "foot": foot,
        "target": int(position.options["target"]),
    }


def _workings(position: Tricks, words: GameWords, shown: list[int]) -> list[tuple[str, list[str]]]:
    if position.phase not in ("scored", "over"):
        return []
    sides = [*map(words.workings, shown)]
    rows = [(name, [side[name] for side in sides]) for name in sides[0]]
    return [(name, cells) for name, cells in rows if any(cells)]
