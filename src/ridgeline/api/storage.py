"""How a handler works on the device's storage, which only the page can reach.

The page sends its profile. A reply says what to `write`, and either gives the `answer` or says what
to `read` first. The page then asks again, with what it has `found`. It stores all the writes of one
operation in one transaction, at the end.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar, cast
from zlib import crc32

from ridgeline.api.game_view import View
from ridgeline.api.request import About, Unreadable, reading_stored
from ridgeline.api.validation import Unchecked
from ridgeline.errors import NewerVersion
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields, compact
from ridgeline.profile.challenges import StoredChallenge
from ridgeline.profile.guidance import Guidance
from ridgeline.profile.results import (
    Marks,
    Place,
    Result,
    StoredResult,
    read_marks,
    read_unless_damaged,
)
from ridgeline.profile.settings import Settings, StoredSettings
from ridgeline.profile.solver_entry import StoredEntry
from ridgeline.profile.sync_state import StoredSync, SyncState

T = TypeVar("T")
R = TypeVar("R", bound="WithProfile")

# Two lists of so many results, each of the largest size, still fit into a request.
READ_LIMIT = 400


class Checkpoint(Place):
    """The summary of the results up to a place."""

    summary: object


class ProfileFields(TypedDict, total=False):
    device: str
    sequence: int
    settings: StoredSettings | None
    reset: Marks | None
    summary: object
    # The summary no longer matches the results.
    stale: bool
    # An earlier summary, so that a result that arrives late costs no count from the start.
    base: Checkpoint | None
    sync: StoredSync | None
    # Checksums of the deals whose solution this player has been shown.
    revealed: list[str]
    # The latest first, and the nickname that was last sent with one.
    challenges: list[StoredChallenge]
    nickname: str
    solver: StoredEntry | None
    # None until the next deal begins it from what has been played.
    guidance: Guidance | None


class Aside(TypedDict):
    id: str
    about: str
    data: object


class FinishedDeal(Place):
    save: str


class AdoptedDeal(TypedDict):
    save: str
    view: View


StashPart = Literal["deals", "aside", "finished", "seats", "revealed", "challenges"]


class StashOwner(TypedDict):
    """A stash opens for its account, or with none whenever nobody is signed in."""

    account: str | None
    name: str


class NewStash(StashOwner):
    parts: list[StashPart]
    # These results, and all after a place.
    results: list[str]
    after: Place | None
    settings: StoredSettings | None
    reset: Marks


class StashEdit(StashOwner):
    id: str
    # Keep only these parts.
    parts: NotRequired[list[StashPart]]
    # Keep only these entries of its deals.
    deals: NotRequired[list[int]]


class Writes(TypedDict, total=False):
    # Before all else, move this into a new stash and take the rest of the player's data away.
    stash: NewStash
    profile: ProfileFields
    results: list[StoredResult]
    dropResults: list[str]
    finished: list[FinishedDeal]
    dropFinished: list[Place]
    deals: dict[str, AdoptedDeal]
    aside: list[Aside]
    # Store these lists of the source as they are.
    copy: list[Literal["aside", "seats"]]
    editStashes: list[StashEdit]
    dropStashes: list[str]
    warnings: list[str]


class Outline(TypedDict):
    """A source is a file or a server's reply. Its lists may be long, so they are read in slices."""

    # The source with its lists emptied, and their lengths.
    head: Unchecked[object]
    lengths: dict[str, int]


class Slice(TypedDict):
    list: str
    offset: int
    limit: int
    # End the slice once it has so many characters of JSON.
    size: NotRequired[int]
    # Leave this field out of each entry.
    without: NotRequired[str]


class Query(TypedDict, total=False):
    """Each field is answered by the field of the same name in `Found`."""

    source: Slice
    # The stored results that have the ids of the slice's entries.
    rivals: bool
    results: list[str]
    # Which of these ids have a result.
    counted: list[str]
    # The next results in their order, after a place or from the start.
    page: tuple[Place | None, int]
    # Whether a game's deal of this number has a result.
    played: tuple[str, int]
    # The waiting deals under these keys.
    deals: list[str]
    # So many results from the end of their order, the latest first.
    latest: int
    # The places of the finished deals, and the save of one.
    finished: bool
    save: Place
    stashes: bool


class SavedDeal(TypedDict):
    save: str
    clock: int


