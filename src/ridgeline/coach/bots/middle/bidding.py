"""How the Spades bot bids: the tricks that a hand is worth, and its chance of taking none."""

from ridgeline.cards import SUITS
from ridgeline.games.spades import BLIND, EXCHANGED, LOOK, NIL, Spades
from ridgeline.games.tricks import HEIGHT, SEATS, Observation, in_order

ACE, KING, QUEEN, JACK = 12, 11, 10, 9
# A side suit's honours, by its length: the longer it is, the sooner somebody trumps it.
HONOURS = {
    ACE: (0, 1.0, 1.0, 0.95, 0.95, 0.9, 0.8, 0.6),
    KING: (0, 0.15, 0.7, 0.7, 0.6, 0.45, 0.25, 0.1),
    QUEEN: (0, 0.0, 0.15, 0.35, 0.25, 0.1, 0.0, 0.0),
}
RUFFS = ((0.9, 0.7, 0.4), (0.7, 0.45), (0.35,))  # for a void, a singleton and a doubleton
# The highest that a suit's lowest, second and third cards can be and still duck.
LOW_ENOUGH = (2, 5, 7)
NIL_CHANCE, CAUTION, DESPERATE = 0.56, 0.45, 200

Suits = dict[str, list[int]]  # heights, from low to high


def bid(observation: Observation) -> str:
    seat, options = observation.seat, observation.options
    side = Spades.side_of(options, seat)
    partner = observation.bids[side[-1]]
    ours = observation.scores[seat]
    theirs = max(observation.scores[other] for other in SEATS if other not in side)
    last_chance = theirs >= int(observation.options["target"]) - 60
    if LOOK in observation.legal:
        # A blind nil fails more often than not, so it is for a game that is otherwise lost.
        covered = partner is not None and partner >= 3
        return BLIND if covered and last_chance and theirs - ours >= DESPERATE else LOOK
    suits = {s: [HEIGHT[card] for card in observation.hand if card[1] == s] for s in SUITS}
    tricks = worth(suits)
    needed = NIL_CHANCE + 0.04 * (tricks - 1) - 0.03 * ((partner or 3) - 3)
    needed -= 0.15 * (last_chance and theirs - ours >= 60)
    # A cheap nil gains little over a bid, and a nil without a partner has nobody to cover it.
    needed += 0.1 * (options["nil"] != 100) + 0.2 * (len(side) == 1)
    needed -= 0.25 * bool(options["exchange"] and len(side) > 1)
    if NIL in observation.legal and partner != 0 and nil_chance(suits) >= needed:
        return NIL
    # High bids before this one mean that the cards lie badly, and low ones that they lie well.
    tricks -= 0.08 * sum(other - 3 for other in observation.bids if other is not None)
    tricks += 0.3 * (bags_to_spare(observation) <= 3) - CAUTION
    least = min(int(move) for move in observation.legal if move != NIL)
    return str(max(least, min(round(tricks), 13 - (partner or 0))))


def bags_to_spare(observation: Observation) -> int:
    """So many more bring the penalty."""
    limit = int(observation.options["bags"])
    return limit - observation.bags[observation.seat] if limit else 99


def exchange(observation: Observation) -> str:
    """A nil bidder gives the cards that most endanger it, and gets the partner's safest."""

    def danger(card: str) -> float:
        guards = sum(c[1] == card[1] and HEIGHT[c] < HEIGHT[card] for c in observation.hand)
        return HEIGHT[card] + 7 if card[1] == "S" else HEIGHT[card] - 2.5 * guards

    def safety(card: str) -> float:
        return -HEIGHT[card] - 13 * (card[1] == "S")

    first = safety if observation.received else danger
    return " ".join(in_order(sorted(observation.hand, key=first)[-EXCHANGED:]))


def worth(suits: Suits) -> float:
    spades = suits["S"]
    tricks, ruffs = 0.0, list[float]()
    for suit in "CDH":
        held = suits[suit]
        tricks += sum(HONOURS[h][min(len(held), 7)] for h in held if h in HONOURS)
        tricks += 0.2 * (KING in held and (ACE in held or QUEEN in held))
        ruffs += RUFFS[len(held)] if len(held) < len(RUFFS) else ()
    ruffs.sort()
    for place, height in enumerate(reversed(spades)):
        missing, guards = ACE - height - place, len(spades) - place - 1
        if not missing:
            tricks += 1
        elif place >= 3:
            tricks += 0.8 if place == 3 else 1
        elif height >= JACK and guards >= missing:
            tricks += 0.85
        else:
            tricks += max(0.2, ruffs.pop() if ruffs else 0)
    return tricks


def nil_chance(suits: Suits) -> float:
    spades = suits["S"]
    if ACE in spades:
        return 0.0
    chance = (1.0, 1.0, 0.95, 0.8, 0.35, 0.05)[min(len(spades), 5)]
    for height in spades:
        chance *= {KING: 0.33, QUEEN: 0.55, JACK: 0.72, JACK - 1: 0.85}.get(height, 0.97)
    for suit in "CDH":
        held = suits[suit]
        for height, limit, cost in zip(held, LOW_ENOUGH, (0.008, 0.012, 0.014), strict=False):
            chance *= 1 - cost * max(0, height - limit) ** 2
        chance *= 1.1 if len(held) < 2 else 1
    return min(chance, 1.0)
