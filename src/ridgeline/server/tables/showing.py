"""The message that tells one seat how its table stands."""

from ridgeline.play.fields import Json
from ridgeline.play.seat_view import Player, seat_view, told
from ridgeline.server.config import Pace
from ridgeline.server.tables.table import Seat, Table


def players_at(table: Table, now: float, pace: Pace) -> list[Player]:
    def note(seat: Seat) -> str:
        if seat.bot:
            return "bot"
        if table.position and table.away_from(seat, pace) <= now:
            return "bot plays"
        return "" if seat.online and now < seat.seen + 2 * pace.beat else "away"

    return [Player(seat.name, note(seat)) if seat else Player("") for seat in table.seats]


def shown(table: Table, number: int, players: list[Player]) -> Json:
    position, seat = table.position, table.seats[number]
    assert seat
    message: Json = {"step": table.step}
    if table.reaction:
        count, who, words = table.reaction
        message["reaction"] = {"count": count, "seat": (who - number) % 4, "words": words}
    if seat.outcome:
        message["outcome"] = seat.outcome
    if position is None:
        seats = [player._asdict() for player in players]
        return {**message, "lobby": {"you": number, "seats": seats, "options": table.options}}
    match = message["match"] = seat_view(position, number, players)
    mover, move = table.log[-1]
    match["say"] = (
        told(table.before, position, mover, move, number, players) if table.before else ""
    )
    if position.phase == "scored" and seat.ready:
        match["prompt"], match["buttons"] = "Waiting for the others…", []
    return message