class Found(TypedDict, total=False):
    query: Query
    source: list[object]
    rivals: list[StoredResult]
    results: list[StoredResult]
    counted: list[str]
    page: list[StoredResult]
    played: bool
    deals: dict[str, SavedDeal]
    latest: list[StoredResult]
    finished: list[Place]
    save: str
    stashes: list[StashEdit]


class WithProfile(TypedDict, total=False):
    profile: Unchecked[ProfileFields]
    found: Unchecked[Found]
    # As the last reply had it.
    progress: Unchecked[object]


class StorageStep(TypedDict, Generic[T]):
    write: Writes
    read: NotRequired[Query]
    progress: NotRequired[object]
    answer: NotRequired[T]


class _ReadFirst(Exception):
    def __init__(self, query: Query) -> None:
        self.query = query


class Storage:
    """A handler runs from its start again after each `read` that the page has yet to answer."""

    def __init__(self, request: WithProfile) -> None:
        self.profile = Fields({**Fields(request.get("profile", {}), "profile").data}, "profile")
        self.progress = Fields(request.get("progress", {}), "progress")
        self.write: Writes = {}
        self._found = Fields(request.get("found", {"query": {}}), "found data")

    def read(self, query: Query) -> Fields:
        asked = self._found.get("query", dict)
        if any(compact(asked.get(key)) != compact(value) for key, value in query.items()):
            raise _ReadFirst(query)
        return self._found

    def update(self, changes: ProfileFields) -> None:
        self.profile.data.update(changes)
        self.write.setdefault("profile", {}).update(changes)

    def add_results(self, results: list[Result]) -> None:
        self.write.setdefault("results", []).extend(result.data for result in results)
        # What was played elsewhere needs no guidance here.
        own = self.profile.data.get("device")
        if self.profile.has("guidance") and any(one.data.get("device") != own for one in results):
            self.update({"guidance": None})

    def set_aside(self, about: str, data: object) -> None:
        """It is named by its content, since a file or a stash may be read more than once."""
        name = f"{crc32(compact(data).encode()):016x}"
        self.write.setdefault("aside", []).append({"id": name, "about": about, "data": data})

    def warn(self, message: str) -> None:
        self.write.setdefault("warnings", []).append(message)

    def outdate_summary(self) -> None:
        self.update({"stale": True, "base": None})

    def settings(self) -> Settings:
        return self._mended("settings", Settings.read)

    def reset(self) -> Marks:
        what = N_("reset of the statistics")
        return self._mended(
            "reset", lambda data: {} if data is None else read_marks(Fields(data, what))
        )

    def _mended(self, key: About, read: Callable[[object], T]) -> T:
        """What is damaged is set aside. What a newer release wrote is left as it is."""
        try:
            with reading_stored(key):
                return read(self.profile.data.get(key))
        except Unreadable as error:
            if error.code == NewerVersion.code:
                raise
            self.set_aside(key, self.profile.data[key])
            self.warn(" ".join([str(error), _("It has been set aside.")]))
            self.update(cast(ProfileFields, {key: None}))
            if key == "reset":
                self.outdate_summary()
            return read(None)

    def sync_state(self) -> SyncState | None:
        if not self.profile.has("sync"):
            return None
        return SyncState.read(self.profile.part("sync", N_("state of the sync")))

    def change_sync(
        self, change: Callable[[SyncState], SyncState] = lambda state: replace(state, due=True)
    ) -> None:
        if state := self.sync_state():
            self.update({"sync": change(state).to_json()})


def results_in(found: Fields, key: str) -> list[Result]:
    """Without those that are damaged, which the next count of the tally sets aside."""
    return [r for data in found.list(key, READ_LIMIT) if (r := read_unless_damaged(data))]


def with_storage(work: Callable[[R, Storage], T]) -> Callable[[R], StorageStep[T]]:
    def handler(request: R) -> StorageStep[T]:
        storage = Storage(request)
        try:
            answer = work(request, storage)
        except _ReadFirst as first:
            return {"write": storage.write, "read": first.query, "progress": storage.progress.data}
        return {"write": storage.write, "answer": answer}

    # The signature is the protocol.
    hints, step = work.__annotations__, cast(Any, StorageStep)
    handler.__annotations__ = {"request": hints["request"], "return": step[hints["return"]]}
    return handler
