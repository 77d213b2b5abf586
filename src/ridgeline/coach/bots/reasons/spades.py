"""The reasons for a card in Spades: nils come first, then the bids, and then the bags."""

from collections.abc import Iterator, Sequence

from ridgeline.cards import the_card
from ridgeline.coach.bots.middle.spades import Hand
from ridgeline.coach.bots.reasons.bids import for_bid, for_exchange
from ridgeline.coach.bots.reasons.facts import HIGH, LIKELY, Play, suit_name
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import Observation
from ridgeline.i18n import _, ngettext


def reasons(observation: Observation, move: str, names: Sequence[str]) -> Iterator[str | None]:
    if None in observation.bids:
        yield from for_bid(observation, move)
    elif observation.phase == "opening":
        yield from for_exchange(observation, move.split())
    else:
        yield from _SpadesPlay(observation, move).reasons(names)


class _SpadesPlay(Play):
    def __init__(self, observation: Observation, card: str) -> None:
        super().__init__(Spades, observation, card)
        self.hand = Hand(observation)
        self.partner = None if self.hand.partner == self.seat else self.hand.partner

    def reasons(self, names: Sequence[str]) -> Iterator[str | None]:
        hand = self.hand
        if alike := self.all_alike():
            yield alike
        elif self.seat in hand.nils:
            yield _("You bid nil, so you must take no trick.")
            yield self._losing()
        elif nil := self._covering() or self._against_nil(names):
            yield nil
        elif not hand.bids[self.seat]:
            return  # the tricks of a failed nil don't count for the bid
        elif hand.short <= 0:
            yield from self._with_bid_made()
        elif winning := self._winning():
            yield winning
            yield self._tricks_needed()
        else:
            yield self._saving()
            yield self._void()

    def _losing(self) -> str | None:
        if self.ahead:
            return self.trying_to_lose()
        return self.highest_duck() or self.high_discard() or _("It can't take this trick.")

    def _covering(self) -> str | None:
        if self.partner is None or self.partner not in self.hand.nils:
            return None
        if self.ahead and self.winner_before == self.partner:
            return _("It beats your partner's card, which saves their nil in this trick.")
        if self.partner not in self.later:
            if self.ahead or self.winner_before == self.partner or not self.is_lowest:
                return None
            return _("Your partner's nil is safe in this trick, so keep your higher cards.")
        if not self.trick and self.suit in self.voids[self.partner]:
            return _(
                "Your partner has no {suit}, and so can probably throw away a risky card.",
                suit=suit_name(self.suit),
            )
        if self.ahead and (self.is_high or self.discards):
            return _("It covers your partner's nil: they can probably play a lower card.")
        return None

    def _against_nil(self, names: Sequence[str]) -> str | None:
        for seat in self.hand.nils:
            if seat == self.partner:
                continue
            if seat == self.winner_before and not self.ahead:
                if self.later:
                    return _("It stays under {name}, whose nil may now fail.", name=names[seat])
                return _("It leaves the trick to {name}, whose nil then fails.", name=names[seat])
            led = self.table[0][1]
            low = self.best[1] == led and self.share_beaten(self.best) < 1 - HIGH
            if seat in self.later and low and self.over(self.best) and led not in self.voids[seat]:
                return _(
                    "It keeps the trick low, so {name}, who bid nil, may have to take it.",
                    name=names[seat],
                )
        return None

    def _with_bid_made(self) -> Iterator[str | None]:
        they_need = self.hand.they_need
        if 0 < they_need <= self.cards_left and (winning := self._winning()):
            yield winning
            yield ngettext(
                "The others still need {n} trick, and you may keep them from it.",
                "The others still need {n} tricks, and you may keep them from that.",
                they_need,
            )
        elif self.partner is not None and self.winner_before == self.partner:
            yield None if self.ahead else self._losing()
        elif losing := self._losing():
            if self.hand.options["bags"] and self.partner is None:
                yield _("You have made your bid, so another trick would be a bag.")
            elif self.hand.options["bags"]:
                yield _("Your side has made its bid, so another trick would be a bag.")
            yield losing
        elif not (self.later or self.ducks or self.is_lowest):
            yield _("You take this trick whatever you play, so keep your lower cards.")

    def _winning(self) -> str | None:
        if not self.ahead:
            return None
        if self.sure_to_win:
            if not self.later and self.card == self.hand.beaters[0] and self.hand.beaters[1:]:
                return _("It is your lowest card that wins this trick.")
            return _("It is sure to win this trick.")
        likely = self.hand.holds(self.card) >= LIKELY
        if self.discards and likely:
            return _(
                "You have no {suit}, so you can trump, and will probably win the trick.",
                suit=suit_name(self.led),
            )
        if self.discards:
            return _("You have no {suit}, so you can trump.", suit=suit_name(self.led))
        if not self.over(self.card) and likely:
            return _(
                "Nobody has higher {suit}, so it will probably win the trick.",
                suit=suit_name(self.suit),
            )
        if not self.over(self.card):
            return _("Only a trump can beat it.")
        if self.trick and self.is_high:
            return _(
                "It beats {card}, so it takes a better card to win.", card=the_card(self.hand.best)
            )
        return None

    def _saving(self) -> str | None:
        """For a card that is not meant to win."""
        partner_trumps = self.partner is not None and self.voids[self.partner] & {self.suit, "S"}
        if not self.trick and self.suit != "S" and partner_trumps == {self.suit}:
            return _("Your partner has no {suit}, and may trump it.", suit=suit_name(self.suit))
        if not self.is_lowest:
            return None
        if self.trick and self.winner_before == self.partner and not self.ahead:
            return _("Your partner is winning this trick, so keep your better cards.")
        if not self.hand.beaters:
            return _(
                "You can't beat {card}, so keep your better cards.", card=the_card(self.hand.best)
            )
        if self.partner in self.later and self.mine[self.suit][1:] and not self.is_high:
            return _(
                "Your partner has yet to play, so you can play low and keep your higher cards."
            )
        if not self.trick and self.mine[self.suit][1:] and not self.is_high:
            return _("A low lead keeps your higher {suit} for later.", suit=suit_name(self.suit))
        return None

    def _tricks_needed(self) -> str:
        short = self.hand.short
        if self.partner is None:
            return ngettext("You need {n} more trick.", "You need {n} more tricks.", short)
        return ngettext(
            "Your side needs {n} more trick.", "Your side needs {n} more tricks.", short
        )

    def _void(self) -> str | None:
        if self.suit == "S" or not (self.empties_suit and self.mine["S"]):
            return None
        return _("It leaves you with no {suit}, so you can trump them.", suit=suit_name(self.suit))
