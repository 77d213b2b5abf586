"""How far a FreeCell board seems to be from a win. It orders the search, and never prunes it."""

from ridgeline.coach.freecell.board import EDGE, HOSTS

MOVE = 6  # each move already made, which keeps solutions short
_OUT = 8  # each card that is not home
_BLOCKING = 8  # each card above a lower one
_BREAK = 6  # each card that lies on one it doesn't build on
_COVER = 3  # each card above one that a foundation wants
_CELLS = (0, 6, 14, 24, 36)  # by how many are taken
_GAP = -12


class Heuristic(dict[bytes, int]):
    """Remembers each column's share, since a move changes only two columns."""

    def __missing__(self, column: bytes) -> int:
        total, lowest = _OUT * len(column) if column else _GAP, 13
        for y, card in enumerate(column):
            if card >> 2 > lowest:
                total += _BLOCKING
            if y and column[y - 1] not in HOSTS[card]:
                total += _BREAK
            lowest = min(lowest, card >> 2)
        self[column] = total
        return total

    def of(self, board: bytes) -> int:
        wanted, cells, *columns = board.split(EDGE)
        total = sum(map(self.__getitem__, columns)) + _OUT * len(cells) + _CELLS[len(cells)]
        first, closed = 6 + len(cells), board + EDGE
        for card in wanted:
            place = closed.find(card, first)
            if place > 0:
                total += _COVER * (closed.find(255, place) - place - 1)
        return total
