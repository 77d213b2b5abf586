"""The reasons for a bid in Spades, and for the cards that a nil exchanges."""

from collections.abc import Iterator

from ridgeline.cards import SUITS
from ridgeline.coach.bots.middle.bidding import ACE, KING, nil_chance
from ridgeline.coach.bots.reasons.facts import LIKELY, suit_name
from ridgeline.games.spades import BLIND, LOOK, NIL
from ridgeline.games.tricks import HEIGHT, Observation
from ridgeline.i18n import _


def for_bid(observation: Observation, move: str) -> Iterator[str]:
    suits = {s: [HEIGHT[card] for card in observation.hand if card[1] == s] for s in SUITS}
    if move == LOOK:
        yield _("A blind nil is a long shot, so look at your cards.")
    elif move == BLIND:
        yield _(
            "A blind nil is a long shot, but you are {points} behind, and time is short.",
            points=max(observation.scores) - observation.scores[observation.seat],
        )
    elif move != NIL:
        yield from _for_number(observation, int(move), suits)
    elif nil_chance(suits) >= LIKELY:
        yield _("With these cards you can probably lose every trick.")
    elif observation.options["exchange"] and observation.options["partners"]:
        yield _("Nil is a risk with these cards, but you will exchange two with your partner.")
    else:
        yield _("Nil is a risk with these cards, but the strong bot would take it.")


def _for_number(observation: Observation, bid: int, suits: dict[str, list[int]]) -> Iterator[str]:
    honours = sum((ACE in held) + (KING in held and len(held) > 1) for held in suits.values())
    counted = honours + max(0, len(suits["S"]) - 3)
    yield _(
        "Count aces, kings not alone in their suit, and spades after the third: you have {count}.",
        count=counted,
    )
    shortest = min("CDH", key=lambda suit: len(suits[suit]))
    low_spades = [height for height in suits["S"] if height < KING]
    if bid < counted:
        yield _("Bid only {bid}: a missed bid costs more than an extra trick.", bid=bid)
    elif bid == counted:
        return
    elif str(bid - 1) not in observation.legal:
        yield _("The lowest number that you may bid is {bid}.", bid=bid)
    elif len(suits[shortest]) <= 2 and low_spades:
        yield _(
            "You are short of {suit} and may trump them, so bid {bid}.",
            suit=suit_name(shortest),
            bid=bid,
        )
    else:
        yield _("The strong bot would risk {bid}.", bid=bid)


def for_exchange(observation: Observation, passed: list[str]) -> Iterator[str]:
    if not observation.received:
        yield _("Give your partner the cards that most endanger your nil.")
        return
    kept = [HEIGHT[card] for card in observation.hand if card not in passed and card[1] != "S"]
    if all(card[1] != "S" and HEIGHT[card] <= min(kept, default=ACE) for card in passed):
        yield _("They are your lowest cards outside spades, which helps your partner's nil.")
