"""Turns the steps of a search into few real moves."""

from ridgeline.coach.klondike.space import BASES, CARD, TALON, Space, State, Step, brings_back
from ridgeline.coach.task import Task
from ridgeline.games.klondike import Klondike
from ridgeline.games.patience import FOUNDATION, STOCK, WASTE, Shift
from ridgeline.games.solitaire import DRAW


def next_move(position: Klondike, step: Step) -> tuple[str, bool]:
    """The first real move of a step, and whether it is the last."""
    key = position.cards.index(CARD[abs(step)])
    source = next(name for name, keys in position.piles.items() if key in keys)
    pile = position.piles[source]
    size = len(pile) - pile.index(key)
    if source == STOCK or (source == WASTE and size > 1):
        return DRAW, False
    if step < 0 and size == 1:
        return str(Shift(source, FOUNDATION)), True
    if step < 0:
        size -= 1  # the run on it crosses to its twin
    card = position.cards[pile[-size]]
    shifts = (Shift(source, target, size) for target in position.columns())
    return str(next(s for s in shifts if not position.objection(card, s))), step > 0


def as_moves(position: Klondike, steps: list[Step]) -> Task[list[str]]:
    moves = []
    for step in steps:
        done = False
        while not done:
            move, done = next_move(position, step)
            position = position.after(move)
            moves.append(move)
        yield 1
    return moves


def _allows(space: Space, state: State, step: Step) -> bool:
    return bool(space.legal(state)[step < 0] & abs(step))


def outcome(space: Space, state: State, steps: list[Step]) -> State | None:
    """None if one of the steps is not legal."""
    for step in steps:
        if not _allows(space, state, step):
            return None
        state = space.after(state, step)
    return state


def without_detours(space: Space, steps: list[Step]) -> Task[list[Step]]:
    """Drops each needless trip of a card to its foundation and back, or the other way."""
    state, kept, rest = space.start, [], steps
    while rest:
        step, *rest = rest
        if (step < 0 or brings_back(state, step)) and -step in rest:
            place = rest.index(-step)
            shorter = rest[:place] + rest[place + 1 :]
            yield 1
            if not abs(step) & (state[BASES] | state[TALON]) and outcome(space, state, shorter):
                rest = shorter
                continue
        kept.append(step)
        state = space.after(state, step)
    return kept


def with_fewer_draws(space: Space, steps: list[Step]) -> Task[list[Step]]:
    """Before any drawing, brings forward a step that needs less of it, if the rest still works."""
    state, waste_size, kept, rest = space.start, space.waste_size, [], steps
    while rest:
        talon = state[TALON]
        if draws := space.draws(talon, waste_size, rest[0]):
            legal = space.legal(state)
            nearer = sorted(
                (cost, place)
                for place, step in enumerate(rest)
                if legal[step < 0] & abs(step) and -step not in rest[:place]
                if (cost := space.draws(talon, waste_size, step)) < draws
            )
            for _, place in nearer:
                reordered = [rest[place], *rest[:place], *rest[place + 1 :]]
                yield 1
                # Only the order of the talon can carry a difference past the step's old place.
                if outcome(space, state, reordered[: place + 1] if space.any_order else reordered):
                    rest = reordered
                    break
        step, *rest = rest
        if abs(step) & talon:
            waste_size = space.place(talon, abs(step))
        kept.append(step)
        state = space.after(state, step)
    return kept
