"""Finds the tableau, waste and stock of a typed TriPeaks or Ridge, by labels and lengths."""

from collections import Counter
from itertools import accumulate

from ridgeline.errors import BadInput
from ridgeline.games.golf import Golf
from ridgeline.games.layouts import layout_label
from ridgeline.games.options import Options
from ridgeline.i18n import _, listed
from ridgeline.notation.labels import Label
from ridgeline.notation.line_breaks import (
    Lengths,
    check_size,
    in_groups,
    is_one_list,
    is_wrapped,
    lengths_of,
    paragraphs,
    unclear_order,
)
from ridgeline.notation.lines import Row, TypedCard
from ridgeline.notation.order import check_labels, check_stock_end, from_lowest
from ridgeline.notation.rows import cards_of


def _by_number(rows: list[Row]) -> list[Row]:
    """Numbered rows change places with one another."""
    numbers = {n: row.number for n, row in enumerate(rows) if row.number is not None}
    if len({*numbers.values()}) < len(numbers):
        message = _("From {place}: number the lines from 1, each once.")
        raise BadInput(message.format(place=rows[min(numbers)].place))
    ordered = iter(sorted(numbers, key=numbers.__getitem__))
    return [rows[next(ordered)] if n in numbers else row for n, row in enumerate(rows)]


class Layout:
    """The sizes of a game's parts, and the shapes that its tableau may be typed in."""

    def __init__(self, rules: type[Golf], options: Options) -> None:
        places, layout = rules.golf_rules_for(options).slots, rules.other_layout(options)
        self.name, self.size = layout_label(layout) if layout else rules.name, len(places)
        self.stock = len(rules.deck(options)) - self.size - 1
        self.parts = (self.size, self.size + 1, self.stock, self.stock + 1)
        slots = range(self.size)
        self.rows = tuple(Counter(slot.y for slot in places).values())
        # For each shape that the tableau is typed in, the slots in the order typed.
        self.shapes = {
            self.rows[::-1]: sorted(slots, key=lambda slot: -places[slot].y),
            self.rows: [*slots],  # second, so that it prevails where all rows are alike
            (self.size,): [*slots],
        }
        self.columns: Lengths = ()
        if {len({slot.x for slot in places})} == set(self.rows):
            self.columns = (len(self.rows),) * self.rows[0]
            self.shapes[self.columns] = sorted(slots, key=lambda slot: places[slot].x)

    def wrong_shape(self, rows: list[Row]) -> BadInput:
        if self.columns:
            advice = _(
                "{game} has {down} rows of {across}, or {across} columns of {down} with one on "
                "each line, then 1 card on the waste and {stock} in the stock."
            ).format(
                game=_(self.name), across=len(self.columns), down=len(self.rows), stock=self.stock
            )
        else:
            advice = _(
                "{game} has rows of {counts}, then 1 card on the waste and {stock} in the stock."
            ).format(game=_(self.name), counts=listed([*map(str, self.rows)]), stock=self.stock)
        return unclear_order(rows, advice)

    def grouped(self, rows: list[Row]) -> list[Row]:
        """The rows with their groups apart, if no label puts their order in doubt."""
        rows = in_groups(paragraphs(rows), max(self.rows), (*self.parts, self.rows[-1]))
        lengths = lengths_of([row for row in rows if row.cards])
        # Most layouts show by their rows which way up they are. Columns and the stock can't.
        shown = self.rows != self.rows[::-1] and any(
            lengths[start : start + len(self.rows)] in (self.rows, self.rows[::-1])
            for start in range(len(lengths))
        )
        check_labels(rows, shown=shown)
        check_stock_end(rows)
        return rows

    def labelled(self, rows: list[Row]) -> dict[str, list[Row]]:
        """A label holds until the next one, or until its part is full. The rest is "other"."""
        sizes = {"tableau": self.size, "waste": 1, "stock": self.stock}
        parts: dict[str, list[Row]] = {part: [] for part in (*sizes, "other")}
        has_parts = any(row.label and row.label.part in (*sizes, "foundations") for row in rows)
        names = {"foundations": "waste", "deck": "stock" if has_parts else "other"}
        label, just_labelled = Label("other"), False
        for row in rows:
            if row.label and row.label.part == "header":
                continue
            if row.label and (row.label.part != "other" or row.label.is_unknown):
                label, just_labelled = row.label, True
            if not row.cards:
                continue
            part = names.get(label.part, label.part)
            if part not in sizes or (
                not just_labelled and len(cards_of(parts[part])) >= sizes[part]
            ):
                parts["other"].append(row)
            elif label.number is not None and not just_labelled:
                parts[part][-1].cards += row.cards
            else:
                parts[part].append(
                    Row(row.place, label if just_labelled else row.label, [*row.cards])
                )
            just_labelled = False
        if len(cards_of(parts["tableau"])) > self.size and not parts["waste"] + parts["stock"]:
            # The label was a title, as in "Tri Peaks:".
            parts["tableau"], parts["other"] = [], [row for row in rows if row.cards]
        return {part: _by_number(found) for part, found in parts.items()}

    def find_tableau(self, rows: list[Row]) -> tuple[list[Row], list[Row]]:
        """The tableau among unlabelled rows, and the rows around it."""
        lengths = lengths_of(rows)
        if self.columns and lengths[:-1] > self.columns and set(lengths[:-1]) == {len(self.rows)}:
            raise self.wrong_shape(rows)  # these may be columns, or one list folded at their length
        for start, before in enumerate(accumulate(lengths, initial=0)):
            for shape in self.shapes if before in (0, 1, self.stock, self.stock + 1) else ():
                if lengths[start : start + len(shape)] == shape:
                    end = start + len(shape)
                    return rows[start:end], rows[:start] + rows[end:]
        if not is_one_list(lengths, self.rows, self.parts):
            raise self.wrong_shape(rows)
        cards = cards_of(rows)
        tableau, rest = cards[: self.size], cards[self.size :]
        return [Row(rows[0].place, None, tableau)], [Row(c.place, None, rest) for c in rest[:1]]

    def tableau(self, rows: list[Row]) -> list[TypedCard]:
        cards, lengths = cards_of(rows), lengths_of(rows)
        check_size("tableau", rows, self.size)
        labels = [row.label for row in rows if row.label]
        by_columns = bool(self.columns) and any(label.columns for label in labels)
        if lengths in self.shapes and not (by_columns and len(rows) == 1):
            slots = self.shapes[lengths]
            if lengths == self.columns:
                cards = cards_of(from_lowest(rows))
            return [cards[slots.index(slot)] for slot in range(self.size)]
        numbered = any(label.number for label in labels)
        if by_columns or numbered or not is_one_list(lengths, self.rows, self.parts):
            raise self.wrong_shape(rows)
        return cards


