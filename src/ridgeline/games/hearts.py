"""Hearts: take no hearts and no queen of spades, or else take them all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from ridgeline.games.options import Option, Options
from ridgeline.games.tricks import (
    SEATS,
    Cards,
    Observation,
    Trick,
    Tricks,
    cards_to_pass,
    in_order,
    with_seat,
)
from ridgeline.i18n import N_, _

QUEEN, JACK, OPENER = "QS", "JD", "2C"
MOON, JACK_POINTS, PASSED = 26, -10, 3
# How many seats to the left the cards go, hand after hand.
PASSES = ((1, "left"), (3, "right"), (2, "across"), (0, ""))


def penalty(card: str) -> int:
    return 13 if card == QUEEN else int(card[1] == "H")


def hand_points(options: Options, penalties: Sequence[int], jack: int | None) -> tuple[int, ...]:
    """By seat. `jack` is the seat that took the jack of diamonds."""
    points = [*penalties]
    if MOON in points:
        to_others = options["moon"] == "others"
        points = [MOON - taken if to_others else -taken for taken in points]
    if options["jack"] and jack is not None:
        points[jack] += JACK_POINTS
    return tuple(points)


@dataclass(frozen=True)
class Hearts(Tricks):
    id = "hearts"
    name = N_("Hearts")
    offers = (
        Option("target", N_("Game ends at"), 100, {50: "50", 100: "100"}),
        Option("queen_breaks", N_("The queen breaks hearts"), False),
        Option("jack", N_("Jack of diamonds −10"), False),
        Option(
            "passing",
            N_("Passing"),
            "in_turn",
            {"in_turn": N_("In turn"), "left": N_("Always left"), "none": N_("None")},
            note=N_("“In turn” passes left, then right, then across, then not at all."),
        ),
        Option(
            "moon",
            N_("Shooting the moon"),
            "others",
            {"others": N_("Others +26"), "shooter": N_("Shooter −26")},
        ),
        Option("first_trick_points", N_("Points on the first trick"), False),
    )

    @property
    def passing(self) -> tuple[int, str]:
        if self.options["passing"] != "in_turn":
            return PASSES[0 if self.options["passing"] == "left" else -1]
        scored = self.phase in ("scored", "over")
        return PASSES[(len(self.sheet) - scored) % 4]

    def house_rules(self) -> dict[str, str]:
        words = {
            "target": _("To {target}", target=self.options["target"]),
            "queen_breaks": _("Queen breaks hearts"),
            "jack": _("J♦ −10"),
            "passing": _("Pass left") if self.passing[0] else _("No passing"),
            "moon": _("Moon −26"),
            "first_trick_points": _("Points on the first trick"),
        }
        return {o.key: words[o.key] for o in self.offers if self.options[o.key] != o.default}

    def opened(self) -> Self:
        new = replace(self, passed=((),) * 4)
        return new if self.passing[0] else new._begun()

    def _begun(self) -> Self:
        leader = next(seat for seat in SEATS if OPENER in self.hands[seat])
        return replace(self, phase="playing", trick=Trick(leader))

    def openers(self) -> list[int]:
        return [seat for seat in SEATS if not self.passed[seat]]

    def opening_moves(self, seat: int) -> list[str]:
        return [" ".join(cards) for cards in combinations(self.hands[seat], PASSED)]

    def after_opening(self, seat: int, move: str) -> Self:
        refusal = N_("{value} is not a pass: name three cards, as 2C QS AH.")
        cards = cards_to_pass(self.hands[seat], move, PASSED, refusal)
        kept = tuple(card for card in self.hands[seat] if card not in cards)
        new = replace(
            self,
            hands=with_seat(self.hands, seat, kept),
            passed=with_seat(self.passed, seat, cards),
        )
        if new.openers():
            return new
        hands = tuple(in_order(new.hands[s] + new._received(s)) for s in SEATS)
        return replace(new, hands=hands)._begun()

    def _passer(self, seat: int) -> int:
        return (seat - self.passing[0]) % 4

    def _received(self, seat: int) -> Cards:
        return self.passed[self._passer(seat)]

    def objection(self, hand: Cards, card: str) -> str | None:
        if not self.tricks:
            if not self.trick.cards:
                return None if card == OPENER else _("The 2 of clubs leads the first trick.")
            allowed = self.options["first_trick_points"] or all(map(penalty, hand))
            if penalty(card) and not allowed:
                return _("No heart or queen of spades on the first trick.")
        leads_one = not self.trick.cards and card[1] == "H"
        if leads_one and not self.broken() and any(held[1] != "H" for held in hand):
            return _("No heart is led until one has been played.")
        return None

    def broken(self) -> bool:
        by_queen = self.options["queen_breaks"] and any(QUEEN in t.cards for t in self.tricks)
        return bool(by_queen) or self.was_played("H")

    def taken(self, seat: int) -> list[str]:
        return [card for trick in self.tricks if trick.winner == seat for card in trick.cards]

    def penalties(self, seat: int) -> int:
        return sum(map(penalty, self.taken(seat)))

    @classmethod
    def points_of(cls, options: Options, card: str) -> int:
        return JACK_POINTS if options["jack"] and card == JACK else penalty(card)

    def scored(self) -> Self:
        jack = next((trick.winner for trick in self.tricks if JACK in trick.cards), None)
        points = hand_points(self.options, [*map(self.penalties, SEATS)], jack)
        return replace(self, sheet=(*self.sheet, points))

    def leaders(self) -> list[int]:
        scores = self.scores
        lowest = [seat for seat in SEATS if scores[seat] == min(scores)]
        return lowest if len(lowest) == 1 else []

    @classmethod
    def ends_at(cls, options: Options, scores: Sequence[int]) -> bool:
        return max(scores) >= int(options["target"])

    def observation(self, seat: int) -> Observation:
        received = () if self.phase == "opening" else self._received(seat)
        return replace(
            super().observation(seat),
            passed=self.passed[seat],
            received=received,
            passer=self._passer(seat) if received else None,
            receiver=(seat + self.passing[0]) % 4 if self.passing[0] else None,
        )
