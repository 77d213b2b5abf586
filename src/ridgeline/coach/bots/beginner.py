"""The weakest bots. They look at their own hand and the trick, and remember nothing."""

from ridgeline.coach.bots.counting import highest, lowest
from ridgeline.games.hearts import PASSED, QUEEN, Hearts, penalty
from ridgeline.games.spades import EXCHANGED, LOOK, NIL, Spades
from ridgeline.games.tricks import HEIGHT, Observation, in_order


def hearts(observation: Observation) -> str:
    """It plays low while it can, so its high cards are left for the tricks with points."""
    legal, table = observation.legal, observation.trick.cards
    if observation.phase == "opening":
        return " ".join(in_order(sorted(observation.hand, key=HEIGHT.__getitem__)[-PASSED:]))
    if QUEEN in legal and Hearts.best((*table, QUEEN)) != QUEEN:
        return QUEEN
    if table and legal[0][1] != table[0][1]:
        return highest([*filter(penalty, legal)] or legal)
    return lowest([card for card in legal if card != QUEEN] or legal)


def spades(observation: Observation) -> str:
    """It takes every trick that it can, whoever is winning it and whatever was bid."""
    if None in observation.bids:
        return _bid(observation)
    legal, table = observation.legal, observation.trick.cards
    # It never bids nil, but it may play on for a person who did.
    nil = observation.bids[observation.seat] == 0
    if observation.phase == "opening":
        cards = sorted(observation.hand, key=_power, reverse=nil)
        return " ".join(in_order(cards[:EXCHANGED]))
    winners = [card for card in legal if Spades.best((*table, card)) == card]
    if nil or not winners:
        return min(legal, key=_power)
    if not table:
        return highest(legal) if highest(legal)[0] in "AK" else min(legal, key=_power)
    return highest(winners) if winners[0][1] == table[0][1] and len(table) < 3 else lowest(winners)


def _power(card: str) -> tuple[bool, int]:
    return card[1] == Spades.trumps, HEIGHT[card]


def _bid(observation: Observation) -> str:
    """Its aces and kings, guarded or not, and one more. It ignores its trumps and the score."""
    if LOOK in observation.legal:
        return LOOK
    least = min(int(move) for move in observation.legal if move != NIL)
    # With the aces and kings alone it would take so many bags that random cards would beat it.
    return str(max(least, sum(card[0] in "AK" for card in observation.hand) + 1))