def _waste_and_stock(rows: list[Row], *, after_tableau: bool) -> list[TypedCard]:
    """The waste card comes first, unless it stands alone on a line that follows the stock."""
    lengths = lengths_of(rows)
    if lengths[0] == 1 or lengths[-1] > 1:
        return cards_of(rows)
    if len(rows) == 2 and not after_tableau:
        return cards_of(rows[::-1])
    if len(rows) > 2 and after_tableau and is_wrapped(lengths):
        return cards_of(rows)
    message = _(
        "The lone card at {place} could be the waste or the end of the stock. "
        "Label the parts “Tableau:”, “Waste:” and “Stock:”."
    )
    raise BadInput(message.format(place=rows[-1].place))


def in_dealing_order(layout: Layout, rows: list[Row]) -> list[TypedCard]:
    """`rows` hold a card or a mark for each place of the deck."""
    parts = layout.labelled(layout.grouped(rows))
    tableau_rows, waste, stock, rest = (
        parts[part] for part in ("tableau", "waste", "stock", "other")
    )
    if waste:
        check_size("waste", waste, 1)
    if stock and (waste or len(cards_of(stock)) != layout.stock + 1):
        check_size("stock", stock, layout.stock)
    if not tableau_rows:
        tableau_rows, rest = layout.find_tableau(rest)
    tableau = layout.tableau(tableau_rows)
    if waste or not rest:
        return tableau + cards_of(waste + stock + rest)
    typed = cards_of(rows)
    start = typed.index((stock or rest)[0].cards[0])
    if stock and typed[start + layout.stock : start + layout.stock + 1] != rest[0].cards:
        return tableau + cards_of(rest + stock)
    return tableau + _waste_and_stock(stock + rest, after_tableau=typed.index(tableau[0]) < start)
