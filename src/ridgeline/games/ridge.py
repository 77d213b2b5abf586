"""Ridge, a Golf: seven columns with every card face up, and every card pays."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ridgeline.games.events import ColumnCleared, Event
from ridgeline.games.golf import Golf, GolfRules, column_slots, next_ranks
from ridgeline.games.options import Option, Options
from ridgeline.games.rules import ScoreLines
from ridgeline.i18n import N_, _

COLUMNS, ROWS = 7, 5
CARD_POINTS = 10
CLEAR_BONUS = 150
STOCK_POINTS = 20

# The rules for aces and kings that are not the usual ones. These are stored, so they never change.
_WRAP, _NOTHING_ON_KINGS = "wrap", "nothing_on_kings"


def _king_rule(options: Options) -> str | None:
    if options["wrap"]:
        return _WRAP
    return None if options["queen_on_king"] else _NOTHING_ON_KINGS


@dataclass(frozen=True)
class Ridge(Golf):
    id = "ridge"
    name = N_("Ridge")
    rounds = True
    slots = column_slots(COLUMNS, ROWS)
    wraps = False
    open = True
    offers = (
        Option(
            "wrap",
            N_("Ace and king are neighbours"),
            False,
            note=N_(
                "An ace goes on a king, and a king on an ace. Then nearly every deal can be won."
            ),
            default_unless_stated=True,
        ),
        Option(
            "queen_on_king",
            N_("A queen goes on a king"),
            True,
            note=N_("If off, nothing goes on a king, unless ace and king are neighbours."),
            needs=("wrap", False),
            default_unless_stated=True,
        ),
    )
    rule_set_labels: ClassVar = {
        _WRAP: N_("ace and king are neighbours"),
        _NOTHING_ON_KINGS: N_("nothing on a king"),
    }

    @classmethod
    def golf_rules_for(cls, options: Options) -> GolfRules:
        usual, rule = super().golf_rules_for(options), _king_rule(options)
        if rule == _WRAP:
            return replace(usual, next_ranks=next_ranks(wraps=True))
        if rule == _NOTHING_ON_KINGS:
            return replace(usual, next_ranks=(*usual.next_ranks[:-1], ()))
        return usual

    @classmethod
    def variant(cls, options: Options) -> str:
        rule = _king_rule(options)
        return f"{cls.id}_{rule}" if rule else cls.id

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        return _king_rule(options) or "standard"

    def rules_in_force(self) -> list[str]:
        rule = _king_rule(self.options)
        if rule is None:
            return []
        return [_("Ace and king are neighbours") if rule == _WRAP else _("Nothing on a king")]

    def score_lines(self, seconds: int) -> ScoreLines:
        cleared = len(self.slots) - len(self.left)
        lines = [(_("Cards cleared × {n}", n=cleared), cleared * CARD_POINTS)]
        if self.won:
            lines.append((_("Every column cleared"), CLEAR_BONUS))
            left = len(self.stock)
            lines.append((_("Left in the stock × {n}", n=left), left * STOCK_POINTS))
        return lines

    def milestones(self, previous: Self) -> list[Event]:
        cleared = [slot for slot in sorted(previous.left - self.left) if slot < COLUMNS]
        return [*super().milestones(previous), *(ColumnCleared(slot + 1) for slot in cleared)]

    def cheer_for(self, event: Event) -> str | None:
        return _("Column cleared!") if isinstance(event, ColumnCleared) else None

    def digits(self) -> list[int | None]:
        bottoms = {slot % COLUMNS: slot for slot in self.free_slots()}
        return [bottoms.get(column) for column in range(COLUMNS)]
