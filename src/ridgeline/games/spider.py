"""Spider: two decks in ten columns, from which whole suits leave."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ridgeline.cards import DECK, SUITS, rank_of
from ridgeline.errors import IllegalMove
from ridgeline.games.columns import Columns
from ridgeline.games.events import Event, SuitCompleted
from ridgeline.games.options import Option, Options
from ridgeline.games.patience import FOUNDATION, STOCK, Shift, face_down, in_columns
from ridgeline.games.rules import ScoreLines
from ridgeline.games.solitaire import DRAW
from ridgeline.games.table import Figure
from ridgeline.i18n import N_, _

TABLEAU, RUN = 54, 13
START, RUN_POINTS = 500, 100
# What stands in for clubs, diamonds, hearts and spades.
_SUITS = {1: "SSSS", 2: "SHHS", 4: SUITS}


@dataclass(frozen=True)
class Spider(Columns):
    id = "spider"
    name = N_("Spider")
    offers = (
        Option("suits", N_("Suits"), 1, {1: N_("One"), 2: N_("Two"), 4: N_("Four")}, defining=True),
    )
    rule_set_labels: ClassVar = {"two suits": N_("two suits"), "four suits": N_("four suits")}
    rows = 11
    shelf: ClassVar[dict[str, float]] = {FOUNDATION: 8, STOCK: 9}
    docked = (FOUNDATION, STOCK)
    not_a_run = N_("Only a run, down in one suit, moves together.")
    move_cost = 1

    steps: int = 0  # moves, undos and the moves that they took back
    moves: int = 0  # those that stand

    @classmethod
    def deck(cls, options: Options) -> tuple[str, ...]:
        suits = dict(zip(SUITS, _SUITS[int(options["suits"])], strict=True))
        return tuple(card[0] + suits[card[1]] for card in DECK * 2)

    @classmethod
    def variant(cls, options: Options) -> str:
        return f"{cls.id}_{options['suits']}"

    @classmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        columns = in_columns([6] * 4 + [5] * 6)
        piles = {**columns, STOCK: tuple(reversed(range(TABLEAU, len(cards)))), FOUNDATION: ()}
        return cls(cards, options, piles, face_down(columns))

    @property
    def runs(self) -> int:
        return len(self.piles[FOUNDATION]) // RUN

    def builds(self, card: str, on: str) -> bool:
        return card[1] == on[1] and rank_of(card) + 1 == rank_of(on)

    def objection(self, card: str, shift: Shift) -> str | None:
        top = self.top(shift.target)
        fits = top is None or rank_of(card) + 1 == rank_of(top)
        return None if fits else _("Build down by one rank, in any suit.")

    def can_draw(self) -> bool:
        return bool(self.piles[STOCK]) and all(self.piles[name] for name in self.columns())

    def drawn(self) -> Self:
        if not self.piles[STOCK]:
            raise IllegalMove(_("The stock is empty."))
        if not self.can_draw():
            raise IllegalMove(_("Fill every empty column before you deal."))
        stock, columns = self.piles[STOCK], self.columns()
        row = {name: (*self.piles[name], stock[-1 - x]) for x, name in enumerate(columns)}
        piles = {**self.piles, **row, STOCK: stock[: -len(row)]}
        return replace(self, piles=piles)._settled(columns)

    def shifted(self, shift: Shift) -> Self:
        return super().shifted(shift)._settled([shift.target])

    def _settled(self, columns: list[str]) -> Self:
        """Count the step, and take whole suits away."""
        new = replace(self, steps=self.steps + 1, moves=self.moves + 1)
        for column in columns:
            if new.movable(column) == RUN:
                new = new.carried(column, FOUNDATION, RUN)
        return new

    def plain_move(self) -> Shift | None:
        """A whole run onto its own suit, the highest first."""
        joins = [
            (rank_of(top), shift)
            for shift in self.shifts()
            if (top := self.top(shift.target)) and shift.size == self.movable(shift.source)
            if self.builds(self.cards[self.lifted(shift)], top)
        ]
        return max(joins)[1] if joins else None

    def undone(self, previous: Self) -> Self:
        return replace(previous, steps=self.steps + 1)

    def score_lines(self, seconds: int) -> ScoreLines:
        lines = [
            (_("To start with"), START),
            (_("Runs × {n}", n=self.runs), self.runs * RUN_POINTS),
            (_("Moves"), -self.moves),
        ]
        if self.steps > self.moves:
            lines.append((_("Undos and undone moves"), self.moves - self.steps))
        return lines

    def rules_in_force(self) -> list[str]:
        labels = {1: N_("One suit"), 2: N_("Two suits"), 4: N_("Four suits")}
        return [_(labels[int(self.options["suits"])])]

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        return {1: "standard", 2: "two suits", 4: "four suits"}[int(options["suits"])]

    def cheer_for(self, event: Event) -> str | None:
        return _("A whole suit!") if isinstance(event, SuitCompleted) else None

    def instruction(self, move: str) -> str:
        return _("deal a row") if move == DRAW else super().instruction(move)

    def doing(self, move: str) -> str:
        return _("dealing a row") if move == DRAW else super().doing(move)

    def told(self, move: str, previous: Self) -> str:
        return _("Dealt a row.") if move == DRAW else super().told(move, previous)

    def figures(self) -> list[Figure]:
        return [{"id": "runs", "label": _("Runs"), "value": self.runs}, *super().figures()]
