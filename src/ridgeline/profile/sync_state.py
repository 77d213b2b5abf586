"""A device's sync with an account: how far it has read, and what it has yet to send."""

from dataclasses import dataclass, field, replace
from typing import NotRequired, TypedDict, cast

from ridgeline.i18n import N_
from ridgeline.json_fields import ID, Fields
from ridgeline.profile.results import Marks, read_marks, read_place, stored_place
from ridgeline.profile.settings import Settings

UNSENT_LIMIT = 500
FROM_THE_START = (0, "")


class StoredSync(TypedDict):
    """The part that the page reads. The rest are the other fields of `SyncState`."""

    account: str
    name: str
    due: NotRequired[bool]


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
    due: bool = True  # there is something to exchange
    old_server: bool = False  # it has refused a message, and gets only what the first release reads
    withheld: bool = False  # a server of the first release lacks some results, or parts of them

    def with_unsent(self, result: str) -> "SyncState":
        if len(self.unsent) >= UNSENT_LIMIT:
            return self.with_all_unsent()
        return replace(self, unsent=(*self.unsent, result), due=True)

    def with_all_unsent(self) -> "SyncState":
        return replace(self, unsent=(), backlog=FROM_THE_START, turn=self.turn + 1, due=True)

    def started_over(self) -> "SyncState":
        return SyncState(self.account, self.name, turn=self.turn + 1)

    def to_json(self) -> StoredSync:
        converted = {
            "unsent": [*self.unsent],
            "backlog": self.backlog and stored_place(self.backlog),
            "settings": self.settings.to_json(),
        }
        return cast(StoredSync, vars(self) | converted)

    @classmethod
    def read(cls, fields: Fields) -> "SyncState":
        unsent = fields.list("unsent", UNSENT_LIMIT)
        if not all(isinstance(result, str) and ID.fullmatch(result) for result in unsent):
            raise fields.fault("unsent", N_("ids"))
        # The first release was not given every result whole, so its log is read once more.
        by_first_release = not fields.has("withheld")
        return cls(
            fields.id("account"),
            fields.get("name", str),
            0 if by_first_release else fields.whole("after"),
            fields.get("head", str) if fields.has("head") else None,
            tuple(unsent),
            read_place(fields, "backlog"),
            fields.whole("turn"),
            Settings.read(fields.data.get("settings")),
            read_marks(fields.part("reset")) if fields.has("reset") else {},
            fields.flag("due"),
            fields.flag("old_server"),
            fields.flag("withheld"),
        )
