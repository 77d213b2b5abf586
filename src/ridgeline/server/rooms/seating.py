"""Who holds each seat, who is asking for one, and who may decide. It knows no game.

A player is a token. Nicknames are no secret, so nothing of a player's passes to a namesake.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from ridgeline.errors import BadInput, IllegalMove, quoted
from ridgeline.i18n import N_, _, ngettext
from ridgeline.names import key_of
from ridgeline.server.config import Pace
from ridgeline.server.rooms.refusals import Full, NotAllowed, SeatLost
from ridgeline.server.rooms.seat import FormerPlayer, Seat

REQUEST_LIMIT = 4
EARLIER_LIMIT = 4
FORMER_LIMIT = 32

# Why a player has no seat, by the key that is stored.
REASONS = {
    "full": N_("This table is full."),
    "given-up": N_("Your seat at this table has been given up."),
    "refused": N_("The players at this table did not let you in. Check the code with your friend."),
    "taken-back": N_("The player who had this seat has come back."),
    "removed": N_("A player has removed you from this table. Check the code with your friend."),
}


@dataclass(frozen=True, kw_only=True)
class Seating:
    seats: tuple[Seat | None, ...]  # only a lobby has empty ones
    requests: tuple[Seat, ...] = ()
    former: tuple[FormerPlayer, ...] = ()
    joins: int = 0

    @property
    def in_lobby(self) -> bool:
        raise NotImplementedError

    def people(self) -> list[tuple[int, Seat]]:
        """With those who have left this game."""
        return [(number, seat) for number, seat in enumerate(self.seats) if seat and not seat.bot]

    def holders(self) -> list[Seat]:
        """The seated players, in the order that they joined."""
        return sorted((s for _number, s in self.people() if s.token), key=lambda seat: seat.order)

    def at(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat
        return seat

    def request_of(self, token: str) -> Seat | None:
        return next((request for request in self.requests if request.token == token), None)

    def knows(self, token: str) -> bool:
        earlier = [one for seat in self.holders() for one in seat.earlier]
        everyone = (*self.holders(), *earlier, *self.requests)
        return token in [*(one.token for one in everyone), *(one.token for one in self.former)]

    def seat_of(self, token: str) -> int:
        for number, seat in self.people():
            if seat.token == token:
                return number
        if self.request_of(token):
            raise NotAllowed(_("You have no seat yet. Wait for a player to let you in."))
        for former in self.former:
            if former.token == token:
                raise SeatLost(REASONS.get(former.reason, REASONS["given-up"]), former.outcome)
        raise SeatLost(REASONS["given-up"])

    def with_seat(self, number: int, seat: Seat | None) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_each(self, change: Callable[[int, Seat], Seat]) -> Self:
        """Changes everyone in a seat, and everyone who can take one back."""

        def changed(number: int, seat: Seat) -> Seat:
            earlier = tuple(change(number, one) for one in seat.earlier)
            return replace(change(number, seat), earlier=earlier)

        return replace(self, seats=tuple(s and changed(n, s) for n, s in enumerate(self.seats)))

    def with_presence(self, tokens: set[str], now: float, *, online: bool = True) -> Self:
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
            raise Full(_(REASONS["full"]))
        others = [request for request in self.requests if key_of(request.name) != key_of(name)]
        if len(others) >= REQUEST_LIMIT:
            gone = next((one for one in others if not one.is_connected(now, pace)), None)
            if gone is None:
                raise Full(_("Too many people are asking to join this table. Try again later."))
            others.remove(gone)
        request = Seat(name, token, seen=now, order=self.joins + 1)
        return replace(self, requests=(*others, request), joins=request.order).settled(now, pace)

    def _check_name_is_free(self, name: str, now: float, pace: Pace) -> None:
        taken = _("Someone at this table is called {name}.", name=quoted(name))
        own = self._seat_called(name)
        if own is not None:
            if self.at(own).token and not self.at(own).is_long_away(now, pace):
                advice = ngettext(
                    "If that is you, you can ask for your seat {n} minute after you left.",
                    "If that is you, you can ask for your seat {n} minutes after you left.",
                    round(pace.long_away / 60),
                )
                raise Full(f"{taken} {advice}")
            return
        others = [request for request in self.requests if request.is_connected(now, pace)]
        others += [one for seat in self.holders() for one in seat.earlier]
        if any(key_of(other.name) == key_of(name) for other in others):
            advice = _("Choose another nickname.")
            raise Full(f"{taken} {advice}")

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
                new = new._turned_away(request, "full")
            elif not new._needs_consent(request, offered[0], now, pace):
                new = new._seated(request, offered[0])
        return new._with_someone_trusted()

    def _needs_consent(self, request: Seat, number: int, now: float, pace: Pace) -> bool:
        if self.seats[number] is None or not self.holders():
            return False
        # Knowing the code and a nickname is no accident, and the seat can be taken back.
        if number == self._seat_called(request.name) and self.at(number).token:
            return any(now < seat.away_from(pace) for seat in self.holders())
        return True

    def _seated(self, request: Seat, number: int) -> Self:
        new, held = self._without_request(request), self.seats[number]
        if held and held.token:
            earlier = (*held.earlier, replace(held, earlier=(), online=False))
            if len(earlier) > EARLIER_LIMIT:
                new = new._remembering(held, "given-up")
            # Or a player who changed browsers could not start their own room.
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
        raise IllegalMove(_("That request has been answered already."))

    def _without_request(self, request: Seat) -> Self:
        return replace(self, requests=tuple(r for r in self.requests if r.token != request.token))

    def _turned_away(self, request: Seat, reason: str) -> Self:
        return self._without_request(request)._remembering(request, reason)

    def admitted(self, by: int, order: int, number: int, now: float, pace: Pace) -> Self:
        request = self._request(order)
        if number not in self.seats_for(request.name, now, pace):
            raise IllegalMove(_("That seat is no longer free."))
        return self._seated(replace(request, trusted=self.at(by).trusted), number)

    def refused(self, order: int) -> Self:
        return self._turned_away(self._request(order), "refused")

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
                    new = new._remembering(later, "taken-back")
            return new
        if not self.request_of(token):
            self.seat_of(token)
        return self

    # Losing one

    def left(self, number: int, reason: str = "given-up") -> Self:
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
                return self.left(self.seats.index(seat), "removed")
        raise NotAllowed(_("You can't remove that player."))

    def _remembering(self, seat: Seat, reason: str) -> Self:
        assert seat.token
        former = [*self.former, FormerPlayer(seat.token, reason, seat.outcome)]
        if len(former) > FORMER_LIMIT:  # a result is the last thing to be forgotten
            former.remove(next((one for one in former if not one.outcome), former[0]))
        return replace(self, former=tuple(former))

    # Deciding for the room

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
            raise NotAllowed(_("Only {name} can do that at this table.", name=self.host().name))

    def _check_in_lobby(self) -> None:
        if not self.in_lobby:
            raise IllegalMove(_("The game has started."))

    def swapped(self, number: int, other: int, now: float, pace: Pace) -> Self:
        self._check_in_lobby()
        if other >= len(self.seats):
            raise BadInput(_("There is no such seat."))
        if self.seats[other] and other != number:
            self.check_manages(number, now, pace)
        return self.with_seat(number, self.seats[other]).with_seat(other, self.seats[number])
