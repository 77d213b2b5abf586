"""Describes the end of a run by numbered features, for `outlook` to weigh.

No feature names a rank, a slot or a layout, so what is learnt of one holds for all. After any
change here, `tools/fit_hint.py --fresh` must be run again.
"""

from collections.abc import Sequence

from ridgeline.coach.golf.numbering import Numbering
from ridgeline.coach.golf.observation import FACE_DOWN, Layout, Observation, slots_in

_new = Numbering()
_ALWAYS, _EACH_DRAW = _new.one(), _new.one()
_STOCK = _new.block(36)
_CARDS = _new.block(41)
_DEPTH = _new.grid(10, 7)  # a face-up card: the cards over it, the unseen cards that it would go on
_HEIGHT = _new.grid(6, 7)  # the same, by its height
_RIVALS = _new.grid(9, 4)  # the cards anywhere that it could still go on, the others of its rank
_ADJACENT = _new.grid(6, 3)  # its depth, how near in rank a card on it is
_BURIED = _new.grid(6, 14)  # a face-down card: its height, the cards over it
_KEY = _new.grid(3, 4)  # a free card: the cards that it alone covers, the cards that it would go on
_NEAR = _new.grid(6, 10)  # a face-down card: its height, the draws that play one of its covers
# A rank: its face-up cards, its unseen cards, the face-up cards that it goes on.
_RANK = _new.grids(4, 3, 7)
_STRANDED = _new.block(4)  # the cards for which nothing to go on can be left
_SPARE = _new.block(24)  # the draws beyond the fewest that could clear the face-up cards
_DRAWN = _new.grid(4, 5)  # an unseen rank: its cards, the run that it would start
_HIT = _new.block(11)  # the chance that the next draw plays
# The cards just turned up, the chance that one plays, whether a known card does.
_FRESH = _new.grids(5, 6, 2)
_FREE = _new.block(13)
COUNT = _new.count

_COVERS_IN_A_RUN = 9  # in `_NEAR`, in place of the draws, of which there are at most 8


def features(observation: Observation, left: int, top: int) -> tuple[list[int], int]:
    """The features with only `left` in the tableau, and how many of those have just turned up.

    A feature is listed once for each time that it occurs.
    """
    layout, ranks, unseen, stock = (
        observation.layout,
        observation.ranks,
        observation.unseen,
        observation.stock,
    )
    over, heights, covers, fitting = layout.over, layout.heights, layout.covers, observation.fitting
    shown, face_up, face_down = [0] * 13, [], []
    for slot in slots_in(left):
        if (rank := ranks[slot]) == FACE_DOWN:
            face_down.append(slot)
        else:
            shown[rank] += 1
            face_up.append(slot)
    outs, mates = _hosts(unseen, layout), _hosts(shown, layout)
    found = [_EACH_DRAW] * stock
    found += _ALWAYS, _STOCK[stock], _CARDS[left.bit_count()]

    free = free_ranks = adjacent_ranks = 0
    for slot in face_up:
        rank, depth = ranks[slot], (left & over[slot]).bit_count()
        draws = outs[rank]
        too_late = (observation.hosting[rank] & layout.beneath[slot]).bit_count()
        found += (
            _DEPTH[depth][draws],
            _HEIGHT[heights[slot]][draws],
            _RIVALS[draws + mates[rank] - too_late][shown[rank] - 1],
        )
        if not depth:
            free |= 1 << slot
            free_ranks |= 1 << rank
            if face_down:
                found.append(_KEY[layout.freed(slot, left ^ 1 << slot).bit_count()][draws // 2])
            continue
        gap, gaps = 3, layout.gaps[rank]
        for cover in layout.rules.slots[slot].under:
            if left >> cover & 1 and (other := gaps[ranks[cover]]) < 3 and gap != 1:
                gap = other
        if gap < 3:
            found.append(_ADJACENT[depth - 1][gap])
            if gap == depth == 1:
                adjacent_ranks |= 1 << rank

    fresh, all_unseen = 0, sum(unseen) or 1
    for slot in face_down:
        depth = (left & over[slot]).bit_count()
        found.append(_BURIED[heights[slot]][depth])
        if not depth:
            fresh += 1
        elif not (on_it := left & covers[slot]) & ~free:
            low, high = ranks[(on_it & -on_it).bit_length() - 1], ranks[on_it.bit_length() - 1]
            in_a_run = depth == 2 and 1 in (layout.gaps[low][high], layout.gaps[high][low])
            draws = _COVERS_IN_A_RUN if in_a_run else min(outs[low], outs[high])
            found.append(_NEAR[heights[slot]][draws])
    if fresh:
        following = sum(unseen[rank] for rank in layout.rules.next_ranks[top])
        found.append(_FRESH[fresh - 1][following * 20 // all_unseen][bool(free & fitting[top])])

    hits = 0
    for rank, cards in enumerate(unseen):
        if shown[rank] or cards:
            found.append(_RANK[shown[rank]][cards][mates[rank]])
        if cards:
            length = 0
            if free & fitting[rank]:
                hits += cards
                length = longest_straight(layout.straights[rank], free_ranks, adjacent_ranks)
            found.append(_DRAWN[cards - 1][length])
    supply = [a + b for a, b in zip(shown, unseen, strict=True)]
    found += (
        _HIT[hits * 10 // all_unseen],
        _STRANDED[_unmatched(shown, supply, layout)],
        _SPARE[max(0, stock - _unmatched(shown, [*shown], layout) + 2)],
        _FREE[free.bit_count() + fresh],
    )
    return found, fresh


def _hosts(counts: Sequence[int], layout: Layout) -> list[int]:
    """For each rank, the sum over the ranks that it goes on."""
    sums = []
    for hosts in layout.hosts:
        total = 0
        for host in hosts:
            total += counts[host]
        sums.append(total)
    return sums


def longest_straight(straights: list[list[int]], free: int, adjacent: int) -> int:
    """Roughly, how far the longest of these can be played."""
    longest = 0
    for straight in straights:
        length, able = 0, free
        for rank in straight:
            if not able >> rank & 1:
                break
            length, able = length + 1, free | adjacent
        if length > longest:
            longest = length
    return longest


def _unmatched(shown: list[int], supply: list[int], layout: Layout) -> int:
    """The cards left over when each uses up one in `supply` to go on, the lower for choice."""
    short = 0
    for rank, hosts in enumerate(layout.hosts):
        if need := shown[rank]:
            for host in hosts:
                if supply[host] >= need:
                    supply[host] -= need
                    break
                need -= supply[host]
                supply[host] = 0
            else:
                short += need
    return short
