"""A request to the core, and the stored things that ride along with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from ridgeline.errors import BadInput
from ridgeline.json_fields import Fields
from ridgeline.play import cache
from ridgeline.play.game import Game
from ridgeline.profile.results import PAGE_LIMIT, Marks, Result, read_marks
from ridgeline.profile.settings import Settings
from ridgeline.profile.sync_state import SyncState
from ridgeline.profile.tally import Summary

About = Literal["save", "settings", "summary", "reset"]


class Unreadable(BadInput):
    """A fault in something that the device had stored. The page sets that thing aside."""

    def __init__(self, about: About, cause: BadInput) -> None:
        super().__init__(str(cause))
        self.about = about
        self.code = cause.code


@contextmanager
def reading_stored(about: About) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise Unreadable(about, error) from None


class Request(Fields):
    def game(self) -> Game:
        """The saved game, with its clock brought up to the page's reading."""
        clock = self.whole("clock") if self.has("clock") else 0
        with reading_stored("save"):
            game = cache.take(self.get("save", str))
            if self.has("game") and self.data["game"] != game.deal.rules.id:
                raise BadInput(f"The save is of another game, {game.deal.rules.name}.")
        game.set_clock(clock)
        return game

    def settings(self) -> Settings:
        with reading_stored("settings"):
            return Settings.read(self.data.get("settings"))

    def summary(self) -> Summary:
        with reading_stored("summary"):
            return Summary.read(self.data.get("summary"))

    def reset(self) -> Marks:
        with reading_stored("reset"):
            return read_marks(self.part("reset")) if self.has("reset") else {}

    def link(self) -> SyncState:
        return SyncState.read(self.part("sync", "link to the account"))

    def results(self, key: str) -> list[Result]:
        return [Result.read(data, "stored result") for data in self.list(key, PAGE_LIMIT)]
