"""Klondike: seven columns, a stock to cycle through, and four foundations."""

from dataclasses import dataclass, replace
from math import ceil
from typing import ClassVar, Self

from ridgeline.cards import is_red, rank_of
from ridgeline.errors import IllegalMove
from ridgeline.games.columns import Columns
from ridgeline.games.options import Option, Options
from ridgeline.games.patience import (
    FOUNDATION,
    FOUNDATIONS,
    STOCK,
    WASTE,
    Shift,
    face_down,
    in_columns,
)
from ridgeline.games.rules import ScoreLines
from ridgeline.i18n import N_, _

TABLEAU = 28
FROM_WASTE, TURNED, HOME, BACK, RECYCLE = 5, 5, 10, 15, 100
TIME_COST, TIME_STEP, TIME_BONUS, TOO_QUICK = 2, 10, 700_000, 30
STAKE, VEGAS_CARD = 52, 5


@dataclass(frozen=True)
class Klondike(Columns):
    id = "klondike"
    name = N_("Klondike")
    offers = (
        Option("draw", N_("Cards to draw"), 1, {1: N_("One"), 3: N_("Three")}, defining=True),
        Option(
            "scoring",
            N_("Scoring"),
            "standard",
            {"standard": N_("Standard"), "vegas": N_("Vegas"), "off": N_("Off")},
            N_("Vegas allows one pass, or three in draw three."),
            defining=True,
        ),
        Option(
            "timed",
            N_("Timed"),
            False,
            note=N_("In Standard, time costs points and a quick win pays."),
            needs=("scoring", "standard"),
        ),
    )
    rule_set_labels: ClassVar = {
        "timed": N_("timed"),
        "Vegas": N_("Vegas"),
        "draw three": N_("draw three"),
        "draw three, timed": N_("draw three, timed"),
        "draw three, Vegas": N_("draw three, Vegas"),
    }
    rows = 9
    shelf: ClassVar[dict[str, float]] = {
        **{f: x for x, f in enumerate(FOUNDATIONS)},
        WASTE: 4,
        STOCK: 6,
    }

    recycled: int = 0
    # Standard scoring. A cost is what was really taken, as the score stops at 0.
    earned: int = 0
    back_costs: int = 0
    recycle_costs: int = 0
    # For a card that came back for less than it pays: what it cost, and so all it can pay again.
    capped: tuple[tuple[int, int], ...] = ()

    @classmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        columns = in_columns([*range(1, 8)])
        stock = tuple(reversed(range(TABLEAU, len(cards))))
        piles = {**columns, STOCK: stock, WASTE: (), **dict.fromkeys(FOUNDATIONS, ())}
        return cls(cards, options, piles, face_down(columns))

    @classmethod
    def variant(cls, options: Options) -> str:
        name = f"{cls.id}_{options['draw']}"
        return f"{name}_vegas" if options["scoring"] == "vegas" else name

    @property
    def fan(self) -> int:
        return int(self.options["draw"])

    @property
    def recycles_left(self) -> int | None:
        """None for no limit."""
        return self.fan - 1 - self.recycled if self.options["scoring"] == "vegas" else None

    @property
    def points(self) -> int:
        return self.earned - self.back_costs - self.recycle_costs

    def movable(self, pile: str) -> int:
        return min(1, len(self.piles[pile])) if pile[0] == FOUNDATION else super().movable(pile)

    def objection(self, card: str, shift: Shift) -> str | None:
        if card[0] != "K" and not self.piles[shift.target]:
            return _("Only a king fills an empty column.")
        return super().objection(card, shift)

    def can_draw(self) -> bool:
        return bool(self.piles[STOCK] or (self.piles[WASTE] and self.recycles_left != 0))

    def drawn(self) -> Self:
        stock, waste = self.piles[STOCK], self.piles[WASTE]
        if stock:
            turned = {STOCK: stock[: -self.fan], WASTE: waste + stock[-self.fan :][::-1]}
            return replace(self, piles={**self.piles, **turned})
        if not self.can_draw():
            raise IllegalMove(
                _("Vegas allows no more passes.") if waste else _("The stock is empty.")
            )
        cost = min(RECYCLE, self.points) if self.fan == 1 else 0
        return replace(
            self,
            piles={**self.piles, STOCK: waste[::-1], WASTE: ()},
            recycled=self.recycled + 1,
            recycle_costs=self.recycle_costs + cost,
        )

    def shifted(self, shift: Shift) -> Self:
        new, key, capped = super().shifted(shift), self.lifted(shift), dict(self.capped)
        if shift.source[0] == FOUNDATION:
            cost = min(BACK, self.points)
            capped |= {key: cost} if cost < HOME else {}
            return replace(new, back_costs=self.back_costs + cost, capped=(*capped.items(),))
        gain = TURNED * (len(self.down) - len(new.down))
        if shift.target == FOUNDATION:
            gain += capped.pop(key, HOME)
        elif shift.source == WASTE:
            gain += FROM_WASTE
        return replace(new, earned=self.earned + gain, capped=(*capped.items(),))

    def is_safe(self, card: str, source: str) -> bool:
        """In draw three, taking a card from the waste changes which others come up."""
        # A card of the other colour may come back to lie on it, to hold one of its own colour.
        own = (FOUNDATION + suit for suit in ("DH" if is_red(card) else "CS"))
        unwanted = all(len(self.piles[pile]) >= rank_of(card) - 1 for pile in own)
        return unwanted and super().is_safe(card, source) and (source != WASTE or self.fan == 1)

    def score_lines(self, seconds: int) -> ScoreLines:
        if self.options["scoring"] == "off":
            return []
        if self.options["scoring"] == "vegas":
            home = sum(len(self.piles[pile]) for pile in FOUNDATIONS)
            return [
                (_("The stake"), -STAKE),
                (_("On the foundations × {n}", n=home), home * VEGAS_CARD),
            ]
        lines = [
            (_("Cards played"), self.earned),
            (_("Brought back"), -self.back_costs),
            (_("New passes"), -self.recycle_costs),
        ]
        if self.options["timed"]:
            lines.append((_("Time"), -self._time_cost(seconds)))
            lines.append(
                (_("Time bonus"), TIME_BONUS // seconds if self.won and seconds > TOO_QUICK else 0)
            )
        return [lines[0], *(line for line in lines[1:] if line[1])]

    def _time_cost(self, seconds: int) -> int:
        return min(self.points, TIME_COST * (seconds // TIME_STEP))

    def score_ahead(self, seconds: int) -> list[tuple[int, int]]:
        if self.options["scoring"] != "standard" or not self.options["timed"]:
            return []
        steps = range(seconds // TIME_STEP + 1, ceil(self.points / TIME_COST) + 1)
        return [(n * TIME_STEP, self.points - self._time_cost(n * TIME_STEP)) for n in steps]

    def rules_in_force(self) -> list[str]:
        draw = _("Draw one") if self.fan == 1 else _("Draw three")
        if self.options["scoring"] == "vegas":
            return [draw, _("Vegas"), _("Pass {n} of {most}", n=self.recycled + 1, most=self.fan)]
        if self.options["scoring"] == "off":
            return [draw, _("No score")]
        return [draw, _("Timed")] if self.options["timed"] else [draw]

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        three = options["draw"] == 3
        if options["scoring"] == "off":
            return None
        if options["scoring"] == "vegas":
            return "draw three, Vegas" if three else "Vegas"
        if options["timed"]:
            return "draw three, timed" if three else "timed"
        return "draw three" if three else "standard"
