"""Describes the end of a run on the three peaks, face down, for a network of their own.

`tools/fitting/peaks.py` does the same for many positions at once. After any change here, change
that too and run `tools/fit_usual_hint.py three-peaks`.
"""

from ridgeline.coach.golf.numbering import Numbering, pair_numbers
from ridgeline.coach.golf.observation import FACE_DOWN, Observation, slots_in
from ridgeline.coach.golf.ridge_features import SPLITS

# What a card leads to on one side: up to two cards of the next rank, and any of the one after.
SIDES = pair_numbers(6)
COVERS_IN_A_RUN = 9  # in `NEAR`, in place of the outs, of which there are at most 8

# A card's hosts are the cards that it could go on. Its outs are its hosts that are unseen.
_new = Numbering()
STOCK, CARDS, FREE = _new.block(24), _new.block(29), _new.block(11)
PACE = _new.grid(12, 15)  # half the stock, half the cards
HIT = _new.block(17)  # the chance that the next draw plays
SLOT = _new.grid(28, 3)  # a face-up card: its slot, the cards that it alone covers
KEY = _new.grids(4, 3, 9)  # its height, the cards that it alone covers, its outs
MATES = _new.grids(4, 3, 3)  # its height, its face-up hosts, the others of its rank
HOSTS = _new.grid(7, 3)  # all its hosts, the others of its rank
BURIED = _new.grid(18, 7)  # a face-down card: its slot, the cards over it
NEAR = _new.grids(3, 2, 10)  # its height, the free cards on it, the fewest outs of those
RANK = _new.grid(15, 9)  # a rank: its split between face up and unseen, its outs
LEADS = _new.grids(21, 5, 2)  # its two sides, its unseen cards, whether one is face up
PAIR = _new.pairs(15)  # the splits of two ranks in a row
# The cards just turned up, the chance that one plays, whether a known card does.
FRESH = _new.grids(3, 12, 2)
FOLLOW = _new.grids(3, 9, 5)  # the same cards, the unseen that would play, those that lead on
COUNT = _new.count


def features(observation: Observation, left: int, top: int) -> list[int]:
    """With only `left` in the tableau and `top` on the waste. Empty if the deal is over."""
    layout, ranks, unseen = observation.layout, observation.ranks, observation.unseen
    stock, heights, covers = observation.stock, layout.heights, layout.covers
    shown, face_up, face_down, free = [0] * 13, [], [], 0
    for slot in slots_in(left):
        if (rank := ranks[slot]) == FACE_DOWN:
            face_down.append(slot)
        else:
            shown[rank] += 1
            face_up.append(slot)
            free |= 1 << slot
    # As an index, `rank - 12` is the next rank up, also from the king.
    outs = [unseen[rank - 1] + unseen[rank - 12] for rank in range(13)]

    found: list[int] = []
    for slot in face_up:
        rank, alone = ranks[slot], layout.freed(slot, left ^ 1 << slot).bit_count()
        mates, others = shown[rank - 1] + shown[rank - 12], shown[rank] - 1
        found += (
            SLOT[slot][alone],
            KEY[heights[slot]][alone][outs[rank]],
            MATES[heights[slot]][mates][others],
            HOSTS[outs[rank] + mates][others],
        )
    fresh = 0
    for slot in face_down:
        depth = (left & layout.over[slot]).bit_count()
        found.append(BURIED[slot][depth])
        if not depth:
            fresh += 1
        elif not (on_it := left & covers[slot]) & ~free:
            low, high = ranks[(on_it & -on_it).bit_length() - 1], ranks[on_it.bit_length() - 1]
            draws = COVERS_IN_A_RUN if layout.gaps[low][high] == 1 else min(outs[low], outs[high])
            found.append(NEAR[heights[slot]][depth - 1][draws])
    if not stock and not fresh:
        return []

    hits, all_unseen, previous = 0, sum(unseen), SPLITS[shown[-1]][unseen[-1]]
    for rank, down in enumerate(unseen):
        split, below, above = SPLITS[shown[rank]][down], shown[rank - 1], shown[rank - 12]
        if below or above:
            hits += down
        below = (4 if below > 1 else 2 * below) + (shown[rank - 2] > 0)
        above = (4 if above > 1 else 2 * above) + (shown[rank - 11] > 0)
        found += (
            RANK[split][outs[rank]],
            LEADS[SIDES[below][above]][down][shown[rank]],
            PAIR[previous][split],
        )
        previous = split
    if fresh:
        leading_on = unseen[top - 1] if shown[top] or shown[top - 2] else 0
        leading_on += unseen[top - 12] if shown[top] or shown[top - 11] else 0
        known_plays = bool(shown[top - 1] or shown[top - 12])
        found += (
            FRESH[fresh - 1][outs[top] * 24 // all_unseen][known_plays],
            FOLLOW[fresh - 1][outs[top]][leading_on],
        )
    count = left.bit_count()
    found += (
        STOCK[stock],
        CARDS[count],
        FREE[len(face_up) + fresh],
        PACE[stock // 2][count // 2],
        HIT[hits * 16 // all_unseen],
    )
    return found
