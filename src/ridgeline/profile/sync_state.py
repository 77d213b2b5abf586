"""A device's link to an account: how far it has read, and what it has yet to send."""

from dataclasses import dataclass, field, replace

from ridgeline.json_fields import ID, Fields, Json
from ridgeline.profile.results import Marks, read_marks
from ridgeline.profile.settings import Settings

SEND_LIMIT = 500
FROM_THE_START = (0, "")


@dataclass(frozen=True)
class SyncState:
    account: str
    name: str
    after: int = 0  # the entries of the account's log that have been read
    head: str | None = None  # names the log's last entry, as the last reply had it
    unsent: tuple[str, ...] = ()  # ids of results
    # Every result after this place in their order is unsent too.
    backlog: tuple[int, str] | None = FROM_THE_START
    turn: int = 0  # a reply to an earlier turn is dropped
    # What the server had at its last reply.
    settings: Settings = field(default_factory=Settings)
    reset: Marks = field(default_factory=dict)

    def with_unsent(self, result: str) -> "SyncState":
        if len(self.unsent) >= SEND_LIMIT:
            return self.with_all_unsent()
        return replace(self, unsent=(*self.unsent, result))

    def with_all_unsent(self) -> "SyncState":
        return replace(self, unsent=(), backlog=FROM_THE_START, turn=self.turn + 1)

    def to_json(self) -> Json:
        backlog = place_to_json(self.backlog)
        settings = self.settings.to_json()
        return {**vars(self), "unsent": [*self.unsent], "backlog": backlog, "settings": settings}

    @classmethod
    def read(cls, fields: Fields) -> "SyncState":
        unsent = fields.list("unsent", SEND_LIMIT)
        if not all(isinstance(result, str) and ID.fullmatch(result) for result in unsent):
            raise fields.fault("unsent", "ids")
        return cls(
            fields.id("account"),
            fields.get("name", str),
            fields.whole("after"),
            fields.get("head", str) if fields.has("head") else None,
            tuple(unsent),
            read_place(fields, "backlog"),
            fields.whole("turn"),
            Settings.read(fields.data.get("settings")),
            read_marks(fields.part("reset")) if fields.has("reset") else {},
        )


def place_to_json(place: tuple[int, str] | None) -> Json | None:
    return {"order": place[0], "id": place[1]} if place else None


def read_place(fields: Fields, key: str) -> tuple[int, str] | None:
    if not fields.has(key):
        return None
    return fields.part(key).whole("order"), fields.part(key).get("id", str)
