"""Spades: partners bid for tricks, and spades are trumps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from ridgeline.errors import IllegalMove, quoted
from ridgeline.games.options import Option, Options
from ridgeline.games.spades_scoring import Earned, Played, earned
from ridgeline.games.tricks import (
    SEATS,
    Cards,
    Observation,
    Tricks,
    cards_to_pass,
    in_order,
    with_seat,
)
from ridgeline.i18n import N_, _

NIL, BLIND, LOOK = "nil", "blind", "look"
BIDS = (NIL, *map(str, range(1, 14)))
BEHIND, LOSING, EXCHANGED = 100, -200, 2
_WITH_PARTNERS, _NO_NIL = ("partners", True), ("nil", 0)


@dataclass(frozen=True)
class Spades(Tricks):
    id = "spades"
    name = N_("Spades")
    offers = (
        Option("target", N_("Game ends at"), 500, {200: "200", 300: "300", 500: "500"}),
        Option("partners", N_("Partners"), True, note=N_("If off, each plays alone.")),
        Option(
            "bags",
            N_("Bags"),
            10,
            {10: N_("Ten"), 5: N_("Five"), 0: N_("No penalty")},
            note=N_("Ten cost 100, or five cost 50."),
        ),
        Option(
            "least_bid",
            N_("Lowest bid for a side"),
            0,
            {0: N_("None"), 4: "4"},
            note=N_("Unless both partners bid nil."),
            needs=_WITH_PARTNERS,
        ),
        Option("nil", N_("Nil"), 100, {100: "100", 50: "50", 0: N_("Not allowed")}),
        Option(
            "blind_nil",
            N_("Blind nil"),
            False,
            note=N_("It counts double, for a side that is 100 behind."),
            unless=_NO_NIL,
        ),
        Option(
            "exchange",
            N_("Nil exchanges cards"),
            False,
            note=N_("A nil bidder gives the partner two cards, and gets two back."),
            needs=_WITH_PARTNERS,
            unless=_NO_NIL,
        ),
    )
    trumps = "S"

    bids: tuple[int | None, ...] = ()
    blind: frozenset[int] = frozenset()  # the seats that bid blind nil
    unseen: frozenset[int] = frozenset()  # those that still may, and so have not looked
    bags: tuple[int, ...] = (0,) * 4  # by seat; partners share theirs

    @classmethod
    def has_partners(cls, options: Options) -> bool:
        return bool(options["partners"])

    def side(self, seat: int) -> tuple[int, ...]:
        return self.side_of(self.options, seat)

    def house_rules(self) -> dict[str, str]:
        options, nil = self.options, self.options["nil"]
        words = {
            "target": _("To {target}", target=options["target"]),
            "partners": _("Each alone"),
            "bags": _("Five bags cost 50") if options["bags"] else _("No bag penalty"),
            "least_bid": _("Bid at least {n}", n=options["least_bid"]),
            "nil": _("Nil {points}", points=nil) if nil else _("No nil"),
            "blind_nil": _("Blind nil"),
            "exchange": _("Nil exchanges cards"),
        }
        changed = (o.key for o in self.offers if options[o.key] != o.default and o.applies(options))
        return {key: words[key] for key in changed}

    def opened(self) -> Self:
        behind = (seat for seat in SEATS if self.scores[seat] + BEHIND <= max(self.scores))
        unseen = frozenset(behind if self.options["blind_nil"] and self.options["nil"] else ())
        return replace(self, bids=(None,) * 4, blind=frozenset(), unseen=unseen, passed=((),) * 4)

    @property
    def bidding(self) -> bool:
        return None in self.bids

    def _yet_to_pass(self) -> list[int]:
        """After the bids, a side's first nil bidder passes, and then the partner passes back."""
        if not (self.options["exchange"] and self.partners):
            return []
        in_turn = [(self.trick.leader + step) % 4 for step in SEATS]
        seats = (seat for nil in in_turn if self.bids[nil] == 0 for seat in self.side(nil))
        return [seat for seat in seats if not self.passed[seat]]

    def openers(self) -> list[int]:
        if self.bidding:
            return [(self.trick.leader + 4 - self.bids.count(None)) % 4]
        return self._yet_to_pass()[:1]

    def _bids_allowed(self, seat: int) -> list[str]:
        partner = self.bids[self.side(seat)[-1]]
        short = 0 if partner is None else int(self.options["least_bid"]) - partner
        nil = self.options["nil"] and (short <= 0 or partner == 0)
        return [*BIDS[: bool(nil)], *BIDS[max(1, short) :]]

    def opening_moves(self, seat: int) -> list[str]:
        if not self.bidding:
            return [" ".join(cards) for cards in combinations(self.hands[seat], EXCHANGED)]
        return [LOOK, BLIND] if seat in self.unseen else self._bids_allowed(seat)

    def after_opening(self, seat: int, move: str) -> Self:
        new = self._after_bid(seat, move) if self.bidding else self._after_pass(seat, move)
        return new if new.openers() else replace(new, phase="playing")

    def _after_bid(self, seat: int, move: str) -> Self:
        move, allowed = NIL if move == "0" else move, self.opening_moves(seat)
        if move not in allowed:
            if seat in self.unseen:
                refusal = N_("{value} is no bid now: choose look, or blind.")
            elif NIL in allowed:
                refusal = N_("{value} is no bid now: choose nil, or {least} to 13.")
            else:
                refusal = N_("{value} is no bid now: choose {least} to 13.")
            raise IllegalMove(_(refusal, value=quoted(move), least=allowed[NIL in allowed]))
        new = replace(self, unseen=self.unseen - {seat})
        if move == LOOK:
            return new
        bids = with_seat(self.bids, seat, 0 if move == BLIND else BIDS.index(move))
        new = replace(new, bids=bids, blind=self.blind | {seat} if move == BLIND else self.blind)
        return replace(new, unseen=frozenset(s for s in new.unseen if NIL in new._bids_allowed(s)))

    def _after_pass(self, seat: int, move: str) -> Self:
        refusal = N_("{value} is not a pass: name two cards, as QS AH.")
        cards, partner = cards_to_pass(self.hands[seat], move, EXCHANGED, refusal), (seat + 2) % 4
        hands = with_seat(self.hands, seat, tuple(c for c in self.hands[seat] if c not in cards))
        hands = with_seat(hands, partner, in_order(hands[partner] + cards))
        return replace(self, hands=hands, passed=with_seat(self.passed, seat, cards))

    def objection(self, hand: Cards, card: str) -> str | None:
        leads_one = not self.trick.cards and card[1] == "S"
        if leads_one and not self.was_played("S") and any(held[1] != "S" for held in hand):
            return _("No spade is led until one has been played.")
        return None

    def earned_by(self, seat: int) -> Earned:
        side = [
            Played(self.bids[s] or 0, self.tricks_of(s), s in self.blind) for s in self.side(seat)
        ]
        return earned(self.options, side, self.bags[seat])

    def scored(self) -> Self:
        sides = [*map(self.earned_by, SEATS)]
        points = tuple(side.points for side in sides)
        return replace(self, sheet=(*self.sheet, points), bags=tuple(side.bags for side in sides))

    def leaders(self) -> list[int]:
        scores = self.scores
        highest = [seat for seat in SEATS if scores[seat] == max(scores)]
        return highest if len(highest) == len(self.side(0)) else []

    @classmethod
    def ends_at(cls, options: Options, scores: Sequence[int]) -> bool:
        return max(scores) >= int(options["target"]) or min(scores) <= LOSING

    def hand_seen(self, seat: int) -> Cards:
        return () if seat in self.unseen else self.hands[seat]

    def observation(self, seat: int) -> Observation:
        seen = replace(super().observation(seat), bids=self.bids, blind=self.blind, bags=self.bags)
        if not self.partners:
            return seen
        partner = self.side(seat)[-1]
        received = self.passed[partner]
        return replace(
            seen,
            passed=self.passed[seat],
            received=received,
            passer=partner if received else None,
            receiver=partner,
        )
