"""The reasons for a pass or a card in Hearts, the weightiest first."""

from collections.abc import Iterator, Sequence
from math import prod

from ridgeline.cards import SUITS
from ridgeline.coach.bots.reasons.facts import LIKELY, Play, suit_name
from ridgeline.games.hearts import JACK, QUEEN, Hearts, penalty
from ridgeline.games.tricks import HEIGHT, Observation
from ridgeline.i18n import _, ngettext

_CATCHERS = ("KS", "AS")
_GUARDS, _TEN = 3, 8
# A seat with all the points so far, in so many cards, may be shooting the moon.
_MOON_CARDS = 4


def reasons(observation: Observation, move: str, names: Sequence[str]) -> Iterator[str | None]:
    if observation.phase == "opening":
        yield from _for_pass(observation, move.split())
        return
    play = _HeartsPlay(observation, move)
    if alike := play.all_alike((QUEEN, JACK) if play.jack_counts else (QUEEN,)):
        yield alike
    elif moon := play.moon(names):
        yield moon
    else:
        yield play.taking() if play.ahead else play.ducking()
        if play.empties_suit:
            yield _(
                "It leaves you with no {suit}, so you can discard when they are led.",
                suit=suit_name(play.suit),
            )


def _for_pass(observation: Observation, passed: list[str]) -> Iterator[str]:
    kept = [card for card in observation.hand if card not in passed]
    if QUEEN in passed:
        yield _("It gets rid of the queen of spades, which costs 13 points.")
    elif QUEEN not in kept and any(card in passed for card in _CATCHERS):
        yield _("Spades above the queen can catch her, so they are good to pass.")
    for suit in SUITS:
        if any(card[1] == suit for card in passed) and not any(card[1] == suit for card in kept):
            yield _(
                "It leaves you with no {suit}, unless you are passed some.", suit=suit_name(suit)
            )
    if sum(HEIGHT[card] >= _TEN for card in passed if card != QUEEN) >= 2:
        yield _("High cards win tricks, and with them points, so pass them on.")
    if all(HEIGHT[card] < _TEN for card in passed) and sum(HEIGHT[c] >= _TEN for c in kept) > 4:
        yield _("It keeps all your high cards, which you would need to shoot the moon.")
    guards = sum(card[1] == "S" for card in kept) - 1
    if QUEEN in kept and guards >= _GUARDS:
        yield ngettext(
            "You can keep the queen of spades, with {n} other spade to play before her.",
            "You can keep the queen of spades, with {n} other spades to play before her.",
            guards,
        )


class _HeartsPlay(Play):
    def __init__(self, observation: Observation, card: str) -> None:
        super().__init__(Hearts, observation, card)
        self.jack_counts = bool(observation.options["jack"])
        self.points_barred = not (observation.tricks or observation.options["first_trick_points"])
        self.points = sum(map(penalty, self.table))
        takers = [t.winner for t in observation.tricks for c in t.cards if penalty(c)]
        self.others_clean = {*takers} <= {self.seat}
        self.shooter = takers[0] if len(takers) >= _MOON_CARDS and len({*takers}) == 1 else None

    def moon(self, names: Sequence[str]) -> str | None:
        leads_a_point = not self.trick and self.points and self.others_clean
        if (self.shooter == self.seat or leads_a_point) and self.sure_to_win:
            return _(
                "Nobody else has a point, and it is sure to win: you can still shoot the moon."
            )
        if self.shooter is None or self.shooter == self.seat:
            return None
        if self.ahead:
            stops = self.points and (self.sure_to_win or self.winner_before == self.shooter)
        else:
            stops = penalty(self.card) and self.shooter not in (self.winner_before, *self.later)
        if not stops:
            return None
        return _(
            "{name} has every point so far, but can't win this trick now. That stops the moon.",
            name=names[self.shooter],
        )

    def ducking(self) -> str | None:
        if self.card == QUEEN:
            return _("It gets rid of the queen of spades, in a trick that you can't take.")
        if self.card in _CATCHERS and self.is_out(QUEEN):
            return _(
                "It can't take this trick, and later it could have caught the queen of spades."
            )
        if self.discards and self.suit == "H":
            return _("You have no {suit}, so you can give away a heart.", suit=suit_name(self.led))
        if high := self.highest_duck() or self.high_discard():
            return high
        if self.points and not (self.jack_counts and JACK in self.table):
            return ngettext(
                "It can't take this trick, which holds {n} point.",
                "It can't take this trick, which holds {n} points.",
                self.points,
            )
        return _("It can't take this trick.")

    def taking(self) -> str | None:
        if self.jack_counts and JACK in self.table:
            if not self.sure_to_win:
                return None
            return _("It is sure to take the jack of diamonds, which counts −10.")
        if (
            not self.trick
            and self.suit == "S"
            and self.is_out(QUEEN)
            and self.card not in _CATCHERS
        ):
            return _(
                "Leading spades may force out the queen, and this one is too low to catch her."
            )
        if self.later:
            return self.trying_to_lose() or self._early_high_card() or self._beatable_lead()
        if not self.points:
            return _("You play last and the trick holds no points, so it is safe to take.")
        if not self.ducks and not self.is_lowest:
            return _("You take this trick whatever you play, so keep your lower cards.")
        return None

    def _beatable_lead(self) -> str | None:
        if self.trick or self.card == QUEEN or not (higher := len(self.over(self.card))):
            return None
        return ngettext(
            "The others hold {n} card that beats it, so someone else may take the trick.",
            "The others hold {n} cards that beat it, so someone else may take the trick.",
            higher,
        )

    def _early_high_card(self) -> str | None:
        if self.points_barred and not self.points and (self.is_high or not self.is_lowest):
            return _("The first trick will probably hold no points, so it is safe to take.")
        if self.points or not self.is_high:
            return None
        if self.suit == "S" and self.is_out(QUEEN) and self.card in _CATCHERS:
            return None
        if prod(1 - self.void(seat, self.suit) for seat in self.later) < LIKELY:
            return None
        return _(
            "The others can probably still follow suit, so it is a good time to use up a high card."
        )
