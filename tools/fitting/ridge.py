"""The features of `ridgeline.coach.golf.ridge_features`, for many positions at once."""

import numpy as np

from fitting.positions import Counts, Flags, Floats, Ints, Positions, size_of, tally
from ridgeline.coach.golf import ridge_features as f
from ridgeline.coach.golf.observation import Layout
from ridgeline.coach.golf.usual_network import usual_rules
from ridgeline.games.ridge import COLUMNS, ROWS

COUNT = f.COUNT
_LAYOUT = Layout(usual_rules("ridge"))
_OVER, _BENEATH, _GAPS = np.array(_LAYOUT.over), np.array(_LAYOUT.beneath), np.array(_LAYOUT.gaps)
_PLACES, _FROM_AN_END = np.array(f.PLACES), np.array(f.FROM_AN_END)
_MARGIN = 4  # of empty ranks past each end, as far as a straight looks


def features(positions: Positions) -> tuple[Floats, Flags]:
    """The counts of the features, and which positions are surely lost."""
    count, stock, found = len(positions), positions.stock, Counts(len(positions), COUNT)
    owner, slot = positions.cards()
    left, rank = positions.left[owner], positions.ranks[owner, slot].astype(np.int64)
    depth, at_rank = size_of(left & _OVER[slot]), owner * 13 + rank
    shown, drawable = tally(owner, rank, count, 13), positions.unseen.astype(np.int64)
    outs, mates, slack = _beside(drawable), _beside(shown), _slack(shown, drawable)
    lost, slack = (stock == 0) | (slack.min(axis=1) < 0), np.maximum(slack, 0)

    hosts = _beside(_sets(at_rank, slot, count, 13)).take(at_rank) & ~_BENEATH[slot]
    at_depth = _sets(owner * ROWS + depth, slot, count, ROWS)
    about = (at_depth + _beside(at_depth)).take(owner * ROWS + depth)
    usable, near = size_of(hosts), size_of(hosts & about)
    place, draws = _PLACES[depth, slot // COLUMNS], outs.take(at_rank)
    found.add(owner, f.PLACE, place, draws)
    found.add(owner, f.TIGHT, _FROM_AN_END[rank], slack.take(at_rank), place)
    found.add(owner, f.HOSTS, draws + usable, shown.take(at_rank) - 1)
    found.add(owner, f.NEAR, depth, draws, near, usable - near)
    free = tally(owner[depth == 0], rank[depth == 0], count, 13) > 0

    covered = depth > 0
    owner, slot, rank, depth = owner[covered], slot[covered], rank[covered], depth[covered]
    first = _GAPS[rank, positions.ranks[owner, slot + COLUMNS]]
    second = _GAPS[rank, positions.ranks[owner, slot + 2 * COLUMNS * (depth > 1)]]
    found.add(owner, f.COVERS, depth - 1, first, second)
    follows = (first == 1) & (depth == 1)
    length = _straights(free, tally(owner[follows], rank[follows], count, 13) > 0)

    split, rows = _PLACES[shown, drawable], found.every[:, None]
    found.add(rows, f.RANK, _FROM_AN_END, split)
    found.add(rows, f.MATES, split, mates)
    found.add(rows, f.PAIR, split[:, :-1], split[:, 1:])
    up, down = np.flatnonzero(shown), np.flatnonzero(drawable)
    found.add(up // 13, f.SLACK, slack.take(up), shown.take(up) - 1, outs.take(up))
    found.add(down // 13, f.DRAWN, drawable.take(down) - 1, length.take(down))

    cards, hits = size_of(positions.left), (drawable * (length > 0)).sum(axis=1)
    linked = links = np.zeros_like(cards)
    for low in range(12):
        links = np.minimum(shown[:, low] - links, shown[:, low + 1])
        linked = linked + 2 * links
    found.add(found.every, f.STOCK, stock)
    found.add(found.every, f.CARDS, cards)
    found.add(found.every, f.FREE, size_of(at_depth[:, 0]))
    found.add(found.every, f.PACE, stock // 2, cards // 3)
    found.add(found.every, f.HIT, hits * 10 // np.maximum(stock, 1))
    found.add(found.every, f.SPARE, np.maximum(0, stock - cards + linked + 2))
    found.add(found.every, f.ODD, np.maximum(0, 2 * shown[:, 1::2].sum(axis=1) - cards + 9))
    return found.counts.astype(np.float32), lost


def _sets(keys: Ints, slots: Ints, count: int, size: int) -> Ints:
    sets = np.zeros(count * size, np.int64)
    np.add.at(sets, keys, 1 << slots)
    return sets.reshape(count, size)


def _beside(values: Ints) -> Ints:
    sums = np.zeros_like(values)
    sums[:, 1:] = values[:, :-1]
    sums[:, :-1] += values[:, 1:]
    return sums


def _straights(free: Flags, adjacent: Flags) -> Ints:
    first, later = np.zeros((2, len(free), 13 + 2 * _MARGIN), np.int8)
    first[:, _MARGIN:-_MARGIN], later[:, _MARGIN:-_MARGIN] = free, free | adjacent
    lengths = []
    for step in -1, 1:
        length = going = first[:, _MARGIN + step :][:, :13]
        for far in range(2, _MARGIN + 1):
            going = going & later[:, _MARGIN + far * step :][:, :13]
            length = length + going
        lengths.append(length)
    longest: Ints = np.maximum(lengths[0], lengths[1])
    return longest


def _slack(shown: Ints, drawable: Ints) -> Ints:
    supply = np.vstack([(shown + drawable).T, np.zeros(len(shown), np.int64)])
    gain = supply[1:] - shown.T
    slack, above = np.zeros((2, 13, len(shown)), np.int64)
    for rank in range(13):
        below = np.minimum(supply[rank - 1], slack[rank - 2]) if rank > 1 else supply[rank - 1]
        slack[rank] = below + gain[rank]
    for rank in range(10, -1, -1):
        above[rank] = np.minimum(0, above[rank + 2] + gain[rank + 2])
    return np.ascontiguousarray((slack + above).T)
