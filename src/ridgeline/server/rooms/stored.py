"""A room's state as the JSON text that the database holds."""

import json
from dataclasses import fields

from ridgeline.json_fields import Json
from ridgeline.play.strengths import STRONGEST
from ridgeline.server.rooms.game import RoomGame
from ridgeline.server.rooms.seat import FormerPlayer, Seat
from ridgeline.server.rooms.seating import Seating
from ridgeline.server.rooms.state import REACTIONS, RoomState

_SEAT_FIELDS = [field.name for field in fields(Seat)]


def to_text(state: RoomState) -> str:
    game = {"game": state.game.id, "options": state.game.options, "log": state.game.log}
    return json.dumps(vars(state) | game, separators=(",", ":"), default=vars)


def read(text: str, kind: type[RoomGame], known: RoomGame | None = None) -> RoomState:
    """`known` is an earlier state of its game, which spares replaying the moves that they share."""
    data = json.loads(text)
    log = tuple((seat, move) for seat, move in data["log"])
    shares_moves = known and known.log and log[: len(known.log)] == known.log
    game = known if known and shares_moves else kind.new(data["game"], data["options"])
    return RoomState(
        **vars(_seating(data)),
        game=game.with_entries(log[len(game.log) :]),
        bots=tuple(data.get("bots", [STRONGEST] * kind.seat_count)),
        step=data["step"],
        started=data["started"],
        moved=data["moved"],
        reaction=data["reaction"] and _reaction(*data["reaction"]),
    )


def knows_token(text: str, token: str) -> bool:
    return _seating(json.loads(text)).knows(token)


def _reaction(count: int, seat: int, which: int | str) -> tuple[int, int, int]:
    """The first release stored the English words."""
    if isinstance(which, str):
        which = REACTIONS.index(which) if which in REACTIONS else 0
    return count, seat, which


def _seating(data: Json) -> Seating:
    return Seating(
        seats=tuple(seat and _seat(seat) for seat in data["seats"]),
        requests=tuple(map(_seat, data.get("requests", ()))),
        former=tuple(FormerPlayer(*one) for one in data.get("former", ())),
        joins=data.get("joins", 0),
    )


def _seat(data: Json) -> Seat:
    earlier = tuple(map(_seat, data.get("earlier", ())))
    known = {key: data[key] for key in _SEAT_FIELDS if key in data}
    # The first release gave every player every right.
    return Seat(**{"trusted": bool(data["token"]), **known, "earlier": earlier})
