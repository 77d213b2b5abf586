"""The features of `ridgeline.coach.golf.peaks_features`, for many positions at once."""

import numpy as np

from fitting.positions import Counts, Flags, Floats, Positions, size_of, tally
from ridgeline.coach.golf import peaks_features as f
from ridgeline.coach.golf.observation import FACE_DOWN, Layout
from ridgeline.coach.golf.ridge_features import SPLITS
from ridgeline.coach.golf.usual_network import usual_rules
from ridgeline.games.layouts import THREE_PEAKS

COUNT = f.COUNT
_LAYOUT = Layout(usual_rules(THREE_PEAKS))
_OVER, _HEIGHTS, _GAPS = np.array(_LAYOUT.over), np.array(_LAYOUT.heights), np.array(_LAYOUT.gaps)
_SPLITS, _SIDES = np.array(SPLITS), np.array(f.SIDES)
_LOW, _HIGH = np.array([slot.under for slot in _LAYOUT.rules.slots if slot.under]).T
_BELOW, _ABOVE = np.roll(np.arange(13), 1), np.roll(np.arange(13), -1)


def features(positions: Positions) -> tuple[Floats, Flags]:
    """The counts of the features, and which positions are surely lost."""
    count, stock, found = len(positions), positions.stock, Counts(len(positions), COUNT)
    owners, slots = positions.cards()
    ranks = positions.ranks[owners, slots]
    up, down = np.flatnonzero(ranks != FACE_DOWN), np.flatnonzero(ranks == FACE_DOWN)
    shown, unseen = tally(owners[up], ranks[up], count, 13), positions.unseen.astype(np.int64)
    outs, mates = unseen[:, _BELOW] + unseen[:, _ABOVE], shown[:, _BELOW] + shown[:, _ABOVE]

    owner, slot = owners[down], slots[down]
    left = positions.left[owner]
    depth = size_of(left & _OVER[slot])
    found.add(owner, f.BURIED, slot, depth)
    fresh = np.bincount(owner[depth == 0], minlength=count)
    # Where only one card is left on it, that card is both the low and the high one.
    low = np.where(left >> _LOW[slot] & 1, _LOW[slot], _HIGH[slot])
    high = np.where(left >> _HIGH[slot] & 1, _HIGH[slot], _LOW[slot])
    on_one = (depth > 0) & (low == high)
    alone_on = tally(owner[on_one], low[on_one], count, len(_OVER))
    low, high = positions.ranks[owner, low], positions.ranks[owner, high]
    near = np.flatnonzero((depth > 0) & (low != FACE_DOWN) & (high != FACE_DOWN))
    owner, slot, depth, low, high = (each[near] for each in (owner, slot, depth, low, high))
    fewest = np.minimum(outs[owner, low], outs[owner, high])
    draws = np.where(_GAPS[low, high] == 1, f.COVERS_IN_A_RUN, fewest)
    found.add(owner, f.NEAR, _HEIGHTS[slot], depth - 1, draws)

    owner, slot, rank = owners[up], slots[up], ranks[up]
    alone, height = alone_on[owner, slot], _HEIGHTS[slot]
    draws, hosts, others = outs[owner, rank], mates[owner, rank], shown[owner, rank] - 1
    found.add(owner, f.SLOT, slot, alone)
    found.add(owner, f.KEY, height, alone, draws)
    found.add(owner, f.MATES, height, hosts, others)
    found.add(owner, f.HOSTS, draws + hosts, others)

    split, rows, twice = _SPLITS[shown, unseen], found.every[:, None], 2 * np.minimum(shown, 2)
    below, above = ((twice + (shown[:, way] > 0))[:, way] for way in (_BELOW, _ABOVE))
    found.add(rows, f.RANK, split, outs)
    found.add(rows, f.LEADS, _SIDES[below, above], unseen, shown)
    found.add(rows, f.PAIR, split[:, _BELOW], split)

    all_unseen, owner = np.maximum(unseen.sum(axis=1), 1), np.flatnonzero(fresh)
    top, turned = positions.top[owner], fresh[owner] - 1
    leading = unseen * (mates > 0)
    following, known_plays = outs[owner, top], mates[owner, top] > 0
    leading_on = leading[owner, _BELOW[top]] + leading[owner, _ABOVE[top]]
    found.add(owner, f.FRESH, turned, following * 24 // all_unseen[owner], known_plays)
    found.add(owner, f.FOLLOW, turned, following, leading_on)

    cards = size_of(positions.left)
    found.add(found.every, f.STOCK, stock)
    found.add(found.every, f.CARDS, cards)
    found.add(found.every, f.FREE, shown.sum(axis=1) + fresh)
    found.add(found.every, f.PACE, stock // 2, cards // 2)
    found.add(found.every, f.HIT, leading.sum(axis=1) * 16 // all_unseen)
    return found.counts.astype(np.float32), (stock == 0) & (fresh == 0)
