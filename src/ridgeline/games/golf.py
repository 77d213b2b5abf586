"""The play that TriPeaks and Ridge share: a free card goes to the waste, one rank up or down."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import ceil
from operator import attrgetter
from typing import ClassVar, Self

from ridgeline.cards import a_rank, card_as_subject, is_card, name_of, rank_of, the_card
from ridgeline.errors import IllegalMove, MalformedMove, quoted
from ridgeline.games.events import Event, StreakEnded
from ridgeline.games.options import Options, Value
from ridgeline.games.solitaire import DRAW, NO_STOCK, Solitaire, stock_label
from ridgeline.games.table import CardView, Figure, PileView, Point, Table
from ridgeline.games.words import Phrase, one_of, translated
from ridgeline.i18n import N_, _, ngettext, per_language

# By the number of cards on a face-down card.
_TURNS_UP = {
    1: N_("It turns up when the card on it is gone."),
    2: N_("It turns up when both cards on it are gone."),
    3: N_("It turns up when the cards on it are gone."),
}


@dataclass(frozen=True)
class Slot:
    """A place in the tableau."""

    x: float
    y: int
    under: tuple[int, ...]  # the slots that lie on it, which are dealt later
    where: str  # for a screen reader: marked with N_, or a Phrase


def column_slots(columns: int, rows: int) -> tuple[Slot, ...]:
    """Columns of one length, dealt row by row."""
    return tuple(
        Slot(
            x,
            y,
            ((y + 1) * columns + x,) if y < rows - 1 else (),
            Phrase(N_("column {column}, card {card}"), column=x + 1, card=y + 1),
        )
        for y in range(rows)
        for x in range(columns)
    )


# For each rank, some ranks.
RankTable = tuple[tuple[int, ...], ...]


def next_ranks(*, wraps: bool) -> RankTable:
    """One rank up or down. With `wraps`, ace and king are neighbours."""
    return tuple(
        tuple(other % 13 for other in (rank - 1, rank + 1) if wraps or 0 <= other < 13)
        for rank in range(13)
    )


@dataclass(frozen=True)
class StreakScoring:
    """Each card of a streak pays more than the last, and peaks pay. No cost takes it below 0."""

    first_card: int
    rise: int  # from each card to the next
    peaks: frozenset[int]  # their slots
    peak_points: tuple[int, ...]  # for the first peak cleared, the second, and so on
    draw_cost: int
    undo_cost: int

    def card_points(self, nth: int) -> int:
        return self.first_card + self.rise * (nth - 1)


@dataclass(frozen=True)
class GolfRules:
    """A game of the Golf kind as a value: all that the coach needs to know of it."""

    slots: tuple[Slot, ...]
    next_ranks: RankTable  # for each rank, those that go on it
    open: bool  # covered cards lie face up
    # Without it, the best play clears the most cards, and then makes the fewest draws.
    streak_scoring: StreakScoring | None = None

    @cached_property
    def previous_ranks(self) -> RankTable:
        """For each rank, those that it goes on."""
        ranks = range(13)
        return tuple(tuple(top for top in ranks if rank in self.next_ranks[top]) for rank in ranks)

    @property
    def wraps(self) -> bool:
        return 12 in self.next_ranks[0]


@dataclass(frozen=True)
class Golf(Solitaire):
    """Cards are known by their place in the deal: the tableau, the first waste card, the stock."""

    # A game whose options change any of these overrides `golf_rules_for`.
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
        size = len(_golf_rules(cls, *options.items()).slots)
        return cls(cards, options, frozenset(range(size)), (size,))

    @classmethod
    def golf_rules_for(cls, options: Options) -> GolfRules:
        return GolfRules(cls.slots, next_ranks(wraps=cls.wraps), cls.open)

    @cached_property
    def golf_rules(self) -> GolfRules:
        return _golf_rules(type(self), *self.options.items())

    @property
    def stock(self) -> range:
        """In the order drawn."""
        return range(len(self.golf_rules.slots) + 1 + self.draws, len(self.cards))

    @property
    def has_stock(self) -> bool:
        """Whether the deal began with one."""
        return len(self.cards) > len(self.golf_rules.slots) + 1

    @property
    def top(self) -> str:
        return self.cards[self.waste[-1]]

    @property
    def won(self) -> bool:
        return not self.left

    @property
    def cards_left(self) -> int:
        return len(self.left)

    @property
    def longest_streak(self) -> int:
        return self.longest

    def is_free(self, slot: int) -> bool:
        return slot in self.left and self.left.isdisjoint(self.golf_rules.slots[slot].under)

    @cached_property
    def _free(self) -> frozenset[int]:
        return frozenset(filter(self.is_free, self.left))

    def free_slots(self) -> list[int]:
        return sorted(self._free)

    def shows(self, slot: int) -> bool:
        return slot in self.left and (self.golf_rules.open or slot in self._free)

    @cached_property
    def _fitting_ranks(self) -> tuple[int, ...]:
        return self.golf_rules.next_ranks[rank_of(self.top)]

    def fits(self, card: str) -> bool:
        return rank_of(card) in self._fitting_ranks

    def legal_moves(self) -> list[str]:
        if self.won:
            return []
        plays = [self.cards[slot] for slot in self.free_slots() if self.fits(self.cards[slot])]
        return [*plays, DRAW] if self.stock else plays

    def after(self, move: str) -> Self:
        if move != DRAW and not is_card(move):
            raise MalformedMove(
                _("{value} is not a move: name a card, as 7H or TS, or draw.", value=quoted(move))
            )
        if self.won:
            raise IllegalMove(_("The deal is won."))
        return self._drawn() if move == DRAW else self._played(move)

    def _drawn(self) -> Self:
        if not self.stock:
            raise IllegalMove(
                _("The stock is empty, and there is no redeal.") if self.has_stock else _(NO_STOCK)
            )
        return replace(self, waste=(*self.waste, self.stock[0]), draws=self.draws + 1, streak=0)

    def _played(self, card: str) -> Self:
        slot = self.cards.index(card)
        # One answer for every card that doesn't show, so that a refusal gives none of them away.
        if not self.shows(slot):
            raise IllegalMove(
                _("{card} is not face up in the tableau.", card=card_as_subject(card))
            )
        if slot not in self._free:
            raise IllegalMove(
                _("{card} is covered: play the card on it first.", card=card_as_subject(card))
                if len(self.left.intersection(self.golf_rules.slots[slot].under)) == 1
                else _("{card} is covered: play the cards on it first.", card=card_as_subject(card))
            )
        if not self.fits(card):
            rank, top = rank_of(card), rank_of(self.top)
            if not self._fitting_ranks:
                raise IllegalMove(_("Nothing goes on {rank}.", rank=a_rank(top)))
            wanted = one_of(map(a_rank, self._fitting_ranks))
            if abs(rank - top) == 12:
                raise IllegalMove(
                    _("Ace and king are not neighbours here: play {ranks}.", ranks=wanted)
                )
            raise IllegalMove(_("Only {ranks} goes on {rank}.", ranks=wanted, rank=a_rank(top)))
        return replace(
            self,
            left=self.left - {slot},
            waste=(*self.waste, slot),
            streak=self.streak + 1,
            longest=max(self.longest, self.streak + 1),
        )

    def cards_turned(self, previous: Self) -> list[int]:
        return [] if self.golf_rules.open else sorted(self._free - previous._free)

    def milestones(self, previous: Self) -> list[Event]:
        events: list[Event] = []
        if self.draws > previous.draws and previous.streak:
            events.append(StreakEnded(previous.streak))
        if self.won and not previous.won:
            events.append(StreakEnded(self.streak))
        return events

    def told(self, move: str, previous: Self) -> str:
        card = the_card(self.top)
        return _("Drew {card}.", card=card) if move == DRAW else _("Played {card}.", card=card)

    def instruction(self, move: str) -> str:
        return _("draw") if move == DRAW else _("play {card}", card=the_card(move))

    def doing(self, move: str) -> str:
        return _("drawing") if move == DRAW else _("playing {card}", card=the_card(move))

    def uncovered(self) -> set[int]:
        return {*self._free}

    def pointer(self, move: str) -> list[Point]:
        return [{"pile": "stock"} if move == DRAW else {"card": self.cards.index(move)}]

    def digits(self) -> list[int | None]:
        """The slot that each digit key plays."""
        return [*sorted(self.free_slots(), key=lambda slot: self.golf_rules.slots[slot].x)]

    def table(self) -> Table:
        piles = [self._tableau(), self._waste()]
        figures: list[Figure] = [{"id": "streak", "label": _("Streak"), "value": self.streak}]
        if self.has_stock:
            piles.insert(1, self._stock())
            figures.append({"id": "stock", "label": _("Stock"), "value": len(self.stock)})
        return {
            "columns": ceil(max(map(attrgetter("x"), self.golf_rules.slots))) + 1,
            "rows": max(map(attrgetter("y"), self.golf_rules.slots)) + 1,
            "open": self.golf_rules.open,
            "piles": piles,
            "digits": self.digits(),
            "figures": figures,
        }

    def _tableau(self) -> PileView:
        cards: list[CardView] = []
        turns_up = {covers: _(words) for covers, words in _TURNS_UP.items()}
        for key in sorted(self.left):
            slot = self.golf_rules.slots[key]
            if self.shows(key):
                cards.append(self._face_up(key, slot))
                continue
            label, why = _face_down_label(slot.where), turns_up.get(len(slot.under), turns_up[3])
            cards.append({"key": key, "x": slot.x, "y": slot.y, "label": label, "why": why})
        label = ngettext("Tableau, {n} left", "Tableau, {n} left", len(cards))
        return {"id": "tableau", "label": label, "zone": "board", "x": 0, "y": 0, "cards": cards}

    def _face_up(self, key: int, slot: Slot) -> CardView:
        card, free = self.cards[key], key in self._free
        view: CardView = {"key": key, "x": slot.x, "y": slot.y, "card": card, "move": card}
        view["label"] = _card_label(card, slot.where, free)
        if free:
            view["free"], view["to"], view["legal"] = True, "waste", self.fits(card)
        return view

    def _stock(self) -> PileView:
        return {
            "id": "stock",
            "label": stock_label(len(self.stock)),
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
        cards[-1]["label"] = _("{card}, on the waste", card=name_of(self.top))
        cards[-1]["why"] = _waste_advice(self._fitting_ranks, self.has_stock)
        return {
            "id": "waste",
            "label": _("Waste, {card} on top", card=name_of(self.top)),
            "zone": "dock",
            "x": 0,
            "y": 0,
            "stacked": True,
            "cards": cards,
        }


@cache
def _golf_rules(game: type[Golf], *options: tuple[str, Value]) -> GolfRules:
    return game.golf_rules_for(dict(options))


@per_language
def _waste_advice(ranks: tuple[int, ...], has_stock: bool) -> str:
    if not ranks:
        return (
            _("Nothing goes on this card, so draw.")
            if has_stock
            else _("Nothing goes on this card.")
        )
    advice = N_("Play {ranks} here, or draw.") if has_stock else N_("Play {ranks} here.")
    return _(advice, ranks=one_of(map(a_rank, ranks)))


@per_language
def _face_down_label(where: str) -> str:
    return _("Face down, {place}", place=translated(where))


@per_language
def _card_label(card: str, where: str, free: bool) -> str:
    label = N_("{card}, {place}") if free else N_("{card}, {place}, covered")
    return _(label, card=name_of(card), place=translated(where))
