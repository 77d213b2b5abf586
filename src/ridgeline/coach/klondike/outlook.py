"""Chooses among the plans that turn up a card, by where they can lead with the cards in sight."""

from ridgeline.coach.klondike.space import (
    BASES,
    UNKNOWN,
    Parents,
    Space,
    State,
    Step,
    bare_pairs,
    each,
    fitting,
    path_to,
)
from ridgeline.coach.task import Task

_ENOUGH = 600
_YIELD_EVERY = 40
_ACE_TO_THREE = 0xFFF

# Points, fitted by self-play in draw three. They are whole, so that every machine adds them alike.
_STEP, _LATER_STEP = -3, -1  # until the first card turns up, and after it
_TURNED, _FACE_DOWN = 20, 4  # for each column that turns a card, and for each card that it hid
_HOME = 1
_IN_TALON, _LOW_IN_TALON, _WITHIN_REACH, _PLAYABLE = -2, -2, 1, 2
_AWAITED = 2  # for each face-down card that would have somewhere to go


def _points(space: Space, state: State) -> int:
    bases, loose, due, talon, drawn, _ = state
    now, later = space.reach(talon, drawn)
    reach, welcome = now | later, fitting(bases, loose, bare_pairs(bases, loose)) | due
    depths = [space.face_down[base] for base in each(space.start[BASES] & ~bases)]
    return (
        sum(_TURNED + _FACE_DOWN * depth for depth in depths if depth)
        + _HOME * space.foundations[due][2]
        + _IN_TALON * talon.bit_count()
        + _LOW_IN_TALON * (talon & _ACE_TO_THREE).bit_count()
        + _WITHIN_REACH * reach.bit_count()
        + _PLAYABLE * (reach & welcome).bit_count()
        + _AWAITED * (space.unseen & welcome).bit_count()
    )


def best_turning(space: Space, budget: int) -> Task[list[Step] | None]:
    """The steps to the first card that the best plan turns up.

    Empty if no card can ever be turned, and None if the budget ran out before a plan was found.
    Only whole levels of the search count. So after a step the rest of the plan is found again, and
    a plan is only dropped for a better one.
    """
    parents: Parents[Step] = {space.start: None}
    level = {space.start: 0}  # with the points for the steps to each state
    best, most = None, 0
    while level and not (best and len(parents) > _ENOUGH):
        following: dict[State, int] = {}
        for count, (state, points) in enumerate(level.items()):
            if count % _YIELD_EVERY == 0:
                yield min(len(parents) / budget, 1)
            so_far = points + (_LATER_STEP if state[BASES] & UNKNOWN else _STEP)
            for step in space.steps(state):
                child = space.after(state, step)
                if child not in parents or so_far > following.get(child, so_far):
                    parents[child], following[child] = (state, step), so_far
            if len(parents) > budget:
                return _first_turning(space, best, parents) if best else None
        for count, (state, points) in enumerate(following.items(), 1):
            if count % _YIELD_EVERY == 0:
                yield min(len(parents) / budget, 1)
            if state[BASES] & UNKNOWN:
                total = points + _points(space, state)
                if not best or total > most:
                    best, most = state, total
        level = following
    return _first_turning(space, best, parents) if best else []


def _first_turning(space: Space, end: State, parents: Parents[Step]) -> list[Step]:
    steps = path_to(end, parents)
    return steps[: next(n for n, step in enumerate(steps, 1) if abs(step) in space.beneath)]
