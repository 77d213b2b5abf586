"""What each level of the journey should be: its board, its kinds of goal, and how hard."""

import random
from math import exp, log
from typing import NamedTuple

from ridgeline.deals.levels import LEVELS_A_RANGE
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.ridge import Ridge
from ridgeline.games.tripeaks import TriPeaks

USUAL: Options = {}
WRAP, STRICT = {"wrap": True}, {"queen_on_king": False}


class Range(NamedTuple):
    new_layouts: tuple[str, ...]
    new_kind: str
    ridge: tuple[Options, ...]
    # The shares of a casual player's tries that earn at least one star, and all three.
    one_star: float
    three_stars: float


# "columns" is the goal "peaks" in Ridge, and "ranks" is "rank" with several.
RANGES = (
    Range(("foothills", "arch", "three-peaks"), "cards", (WRAP,), 0.965, 0.47),
    Range(("canyon", "valley"), "peaks", (WRAP,), 0.93, 0.36),
    Range(("diamonds", "cave"), "streak", (WRAP, USUAL), 0.88, 0.26),
    Range(("waterfall",), "rank", (USUAL, WRAP), 0.82, 0.18),
    Range(("volcano",), "score", (USUAL, WRAP), 0.75, 0.12),
    Range(("iceberg",), "columns", (USUAL, WRAP), 0.67, 0.08),
    Range(("twin-peaks",), "stock", (USUAL, WRAP, STRICT), 0.59, 0.05),
    Range(("atoll",), "ranks", (USUAL, STRICT), 0.5, 0.025),
)
# A range's levels in turn: a New layout, an Older one, an older one Face up, or Ridge.
BOARDS = "NNNRNONRFNONRFN"
FIRST_BOARDS, COLUMNS_BOARDS = "NNNNRNNNRNFRFNN", "RNNRNORNFRONRFN"
# In log odds, against the range as a whole. Every fifth level is hard, and the next is a rest.
EASE = (0.9, 0.6, 0.3, 0, -0.4, 0.7, 0.3, 0, -0.3, -0.6, 0.5, 0, -0.3, -0.6, -1)
FIRST_EASE = (3, 2, 1.2, 0.6, 0, 0.6, 0.3, 1, -0.4, -0.6, 0.5, -0.2, -0.4, -0.6, -0.9)
# The foothills are nearly always cleared. Until there are streak goals they suit just easy levels.
EASY = 0.7


class Plan(NamedTuple):
    number: int
    rules: type[Golf]
    chosen: Options  # those that differ from the defaults
    kinds: tuple[str, ...]
    one_star: float
    three_stars: float

    @property
    def options(self) -> Options:
        return self.rules.with_defaults(self.chosen)


def _eased(share: float, ease: float) -> float:
    return 1 / (1 + exp(-log(share / (1 - share)) - ease))


def _kinds(passed: int, place: int, board: str, chance: random.Random) -> tuple[str, ...]:
    """Two levels in three have the range's new kind, and most ask for a win."""
    if not passed:
        return "cards", "cards", "clear"
    # Ridge's score only counts cards, and TriPeaks has no columns.
    lacking = ("peaks", "score") if board == "R" else ("columns",)
    *older, new = (each.new_kind for each in RANGES[: passed + 1])
    kinds = [new] if new not in lacking and (place % 3 != 2) else []
    if "stock" not in kinds and chance.random() < 0.65:
        kinds.append("stock" if "stock" in older and chance.random() < 0.3 else "clear")
    others = [kind for kind in older if kind not in (*lacking, "stock")]
    if "ranks" in kinds:
        others.remove("rank")
    kinds += chance.sample(others, min(len(others), 3 - len(kinds)))
    spare = [kind for kind in (new, "clear", "cards") if kind not in (*kinds, *lacking)]
    kinds += [*spare, "cards"][: 3 - len(kinds)]
    return tuple("peaks" if kind == "columns" else kind for kind in kinds)


def plan_of(number: int, attempt: int = 0) -> Plan:
    """Each attempt has the same board, and may have other kinds of goal beside the new one."""
    passed, place = divmod(number - 1, LEVELS_A_RANGE)
    own, chance = RANGES[passed], random.Random(number + 1000 * attempt)
    boards = {"cards": FIRST_BOARDS, "columns": COLUMNS_BOARDS}.get(own.new_kind, BOARDS)
    board, turn = boards[place], boards[:place].count(boards[place])
    older = [layout for each in RANGES[: passed or 1] for layout in each.new_layouts]
    ease, kinds = (EASE if passed else FIRST_EASE)[place], _kinds(passed, place, board, chance)
    one_star, three_stars = _eased(own.one_star, ease * 0.7), _eased(own.three_stars, ease)
    rules: type[Golf] = Ridge if board == "R" else TriPeaks
    chosen: Options
    if board == "R":
        chosen = own.ridge[turn % len(own.ridge)]
    else:
        # A range with one new layout shows older ones more often.
        is_new = board == "N" and (len(own.new_layouts) > 1 or turn % 3 != 2)
        layouts = [*own.new_layouts] if is_new else older
        if three_stars < EASY and passed < 2:
            layouts = [layout for layout in layouts if layout != "foothills"]
        layout = layouts[(turn if is_new else number) % len(layouts)]
        # Arcade scoring never falls, so neither a draw nor an undo takes a score goal away.
        chosen = {
            "layout": layout,
            "scoring": "arcade",
            **({"face_up": True} if board == "F" else {}),
        }
    return Plan(number, rules, chosen, kinds, one_star, three_stars)
