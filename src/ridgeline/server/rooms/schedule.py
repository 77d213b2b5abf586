"""When a room moves by itself: for a bot, for a player who is away or idle, or to deal."""

from ridgeline.server.config import Pace
from ridgeline.server.rooms.game import DEALER
from ridgeline.server.rooms.seat import Seat
from ridgeline.server.rooms.state import RoomState


def bot_plays_from(state: RoomState, seat: Seat, pace: Pace) -> float:
    """Someone who is still reading the last game's scores is away from this one."""
    if seat.last_game:
        return min(seat.away_from(pace), state.started + pace.away)
    return seat.away_from(pace)


def automatic_moves(
    state: RoomState, pace: Pace, server_started: float = 0, opened: float = 0
) -> list[tuple[float, int]]:
    """Each one's time, and its seat or DEALER, the soonest first.

    Nobody counts as away before the server started, nor as idle before someone was here to wait
    for them, from `opened`.
    """
    game, people = state.game, [seat for seat in state.holders() if not seat.last_game]
    if state.in_lobby or game.is_over:
        return []
    if game.is_between_hands:
        reading = any(seat.online and not seat.ready for seat in people)
        return [(state.moved + (pace.scores if reading else 0), DEALER)]
    soonest = state.moved + pace.bot + (pace.pause if game.needs_pause else 0)

    def time_for(seat: Seat) -> float:
        if not seat.token:
            return soonest
        when = max(soonest, bot_plays_from(state, seat, pace), server_started + pace.away)
        if arrivals := [other.arrived for other in people if other.online and other is not seat]:
            return min(when, max(state.moved, opened, min(arrivals)) + pace.idle)
        return when

    return sorted((time_for(state.at(number)), number) for number in game.waiting())
