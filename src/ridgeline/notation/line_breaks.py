"""What the line breaks of a typed deal say about its order, in any game."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate, groupby

from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.notation.lines import Row, cards_of

Lengths = tuple[int, ...]

_SHORT_LINE = 7  # cards: a line so short was ended on purpose
_LONG_GROUP = 14  # cards: more than any row or column, and fewer than any stock
_ROWS_LISTED = 12


def lengths_of(rows: list[Row]) -> Lengths:
    return tuple(len(row.cards) for row in rows)


def has_run(lengths: Lengths, run: Lengths) -> bool:
    return any(lengths[start : start + len(run)] == run for start in range(len(lengths)))


def is_wrapped(lengths: Lengths) -> bool:
    """Whether the lines are as even as those of one long list that an editor has folded."""
    full = lengths[:-1] or lengths
    slack = 2 if min(full) > 10 else 0  # a 10 is wider than other cards
    return max(full) - min(full) <= slack and lengths[-1] <= max(full) + slack


def is_one_list(lengths: Lengths, across: Lengths, parts: Lengths) -> bool:
    """Whether nothing in the line breaks hints at an order other than the dealing order.

    `across` are the tableau's rows. A break after as many cards as one of `parts` is no accident.
    """
    breaks = set(accumulate(lengths))
    return (
        is_wrapped(lengths)
        or all(n >= sum(across) or n in accumulate(across) for n in breaks)
        or (breaks.isdisjoint(parts) and min(lengths[:-1]) > _SHORT_LINE)
    )


def whole_lines(rows: list[Row]) -> list[Row]:
    lines = ([*groups] for _place, groups in groupby(rows, lambda row: row.place))
    return [replace(groups[0], cards=cards_of(groups)) for groups in lines]


def paragraphs(rows: list[Row]) -> list[Row]:
    """With one card a line, it is the blank lines that give the shape."""
    if max(lengths_of(rows)) > 1 or not any(row.after_blank_line for row in rows[1:]):
        return rows
    joined: list[Row] = []
    for row in rows:
        if row.after_blank_line or row.label or not joined:
            joined.append(Row(row.place, row.label))
        joined[-1].cards += row.cards
    return joined


def in_groups(rows: list[Row], longest: int, parts: Lengths) -> list[Row]:
    """A line longer than any row or column is broken where its cards stand further apart.

    A stray comma or space breaks nothing, unless it sets one of `parts` apart.
    """
    return [
        group
        for row in rows
        for group in (_groups(row, parts) if len(row.cards) > max(longest, 1) else [row])
    ]


def _groups(row: Row, parts: Lengths) -> list[Row]:
    gaps = [card.gap for card in row.cards[1:]]
    counts = Counter(gaps).most_common()
    # The stock may be written closer than the tableau, or the other way round.
    usual = min((gap for gap, n in counts if n > _LONG_GROUP), key=len, default=counts[0][0])
    ends = [n for n, gap in enumerate(gaps, 1) if len(gap) > len(usual) or {*gap} - {*usual}]
    lengths = lengths_of(row.split(ends))
    is_grouped = len(lengths) > 3 and lengths.count(1) < 3
    if not is_grouped and {*parts}.isdisjoint(lengths):
        return [row]
    if lengths.count(1) > _LONG_GROUP:  # the part that is written wider is one group too
        ends = [n for at, n in enumerate(ends) if lengths[at : at + 2] != (1, 1)]
    return row.split(ends)


def unclear_order(rows: list[Row], advice: str) -> BadInput:
    counts = ", ".join(map(str, lengths_of(rows[:_ROWS_LISTED])))
    if len(rows) > _ROWS_LISTED:
        counts += "…"
    message = _("From {place} the rows have {counts} cards, which leaves their order unclear.")
    return BadInput(f"{message.format(place=rows[0].place, counts=counts)} {advice}")
