"""What a view needs to say that differs between Hearts and Spades."""

from abc import ABC, abstractmethod

from ridgeline.api.seat_view.players import Names
from ridgeline.api.seat_view.shapes import Fact, Prompt, SideView


class GameWords(ABC):
    """For one position. But for `asked`, it says only what every seat may know."""

    @abstractmethod
    def explained(self, key: str) -> str:
        """A house rule that is in force, by its option's key."""

    @abstractmethod
    def standing(self, seat: int) -> str:
        """How a seat's hand is going, in a few words."""

    @abstractmethod
    def facts(self, names: Names) -> list[Fact]: ...

    @abstractmethod
    def asked(self, seat: int) -> Prompt:
        """What the opening of the hand wants of a seat that it waits for."""

    @abstractmethod
    def opening_told(self, seat: int, move: str, name: str | None) -> str:
        """The opening move that led here. No `name` means the reader."""

    def sides(self, viewer: int) -> list[SideView]:
        """Where there are partners. The viewer's side is first."""
        return []

    def bags(self, seat: int) -> str:
        return ""

    def took(self, seat: int) -> list[str]:
        """The cards of note among a seat's tricks."""
        return []

    def hand_remark(self, names: Names) -> str:
        """A sentence on a seat's feat in the hand just scored, if there was one."""
        return ""

    def early_end(self, names: Names) -> str:
        """Why the game ended before anyone reached the target, if a side lost it so."""
        return ""

    def workings(self, seat: int) -> dict[str, str]:
        """How a seat's side came by its points in the hand just scored. A row may be blank."""
        return {}


def signed(points: int) -> str:
    """Blank for none."""
    return f"{points:+}".replace("-", "−") if points else ""
