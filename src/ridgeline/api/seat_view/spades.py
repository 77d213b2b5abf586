"""The words of a table of Spades."""

from dataclasses import dataclass

from ridgeline.api.seat_view.players import Names, around
from ridgeline.api.seat_view.shapes import Fact, Prompt, SideView
from ridgeline.api.seat_view.words import GameWords, signed
from ridgeline.games.spades import BIDS, BLIND, EXCHANGED, LOOK, LOSING, NIL, Spades
from ridgeline.i18n import N_, _, ngettext, pgettext

_HOUSE_RULES = {
    "target": N_("The game ends when a side reaches {value}."),
    "partners": N_("There are no partners: each player bids and scores alone."),
    "bags": N_("Every five bags cost 50 points."),
    "least_bid": N_("A side's two bids must add up to {value} or more, unless both are nil."),
    "nil": N_("A nil wins or loses {value} points."),
    "blind_nil": N_("A side that is 100 behind may bid nil before it sees its cards, for double."),
    "exchange": N_("After the bids, a nil bidder gives the partner two cards, and gets two back."),
}
_AT_ZERO = {"bags": N_("Bags never cost points."), "nil": N_("Nobody may bid nil.")}


@dataclass(frozen=True)
class SpadesWords(GameWords):
    position: Spades

    def explained(self, key: str) -> str:
        value = self.position.options[key]
        return _(_AT_ZERO[key] if key in _AT_ZERO and not value else _HOUSE_RULES[key], value=value)

    def _bid(self, seat: int) -> str:
        if seat in self.position.blind:
            return _("blind nil")
        return str(self.position.bids[seat] or _("nil"))

    def standing(self, seat: int) -> str:
        bid, won = self.position.bids[seat], self.position.tricks_of(seat)
        if bid is None:
            return _("No bid yet")
        if self.position.phase == "opening":
            return _("Bid {bid}", bid=self._bid(seat))
        if bid:
            return _("{won} of {bid}", won=won, bid=bid)
        if won:
            return _("Nil, took {n}", n=won)
        return _("Blind nil") if seat in self.position.blind else _("Nil")

    def _bags(self, seat: int) -> int:
        """With those of the hand so far."""
        position = self.position
        new = position.earned_by(seat).new_bags if position.phase == "playing" else 0
        return position.bags[seat] + new

    def bags(self, seat: int) -> str:
        return "" if self.position.partners else ngettext("{n} bag", "{n} bags", self._bags(seat))

    def _side(self, seat: int, name: str) -> SideView:
        position = self.position
        side = position.side(seat)
        bids = [bid for each in side if (bid := position.bids[each]) is not None]
        # A nil bidder's tricks are bags, and don't help the contract.
        tricks = sum(position.tricks_of(each) for each in side if position.bids[each])
        return {
            "name": name,
            "score": position.scores[seat],
            "figures": [
                (pgettext("at most 6 letters", "Bid"), str(sum(bids) or _("Nil")) if bids else "–"),
                (pgettext("at most 6 letters", "Tricks"), str(tricks)),
                (pgettext("at most 6 letters", "Bags"), str(self._bags(seat))),
            ],
        }

    def sides(self, viewer: int) -> list[SideView]:
        if not self.position.partners:
            return []
        return [self._side(viewer, _("Us")), self._side((viewer + 1) % 4, _("Them"))]

    def facts(self, names: Names) -> list[Fact]:
        if self.position.partners:  # the two sides take the room
            return []
        broken = self.position.was_played("S")
        words = _("Spades are broken") if broken else _("Spades are not broken")
        return [{"sign": "S", "words": words, "happened": broken}]

    def asked(self, seat: int) -> Prompt:
        position = self.position
        if not position.bidding:
            back = position.passed[position.side(seat)[-1]]
            return {
                "prompt": _("Choose two cards to pass back.")
                if back
                else _("Choose two cards for your partner."),
                "buttons": [("", _("Pass"))],
                "choose": EXCHANGED,
            }
        if seat in position.unseen:
            return {
                "prompt": _(
                    "Bid blind nil, for {points}?", points=2 * int(position.options["nil"])
                ),
                "buttons": [(LOOK, _("See my cards")), (BLIND, _("Blind nil"))],
            }
        bids = position.opening_moves(seat)
        prompt = _("How many tricks will you take?")
        if BIDS[1] not in bids:
            prompt = _("Your side has to bid at least {n}.", n=position.options["least_bid"])
        return {
            "prompt": prompt,
            "buttons": [(bid, _("Nil") if bid == NIL else bid) for bid in bids],
            "digits": {str(BIDS.index(bid)): bid for bid in bids},
        }

    def opening_told(self, seat: int, move: str, name: str | None) -> str:
        if self.position.passed[seat]:
            told = N_("You passed two cards.") if name is None else N_("{name} passed two cards.")
        elif move == LOOK:
            told = (
                N_("You looked at the cards.")
                if name is None
                else N_("{name} looked at the cards.")
            )
        else:
            told = N_("You bid {bid}.") if name is None else N_("{name} bid {bid}.")
        return _(told, name=name, bid=self._bid(seat))

    def early_end(self, names: Names) -> str:
        position = self.position
        lowest, highest = min(position.scores), max(position.scores)
        if not position.winners() or lowest > LOSING or highest >= int(position.options["target"]):
            return ""
        reader = names.index(None) if None in names else 0
        loser = next(seat for seat in around(reader) if position.scores[seat] == lowest)
        first, second = names[loser], names[position.side(loser)[-1]]
        if position.partners:
            message = (
                N_("You and {second} fell to {score}. The game ends at {limit}.")
                if first is None
                else N_("{first} and {second} fell to {score}. The game ends at {limit}.")
            )
        else:
            message = (
                N_("You fell to {score}. The game ends at {limit}.")
                if first is None
                else N_("{first} fell to {score}. The game ends at {limit}.")
            )
        return _(message, first=first, second=second, score=signed(lowest), limit=signed(LOSING))

    def workings(self, seat: int) -> dict[str, str]:
        position = self.position
        side, paid = position.side(seat), position.earned_by(seat)
        before_penalty = paid.contract + sum(paid.nils) + paid.new_bags
        return {
            _("Bid"): " + ".join(map(self._bid, side)),
            _("Tricks taken"): " + ".join(str(position.tricks_of(each)) for each in side),
            _("Contract"): signed(paid.contract),
            _("Nil"): ", ".join(map(signed, paid.nils)),
            _("New bags"): signed(paid.new_bags),
            _("Bag penalty"): signed(position.sheet[-1][seat] - before_penalty),
        }
