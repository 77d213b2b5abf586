"""What is fixed before a game's first move: the cards, the rules and the origin."""

from dataclasses import dataclass, field, replace
from datetime import date

from ridgeline.cards import deal_number, shuffled
from ridgeline.deals import winnable
from ridgeline.deals.daily_goals import daily_goals
from ridgeline.deals.levels import level
from ridgeline.games.goals import Goal
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.notation import is_digit_deck, read_deal
from ridgeline.notation.challenges.links import NamedDeal
from ridgeline.play.origin import CHOSEN, Origin
from ridgeline.play.strengths import USUAL, Strength


@dataclass(frozen=True)
class Deal:
    id: str
    rules: type[Rules]
    options: Options
    cards: tuple[str, ...]
    number: int | None = None  # None for a typed-in deal
    origin: Origin = CHOSEN
    repeat: bool = False
    revealed: bool = False  # the player was shown its solution before it ended
    # For each option that a link chose against the settings: what the setting was.
    overridden: Options = field(default_factory=dict)
    bots: tuple[Strength, ...] = USUAL  # in a game of tricks, from the player's left

    @classmethod
    def of(cls, deal_id: str, rules: type[Rules], options: Options, given: object) -> "Deal":
        """The deal that a number, or the cards as text, stands for."""
        if isinstance(given, str) and _is_cards(given):
            return cls(deal_id, rules, options, read_deal(rules, given, options))
        number = deal_number(given)
        return cls(deal_id, rules, options, shuffled(number, rules.deck(options)), number)

    @classmethod
    def of_level(cls, deal_id: str, number: object) -> "Deal":
        found = level(number)
        deal = cls.of(deal_id, found.rules, found.options, found.deal)
        return replace(deal, origin=Origin("level", found.number))

    @classmethod
    def of_daily(cls, deal_id: str, rules: type[Rules], options: Options, day: date) -> "Deal":
        options = rules.with_usual_puzzle(options)
        number = winnable.daily(rules.variant(options), day)
        return replace(cls.of(deal_id, rules, options, number), origin=Origin("daily", str(day)))

    @property
    def named(self) -> NamedDeal:
        """As a challenge's link names it."""
        rules, options, origin = self.rules, tuple(self.options.items()), self.origin.counts_as
        if origin.level:
            return NamedDeal(rules, options, "level", origin.level)
        if origin.daily:
            return NamedDeal(rules, options, "daily", date.fromisoformat(origin.daily).toordinal())
        if self.number:
            return NamedDeal(rules, options, "number", self.number)
        return NamedDeal(rules, options, "cards", cards=self.cards)

    @property
    def goals(self) -> tuple[Goal, ...]:
        """Three or none."""
        if number := self.origin.counts_as.level:
            return level(number).goals
        if self.daily and self.number:
            return daily_goals(self.rules.variant(self.options), self.number)
        return ()

    @property
    def key(self) -> str:
        return self.origin.key(self.rules.id)

    @property
    def daily(self) -> str | None:
        """The date whose daily deal it counts as."""
        return self.origin.counts_as.daily


def _is_cards(text: str) -> bool:
    return len(text) > 20 and (not text.strip().isdecimal() or is_digit_deck(text))
