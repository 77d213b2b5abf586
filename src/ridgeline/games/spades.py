"""Spades: partners bid for tricks, and spades are trumps."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ridgeline.errors import IllegalMove, quoted
from ridgeline.games.options import Option
from ridgeline.games.tricks import (
    SEATS,
    Asked,
    Cards,
    Names,
    Observation,
    Tricks,
    signed,
    with_seat,
)
from ridgeline.i18n import N_, _

NIL, BLIND, LOOK = "nil", "blind", "look"
BIDS = (NIL, *map(str, range(1, 14)))
NIL_POINTS, BAG_LIMIT, BAG_COST, BEHIND, LOSING = 100, 10, 100, 100, -200


class Earned(NamedTuple):
    """A side's points for one hand, before any penalty for bags."""

    contract: int
    nils: tuple[int, ...]
    bags: int


@dataclass(frozen=True)
class Spades(Tricks):
    id = "spades"
    name = N_("Spades")
    offers = (
        Option("target", N_("Game ends at"), 500, {200: "200", 300: "300", 500: "500"}),
        Option(
            "blind_nil", N_("Blind nil"), False, note=N_("±200, for a side that is 100 behind.")
        ),
    )
    trumps = "S"
    partners = True

    bids: tuple[int | None, ...] = ()
    blind: frozenset[int] = frozenset()  # the seats that bid blind nil
    unseen: frozenset[int] = frozenset()  # those that still may, and so have not looked
    bags: tuple[int, ...] = (0, 0)  # by side: a seat's number, modulo 2

    def opened(self) -> Self:
        scores = self.scores
        behind = (seat for seat in SEATS if scores[seat] + BEHIND <= scores[seat - 1])
        unseen = frozenset(behind if self.options["blind_nil"] else ())
        return replace(self, bids=(None,) * 4, blind=frozenset(), unseen=unseen)

    def openers(self) -> list[int]:
        return [(self.trick.leader + 4 - self.bids.count(None)) % 4]

    def opening_moves(self, seat: int) -> list[str]:
        return [LOOK, BLIND] if seat in self.unseen else [*BIDS]

    def after_opening(self, seat: int, move: str) -> Self:
        move = NIL if move == "0" else move
        if move not in self.opening_moves(seat):
            refusal = (
                N_("{value} is no bid now: choose look, or blind.")
                if seat in self.unseen
                else N_("{value} is no bid now: choose nil, or 1 to 13.")
            )
            raise IllegalMove(_(refusal, value=quoted(move)))
        new = replace(self, unseen=self.unseen - {seat})
        if move == LOOK:
            return new
        bids = with_seat(self.bids, seat, 0 if move == BLIND else BIDS.index(move))
        blind = self.blind | {seat} if move == BLIND else self.blind
        return replace(new, bids=bids, blind=blind, phase="opening" if None in bids else "playing")

    def objection(self, hand: Cards, card: str) -> str | None:
        leads_one = not self.trick.cards and card[1] == "S"
        if leads_one and not self.was_played("S") and any(held[1] != "S" for held in hand):
            return _("No spade is led until one has been played.")
        return None

    def _won(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def _earned(self, pair: tuple[int, int]) -> Earned:
        bags = contract = made = 0
        nils = []
        for seat in pair:
            if bid := self.bids[seat]:
                contract, made = contract + bid, made + self._won(seat)
            else:
                stake = NIL_POINTS * (2 if seat in self.blind else 1)
                nils.append(-stake if self._won(seat) else stake)
                bags += self._won(seat)
        points = 10 * contract if made >= contract else -10 * contract
        return Earned(points, tuple(nils), bags + max(0, made - contract))

    def _side(self, side: int) -> tuple[int, int]:
        """Its points for this hand, and the bags that it carries on."""
        contract, nils, bags = self._earned((side, side + 2))
        penalties, carried = divmod(self.bags[side] + bags, BAG_LIMIT)
        return contract + sum(nils) + bags - penalties * BAG_COST, carried

    def scored(self) -> Self:
        points, bags = zip(self._side(0), self._side(1), strict=True)
        return replace(self, sheet=(*self.sheet, points * 2), bags=bags)

    def leaders(self) -> list[int]:
        scores = self.scores
        return [seat for seat in SEATS if scores[seat] > scores[seat - 1]]

    def limit_reached(self) -> bool:
        return max(self.scores) >= int(self.options["target"]) or min(self.scores) <= LOSING

    def early_end(self, names: Names) -> str:
        winners, lowest = self.winners(), min(self.scores)
        if not winners or lowest > LOSING or max(self.scores) >= int(self.options["target"]):
            return ""
        reader = names.index(None) if None in names else 0
        around = [(reader + step) % 4 for step in SEATS]
        first, second = (names[seat] for seat in around if seat not in winners)
        message = (
            N_("You and {second} fell to {score}. The game ends at {limit}.")
            if first is None
            else N_("{first} and {second} fell to {score}. The game ends at {limit}.")
        )
        return _(message, first=first, second=second, score=signed(lowest), limit=signed(LOSING))

    def hand_seen(self, seat: int) -> Cards:
        return () if seat in self.unseen else self.hands[seat]

    def observation(self, seat: int) -> Observation:
        return replace(super().observation(seat), bids=self.bids, bags=self.bags)

    def _bid(self, seat: int) -> str:
        return _("blind nil") if seat in self.blind else str(self.bids[seat] or _("nil"))

    def standing(self, seat: int) -> str:
        if self.bids[seat] is None:
            return ""
        won = self._won(seat)
        if self.phase == "opening":
            return _("Bid {bid}", bid=self._bid(seat))
        if self.bids[seat]:
            return _("{won} of {bid}", won=won, bid=self.bids[seat])
        if won:
            return _("Nil, took {n}", n=won)
        return _("Blind nil") if seat in self.blind else _("Nil")

    def asked(self, seat: int) -> Asked:
        if seat in self.unseen:
            return Asked(
                _("Bid blind nil, for 200?"), [(LOOK, _("See my cards")), (BLIND, _("Blind nil"))]
            )
        buttons = [(bid, _("Nil") if bid == NIL else bid) for bid in BIDS]
        return Asked(_("How many tricks will you take?"), buttons, digits=(*BIDS[1:10], NIL))

    def opening_told(self, seat: int, move: str, name: str | None) -> str:
        if move == LOOK:
            told = (
                N_("You looked at the cards.")
                if name is None
                else N_("{name} looked at the cards.")
            )
        else:
            told = N_("You bid {bid}.") if name is None else N_("{name} bid {bid}.")
        return _(told, name=name, bid=self._bid(seat))

    def workings(self, seat: int) -> dict[str, str]:
        pair = seat, (seat + 2) % 4
        contract, nils, bags = self._earned(pair)
        return {
            _("Bid"): " + ".join(map(self._bid, pair)),
            _("Tricks taken"): " + ".join(str(self._won(each)) for each in pair),
            _("Contract"): signed(contract),
            _("Nil"): ", ".join(map(signed, nils)),
            _("New bags"): signed(bags),
            _("Bag penalty"): signed(self.sheet[-1][seat] - contract - sum(nils) - bags),
        }
