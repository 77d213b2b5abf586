"""What is known of a deal, and of one try at it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import perm
from typing import Self
from zlib import crc32

from ridgeline.cards import DECK, GONE, UNKNOWN, rank_of, shuffled
from ridgeline.coach.golf.solver import Unknown
from ridgeline.coach.golf.space import Space, space_of
from ridgeline.errors import BadInput
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.solitaire import DRAW
from ridgeline.i18n import _


@dataclass(frozen=True)
class PartialDeal:
    rules: type[Golf]
    options: Options
    # In dealing order, each a card, UNKNOWN or GONE. The stock's gone cards come first in it.
    cards: tuple[str, ...]
    # Since the deal was last started.
    moves: tuple[str, ...] = ()

    @cached_property
    def unnamed(self) -> list[str]:
        """The cards that the unknown and the gone ones must be."""
        return [card for card in DECK if card not in self.cards]

    @cached_property
    def opening(self) -> Golf:
        """Any of the unnamed cards stand in for the unknown ones, here and in `position`."""
        spare = iter(self.unnamed)
        cards = tuple(next(spare) if card in (UNKNOWN, GONE) else card for card in self.cards)
        whole = self.rules.dealt(cards, self.options)
        left = frozenset(slot for slot in whole.left if self.cards[slot] != GONE)
        return replace(whole, left=left, draws=sum(self.cards[at] == GONE for at in whole.stock))

    @cached_property
    def position(self) -> Golf:
        return self.opening.after_moves(self.moves)

    @cached_property
    def space(self) -> Space:
        space = space_of(self.opening.golf_rules)
        if space is None:
            raise BadInput(_("This layout has too many positions for the solver."))
        return space

    @cached_property
    def unknown(self) -> Unknown:
        """The unknown cards that still matter: not those that the waste has buried."""
        at = self.position
        places = (p for p in (*at.left, at.waste[-1], *at.stock) if self.cards[p] == UNKNOWN)
        return Unknown(frozenset(places), tuple(map(rank_of, self.unnamed)))

    def is_possible(self) -> bool:
        """Whether play can have taken away just the cards that are gone."""
        at = self.opening
        covered = (at.left & {*slot.under} for slot in at.golf_rules.slots)
        return GONE not in (self.cards[place] for place in (*at.waste, *at.stock)) and not any(
            covers for slot, covers in enumerate(covered) if slot not in at.left
        )

    def to_look_at(self, position: Golf | None = None) -> list[int]:
        """The places of the unknown cards that are free or on top of the waste."""
        at = position or self.position
        free = sorted(at.free_slots(), key=lambda slot: at.golf_rules.slots[slot].x)
        return [place for place in (*free, at.waste[-1]) if self.cards[place] == UNKNOWN]

    def places_of(self, moves: Sequence[str]) -> list[int]:
        """For moves from here: the place of the card that each puts on the waste."""
        return [*self.position.after_moves(moves).waste[len(self.position.waste) :]]

    def replayed(self, places: Sequence[int]) -> Self:
        """After the moves that put these cards on the waste, as far as those are known to fit."""
        position, moves = self.position, [*self.moves]
        for place in places:
            move = DRAW if place in position.stock[:1] else self.cards[place]
            blind = move != DRAW and self.cards[position.waste[-1]] == UNKNOWN
            if blind or move not in position.legal_moves():
                break
            position = position.after(move)
            moves.append(move)
        return replace(self, moves=tuple(moves))

    def up_to_a_look(self, moves: Sequence[str]) -> list[str]:
        position = self.position
        for count, move in enumerate(moves):
            if self.to_look_at(position):
                return [*moves[:count]]
            position = position.after(move)
        return [*moves]

    def deduced(self) -> Self:
        """Once the unnamed cards are all of one rank, the unknown ones are known."""
        if len({*map(rank_of, self.unnamed)}) != 1:
            return self
        pairs = zip(self.cards, self.opening.cards, strict=True)
        return replace(self, cards=tuple(sure if own == UNKNOWN else own for own, sure in pairs))

    def restarted(self) -> Self:
        """The cards that were gone come back unknown, and so does the waste's first card."""
        back = {self.opening.waste[0]} if GONE in self.cards else set()
        cards = (UNKNOWN if c == GONE or at in back else c for at, c in enumerate(self.cards))
        return replace(self, cards=tuple(cards), moves=())

    def samples(self, count: int) -> Iterator[Golf]:
        """Positions that agree with what is known. They are the same each time."""
        for number in range(count):
            seed = crc32(f"{number} {self.cards}".encode())
            yield self._filled(shuffled(seed, self.unnamed))

    def most_arrangements(self) -> int:
        """Of the ranks of the unknown cards; there may be fewer."""
        places, ranks = self.unknown
        return min(perm(len(ranks), len(places)), len({*ranks}) ** len(places))

    def arrangements(self) -> Iterator[Golf]:
        """A position for each way in which the unknown cards' ranks can lie."""

        def orders(first: list[str], rest: list[str]) -> Iterator[list[str]]:
            if len(first) == len(self.unknown.places):
                yield [*first, *rest]
                return
            for rank in Counter(card[0] for card in rest):
                card = next(card for card in rest if card[0] == rank)
                yield from orders([*first, card], [other for other in rest if other != card])

        return map(self._filled, orders([], self.unnamed))

    def _filled(self, unnamed: Sequence[str]) -> Golf:
        """The cards that matter take the first of these."""
        places = [at for at, card in enumerate(self.cards) if card in (UNKNOWN, GONE)]
        places.sort(key=lambda place: place not in self.unknown.places)
        cards = [*self.cards]
        for place, card in zip(places, unnamed, strict=True):
            cards[place] = card
        return replace(self.position, cards=tuple(cards))
