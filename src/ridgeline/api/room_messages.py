"""What the page and a room say to each other: under `/api/tables`, and on the room's socket."""

from typing import Literal, NotRequired, TypedDict

from ridgeline.api.dispatch import Refusal
from ridgeline.api.seat_view import Match, Reaction
from ridgeline.api.validation import Unchecked
from ridgeline.games.options import Value
from ridgeline.play.strengths import Strength
from ridgeline.profile.results import Outcome

# Over HTTP


class NewRoomRequest(TypedDict):
    game: str
    options: NotRequired[dict[str, Unchecked[Value]]]
    # The strengths of the bots, from the left of whoever makes the room.
    bots: NotRequired[list[str]]
    nickname: str


class FindRoomRequest(TypedDict):
    code: str


class JoinRoomRequest(FindRoomRequest):
    nickname: str


class FoundRoom(TypedDict):
    code: str
    game: str


class JoinedRoom(FoundRoom):
    # The secret that holds a seat, or a request for one.
    token: str


# From the page


class Hello(TypedDict):
    """The first message on a socket. Its address names the language, as `?language=es`."""

    version: int
    code: str
    token: str


class Numbered(TypedDict):
    # The answer repeats it.
    id: NotRequired[int]


class MoveAction(Numbered):
    do: Literal["move"]
    step: int
    move: str


class SitAction(Numbered):
    do: Literal["sit"]
    seat: int


class OptionAction(Numbered):
    do: Literal["option"]
    key: str
    value: Unchecked[Value]


class BotAction(Numbered):
    do: Literal["bot"]
    seat: int
    strength: Strength


class ReactAction(Numbered):
    do: Literal["react"]
    # Its place among the welcome's reactions.
    which: int


class AdmitAction(Numbered):
    do: Literal["admit"]
    player: int
    seat: int


class DismissAction(Numbered):
    do: Literal["refuse", "remove"]
    player: int


class PlainAction(Numbered):
    do: Literal["usualRules", "start", "rematch", "leave"]


RoomAction = (
    MoveAction
    | SitAction
    | OptionAction
    | BotAction
    | ReactAction
    | AdmitAction
    | DismissAction
    | PlainAction
)

# From the room


class Invitation(TypedDict):
    link: str
    note: str


class Welcome(Invitation):
    reactions: list[str]


class LobbySeat(TypedDict):
    # Blank for an empty seat, whose note names the bot that would take it.
    name: str
    note: str


class LobbyView(TypedDict):
    you: int
    seats: list[LobbySeat]
    options: dict[str, Value]
    # Those that are not the usual ones, in words.
    rules: list[str]
    partners: bool
    # By seat: the strength of the bot that takes it, if it stays empty.
    bots: list[Strength]
    # Whether this player may start, set the options and move others.
    manages: bool
    note: str


class RoomPlayer(TypedDict):
    # Counts the players in the order that they joined.
    player: int
    name: str


class SeatRequest(RoomPlayer):
    text: str
    # The seats on offer, with their labels.
    seats: list[tuple[int, str]]


class RoomView(TypedDict):
    """All that one player sees. It is sent again after every change."""

    # Names the decision that is open.
    step: int
    # Why this player has no seat yet.
    waiting: NotRequired[str]
    lobby: NotRequired[LobbyView]
    match: NotRequired[Match]
    # Where the room has got to, while this player still has the last game's scores.
    next: NotRequired[Literal["lobby", "game"]]
    requests: NotRequired[list[SeatRequest]]
    removable: NotRequired[list[RoomPlayer]]
    reaction: NotRequired[Reaction]
    outcome: NotRequired[Outcome]


class Welcomed(TypedDict):
    welcome: Welcome


class ActionAnswer(TypedDict):
    answers: int | None
    error: NotRequired[Refusal]


class RoomRefusal(TypedDict):
    error: Refusal
    # From the room itself, which then closes the socket. The desktop app's relay leaves it out.
    last: NotRequired[bool]
    # A player who has lost the seat still gets the result.
    outcome: NotRequired[Outcome]


RoomMessage = RoomView | Welcomed | ActionAnswer | RoomRefusal


class RoomSocket(TypedDict):
    """Names the two unions for the page."""

    action: RoomAction
    message: RoomMessage
