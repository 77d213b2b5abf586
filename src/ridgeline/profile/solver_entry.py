"""What a player has entered on the solver's page, which the device keeps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypedDict

from ridgeline.cards import DECK, GONE, RANKS, SUITS, UNKNOWN
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.coach.partial.goals import SolverGoal, goal_from
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.games.golf import Golf
from ridgeline.games.options import Option, Value
from ridgeline.games.solitaire import Solitaire
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields

VERSION = 1
GAMES = ("tripeaks", "ridge", "freecell")
# In `ranks`, beside the ranks' own letters.
UNKNOWN_MARK, GONE_MARK = UNKNOWN[0], GONE[0]

_NOTHING_KNOWN = UNKNOWN_MARK * len(DECK)
# The other options and choices have no bearing on the best moves.
_OPTIONS = ("layout", "scoring", "wrap", "queen_on_king")
_NO_SCORING = "off"


class StoredEntry(TypedDict):
    version: int
    game: str
    options: dict[str, Value]
    goal: str
    # TriPeaks and Ridge: a character for each card in dealing order, and the places of the cards
    # that this try has put on the waste.
    ranks: str
    played: list[int]
    # FreeCell: the position as it was typed.
    text: str
    # The cards have been entered, and advice is wanted.
    solving: bool


def offers(rules: type[Solitaire]) -> list[Option]:
    return [
        replace(option, choices={k: v for k, v in option.choices.items() if k != _NO_SCORING})
        for option in rules.offers
        if option.key in _OPTIONS
    ]


def offered(rules: type[Solitaire], options: Mapping[str, object]) -> dict[str, Value]:
    """The options that the solver takes, each as given or else its default."""
    return {
        o.key: o.checked(options[o.key]) if o.allows(options.get(o.key)) else o.default
        for o in offers(rules)
    }


def as_ranks(cards: Sequence[str]) -> str:
    return "".join(card[0] for card in cards)


@dataclass(frozen=True)
class Entry:
    game: str = GAMES[0]
    chosen: Mapping[str, object] = field(default_factory=dict)
    goal: str = "clear"
    ranks: str = _NOTHING_KNOWN
    played: Sequence[int] = ()
    text: str = ""
    solving: bool = False

    @classmethod
    def read(cls, data: object) -> Self:
        fields = Fields(data, N_("solver's deal"))
        fields.version(VERSION)
        ranks, played = fields.get("ranks", str), fields.list("played", len(DECK))
        if len(ranks) != len(DECK) or {*ranks} - {*RANKS, UNKNOWN_MARK, GONE_MARK}:
            raise fields.fault("ranks", N_("a rank for each of 52 cards"))
        if not all(type(place) is int and 0 <= place < len(DECK) for place in played):
            raise fields.fault("played", N_("a list of places in the deal"))
        return cls(
            fields.one_of("game", GAMES),
            fields.get("options", dict),
            fields.get("goal", str),
            ranks,
            played,
            fields.get("text", str),
            fields.flag("solving"),
        )

    def to_json(self) -> StoredEntry:
        return {
            "version": VERSION,
            "game": self.game,
            "options": self.options,
            "goal": self.goal,
            "ranks": self.ranks,
            "played": [*self.played],
            "text": self.text,
            "solving": self.solving,
        }

    @property
    def rules(self) -> type[Solitaire]:
        rules = rules_of(self.game)
        assert issubclass(rules, Solitaire)
        return rules

    @property
    def options(self) -> dict[str, Value]:
        return offered(self.rules, self.chosen)

    @property
    def is_golf(self) -> bool:
        return issubclass(self.rules, Golf)

    def emptied(self) -> Self:
        return type(self)(self.game, self.chosen, self.goal)

    def deal(self) -> PartialDeal:
        """A deduced card is not stored, so that it is deduced anew after a correction."""
        rules = self.rules
        if not issubclass(rules, Golf):
            raise BadInput(_("A game of FreeCell is typed or pasted."))
        deal = PartialDeal(rules, rules.with_defaults(self.options), self._cards())
        if not deal.is_possible():
            raise BadInput(_("A card can be gone only if all that lay on it are gone too."))
        return deal.deduced().replayed(self.played)

    def solver_goal(self) -> SolverGoal:
        return goal_from(self.goal, self.deal().opening)

    def _cards(self) -> tuple[str, ...]:
        cards = []
        for place, rank in enumerate(self.ranks):
            earlier = self.ranks.count(rank, 0, place)
            if rank in RANKS and earlier == len(SUITS):
                message = _("That rank is there four times. Tap the wrong card, and correct it.")
                raise BadInput(message)
            cards.append(rank + SUITS[earlier] if rank in RANKS else rank * 2)
        return tuple(cards)
