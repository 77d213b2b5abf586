"""Whether no choice of a seat's can change the hand's score any more.

It is judged from the seat's observation alone, as if any unseen card could be in any other hand.
So the answer gives nothing away, and once it is yes it stays yes.
"""

from typing import Literal

from ridgeline.cards import DECK
from ridgeline.games.tricks import HEIGHT, Observation, Tricks

Certainty = Literal["takes all", "takes none", "no points", "equal cards"]


def certain_rest(rules: type[Tricks], seen: Observation) -> Certainty | None:
    """For a seat that has to play a card."""
    hand, trick = seen.hand, seen.trick.cards
    gone = {card for taken in seen.tricks for card in taken.cards}
    others = [card for card in DECK if card not in gone and card not in hand]
    unseen = [card for card in others if card not in trick]
    wins_now = {rules.best((*trick, card)) == card for card in seen.legal}
    points = {rules.points_of(seen.options, card) for card in hand}

    def holds(led: str, against: str) -> bool:
        return rules.best((led, against)) == led

    if wins_now == {True} and all(holds(card, other) for card in hand for other in unseen):
        return "takes all"
    # A card that counts is different, since it matters whose trick it falls on.
    harmless = wins_now == {False} and points == {0}
    if harmless and all(holds(other, card) for card in hand for other in unseen):
        return "takes none"
    # Where there are trumps, it is the tricks that count.
    if not rules.trumps and not any(rules.points_of(seen.options, c) for c in (*hand, *others)):
        return "no points"
    if len(points) == 1 and len({card[1] for card in hand}) == 1:
        between = range(HEIGHT[hand[0]], HEIGHT[hand[-1]])
        if not any(other[1] == hand[0][1] and HEIGHT[other] in between for other in others):
            return "equal cards"
    return None
