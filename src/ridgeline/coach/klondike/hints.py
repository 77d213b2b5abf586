"""The fair hint: the first move of a plan that makes lasting progress.

That is the shortest plan, or in draw three with any number of passes the one with the best outlook.

Hints can't loop. Only a plan to turn a card, or to take one from the talon and win, may bring a
card back from a foundation, and each step of such a plan leaves a shorter one that a smaller search
finds, and drops only for a better one. Every other step brings the game nearer its end.
"""

from collections.abc import Callable, Sequence

from ridgeline.cards import the_card
from ridgeline.coach.answers import Hint, dead_end, none_found
from ridgeline.coach.klondike.moves import next_move, outcome
from ridgeline.coach.klondike.outlook import best_turning
from ridgeline.coach.klondike.solver import Search
from ridgeline.coach.klondike.space import (
    BASES,
    BIT,
    CARD,
    DUE,
    LOOSE,
    RECYCLES,
    TALON,
    Parents,
    Space,
    State,
    Step,
    brings_back,
    each,
    path_to,
)
from ridgeline.coach.task import Task, part
from ridgeline.games.klondike import Klondike
from ridgeline.games.patience import WASTE
from ridgeline.games.solitaire import DRAW
from ridgeline.i18n import N_, _

_BUDGET = 20_000
_SIDE_BUDGET = 2_000
_ENDING_BUDGET = 800
_YIELD_EVERY = 60

# How good a state is as the end of a plan: 0 when it is no end.
Worth = Callable[[State], int]


class _Planner:
    def __init__(self, position: Klondike) -> None:
        self.position = position
        self.space = Space(position, fair=True)
        self.covers = sum(base for base, depth in self.space.face_down.items() if depth)
        self.gave_up = False  # in any search so far

    def turns(self, state: State) -> int:
        lifted = self.covers & ~state[BASES]
        return self.space.face_down[lifted] if lifted else 0

    def takes(self, state: State) -> int:
        return state[TALON] != self.space.start[TALON]

    def scores(self, state: State) -> int:
        return state[DUE] != self.space.start[DUE]

    def _first_steps(self, state: State) -> list[Step]:
        """The fewest draws first, so that the hint holds to the card it is drawing for."""
        space = self.space
        return sorted(
            space.steps(state),
            key=lambda step: (space.draws(state[TALON], space.waste_size, step), step > 0),
        )

    def plan(
        self, start: State, worth: Worth, *, thorough: bool = False, to_win: bool = False
    ) -> Task[list[Step]]:
        """The best of the shortest plans, or none. Only a `thorough` one brings cards back."""
        space, ending = self.space, Search(self.space)
        parents: Parents[Step] = {start: None}
        level, spent, budget = [start], 0, _BUDGET if thorough else _SIDE_BUDGET
        while level:
            ends, following = [], []
            for count, state in enumerate(level):
                if count % _YIELD_EVERY == 0:
                    yield spent / budget
                for step in self._first_steps(state) if state is start else space.steps(state):
                    child = space.after(state, step)
                    if child in parents or (not thorough and brings_back(state, step)):
                        continue
                    parents[child] = state, step
                    spent += 1
                    if not worth(child):
                        following.append(child)
                    elif to_win:
                        done = min(spent / budget, 1)
                        won = yield from part(ending.wins(child, _ENDING_BUDGET), done, done)
                        spent += ending.spent
                        self.gave_up |= won is None
                        if won:
                            ends.append(child)
                    else:
                        ends.append(child)
                    if spent > budget:
                        self.gave_up = True
                        return []
            if ends:
                return path_to(max(ends, key=worth), parents)
            level = following
        return []

    def safe_step(self) -> Step | None:
        space, top = self.space, self.position.top(WASTE)
        ready = space.start[BASES] | space.start[LOOSE]
        if top and (space.fan == 1 or space.stock_unseen):
            ready |= BIT[top]
        return next((-card for card in each(ready & space.foundations[space.start[DUE]][0])), None)

    def advice(self, steps: list[Step], arrival: str, aim: str) -> Hint:
        """`arrival` is the reason for the last move of a plan, and `aim` for the others."""
        move, whole = next_move(self.position, steps[0])
        card = the_card(CARD[abs(steps[0])])
        if move == DRAW:
            return Hint(move, _("Draw to reach {card}.", card=card))
        if not whole:
            return Hint(move, _("Frees {card} for its foundation.", card=card))
        return Hint(move, _(arrival if len(steps) == 1 else aim))

    def turning_advice(self, steps: list[Step]) -> Hint:
        """The best plan may start with a step that the turning of its card doesn't need."""
        first, start = steps[0], self.space.start
        if len(steps) == 1 or not outcome(self.space, start, steps[1:]):
            return self.advice(steps, *_TURNING)
        if abs(first) & start[TALON]:
            return self.advice([first], *_TAKING)
        return self.advice([first], *(_SCORING if first < 0 else _PREPARING))


_TURNING = N_("Turns up a card."), N_("A step toward turning up a card.")
_WINNING = (N_("Leads to a win."),) * 2
_PREPARING = (N_("Prepares a later move."),) * 2
_TAKING = (
    N_("Brings a card from the waste into play."),
    N_("A step toward playing a card from the waste."),
)
_SCORING = N_("Builds up a foundation."), N_("A step toward building up a foundation.")


def hint(positions: Sequence[Klondike]) -> Task[Hint]:
    position = positions[-1]
    planner = _Planner(position)
    space, start = planner.space, planner.space.start
    if step := planner.safe_step():
        return Hint(
            next_move(position, step)[0],
            _("No other card needs it, so it can go to its foundation."),
        )

    if start[RECYCLES] > 0 and planner.covers:
        # A pass is too valuable to give up while it still has cards to offer.
        this_pass = (*start[:5], 0)
        if steps := (yield from part(planner.plan(this_pass, planner.turns), 0, 0.1)):
            return planner.advice(steps, *_TURNING)
        if steps := (yield from part(planner.plan(this_pass, planner.takes), 0.1, 0.2)):
            return planner.advice(steps, *_TAKING)
        planner.gave_up = False

    # In draw three each card taken changes which others come up, so the whole talon matters.
    looks_ahead = space.fan == 3 and position.recycles_left is None and planner.covers
    if looks_ahead and space.stock_unseen:
        return Hint(DRAW, _("Draw to see more of the stock."))
    if looks_ahead:
        best = yield from part(best_turning(space, _BUDGET), 0.2, 0.8)
        if best:
            return planner.turning_advice(best)
        planner.gave_up = best is None
    elif planner.covers:
        turning = planner.plan(start, planner.turns, thorough=True)
        if steps := (yield from part(turning, 0.2, 0.8)):
            return planner.advice(steps, *_TURNING)
    elif start[TALON] and not space.stock_unseen:
        winning = planner.plan(start, planner.takes, thorough=True, to_win=True)
        if steps := (yield from part(winning, 0.2, 0.8)):
            return planner.advice(steps, *_WINNING)

    # With passes to spare, a card is better left in the waste until a plan needs it.
    eager = position.recycles_left is not None if space.stock_unseen else planner.gave_up
    if eager and (steps := (yield from part(planner.plan(start, planner.takes), 0.8, 0.9))):
        return planner.advice(steps, *_TAKING)
    if space.stock_unseen:
        return Hint(DRAW, _("Draw to see more of the stock."))
    if steps := (yield from part(planner.plan(start, planner.scores), 0.9, 1)):
        return planner.advice(steps, *_SCORING)
    return none_found() if planner.gave_up else dead_end()
