"""Builds what one player sees of a room, in the current language."""

from functools import lru_cache

from ridgeline.api.room_messages import LobbyView, RoomView, SeatRequest
from ridgeline.api.seat_view import Match, Player, Reaction
from ridgeline.games.options import Value
from ridgeline.i18n import N_, _
from ridgeline.play.strengths import NOTES, Strength
from ridgeline.server.config import Pace
from ridgeline.server.rooms.game import Log, RoomGame
from ridgeline.server.rooms.schedule import bot_plays_from
from ridgeline.server.rooms.seat import FinishedGame, Seat
from ridgeline.server.rooms.state import REACTIONS, RoomState


def room_view(state: RoomState, token: str, now: float, pace: Pace) -> RoomView:
    view: RoomView = {"step": state.step}
    if state.request_of(token):
        view["waiting"] = _waiting(state, now, pace)
        return view
    number = state.seat_of(token)
    seat = state.at(number)
    if seat.last_game:
        view["match"] = _final_match(state.game, seat.last_game)
        view["next"] = "lobby" if state.in_lobby else "game"
    elif state.in_lobby:
        view["lobby"] = _lobby(state, number, now, pace)
    else:
        view["match"] = _match(state, number, now, pace)
    if reaction := _reaction(state, number, view["match"] if seat.last_game else None):
        view["reaction"] = reaction
    if seat.outcome:
        view["outcome"] = seat.outcome
    if requests := _requests(state, number, now, pace):
        view["requests"] = requests
    if removable := state.removable_by(number, now, pace):
        view["removable"] = [{"player": one.order, "name": one.name} for one in removable]
    return view


def _players(state: RoomState, now: float, pace: Pace) -> list[Player]:
    def note(number: int, seat: Seat | None) -> str:
        if seat is None or seat.bot:
            return NOTES[state.bots[number]]
        if not state.in_lobby and bot_plays_from(state, seat, pace) <= now:
            return N_("bot plays")
        if not seat.is_connected(now, pace):
            return N_("away")
        return N_("reading scores") if seat.last_game else ""

    return [Player(s.name if s else "", note(n, s)) for n, s in enumerate(state.seats)]


def _waiting(state: RoomState, now: float, pace: Pace) -> str:
    if any(seat.is_connected(now, pace) for seat in state.holders()):
        return _("The players have been asked to let you in.")
    return _("The players are away. They will be asked to let you in when they are back.")


def _reaction(state: RoomState, number: int, final_match: Match | None) -> Reaction | None:
    if not state.reaction:
        return None
    count, who, which = state.reaction
    seat: int | None = (who - number) % len(state.seats)
    if final_match:  # whose seats are those of the last game
        speaker, names = state.seats[who], [one["name"] for one in final_match["seats"]]
        seat = names.index(speaker.name) if speaker and speaker.name in names else None
    return {"count": count, "seat": seat, "words": _(REACTIONS[which])}


def _requests(state: RoomState, number: int, now: float, pace: Pace) -> list[SeatRequest]:
    def label(other: int) -> str:
        if other == state.game.partner_of(number):
            return _("{name}, your partner", name=state.at(other).name)
        return state.at(other).name

    asked: list[SeatRequest] = []
    for request in state.requests:
        name = request.name
        offered = [n for n in state.seats_for(name, now, pace) if state.seats[n]]
        if not (offered and request.is_connected(now, pace)):
            continue
        if not state.at(offered[0]).token:
            text = _("{name} asks to take a bot's seat.", name=name)
        elif len(offered) > 1:
            text = _("{name} asks for the seat of a player who is away.", name=name)
        else:
            text = _(
                "Someone called {name} asks for the seat of {holder}, who is away.",
                name=name,
                holder=state.at(offered[0]).name,
            )
        seats = [(other, label(other)) for other in offered]
        asked.append({"player": request.order, "name": name, "text": text, "seats": seats})
    return asked


def _lobby(state: RoomState, number: int, now: float, pace: Pace) -> LobbyView:
    manages = state.may_manage(number, now, pace)
    if not manages:
        note = _("Waiting for {name} to start the game.", name=state.host().name)
    elif any(seat.last_game for seat in state.holders()):
        note = _("Not everyone has left the scores yet.")
    else:
        note = _("Bots take the empty seats.")
    return {
        "you": number,
        "seats": [{"name": one.name, "note": _(one.note)} for one in _players(state, now, pace)],
        "options": dict(state.game.options),
        "rules": state.game.rules_in_force(),
        "partners": state.game.partner_of(number) is not None,
        "bots": [*state.bots],
        "manages": manages,
        "note": note,
    }


def _match(state: RoomState, number: int, now: float, pace: Pace) -> Match:
    match = state.game.view(number, _players(state, now, pace))
    if state.game.is_between_hands and state.at(number).ready:
        match["prompt"], match["buttons"] = _("Waiting for the others…"), []
    return match


def _final_match(game: RoomGame, finished: FinishedGame) -> Match:
    log = tuple((int(seat), str(move)) for seat, move in finished["log"])
    # The first release's bots were of the middle strength.
    middle: list[Strength] = ["middle"]
    strengths = finished.get("strengths", middle * len(finished["names"]))
    players = [
        Player(name, NOTES[strength] if is_bot else "")
        for name, is_bot, strength in zip(
            finished["names"], finished["bots"], strengths, strict=True
        )
    ]
    replayed = _replayed(type(game), game.id, tuple(finished["options"].items()), log)
    return replayed.view(finished["seat"], players)


@lru_cache(maxsize=256)
def _replayed(
    kind: type[RoomGame], game: str, options: tuple[tuple[str, Value], ...], log: Log
) -> RoomGame:
    """Cached, since a player at the final scores is sent them again at every change of the room."""
    return kind(game, dict(options)).with_entries(log)
