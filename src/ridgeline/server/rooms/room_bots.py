"""The decisions that one room's strong bots make during the pause before their moves."""

from collections.abc import Collection
from functools import partial

from ridgeline.play.strengths import STRONGEST
from ridgeline.server.rooms.bot_runner import BotRunner, Decision
from ridgeline.server.rooms.game import DEALER
from ridgeline.server.rooms.state import RoomState


def _thinks(state: RoomState, seat: int) -> bool:
    return seat != DEALER and state.strength_at(seat) == STRONGEST


class RoomBots:
    def __init__(self, runner: BotRunner) -> None:
        self._runner = runner
        # By seat, with what the seat saw when it began.
        self._decisions: dict[int, tuple[object, Decision]] = {}

    def think_for(self, state: RoomState, seats: Collection[int]) -> None:
        """Drops every other decision, and any whose seat now sees something else."""
        wanted = {seat: state.game.seen_by(seat) for seat in seats if _thinks(state, seat)}
        for seat, (seen, decision) in [*self._decisions.items()]:
            if wanted.get(seat) != seen:
                self._runner.drop(decision)
                del self._decisions[seat]
        for seat, seen in wanted.items():
            if seat not in self._decisions:
                think = partial(state.game.bot_move, seat, STRONGEST)
                self._decisions[seat] = seen, self._runner.start(think)

    def move_of(self, state: RoomState, seat: int) -> str | None:
        """None if it has not decided. A move is never put off for that."""
        if not _thinks(state, seat):
            return None
        seen, decision = self._decisions.get(seat, (None, None))
        if decision and decision.move and seen == state.game.seen_by(seat):
            self._runner.efforts[decision.effort] += 1
            return decision.move
        self._runner.efforts[0] += 1
        return None
