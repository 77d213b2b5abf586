"""How a game of columns looks on the table, and where a tap sends a card."""

from dataclasses import dataclass
from typing import ClassVar

from ridgeline.cards import card_as_subject
from ridgeline.games.patience import CELL, COLUMN, FOUNDATION, STOCK, WASTE, Patience, Shift
from ridgeline.games.pile_labels import card_label, pile_label
from ridgeline.games.solitaire import DRAW, stock_label
from ridgeline.games.table import CardView, Figure, PileView, Point, Table
from ridgeline.i18n import _, per_language

_FACE_DOWN_ROW, _FACE_UP_ROW = 35, 100  # in hundredths, which add up exactly
_FAN = 0.46


@dataclass(frozen=True)
class Columns(Patience):
    rows: ClassVar[int]  # how long a column may grow before it is squeezed
    shelf: ClassVar[dict[str, float]]  # the place of each pile that is not a column
    docked: ClassVar[tuple[str, ...]] = (WASTE, STOCK)

    @property
    def fan(self) -> int:
        """How many cards of the waste show."""
        return 1

    def figures(self) -> list[Figure]:
        if STOCK not in self.piles:
            return []
        return [{"id": "stock", "label": _("Stock"), "value": len(self.piles[STOCK])}]

    def pointer(self, move: str) -> list[Point]:
        if move == DRAW:
            return [{"pile": STOCK}]
        shift = self.shift_of(move)
        return [{"card": self.lifted(shift)}, {"pile": self.landing(shift)}]

    def is_idle(self, shift: Shift) -> bool:
        """It leaves the same position, with only the places swapped."""
        source, target, size = shift
        alike = source[0] == target[0] and not self.piles[target]
        return alike and size == len(self.piles[source])

    def _preference(self, shift: Shift) -> tuple[bool, int, int]:
        """Lowest is best. Among equals a tap goes to the right, so that more taps go round."""
        source, target = shift.source, shift.target
        if target == FOUNDATION:
            return False, 0, 0
        top = self.top(target)
        if top:
            kind = 1 if self.builds(self.cards[self.lifted(shift)], top) else 2
        else:
            kind = 3 if target[0] == CELL else 4
        start = int(source[1:]) if source[0] == target[0] else 0
        return self.is_idle(shift), kind, (int(target[1:]) - start) % 100

    def table(self) -> Table:
        ways: dict[int, list[Shift]] = {}
        for shift in () if self.won else sorted(self.shifts(), key=self._preference):
            ways.setdefault(self.lifted(shift), []).append(shift)
        columns = self.columns()
        piles = [self._shelf_pile(name) for name in self.shelf] + [*map(self._column, columns)]
        for pile in piles:
            for size in range(1, self.movable(pile["id"]) + 1):
                card = pile["cards"][-size]
                self._offer(card, Shift(pile["id"], "*", size), ways.get(card["key"], []))
        return {
            "columns": len(columns),
            "rows": self.rows,
            "open": True,
            "piles": piles,
            "digits": [self.piles[name][-1] if self.piles[name] else None for name in columns],
            "figures": self.figures(),
        }

    def _offer(self, view: CardView, lift: Shift, ways: list[Shift]) -> None:
        view.update({"free": True, "lift": str(lift), "targets": [*map(self.landing, ways)]})
        if ways and lift.source[0] == FOUNDATION:
            view["why"] = _("To bring it back, drag it to a column.")
        elif ways and not self.is_idle(ways[0]):
            view.pop("why", None)
            view.update({"move": str(ways[0]), "to": self.landing(ways[0]), "legal": True})
        else:
            view["why"] = self.why_nowhere(view["card"], lift)

    def why_nowhere(self, card: str, lift: Shift) -> str:
        return _nowhere_to_go(card)

    def _column(self, name: str) -> PileView:
        x, y, keys, down = int(name[1:]) - 1, 0, self.piles[name], self.down
        covered, not_a_run = _("Move the cards on it first."), _(self.not_a_run)
        cards: list[CardView] = []
        for key in keys:
            if key in down:
                cards.append({"key": key, "x": x, "y": y / 100, "why": covered})
                y += _FACE_DOWN_ROW
            else:
                card = self.cards[key]
                label = card_label(card, name)
                cards.append(
                    {
                        "key": key,
                        "x": x,
                        "y": y / 100,
                        "card": card,
                        "label": label,
                        "why": not_a_run,
                    }
                )
                y += _FACE_UP_ROW
        return {
            "id": name,
            "label": pile_label(name, self.top(name), len(down.intersection(keys))),
            "zone": "board",
            "x": x,
            "y": 0,
            "column": True,
            "takes": name,
            "cards": cards,
        }

    def _shelf_pile(self, name: str) -> PileView:
        x = self.shelf[name]
        pile: PileView = {
            "id": name,
            "label": "",
            "zone": "dock" if name in self.docked else "shelf",
            "x": x,
            "y": 0,
            "stacked": True,
            "cards": [{"key": key, "x": x, "y": 0} for key in self.piles[name]],
        }
        return self._as_stock(pile) if name == STOCK else self._face_up(pile)

    def _as_stock(self, pile: PileView) -> PileView:
        pile["move"], pile["legal"] = DRAW, self.can_draw()
        pile["to"] = WASTE if WASTE in self.piles else f"{COLUMN}1"
        if pile["legal"] and not pile["cards"]:
            pile["label"], pile["sign"] = _("Turn the waste over"), "again"
        else:
            pile["label"] = stock_label(len(pile["cards"]))
        return pile

    def _face_up(self, pile: PileView) -> PileView:
        name = pile["id"]
        fan = self.fan if name == WASTE else 1
        why = (
            _("Only the top card of the waste plays.")
            if name == WASTE
            else _("That card is on its foundation.")
        )
        pile["label"] = pile_label(name, self.top(name), 0)
        for view in pile["cards"]:
            view["card"] = self.cards[view["key"]]
        for step, view in enumerate(pile["cards"][-fan:]):
            view["x"] += step * _FAN
            view["label"], view["why"] = card_label(view["card"], name), why
        if fan > 1:
            pile["span"] = 1 + (fan - 1) * _FAN
        if name[0] == CELL:
            pile["takes"] = name
        elif name[0] == FOUNDATION:
            pile["home"] = True
            if name[1:]:
                pile["takes"], pile["sign"] = FOUNDATION, name[1]
        return pile


@per_language
def _nowhere_to_go(card: str) -> str:
    return _("{card} has nowhere to go.", card=card_as_subject(card))
