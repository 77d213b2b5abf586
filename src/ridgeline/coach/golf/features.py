"""Describes the end of a run by numbered features, for `outlook` to weigh.

No feature names a rank or a column, so what is learnt of one holds for all. After any change
here, `tools/fit_hint.py` must be run again.
"""

from ridgeline.coach.golf.observation import FACE_DOWN, Observation, slots_in

_SIZES = (1, 1, 24, 36, 35, 35, 36, 12, 30, 12, 30, 84, 4, 16, 20, 11, 60)
(
    _ALWAYS,
    _EACH_DRAW,
    _STOCK,
    _CARDS,
    _DEPTH,  # a face-up card: the cards over it × the unseen cards that it would go on
    _ROW,  # the same, by its row
    _RIVALS,  # the cards anywhere that it could still go on × the cards of its rank
    _ADJACENT,  # its depth × how near in rank the card on it is
    _BURIED,  # a face-down card: its row × the cards over it
    _KEY,  # a free card: the face-down cards that it alone covers × the cards it would go on
    _NEAR,  # a face-down card: its row × the chance of a draw that plays one of its covers
    _RANK,  # a rank: face-up cards × unseen cards × face-up neighbours
    _STRANDED,  # the cards for which no neighbour can be left
    _SPARE,  # the draws beyond the fewest that could clear the face-up cards
    _DRAWN,  # an unseen rank: its cards × the run that it would start
    _HIT,  # the chance that the next draw plays
    _FRESH,  # the cards just turned up × the chance that one plays × whether a known card does
    COUNT,
) = (sum(_SIZES[:n]) for n in range(len(_SIZES) + 1))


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
    over, rows, covers, fitting = layout.over, layout.rows, layout.covers, observation.fitting
    shown, face_up, face_down = [0] * 13, [], []
    for slot in slots_in(left):
        if (rank := ranks[slot]) == FACE_DOWN:
            face_down.append(slot)
        else:
            shown[rank] += 1
            face_up.append(slot)
    wraps = layout.rules.wraps
    outs, mates = _beside(unseen, wraps), _beside(shown, wraps)
    found = [_EACH_DRAW] * stock
    found += _ALWAYS, _STOCK + stock, _CARDS + left.bit_count()

    free = free_ranks = adjacent_ranks = 0
    for slot in face_up:
        rank, depth = ranks[slot], (left & over[slot]).bit_count()
        draws = outs[rank] if outs[rank] < 6 else 6
        hosts = outs[rank] + mates[rank] - (fitting[rank] & layout.beneath[slot]).bit_count()
        found += (
            _DEPTH + depth * 7 + draws,
            _ROW + rows[slot] * 7 + draws,
            _RIVALS + hosts * 4 + shown[rank] - 1,
        )
        if not depth:
            free |= 1 << slot
            free_ranks |= 1 << rank
            if face_down:
                keyed = layout.freed(slot, left ^ 1 << slot).bit_count()
                found.append(_KEY + keyed * 4 + draws // 2)
        elif (gap := abs(rank - ranks[covers[slot].bit_length() - 1])) < 3:
            found.append(_ADJACENT + (depth - 1) * 3 + gap)
            if gap == depth == 1:
                adjacent_ranks |= 1 << rank

    fresh, all_unseen = 0, sum(unseen) or 1
    for slot in face_down:
        depth = (left & over[slot]).bit_count()
        found.append(_BURIED + rows[slot] * 10 + depth)
        if not depth:
            fresh += 1
        elif not (on_it := left & covers[slot]) & ~free:
            low, high = ranks[(on_it & -on_it).bit_length() - 1], ranks[on_it.bit_length() - 1]
            if depth == 2 and high in layout.neighbours[low]:
                found.append(_NEAR + rows[slot] * 10 + 9)
            else:
                found.append(_NEAR + rows[slot] * 10 + min(outs[low], outs[high]))
    if fresh:
        chance = min(outs[top] * 20 // all_unseen, 5)
        found.append(_FRESH + (min(fresh, 5) - 1) * 12 + chance * 2 + bool(free & fitting[top]))

    hits = 0
    for rank, count in enumerate(unseen):
        if shown[rank] or count:
            cards = min(shown[rank], 3) * 3 + min(count, 2)
            found.append(_RANK + cards * 7 + min(mates[rank], 6))
        if count:
            length = 0
            if free & fitting[rank]:
                hits += count
                length = _straight(rank, free_ranks, adjacent_ranks, wraps)
            found.append(_DRAWN + (count - 1) * 5 + length)
    supply = [a + b for a, b in zip(shown, unseen, strict=True)]
    found += (
        _HIT + hits * 10 // all_unseen,
        _STRANDED + min(_unmatched(shown, supply, wraps), 3),
        _SPARE + max(0, min(stock - _unmatched(shown, [*shown], wraps) + 2, 15)),
    )
    return found, fresh


def _beside(counts: list[int] | tuple[int, ...], wraps: bool) -> list[int]:
    """For each rank, the sum over its neighbours."""
    below, above = (counts[12], counts[0]) if wraps else (0, 0)
    return [a + b for a, b in zip((below, *counts[:12]), (*counts[1:], above), strict=True)]


def _straight(rank: int, free: int, adjacent: int, wraps: bool) -> int:
    """Roughly, the longest run on `rank` that keeps its direction, up to 4."""
    longest = 0
    for step in (-1, 1):
        length, at, able = 0, rank + step, free
        while length < 4 and (wraps or 0 <= at < 13) and able >> at % 13 & 1:
            length, at, able = length + 1, at + step, free | adjacent
        longest = max(longest, length)
    return longest


def _unmatched(shown: list[int], supply: list[int], wraps: bool) -> int:
    """The cards left over when each uses up a neighbour in `supply`, the lower one for choice."""
    if not wraps:
        supply.append(0)
    short = 0
    for rank, need in enumerate(shown):
        if (rest := need - supply[rank - 1]) <= 0:
            supply[rank - 1] = -rest
            continue
        supply[rank - 1] = 0
        above = (rank + 1) % len(supply)
        supply[above] -= rest
        if supply[above] < 0:
            short -= supply[above]
            supply[above] = 0
    return short
