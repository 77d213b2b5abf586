"""The sizes of a game's parts, and the shapes that its tableau may be typed in."""

from collections import Counter
from dataclasses import dataclass

from ridgeline.games.golf import Golf
from ridgeline.games.layouts import layout_label
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.i18n import _, listed
from ridgeline.notation.line_breaks import Lengths


@dataclass(frozen=True)
class Layout:
    rows: Lengths
    columns: Lengths  # empty where the cards don't lie in columns
    waste: int
    stock: int
    # For the lengths of lines that may hold the tableau, each card's place in dealing order.
    shapes: dict[Lengths, list[int]]
    advice: str  # for lines that fit none of them

    @property
    def size(self) -> int:
        return sum(self.rows)

    @property
    def part_sizes(self) -> Lengths:
        """The tableau and the stock, each with and without the waste."""
        return (self.size, self.size + self.waste, self.stock, self.stock + self.waste)


def golf_layout(rules: type[Golf], options: Options) -> Layout:
    slots, other = rules.golf_rules_for(options).slots, rules.other_layout(options)
    name = _(layout_label(other) if other else rules.name)
    stock, dealt = len(rules.deck(options)) - len(slots) - 1, [*range(len(slots))]
    rows = tuple(Counter(slot.y for slot in slots).values())
    shapes = {
        rows[::-1]: sorted(dealt, key=lambda n: -slots[n].y),
        rows: dealt,  # second, so that it prevails where all rows are alike
        (len(slots),): dealt,
    }
    if {len({slot.x for slot in slots})} != set(rows):
        advice = _(
            "{game} has rows of {counts}, then 1 card on the waste and {stock} in the stock."
        ).format(game=name, counts=listed([*map(str, rows)]), stock=stock)
        return Layout(rows, (), 1, stock, shapes, advice)
    columns = (len(rows),) * rows[0]
    shapes[columns] = sorted(dealt, key=lambda n: slots[n].x)
    advice = _(
        "{game} has {down} rows of {across}, or {across} columns of {down} with one on "
        "each line, then 1 card on the waste and {stock} in the stock."
    ).format(game=name, across=len(columns), down=len(rows), stock=stock)
    return Layout(rows, columns, 1, stock, shapes, advice)


def columns_layout(rules: type[Rules], options: Options, heights: Lengths) -> Layout:
    """For a game that deals its columns row by row, and starts with no waste."""
    stock, dealt = len(rules.deck(options)) - sum(heights), [*range(sum(heights))]
    rows = tuple(sum(height > y for height in heights) for y in range(max(heights)))
    column_of = [x for y in range(len(rows)) for x, height in enumerate(heights) if height > y]
    shapes = {rows: dealt, heights: sorted(dealt, key=column_of.__getitem__)}
    if stock:
        advice = _("The columns hold {counts} cards at the start, and the stock {stock}.")
    else:
        advice = _("The columns hold {counts} cards at the start.")
    counts = ", ".join(map(str, heights))
    return Layout(rows, heights, 0, stock, shapes, advice.format(counts=counts, stock=stock))
