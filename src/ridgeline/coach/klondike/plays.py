"""The choices that the solver tries in a state. If it can be won, one of them keeps the win."""

from collections.abc import Iterator

from ridgeline.coach.klondike.space import (
    BASES,
    DUE,
    HIGHER,
    HOLDERS,
    KINGS,
    LOOSE,
    LOWER,
    PAIRS,
    TALON,
    Space,
    State,
    Step,
    bare_pairs,
    each,
    fitting,
    with_twins,
)

# Steps that are made together.
Play = tuple[Step, ...]


def _placings(cards: int, talon: int, fits: int) -> Iterator[Play]:
    """Each way to bring one of `cards` from the talon to a column, after those it must lie on."""
    for card in each(cards & talon):
        if card & fits:
            yield (card,)
        else:
            yield from ((*play, card) for play in _placings(HOLDERS[card], talon, fits))


def _worth_bringing_back(state: State, back: int, waiting: int, spare: int = 0) -> int:
    """A card can stay home until a step needs it as a holder, or needs a lower one of its suit.

    The `waiting` cards could go to a column, and the `spare` ones can be put there to hold them.
    """
    bases, loose, due, _, _, _ = state
    home = 0
    for card in each(back):
        home |= card | LOWER[card]
    lacking = ~bare_pairs(bases, loose)
    wanted = with_twins(waiting << 4 | due & (bases | loose)) & lacking & (home | spare)
    needed = 0
    while wanted:
        for card in each(wanted):
            needed |= card | HIGHER[card] & home
        # Twins need two holders, so one that is already bare may not be enough.
        both = with_twins(needed & needed >> 1 & PAIRS)
        wanted = (with_twins(needed) << 4 & lacking | both << 4) & (home | spare) & ~needed
    return needed


def _kings_without_gap(state: State, cards: int) -> int:
    """A base with nothing beneath it is best left where it is, until a king needs its column."""
    return cards & KINGS & ~fitting(state[BASES], state[LOOSE], 0)


def _limited_plays(space: Space, state: State) -> list[Play]:
    bases, loose, due, talon, drawn, recycles = state
    safe, back, _ = space.foundations[due]
    # No card can need to lie on a safe one. One in the talon may wait, to keep the others' places.
    if sure := safe & (bases | loose):
        return [(-(sure & -sure),)]
    fits, homing = space.legal(state)
    # A due card of the talon can get to a column by way of its foundation.
    fits &= ~(due & talon)
    found: list[Play] = [(-card,) for card in each(homing)] if homing else []
    emptying = fits & bases & space.lowest
    if fits & back or emptying:
        now, later = space.reach(talon, drawn)
        waiting = bases | (now | later if recycles else now) & ~due
        if fits & back:
            fits &= ~back | _worth_bringing_back(state, back, waiting)
        if kings := _kings_without_gap(state, waiting | back):
            found += [(card, king) for card in each(emptying) for king in each(kings)]
    return [(card,) for card in each(fits ^ emptying)] + found


def _any_order_plays(space: Space, state: State) -> list[Play]:
    bases, loose, due, talon, _, _ = state
    safe, back, _ = space.foundations[due]
    face_up = bases | loose
    if sure := safe & (face_up | talon):
        return [(-(sure & -sure),)]

    fits, homing = space.legal(state)
    found: list[Play] = []
    staying = 0 if _kings_without_gap(state, bases | talon | back) else space.lowest
    moving = bases & ~staying
    if back:
        moving |= back & _worth_bringing_back(state, back, moving, talon)
    # A card of the talon stays within reach, so it only comes to a column for the very next step:
    # to hold a card, or to take over the run that lies on its twin.
    for card in each(moving):
        if card & fits:
            found.append((card,))
        elif HOLDERS[card] & talon:
            found += [(*play, card) for play in _placings(HOLDERS[card], talon, fits)]
    for card in each(due & face_up):
        if card & homing:
            found.append((-card,))
        else:
            twins = HOLDERS[card] >> 4
            found += [(*play, -card) for play in _placings(twins, talon, fits)]
    # Likewise it only goes home to make way for a face-up card of its suit.
    for card in each(due & talon):
        later = HIGHER[card] & ~talon
        if later & -later & face_up:
            found.append((-card,))
    return found


def plays(space: Space, state: State) -> list[Play]:
    return _any_order_plays(space, state) if space.any_order else _limited_plays(space, state)


def played(space: Space, state: State, play: Play) -> tuple[State, Play]:
    """The state after a play, and all the steps to it.

    After a step that can't be undone, each loose card goes home that can, as it can come back.
    That makes many states one, but in `any_order` it was found to cost more than it saves.
    """
    before = state
    for step in play:
        state = space.after(state, step)
    while state[DUE] & state[LOOSE] and not space.any_order:
        lasting = abs(play[0]) & (before[BASES] | before[TALON])
        ready = lasting and state[DUE] & state[LOOSE] & bare_pairs(state[BASES], state[LOOSE])
        if not ready:
            break
        play += (-(ready & -ready),)
        state = space.after(state, play[-1])
    return state, play
