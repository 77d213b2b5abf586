"""The play that TriPeaks and Ridge share: a free card goes to the waste, one rank up or down."""

from dataclasses import dataclass, replace
from math import ceil
from typing import ClassVar, Self

from ridgeline.cards import a_rank, is_card, name_of, rank_of
from ridgeline.errors import IllegalMove, MalformedMove, quoted
from ridgeline.games.options import Options
from ridgeline.games.solitaire import DRAW, NO_STOCK, Solitaire
from ridgeline.games.table import CardView, Figure, PileView, Point, Table


@dataclass(frozen=True)
class Slot:
    """A place in the tableau."""

    x: float
    y: int
    under: tuple[int, ...]  # the slots that lie on it, which are dealt later
    where: str  # for a screen reader


def column_slots(columns: int, rows: int) -> tuple[Slot, ...]:
    """Columns of one length, dealt row by row."""
    return tuple(
        Slot(x, y, ((y + 1) * columns + x,) * (y < rows - 1), f"column {x + 1}, card {y + 1}")
        for y in range(rows)
        for x in range(columns)
    )


@dataclass(frozen=True)
class Golf(Solitaire):
    """Cards are known by their place in the deal: the tableau, the first waste card, the stock."""

    slots: ClassVar[tuple[Slot, ...]]
    wraps: ClassVar[bool]  # ace and king are neighbours
    open: ClassVar[bool]  # covered cards lie face up

    left: frozenset[int]  # the slots still filled
    waste: tuple[int, ...]
    draws: int = 0
    streak: int = 0
    longest: int = 0

    @classmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        return cls(cards, options, frozenset(range(len(cls.slots))), (len(cls.slots),))

    @classmethod
    def neighbours(cls, rank: int) -> tuple[int, ...]:
        if cls.wraps:
            return (rank - 1) % 13, (rank + 1) % 13
        return tuple(other for other in (rank - 1, rank + 1) if 0 <= other < 13)

    @property
    def stock(self) -> range:
        """In the order drawn."""
        return range(len(self.slots) + 1 + self.draws, len(self.cards))

    @property
    def has_stock(self) -> bool:
        """Whether the deal began with one."""
        return len(self.cards) > len(self.slots) + 1

    @property
    def top(self) -> str:
        return self.cards[self.waste[-1]]

    @property
    def won(self) -> bool:
        return not self.left

    @property
    def longest_streak(self) -> int:
        return self.longest

    def is_free(self, slot: int) -> bool:
        return slot in self.left and self.left.isdisjoint(self.slots[slot].under)

    def free_slots(self) -> list[int]:
        return [slot for slot in sorted(self.left) if self.is_free(slot)]

    def shows(self, slot: int) -> bool:
        return slot in self.left and (self.open or self.is_free(slot))

    def fits(self, card: str) -> bool:
        return rank_of(card) in self.neighbours(rank_of(self.top))

    def legal_moves(self) -> list[str]:
        if self.won:
            return []
        plays = [self.cards[slot] for slot in self.free_slots() if self.fits(self.cards[slot])]
        return [*plays, DRAW] if self.stock else plays

    def after(self, move: str) -> Self:
        if move != DRAW and not is_card(move):
            raise MalformedMove(f"{quoted(move)} is not a move: name a card, as 7H or TS, or draw.")
        if self.won:
            raise IllegalMove("The deal is won.")
        return self._drawn() if move == DRAW else self._played(move)

    def _drawn(self) -> Self:
        if not self.stock:
            raise IllegalMove(
                "The stock is empty, and there is no redeal." if self.has_stock else NO_STOCK
            )
        return replace(self, waste=(*self.waste, self.stock[0]), draws=self.draws + 1, streak=0)

    def _played(self, card: str) -> Self:
        slot = self.cards.index(card)
        # One answer for every card out of sight, so that a refusal gives none of them away.
        if not self.shows(slot):
            raise IllegalMove(f"The {name_of(card)} is not face up in the tableau.")
        if not self.is_free(slot):
            raise IllegalMove(f"The {name_of(card)} is covered: play the card on it first.")
        if not self.fits(card):
            rank, top, wanted = rank_of(card), rank_of(self.top), self._wanted()
            if not wanted:
                raise IllegalMove(f"Nothing goes on {a_rank(top)}.")
            if abs(rank - top) == 12:
                raise IllegalMove(f"Ace and king are not neighbours here: play {wanted}.")
            raise IllegalMove(f"Only {wanted} goes on {a_rank(top)}.")
        return replace(
            self,
            left=self.left - {slot},
            waste=(*self.waste, slot),
            streak=self.streak + 1,
            longest=max(self.longest, self.streak + 1),
        )

    def _wanted(self) -> str:
        return " or ".join(map(a_rank, self.neighbours(rank_of(self.top))))

    def told(self, move: str, previous: Self) -> str:
        return f"{'Drew' if move == DRAW else 'Played'} the {name_of(self.top)}."

    def instruction(self, move: str) -> str:
        return "draw" if move == DRAW else f"play the {name_of(move)}"

    def uncovered(self) -> set[int]:
        return {*self.free_slots()}

    def pointer(self, move: str) -> list[Point]:
        return [{"pile": "stock"} if move == DRAW else {"card": self.cards.index(move)}]

    def digits(self) -> list[int | None]:
        """The slot that each digit key plays."""
        return [*sorted(self.free_slots(), key=lambda slot: self.slots[slot].x)]

    def table(self) -> Table:
        piles = [self._tableau(), self._waste()]
        figures: list[Figure] = [{"id": "streak", "label": "Streak", "value": self.streak}]
        if self.has_stock:
            piles.insert(1, self._stock())
            figures.append({"id": "stock", "label": "Stock", "value": len(self.stock)})
        return {
            "columns": ceil(max(slot.x for slot in self.slots)) + 1,
            "rows": max(slot.y for slot in self.slots) + 1,
            "open": self.open,
            "piles": piles,
            "digits": self.digits(),
            "figures": figures,
        }

    def _tableau(self) -> PileView:
        cards = [self._tableau_card(slot) for slot in sorted(self.left)]
        label = f"Tableau, {len(cards)} left"
        return {"id": "tableau", "label": label, "zone": "board", "x": 0, "y": 0, "cards": cards}

    def _tableau_card(self, key: int) -> CardView:
        slot = self.slots[key]
        view: CardView = {"key": key, "x": slot.x, "y": slot.y}
        if not self.shows(key):
            view["label"] = f"Face down, {slot.where}"
            covers = {1: "the card on it is", 2: "both cards on it are"}.get(len(slot.under))
            view["why"] = f"It turns up when {covers or 'the cards on it are'} gone."
            return view
        card, free = self.cards[key], self.is_free(key)
        view["card"] = view["move"] = card
        view["label"] = f"{name_of(card)}, {slot.where}{'' if free else ', covered'}"
        if free:
            view.update({"free": True, "to": "waste", "legal": self.fits(card)})
        return view

    def _stock(self) -> PileView:
        return {
            "id": "stock",
            "label": f"Draw from the stock, {len(self.stock)} left",
            "zone": "dock",
            "x": 1,
            "y": 0,
            "stacked": True,
            "move": DRAW,
            "to": "waste",
            "legal": bool(self.stock) and not self.won,
            "cards": [{"key": key, "x": 1, "y": 0} for key in reversed(self.stock)],
        }

    def _waste(self) -> PileView:
        cards: list[CardView] = [
            {"key": key, "x": 0, "y": 0, "card": self.cards[key]} for key in self.waste
        ]
        cards[-1]["label"] = f"{name_of(self.top)}, on the waste"
        cards[-1]["why"] = f"Play {self._wanted() or 'nothing'} here{', or draw' * self.has_stock}."
        return {
            "id": "waste",
            "label": f"Waste, {name_of(self.top)} on top",
            "zone": "dock",
            "x": 0,
            "y": 0,
            "stacked": True,
            "cards": cards,
        }
