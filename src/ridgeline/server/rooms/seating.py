"""Who holds each seat, who is asking for one, and who may decide. It knows no game.

A player is a token. Nicknames are no secret, so nothing of a player's passes to a namesake.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ridgeline.errors import BadInput, IllegalMove, quoted
from ridgeline.json_fields import Json
from ridgeline.profile.names import key_of
from ridgeline.server.config import Pace

REQUEST_LIMIT = 4
EARLIER_LIMIT = 4
FORMER_LIMIT = 32

_FULL = "This table is full."
_GIVEN_UP = "Your seat at this table has been given up."


class Full(BadInput):
    code = "full"


class SeatLost(BadInput):
    code = "seat-lost"

    def __init__(self, reason: str, outcome: Json | None = None) -> None:
        super().__init__(reason)
        self.outcome = outcome


class NotAllowed(BadInput):
    code = "not-allowed"


@dataclass(frozen=True)
class Seat:
    """One player or bot, in a seat or asking for one."""

    name: str
    token: str | None = None  # its hash. A bot has none, nor has someone who has left
    bot: bool = False
    online: bool = False
    seen: float = 0
    arrived: float = 0  # when it last came online
    took_part: bool = False  # in this game. Without a move of one's own, there is no result
    ready: bool = False  # for the next hand
    outcome: Json | None = None  # of its last game, kept for a player who missed the end
    order: int = 0  # of joining the table
    # Made the table, or was accepted by someone who is trusted. Anyone else may be a stranger.
    trusted: bool = False
    final_view: Json | None = None  # the end of the last game, until its player moves on
    earlier: tuple["Seat", ...] = ()  # those who can take this seat back, the first holder first

    def to_json(self) -> Json:
        return {**vars(self), "earlier": [seat.to_json() for seat in self.earlier]}

    @classmethod
    def read(cls, data: Json) -> "Seat":
        earlier = tuple(map(cls.read, data.get("earlier", ())))
        # A table stored before there was trust gave every player every right.
        return cls(**{"trusted": bool(data["token"]), **data, "earlier": earlier})

    def away_from(self, pace: Pace) -> float:
        """When its player counts as away. A killed process can't say that they have gone."""
        return self.seen + pace.away + pace.beat * self.online

    def is_connected(self, now: float, pace: Pace) -> bool:
        return self.online and now < self.seen + 2 * pace.beat

    def is_long_away(self, now: float, pace: Pace) -> bool:
        return self.seen + pace.lost <= now and not self.is_connected(now, pace)


class Former(NamedTuple):
    """A player who has no seat any more, and may not have heard yet."""

    token: str
    reason: str
    outcome: Json | None


