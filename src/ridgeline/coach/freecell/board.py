"""A FreeCell position as a few bytes, and the moves that a search needs from it.

A card is its place in `DECK`. A board is ten piles with `EDGE` between them: the card that each
foundation wants next, the cells, and the columns. Cells and columns are sorted, so that positions
which differ only in their order are one board.
"""

from collections.abc import Iterator
from functools import lru_cache

from ridgeline.cards import DECK, is_red, rank_of
from ridgeline.games.freecell import CELLS, FreeCell
from ridgeline.games.patience import FOUNDATIONS

EDGE = b"\xff"
NUMBERS = {card: number for number, card in enumerate(DECK)}
WON = bytes(range(52, 56)) + EDGE * 9

# Where a card can go, other than onto another card.
TO_HOME, TO_CELL, TO_GAP = -1, -2, -3

# The two cards that each card can lie on.
HOSTS = [
    bytes(
        NUMBERS[on]
        for on in DECK
        if rank_of(on) == rank_of(card) + 1 and is_red(on) != is_red(card)
    )
    for card in DECK
]

Step = tuple[int, int]  # the lowest card that moves, and where to


def packed(position: FreeCell) -> bytes:
    def pile(name: str) -> bytes:
        return bytes(NUMBERS[position.cards[key]] for key in position.piles[name])

    wanted = bytes(4 * len(position.piles[name]) + suit for suit, name in enumerate(FOUNDATIONS))
    cells = bytes(sorted(b"".join(map(pile, CELLS))))
    return EDGE.join([wanted, cells, *sorted(map(pile, position.columns()))])


@lru_cache(4096)
def safe_cards(wanted: bytes) -> bytes:
    """The wanted cards that no win needs to keep out.

    Whatever could lie on one of them can go home instead, and so can whatever could lie on that.
    """
    clubs, diamonds, hearts, spades = (card >> 2 for card in wanted)
    black, red = min(clubs, spades), min(diamonds, hearts)
    for_black, for_red = (
        min(12, max(other, min(other + 1, own + 2))) for own, other in ((black, red), (red, black))
    )
    limits = for_black, for_red, for_red, for_black
    return bytes(card for card, limit in zip(wanted, limits, strict=True) if card >> 2 <= limit)


def _sent_home(wanted: bytes, card: int) -> bytes:
    return wanted.replace(bytes((card,)), bytes((card + 4,)))


def settled(wanted: bytes, cells: bytes, columns: list[bytes], steps: list[Step]) -> bytes:
    """The board once its safe cards are home. Changes `columns`, and adds the moves to `steps`."""
    while True:
        safe, before = safe_cards(wanted), wanted
        for card in safe:
            if card in cells:
                cells = cells.replace(bytes((card,)), b"")
                wanted = _sent_home(wanted, card)
                steps.append((card, TO_HOME))
        for x, column in enumerate(columns):
            if column and column[-1] in safe:
                columns[x] = column[:-1]
                wanted = _sent_home(wanted, column[-1])
                steps.append((column[-1], TO_HOME))
        if wanted == before:
            return EDGE.join([wanted, cells, *sorted(columns)])


def successors(board: bytes) -> Iterator[tuple[list[Step], bytes]]:
    """The settled boards one move from a settled board.

    Of several cards, only a whole run is tried in a gap. That loses no win, because a run
    moves only where its cards could go one by one, and every move of one card is tried.
    """
    wanted, cells, *columns = board.split(EDGE)
    safe, join = safe_cards(wanted), EDGE.join
    tops = {column[-1]: x for x, column in enumerate(columns) if column}
    gaps, free = 8 - len(tops), 4 - len(cells)
    longest = (free + 1) << gaps

    for place, card in enumerate(cells):
        others = cells[:place] + cells[place + 1 :]
        if card in wanted:
            steps = [(card, TO_HOME)]
            yield steps, settled(_sent_home(wanted, card), others, columns[:], steps)
        for host in HOSTS[card]:
            if host in tops:
                after = columns[:]
                after[tops[host]] += cells[place : place + 1]
                yield [(card, host)], join([wanted, others, *after])
        if gaps:
            after = [cells[place : place + 1], *columns[1:]]  # the gaps sort first
            yield [(card, TO_GAP)], join([wanted, others, *sorted(after)])

    for top, x in tops.items():
        column = columns[x]
        if top in wanted:
            steps, after = [(top, TO_HOME)], columns[:]
            after[x] = column[:-1]
            yield steps, settled(_sent_home(wanted, top), cells, after, steps)
        ways = [(len(column) - 1, TO_CELL)] if free else []
        for cut in range(len(column) - 1, max(len(column) - longest, 0) - 1, -1):
            hosts = HOSTS[column[cut]]
            for host in hosts:
                if host in tops:
                    ways.append((cut, host))
            size, whole = len(column) - cut, not cut or column[cut - 1] not in hosts
            if gaps and cut and (size == 1 or whole) and 2 * size <= longest:
                ways.append((cut, TO_GAP))
            if whole:
                break
        for cut, target in ways:
            steps, held, after = [(column[cut], target)], cells, columns[:]
            after[x] = column[:cut]
            if target == TO_CELL:
                held = bytes(sorted((*cells, top)))
            else:
                after[tops.get(target, 0)] += column[cut:]
            if cut and column[cut - 1] in safe:
                yield steps, settled(wanted, held, after, steps)
            else:
                after.sort()
                yield steps, join([wanted, held, *after])
