"""The target for a room's reader: the messages of two seats, among joins and the bots' moves."""

import json
from contextlib import suppress
from functools import cache

from fuzzing.edits import Edits
from fuzzing.samples import DAY, ID
from ridgeline import BadInput
from ridgeline.games import GAMES
from ridgeline.json_fields import parse
from ridgeline.profile.results import Result
from ridgeline.server.config import Pace
from ridgeline.server.rooms import stored
from ridgeline.server.rooms.actions import ACTIONS, applied, read_action
from ridgeline.server.rooms.connections import MESSAGE_LIMIT
from ridgeline.server.rooms.schedule import automatic_moves
from ridgeline.server.rooms.state import RoomState
from ridgeline.server.rooms.tricks import TricksGame
from ridgeline.server.rooms.views import room_view

PACE = Pace()
STAMP = {"version": 1, "device": ID, "sequence": 1, "order": 0, "date": DAY}


@cache
def samples() -> list[RoomState]:
    """Of each game: the lobby, the first moves, the end of a hand, and the end of the game."""
    found = []
    for name in ("hearts", "spades"):
        options = {o.key: min(o.choices) or max(o.choices) for o in GAMES[name].offers}
        lobby = RoomState.new(TricksGame, name, options)
        lobby = lobby.joined("A", "a", 0, PACE).joined("B", "b", 0, PACE)
        states = [lobby, lobby.with_game_started(0, 0, PACE)]
        while due := automatic_moves(states[-1], PACE):
            states.append(states[-1].after_automatic_move(due[0][1], 0))
        found += [*states[:7], *states[55:59], *states[-2:]]
    return found


def messages(first: RoomState, edits: Edits) -> bool:
    state, tokens = first, ["a", "b"]
    for minute in range(1 + edits.below(8)):
        token, game, now = edits.pick(tokens), state.game, minute * 60
        assert isinstance(game, TricksGame)
        with suppress(BadInput):
            state = state.returned(token).with_presence({token}, now)
            moves = (game.now and game.now.moves_of(state.seat_of(token))) or ["deal"]
            message = {"do": edits.pick(ACTIONS), "step": state.step, "move": edits.pick(moves)}
            message |= {"seat": edits.below(4), "which": 0, "key": "target", "value": 100}
            message |= {"player": edits.below(5), "strength": "beginner"}
            action = read_action(parse(json.dumps(edits.json(message)), "message", MESSAGE_LIMIT))
            state = applied(action, state, token, now, PACE).settled(now, PACE)
        if edits.below(4) == 3:
            with suppress(BadInput):
                state = state.joined(edits.pick("ABC"), f"c{minute}", now, PACE)
                tokens.append(f"c{minute}")
        if edits.below(2) and (due := automatic_moves(state, PACE)):
            state = state.after_automatic_move(due[0][1], now)
        for player in (*state.holders(), *state.requests):
            if outcome := room_view(state, player.token or "", now, PACE).get("outcome"):
                Result.read({**outcome, **STAMP})
    assert stored.read(stored.to_text(state), TricksGame, first.game) == state
    return True
