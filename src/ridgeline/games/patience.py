"""The play that Klondike, FreeCell and Spider share: runs of cards go from pile to pile.

A move is `draw`, or names two piles and, for more than one card, how many: `t3-t5x4`. The piles are
the columns `t1`…, the cells `c1`…, the `waste`, and the foundations `fC`, `fD`, `fH` and `fS`,
which a card reaches as plain `f`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from ridgeline.cards import SUITS, is_red, rank_of, the_card
from ridgeline.errors import IllegalMove, MalformedMove, quoted
from ridgeline.games.events import ColumnCleared, Event, SuitCompleted
from ridgeline.games.solitaire import DRAW, NO_STOCK, Solitaire
from ridgeline.i18n import N_, _

COLUMN, CELL, FOUNDATION = "t", "c", "f"
STOCK, WASTE = "stock", "waste"
FOUNDATIONS = tuple(FOUNDATION + suit for suit in SUITS)

_MOVE = re.compile(r"([a-zA-Z0-9]{1,5})-([tc][0-9]{1,2}|f)(?:x([2-9]|[1-9][0-9]))?")

# The words for a move, by the kind of pile that it goes to.
_INSTRUCTION = {
    COLUMN: N_("move {card} to column {number}"),
    CELL: N_("move {card} to cell {number}"),
    FOUNDATION: N_("move {card} to its foundation"),
}
_DOING = {
    COLUMN: N_("moving {card} to column {number}"),
    CELL: N_("moving {card} to cell {number}"),
    FOUNDATION: N_("moving {card} to its foundation"),
}
_TOLD = {
    COLUMN: N_("Moved {card} to column {number}."),
    CELL: N_("Moved {card} to cell {number}."),
    FOUNDATION: N_("Moved {card} to its foundation."),
}

Piles = Mapping[str, tuple[int, ...]]


class Shift(NamedTuple):
    source: str
    target: str
    size: int = 1

    def __str__(self) -> str:
        return f"{self.source}-{self.target}{f'x{self.size}' if self.size > 1 else ''}"


def in_columns(heights: list[int]) -> dict[str, tuple[int, ...]]:
    """The first cards of a deal, laid out row by row."""
    places = [x for y in range(max(heights)) for x, height in enumerate(heights) if y < height]
    return {
        f"{COLUMN}{x + 1}": tuple(key for key, place in enumerate(places) if place == x)
        for x in range(len(heights))
    }


def face_down(columns: Piles, showing: int = 1) -> frozenset[int]:
    """All but the top cards of each column."""
    return frozenset(key for keys in columns.values() for key in keys[:-showing])


@dataclass(frozen=True)
class Patience(Solitaire):
    """Cards are known by their place in the deal. Each pile lists them from the bottom up."""

    not_a_run: ClassVar[str] = N_("Only a run, down in alternating colours, moves together.")
    does_not_build: ClassVar[str] = N_("Build down by one rank, in the other colour.")

    piles: Piles
    down: frozenset[int] = frozenset()  # the face-down cards of the columns

    def builds(self, card: str, on: str) -> bool:
        """Whether two cards move together as a run."""
        return rank_of(card) + 1 == rank_of(on) and is_red(card) != is_red(on)

    def objection(self, card: str, shift: Shift) -> str | None:
        """Why a run that starts with `card` can't go to that column, if it can't.

        It has to object to any top card but one of the next rank up: `shifts` tries no other.
        """
        top = self.top(shift.target)
        return _(self.does_not_build) if top and not self.builds(card, top) else None

    def drawn(self) -> Self:
        raise IllegalMove(_(NO_STOCK))

    def can_draw(self) -> bool:
        return False

    def columns(self) -> list[str]:
        return [name for name in self.piles if name[0] == COLUMN]

    @property
    def has_foundations(self) -> bool:
        """One for each suit, which cards reach singly."""
        return FOUNDATIONS[0] in self.piles

    def top(self, pile: str) -> str | None:
        keys = self.piles[pile]
        return self.cards[keys[-1]] if keys else None

    def movable(self, pile: str) -> int:
        """How many cards can be lifted off a pile."""
        keys, cards = self.piles[pile], self.cards
        if pile[0] != COLUMN:
            return int(bool(keys) and (pile == WASTE or pile[0] == CELL))
        size = min(len(keys), 1)
        while (
            size < len(keys)
            and keys[-size - 1] not in self.down
            and self.builds(cards[keys[-size]], cards[keys[-size - 1]])
        ):
            size += 1
        return size

    @property
    def won(self) -> bool:
        return not any(keys for name, keys in self.piles.items() if name[0] != FOUNDATION)

    def shifts(self) -> Iterator[Shift]:
        """Every legal move but the draw."""
        gaps, wanting = [], dict[int, list[str]]()
        for name in self.piles:
            if name[0] == COLUMN and (top := self.top(name)):
                wanting.setdefault(rank_of(top) - 1, []).append(name)
            elif name[0] in (COLUMN, CELL):
                gaps.append(name)
        foundations = self.has_foundations
        for source, keys in self.piles.items():
            for size in range(1, self.movable(source) + 1):
                card = self.cards[keys[-size]]
                rank = rank_of(card)
                targets = [*wanting.get(rank, ()), *gaps]
                if foundations and len(self.piles[FOUNDATION + card[1]]) == rank:
                    targets.append(FOUNDATION)
                for target in targets:
                    if not self._fault(card, shift := Shift(source, target, size)):
                        yield shift

    def legal_moves(self) -> list[str]:
        if self.won:
            return []
        shifts = [*map(str, self.shifts())]
        return [*shifts, DRAW] if self.can_draw() else shifts

    def can_move(self) -> bool:
        return not self.won and (self.can_draw() or any(self.shifts()))

    def _fault(self, card: str, shift: Shift) -> str | None:
        source, target, size = shift
        if source == target or source[0] == target == FOUNDATION:
            return _("It is there already.")
        if target[0] == COLUMN:
            return self.objection(card, shift)
        if size > 1:
            return _("Only one card at a time goes there.")
        if target[0] == CELL:
            return _("A cell holds one card.") if self.piles[target] else None
        if len(self.piles[FOUNDATION + card[1]]) != rank_of(card):
            return _("A foundation starts with its ace, and rises one rank at a time.")
        return None

    def shift_of(self, move: str) -> Shift:
        found = _MOVE.fullmatch(move)
        if found:
            source, target = found[1], found[2]
            known = self.has_foundations if target == FOUNDATION else target in self.piles
            if known and source in self.piles:
                return Shift(source, target, int(found[3] or 1))
        raise MalformedMove(
            _("{value} is not a move: name two piles, as t1-t2 or t1-t2x3.", value=quoted(move))
        )

    def lifted(self, shift: Shift) -> int:
        """The lowest card that moves."""
        return self.piles[shift.source][-shift.size]

    def landing(self, shift: Shift) -> str:
        home = shift.target == FOUNDATION
        return FOUNDATION + self.cards[self.lifted(shift)][1] if home else shift.target

    def after(self, move: str) -> Self:
        shift = None if move == DRAW else self.shift_of(move)
        if self.won:
            raise IllegalMove(_("The deal is won."))
        if shift is None:
            return self.drawn()
        if shift.size > self.movable(shift.source):
            there = shift.source[0] == COLUMN and shift.size <= len(self.piles[shift.source])
            raise IllegalMove(
                _(self.not_a_run) if there else _("No such card can be taken from there.")
            )
        if fault := self._fault(self.cards[self.lifted(shift)], shift):
            raise IllegalMove(fault)
        return self.shifted(shift)

    def shifted(self, shift: Shift) -> Self:
        return self.carried(shift.source, self.landing(shift), shift.size)

    def carried(self, source: str, target: str, size: int) -> Self:
        """Move cards, and turn up the one beneath."""
        rest, run = self.piles[source][:-size], self.piles[source][-size:]
        down = self.down - {rest[-1]} if rest and rest[-1] in self.down else self.down
        return replace(
            self, piles={**self.piles, source: rest, target: self.piles[target] + run}, down=down
        )

    def uncovered(self) -> set[int]:
        return {keys[-1] for name, keys in self.piles.items() if keys and name[0] == COLUMN}

    @property
    def cards_left(self) -> int:
        return sum(len(keys) for pile, keys in self.piles.items() if pile[0] != FOUNDATION)

    def followers(self, move: str, *, safe_cards: bool) -> list[str]:
        if move[0] == FOUNDATION:  # the player wants that card out
            return []
        position, moves = self, []
        while safe_cards and (shift := position._to_foundation(only_safe=True)):
            position = position.shifted(shift)
            moves.append(str(shift))
        return moves + position._finish()

    def _finish(self) -> list[str]:
        """The rest of a game that is decided: nothing is hidden, and plain moves win it."""
        if self.down or self.piles.get(STOCK):
            return []
        position, moves = self, []
        while shift := position.plain_move():
            position = position.shifted(shift)
            moves.append(str(shift))
        return moves if position.won else []

    def plain_move(self) -> Shift | None:
        return self._to_foundation(only_safe=False)

    def _to_foundation(self, *, only_safe: bool) -> Shift | None:
        """The lowest card that can go to its foundation."""
        if not self.has_foundations:
            return None
        ready = [
            (rank_of(card), source)
            for source in self.piles
            if source[0] != FOUNDATION and source != STOCK and (card := self.top(source))
            if len(self.piles[FOUNDATION + card[1]]) == rank_of(card)
            if not only_safe or self.is_safe(card, source)
        ]
        return Shift(min(ready)[1], FOUNDATION) if ready else None

    def is_safe(self, card: str, source: str) -> bool:
        """No card that is still out could want to lie on it."""
        rivals = (FOUNDATION + suit for suit in ("CS" if is_red(card) else "DH"))
        return rank_of(card) <= 1 or all(len(self.piles[pile]) >= rank_of(card) for pile in rivals)

    def cards_turned(self, previous: Self) -> list[int]:
        return sorted(previous.down - self.down)

    def milestones(self, previous: Self) -> list[Event]:
        events: list[Event] = []
        for name, keys in self.piles.items():
            before = previous.piles.get(name, ())
            if keys == before:
                continue
            if name[0] == COLUMN and not keys:
                events.append(ColumnCleared(int(name[1:])))
            elif name[0] == FOUNDATION:
                # Spider's one foundation takes suit after suit.
                whole = keys[12::13][len(before) // 13 :]
                events += [SuitCompleted(self.cards[key][1]) for key in whole]
        return events

    def _worded(self, move: str, messages: Mapping[str, str]) -> str:
        shift = self.shift_of(move)
        card = the_card(self.cards[self.lifted(shift)])
        return _(messages[shift.target[0]], card=card, number=shift.target[1:])

    def instruction(self, move: str) -> str:
        return _("draw") if move == DRAW else self._worded(move, _INSTRUCTION)

    def doing(self, move: str) -> str:
        return _("drawing") if move == DRAW else self._worded(move, _DOING)

    def told(self, move: str, previous: Self) -> str:
        if move != DRAW:
            return previous._worded(move, _TOLD)
        top = self.top(WASTE)
        return _("Drew {card}.", card=the_card(top)) if top else _("Turned the waste over.")
