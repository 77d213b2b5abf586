"""What every game provides. An instance is one frozen position of the game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from ridgeline.cards import DECK, shuffled
from ridgeline.errors import BadInput, quoted
from ridgeline.games.options import Option, Options, Value
from ridgeline.i18n import N_, _

ScoreLines = list[tuple[str, int]]


@dataclass(frozen=True)
class Rules(ABC):
    id: ClassVar[str]
    name: ClassVar[str]
    offers: ClassVar[tuple[Option, ...]] = ()
    # Played in rounds: Play starts one, and running out of moves ends it for good.
    rounds: ClassVar[bool] = False
    # The words for each key of `rule_set`, marked with N_.
    rule_set_labels: ClassVar[Mapping[str, str]] = {}

    cards: tuple[str, ...]
    options: Options

    @classmethod
    def deck(cls, options: Options) -> tuple[str, ...]:
        return DECK

    @classmethod
    def variant(cls, options: Options) -> str:
        """Names the rules as far as they decide whether a deal can be won."""
        return cls.id

    @classmethod
    def other_layout(cls, options: Options) -> str | None:
        """The layout's name, if the options deal the cards into another than the usual one."""
        return None

    @classmethod
    @abstractmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        """The opening position."""

    @classmethod
    def numbered(cls, number: int, **chosen: object) -> Self:
        """The opening position of a numbered deal."""
        options = cls.with_defaults(chosen)
        return cls.dealt(shuffled(number, cls.deck(options)), options)

    @abstractmethod
    def legal_moves(self) -> list[str]: ...

    @abstractmethod
    def after(self, move: str) -> Self:
        """The next position. Raises IllegalMove, with the reason, unless the move is legal."""

    def after_moves(self, moves: Iterable[str]) -> Self:
        position = self
        for move in moves:
            position = position.after(move)
        return position

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def score_lines(self, seconds: int) -> ScoreLines:
        """How the score is made: the rows add up to it."""

    def score_ahead(self, seconds: int) -> list[tuple[int, int]]:
        """Each later second at which time alone changes the score, and the score from then on."""
        return []

    def can_move(self) -> bool:
        return bool(self.legal_moves())

    @property
    def longest_streak(self) -> int:
        return 0

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        """The stored key of the best scores, so it never changes. None when no score is kept."""
        return "standard"

    @classmethod
    def rule_set_label(cls, key: str) -> str:
        """What the player reads for a key of `rule_set`: "draw three, Vegas"."""
        return _(cls.rule_set_labels.get(key, key))

    def rules_in_force(self) -> list[str]:
        """In a few words each, for the table to show."""
        return [
            option.named(self.options[option.key])
            for option in self.offers
            if option.defining or self.options[option.key] != option.default
        ]

    @classmethod
    def with_usual_puzzle(cls, options: Options) -> dict[str, Value]:
        """With the default of each option that is `default_unless_stated`."""
        return {o.key: o.default if o.default_unless_stated else options[o.key] for o in cls.offers}

    @classmethod
    def with_defaults(cls, chosen: Mapping[str, object]) -> dict[str, Value]:
        """Check a choice of options and fill in the rest."""
        known = [option.key for option in cls.offers]
        for key in chosen:
            if key not in known:
                message = (
                    N_("{game} has no option {value}. Its options are {options}.")
                    if known
                    else N_("{game} has no option {value}. It has none.")
                )
                raise BadInput(
                    _(message, game=_(cls.name), value=quoted(key), options=", ".join(known))
                )
        return {o.key: o.checked(chosen.get(o.key, o.default)) for o in cls.offers}
