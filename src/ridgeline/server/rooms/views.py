"""The message that tells one player how the table stands."""

from ridgeline.api.dispatch import refusal
from ridgeline.api.seat_view import Match, Player, seat_view, told
from ridgeline.errors import BadInput
from ridgeline.json_fields import Json
from ridgeline.server.config import Pace
from ridgeline.server.rooms.seating import Seat, SeatLost
from ridgeline.server.rooms.table import Table


def shown(table: Table, token: str, now: float, pace: Pace) -> Json:
    message: Json = {"step": table.step}
    if table.request_of(token):
        return {**message, "waiting": _waiting(table, now, pace)}
    number = table.seat_of(token)
    seat, players = table.at(number), _players(table, now, pace)
    if reaction := _reaction(table, number):
        message["reaction"] = reaction
    if seat.outcome:
        message["outcome"] = seat.outcome
    if requests := _requests(table, number, now, pace):
        message["requests"] = requests
    if removable := table.removable_by(number, now, pace):
        message["removable"] = [{"player": one.order, "name": one.name} for one in removable]
    if seat.final_view:
        return {**message, "match": seat.final_view, "next": "lobby" if table.in_lobby else "game"}
    if table.in_lobby:
        return {**message, "lobby": _lobby(table, number, players, now, pace)}
    return {**message, "match": _match(table, number, players)}


def last_message(error: BadInput) -> Json:
    """A player who has lost the seat still gets the result."""
    if isinstance(error, SeatLost) and error.outcome:
        return {**refusal(error), "outcome": error.outcome}
    return {**refusal(error)}


def _players(table: Table, now: float, pace: Pace) -> list[Player]:
    def note(seat: Seat) -> str:
        if seat.bot:
            return "bot"
        if not table.in_lobby and table.bot_plays_from(seat, pace) <= now:
            return "bot plays"
        if not seat.is_connected(now, pace):
            return "away"
        return "reading scores" if seat.final_view else ""

    return [Player(seat.name, note(seat)) if seat else Player("") for seat in table.seats]


def _waiting(table: Table, now: float, pace: Pace) -> str:
    if any(seat.is_connected(now, pace) for seat in table.holders()):
        return "The players have been asked to let you in."
    return "The players are away. They will be asked to let you in when they are back."


def _reaction(table: Table, number: int) -> Json | None:
    if not table.reaction:
        return None
    count, who, words = table.reaction
    seat: int | None = (who - number) % 4
    if final_view := table.at(number).final_view:  # whose seats are those of the last game
        speaker, names = table.seats[who], [one["name"] for one in final_view["seats"]]
        seat = names.index(speaker.name) if speaker and speaker.name in names else None
    return {"count": count, "seat": seat, "words": words}


def _requests(table: Table, number: int, now: float, pace: Pace) -> list[Json]:
    def label(other: int) -> str:
        if table.position and table.position.partners and other == (number + 2) % 4:
            return f"{table.at(other).name}, your partner"
        return table.at(other).name

    asked = []
    for request in table.requests:
        offered = [n for n in table.seats_for(request.name, now, pace) if table.seats[n]]
        if not (offered and request.is_connected(now, pace)):
            continue
        if not table.at(offered[0]).token:
            text = f"{request.name} asks to take a bot's seat."
        elif len(offered) > 1:
            text = f"{request.name} asks for the seat of a player who is away."
        else:
            holder = table.at(offered[0]).name
            text = f"Someone called {request.name} asks for the seat of {holder}, who is away."
        seats = [(other, label(other)) for other in offered]
        asked.append({"player": request.order, "name": request.name, "text": text, "seats": seats})
    return asked


def _lobby(table: Table, number: int, players: list[Player], now: float, pace: Pace) -> Json:
    manages = table.may_manage(number, now, pace)
    if not manages:
        note = f"Waiting for {table.host().name} to start the game."
    elif any(seat.final_view for seat in table.holders()):
        note = "Not everyone has left the scores yet."
    else:
        note = "Bots take the empty seats."
    seats = [player._asdict() for player in players]
    return {
        "you": number,
        "seats": seats,
        "options": table.options,
        "manages": manages,
        "note": note,
    }


def _match(table: Table, number: int, players: list[Player]) -> Match:
    position, (mover, move) = table.position, table.log[-1]
    assert position
    match = seat_view(position, number, players)
    match["say"] = (
        told(table.before, position, mover, move, number, players) if table.before else ""
    )
    if position.phase == "scored" and table.at(number).ready:
        match["prompt"], match["buttons"] = "Waiting for the others…", []
    return match