@dataclass(frozen=True, kw_only=True)
class Seating:
    seats: tuple[Seat | None, ...] = (None,) * 4  # only a lobby has empty ones
    requests: tuple[Seat, ...] = ()
    former: tuple[Former, ...] = ()
    joins: int = 0

    @property
    def in_lobby(self) -> bool:
        raise NotImplementedError

    def seating_to_json(self) -> Json:
        return {
            "seats": [seat and seat.to_json() for seat in self.seats],
            "requests": [request.to_json() for request in self.requests],
        }

    @staticmethod
    def read_seating(data: Json) -> Json:
        return {
            "seats": tuple(seat and Seat.read(seat) for seat in data["seats"]),
            "requests": tuple(map(Seat.read, data.get("requests", ()))),
            "former": tuple(Former(*one) for one in data.get("former", ())),
        }

    def people(self) -> list[tuple[int, Seat]]:
        """With those who have left this game."""
        return [(number, seat) for number, seat in enumerate(self.seats) if seat and not seat.bot]

    def holders(self) -> list[Seat]:
        """The seated players, in the order that they joined."""
        return sorted((s for _, s in self.people() if s.token), key=lambda seat: seat.order)

    def at(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat
        return seat

    def request_of(self, token: str) -> Seat | None:
        return next((request for request in self.requests if request.token == token), None)

    def seat_of(self, token: str) -> int:
        for number, seat in self.people():
            if seat.token == token:
                return number
        if self.request_of(token):
            raise NotAllowed("You have no seat yet. Wait for a player to let you in.")
        for former in self.former:
            if former.token == token:
                raise SeatLost(former.reason, former.outcome)
        raise SeatLost(_GIVEN_UP)

    def with_seat(self, number: int, seat: Seat | None) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_each(self, change: Callable[[int, Seat], Seat]) -> Self:
        """Changes everyone in a seat, and everyone who can take one back."""

        def changed(number: int, seat: Seat) -> Seat:
            earlier = tuple(change(number, one) for one in seat.earlier)
            return replace(change(number, seat), earlier=earlier)

        return replace(self, seats=tuple(s and changed(n, s) for n, s in enumerate(self.seats)))

    def attended(self, tokens: set[str], now: float, *, online: bool = True) -> Self:
        def marked(seat: Seat) -> Seat:
            if seat.token not in tokens:
                return seat
            arrived = seat.arrived if seat.online else now
            return replace(seat, online=online, seen=now, arrived=arrived)

        seats = tuple(seat and marked(seat) for seat in self.seats)
        return replace(self, seats=seats, requests=tuple(map(marked, self.requests)))

    # Getting a seat

    def joined(self, name: str, token: str, now: float, pace: Pace) -> Self:
        """The newcomer gets a seat if nobody has to be asked, and otherwise waits for an answer."""
        self._check_name_is_free(name, now, pace)
        if not self.seats_for(name, now, pace):
            raise Full(_FULL)
        others = [request for request in self.requests if key_of(request.name) != key_of(name)]
        if len(others) >= REQUEST_LIMIT:
            gone = next((one for one in others if not one.is_connected(now, pace)), None)
            if gone is None:
                raise Full("Too many people are asking to join this table. Try again later.")
            others.remove(gone)
        request = Seat(name, token, seen=now, order=self.joins + 1)
        return replace(self, requests=(*others, request), joins=request.order).settled(now, pace)

    def _check_name_is_free(self, name: str, now: float, pace: Pace) -> None:
        taken = f"Someone at this table is called {quoted(name)}."
        own = self._seat_called(name)
        if own is not None:
            if self.at(own).token and not self.at(own).is_long_away(now, pace):
                raise Full(
                    f"{taken} If that is you, you can ask for your seat "
                    f"{pace.lost / 60:.0f} minutes after you left."
                )
            return
        others = [request for request in self.requests if request.is_connected(now, pace)]
        others += [one for seat in self.holders() for one in seat.earlier]
        if any(key_of(other.name) == key_of(name) for other in others):
            raise Full(f"{taken} Choose another nickname.")

    def _seat_called(self, name: str) -> int | None:
        return next((n for n, seat in self.people() if key_of(seat.name) == key_of(name)), None)

    def seats_for(self, name: str, now: float, pace: Pace) -> list[int]:
        """The seats that a newcomer could be given. A held one is the last resort."""
        unheld = [n for n, seat in enumerate(self.seats) if not (seat and seat.token)]
        absent = [n for n, seat in self.people() if seat.token and seat.is_long_away(now, pace)]
        own = self._seat_called(name)
        if own is not None:
            return [own] if own in unheld + absent else []
        return unheld or absent

    def settled(self, now: float, pace: Pace) -> Self:
        """Answers the requests that need no player's consent, or that no seat is left for."""
        new = self
        for request in self.requests:
            offered = new.seats_for(request.name, now, pace)
            if not offered:
                new = new._turned_away(request, _FULL)
            elif not new._needs_consent(request, offered[0], now, pace):
                new = new._seated(request, offered[0])
        return new._with_someone_trusted()

    def _needs_consent(self, request: Seat, number: int, now: float, pace: Pace) -> bool:
        if self.seats[number] is None or not self.holders():
            return False
        # Knowing the code and a nickname is no slip of the finger, and the seat can be taken back.
        if number == self._seat_called(request.name) and self.at(number).token:
            return any(now < seat.away_from(pace) for seat in self.holders())
        return True

    def _seated(self, request: Seat, number: int) -> Self:
        new, held = self._without_request(request), self.seats[number]
        if held and held.token:
            earlier = (*held.earlier, replace(held, earlier=(), online=False))
            if len(earlier) > EARLIER_LIMIT:
                new = new._remembering(held, _GIVEN_UP)
            # Or a player who changed browsers could not start their own table.
            trusted = request.trusted or (
                held.trusted and key_of(held.name) == key_of(request.name)
            )
            request = replace(request, earlier=earlier[:EARLIER_LIMIT], trusted=trusted)
        return new.with_seat(number, request)

    def _with_someone_trusted(self) -> Self:
        holders = self.holders()
        if not holders or any(seat.trusted for seat in holders):
            return self
        return self.with_seat(self.seats.index(holders[0]), replace(holders[0], trusted=True))

    def _request(self, order: int) -> Seat:
        for request in self.requests:
            if request.order == order:
                return request
        raise IllegalMove("That request has been answered already.")

    def _without_request(self, request: Seat) -> Self:
        return replace(self, requests=tuple(r for r in self.requests if r.token != request.token))

    def _turned_away(self, request: Seat, reason: str) -> Self:
        return self._without_request(request)._remembering(request, reason)

    def admitted(self, by: int, order: int, number: int, now: float, pace: Pace) -> Self:
        request = self._request(order)
        if number not in self.seats_for(request.name, now, pace):
            raise IllegalMove("That seat is no longer free.")
        return self._seated(replace(request, trusted=self.at(by).trusted), number)

    def refused(self, order: int) -> Self:
        reason = "The players at this table did not let you in. Check the code with your friend."
        return self._turned_away(self._request(order), reason)

    def returned(self, token: str) -> Self:
        """An earlier holder takes the seat back from all who came after."""
        for number, seat in self.people():
            tokens = [one.token for one in seat.earlier]
            if token not in tokens:
                continue
            place = tokens.index(token)
            new = self.with_seat(number, replace(seat.earlier[place], earlier=seat.earlier[:place]))
            for later in (*seat.earlier[place + 1 :], replace(seat, earlier=())):
                if None in new.seats and new._seat_called(later.name) is None:
                    new = new.with_seat(new.seats.index(None), later)
                else:
                    new = new._remembering(later, "The player who had this seat has come back.")
            return new
        if not self.request_of(token):
            self.seat_of(token)
        return self

    # Losing one

    def left(self, number: int, reason: str = _GIVEN_UP) -> Self:
        seat = self.at(number)
        after: Seat | None
        if seat.earlier:
            after = replace(seat.earlier[-1], earlier=seat.earlier[:-1])
        else:
            after = None if self.in_lobby else Seat(seat.name)
        return self.with_seat(number, after)._remembering(seat, reason)._with_someone_trusted()

    def removable_by(self, number: int, now: float, pace: Pace) -> list[Seat]:
        if not self.may_manage(number, now, pace):
            return []
        return [seat for seat in self.holders() if seat.order > self.at(number).order]

    def removed(self, by: int, order: int, now: float, pace: Pace) -> Self:
        for seat in self.removable_by(by, now, pace):
            if seat.order == order:
                reason = (
                    "A player has removed you from this table. Check the code with your friend."
                )
                return self.left(self.seats.index(seat), reason)
        raise NotAllowed("You can't remove that player.")

    def _remembering(self, seat: Seat, reason: str) -> Self:
        assert seat.token
        former = [*self.former, Former(seat.token, reason, seat.outcome)]
        if len(former) > FORMER_LIMIT:  # a result is the last thing to be forgotten
            former.remove(next((one for one in former if not one.outcome), former[0]))
        return replace(self, former=tuple(former))

    # Deciding for the table

    def may_manage(self, number: int, now: float, pace: Pace) -> bool:
        """Whether a player may start, set the options, and move or remove others.

        Two guests need not wait for ever for a host who has gone: they are hardly both strangers.
        """
        if self.at(number).trusted:
            return True
        if any(seat.trusted and not seat.is_long_away(now, pace) for seat in self.holders()):
            return False
        guests = [seat for seat in self.holders() if seat.is_connected(now, pace)]
        return len(guests) > 1 and guests[0] is self.at(number)

    def host(self) -> Seat:
        return next(seat for seat in self.holders() if seat.trusted)

    def check_manages(self, number: int, now: float, pace: Pace) -> None:
        self._check_in_lobby()
        if not self.may_manage(number, now, pace):
            raise NotAllowed(f"Only {self.host().name} can do that at this table.")

    def _check_in_lobby(self) -> None:
        if not self.in_lobby:
            raise IllegalMove("The game has started.")

    def swapped(self, number: int, other: int, now: float, pace: Pace) -> Self:
        self._check_in_lobby()
        if self.seats[other] and other != number:
            self.check_manages(number, now, pace)
        return self.with_seat(number, self.seats[other]).with_seat(other, self.seats[number])
