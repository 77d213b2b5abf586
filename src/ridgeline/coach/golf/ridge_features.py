"""Describes the end of a run in Ridge under its usual rules, for a network of its own.

`tools/fitting/ridge.py` does the same for many positions at once. After any change here, change
that too and run `tools/fit_usual_hint.py ridge`.
"""

from ridgeline.coach.golf.features import longest_straight
from ridgeline.coach.golf.numbering import Numbering
from ridgeline.coach.golf.observation import Observation, slots_in
from ridgeline.games.ridge import COLUMNS, ROWS

# By the cards on a card, and the cards beneath it: one of the 15 places in a column.
PLACES = [[(a + b) * (a + b + 1) // 2 + a for b in range(ROWS)] for a in range(ROWS)]
# By a rank's cards in the tableau, and in the stock: one of the 15 ways to have up to four.
SPLITS = PLACES
FROM_AN_END = [min(rank, 12 - rank) for rank in range(13)]

# A card's hosts are the cards that it could go on. Its outs are its hosts in the stock.
_new = Numbering()
STOCK, CARDS, FREE = _new.block(17), _new.block(36), _new.block(8)
PACE = _new.grid(9, 12)  # half the stock, a third of the cards
HIT = _new.block(11)  # the chance that the next draw plays
SPARE = _new.block(20)  # the draws beyond the fewest that could clear the cards
ODD = _new.block(17)  # how many more cards have an odd rank than an even one
PLACE = _new.grid(15, 5)  # a card: its place, its outs
TIGHT = _new.grids(3, 4, 15)  # its rank's way from an end and its slack, its place
HOSTS = _new.grid(9, 4)  # its hosts that are not beneath it, the others of its rank
# Its depth and its outs, its hosts at about that depth, its other hosts in the tableau.
NEAR = [_new.grids(4, 4, 3) for _ in range(ROWS)]
COVERS = _new.grids(4, 4, 4)  # its depth, how near in rank the next two cards on it are
RANK = _new.grid(7, 15)  # a rank: its way from an end, its split
MATES = _new.grid(15, 6)  # its split, its hosts in the tableau
SLACK = _new.grids(6, 4, 5)  # its slack, its cards in the tableau, its outs
DRAWN = _new.grid(4, 5)  # its cards in the stock, the run that one would start
PAIR = _new.pairs(15)  # the splits of two ranks in a row
COUNT = _new.count


def features(observation: Observation, left: int, _top: int) -> list[int]:
    """With only `left` in the tableau and a draw to come. Empty if the deal is surely lost."""
    layout, ranks, unseen = observation.layout, observation.ranks, observation.unseen
    stock, over = observation.stock, layout.over
    # The two lists by rank end with a 0, which stands for the ranks past both ends.
    shown, drawable, at_depth, cards = [0] * 14, [*unseen, 0], [0] * (ROWS + 1), []
    for slot in slots_in(left):
        rank, depth = ranks[slot], (left & over[slot]).bit_count()
        shown[rank] += 1
        at_depth[depth] |= 1 << slot
        cards.append((slot, rank, depth))
    slack = _slack(shown, drawable)
    if not stock or min(slack) < 0:
        return []
    outs = [drawable[rank - 1] + drawable[rank + 1] for rank in range(13)]
    about = [at_depth[depth - 1] | at_depth[depth] | at_depth[depth + 1] for depth in range(ROWS)]

    found: list[int] = []
    hosting, beneath, gaps = observation.hosting, layout.beneath, layout.gaps
    free_ranks = adjacent_ranks = 0
    for slot, rank, depth in cards:
        place, draws = PLACES[depth][slot // COLUMNS], outs[rank]
        hosts = hosting[rank] & left & ~beneath[slot]
        usable, near = hosts.bit_count(), (hosts & about[depth]).bit_count()
        found += (
            PLACE[place][draws],
            TIGHT[FROM_AN_END[rank]][slack[rank]][place],
            HOSTS[draws + usable][shown[rank] - 1],
            NEAR[depth][draws][near][usable - near],
        )
        if not depth:
            free_ranks |= 1 << rank
            continue
        first = gaps[rank][ranks[slot + COLUMNS]]
        second = gaps[rank][ranks[slot + 2 * COLUMNS]] if depth > 1 else 0
        found.append(COVERS[depth - 1][first][second])
        if first == depth == 1:
            adjacent_ranks |= 1 << rank

    hits = linked = links = previous = 0
    for rank in range(13):
        up, down = shown[rank], drawable[rank]
        split = SPLITS[up][down]
        found += RANK[FROM_AN_END[rank]][split], MATES[split][shown[rank - 1] + shown[rank + 1]]
        if rank:
            found.append(PAIR[previous][split])
        if up:
            found.append(SLACK[slack[rank]][up - 1][outs[rank]])
        if down:
            length = 0
            if at_depth[0] & observation.fitting[rank]:
                hits += down
                length = longest_straight(layout.straights[rank], free_ranks, adjacent_ranks)
            found.append(DRAWN[down - 1][length])
        # Two cards of ranks in a row can each be the host of the other.
        links = min(up - links, shown[rank + 1])
        linked, previous = linked + 2 * links, split
    count = len(cards)
    found += (
        STOCK[stock],
        CARDS[count],
        FREE[at_depth[0].bit_count()],
        PACE[stock // 2][count // 3],
        HIT[hits * 10 // stock],
        SPARE[max(0, stock - count + linked + 2)],
        ODD[max(0, 2 * sum(shown[1::2]) - count + 9)],
    )
    return found


def _slack(shown: list[int], drawable: list[int]) -> list[int]:
    """By rank, the hosts to spare in the tightest group of ranks that it shares hosts with.

    Each card uses up a host, so a group with fewer hosts than cards can't be cleared.
    """
    supply = [up + down for up, down in zip(shown, drawable, strict=True)]
    slack = [0] * 13
    for rank in range(13):
        below = supply[rank - 1]
        if rank > 1 and slack[rank - 2] < below:
            below = slack[rank - 2]
        slack[rank] = below + supply[rank + 1] - shown[rank]
    above = [0] * 13
    for rank in range(10, -1, -1):
        if (more := above[rank + 2] + supply[rank + 3] - shown[rank + 2]) < 0:
            above[rank] = more
            slack[rank] += more
    return slack
