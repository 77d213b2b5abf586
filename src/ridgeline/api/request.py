"""What many requests carry from the device's storage, and how it is read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypedDict

from ridgeline.api.validation import Unchecked
from ridgeline.errors import BadInput
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields
from ridgeline.play import cache
from ridgeline.play.game import Game
from ridgeline.profile.settings import Settings

About = Literal["save", "settings", "reset"]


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


class WithSettings(TypedDict, total=False):
    settings: Unchecked[object]


class WithSave(TypedDict, total=False):
    save: Unchecked[str]
    # The page's reading, in milliseconds.
    clock: int
    # The game that the save has to be of.
    game: str


def settings_of(request: WithSettings) -> Settings:
    with reading_stored("settings"):
        return Settings.read(request.get("settings"))


def saved_game(request: WithSave) -> Game:
    """The game of the request's save, with its clock brought up to the page's reading."""
    with reading_stored("save"):
        game = cache.take(Fields(request, N_("request")).get("save", str))
        rules = game.deal.rules
        if request.get("game", rules.id) != rules.id:
            raise BadInput(_("The save is of another game, {game}.", game=_(rules.name)))
    game.set_clock(request.get("clock", 0))
    return game
