"""Reads what a seated player asks of a room, and applies it."""

from typing import cast, get_args, get_type_hints

from ridgeline.api.room_messages import RoomAction
from ridgeline.api.validation import validated
from ridgeline.json_fields import Fields
from ridgeline.server.config import Pace
from ridgeline.server.rooms.state import RoomState

ACTIONS = {
    name: shape for shape in get_args(RoomAction) for name in get_args(get_type_hints(shape)["do"])
}


def read_action(message: Fields) -> RoomAction:
    return cast(RoomAction, validated(ACTIONS[message.one_of("do", ACTIONS)], message))


def applied(action: RoomAction, state: RoomState, token: str, now: float, pace: Pace) -> RoomState:
    seat = state.seat_of(token)
    match action["do"]:
        case "move":
            return state.played(seat, action["step"], action["move"], now)
        case "sit":
            return state.swapped(seat, action["seat"], now, pace)
        case "option":
            return state.with_option(seat, action["key"], action["value"], now, pace)
        case "usualRules":
            return state.with_usual_rules(seat, now, pace)
        case "bot":
            return state.with_bot(seat, action["seat"], action["strength"], now, pace)
        case "react":
            return state.reacted(seat, action["which"])
        case "admit":
            return state.admitted(seat, action["player"], action["seat"], now, pace)
        case "refuse":
            return state.refused(action["player"])
        case "remove":
            return state.removed(seat, action["player"], now, pace)
        case "start":
            return state.with_game_started(seat, now, pace)
        case "rematch":
            return state.rematch(seat)
        case "leave":
            return state.left(seat)
