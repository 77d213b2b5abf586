"""The FreeCell hint: the next move of a win, chosen so that hints can't go in circles.

Two kinds of move can't be taken back: a card going home, and a card leaving one that it doesn't
build on. A game has fewer than a hundred of them, so only the stretch since the last could hold a
loop. The win is therefore solved from where that stretch began, not from where the player stands,
and hint after hint finds the same path until the stretch ends. Every move within a stretch can be
reversed, so its positions are all winnable or all lost.
"""

from collections.abc import Sequence
from itertools import pairwise

from ridgeline.cards import the_card
from ridgeline.coach.answers import Hint
from ridgeline.coach.freecell.board import EDGE, HOSTS, NUMBERS, packed
from ridgeline.coach.freecell.solver import BUDGET, search
from ridgeline.coach.task import Task, part
from ridgeline.games.freecell import FreeCell
from ridgeline.games.patience import CELL, FOUNDATION, Shift
from ridgeline.i18n import N_, _

# Boards for new paths where the player left the old one. After that the hint leads back to it.
_DETOURS = 20_000
_LEAST_COST = 500  # of a search, in boards: even an easy win has to be written out


def hint(positions: Sequence[FreeCell]) -> Task[Hint]:
    position = positions[-1]
    stretch = yield from _stretch(positions)
    found, cost = yield from part(search(stretch[0][1], BUDGET), 0, 0.8)
    if found.winnable is None:
        return Hint(None, _("No winning move was found."))
    if not found.winnable:
        return Hint(None, _("No move helps: the game can't be won from here."))

    path, began, spare = _path(stretch[0][1], found.moves), 0, _DETOURS
    for index, (board, earlier) in enumerate(stretch):
        if spare > 0 and board not in path:
            done = 1 - 0.2 * spare / _DETOURS
            found, cost = yield from part(search(earlier, spare), done, done)
            spare -= max(cost, _LEAST_COST)
            if found.winnable:
                path, began = _path(earlier, found.moves), index

    # Some move always leads lower: on along the path, or else back the way that the player came.
    heights = {board: -index for index, board in enumerate(path)}
    for index, (board, _position) in enumerate(stretch[began:]):
        heights.setdefault(board, index)
    ways = [(packed(position.shifted(shift)), shift) for shift in position.shifts()]
    board, shift = min(ways, key=lambda way: heights.get(way[0], len(stretch)))
    on_path = stretch[-1][0] in path
    return Hint(
        str(shift), _reason(position, shift) if on_path else _("Leads back to a way to win.")
    )


def _work_left(board: bytes) -> int:
    """No move raises it, and just those that can't be taken back lower it."""
    _wanted, cells, *columns = board.split(EDGE)
    breaks = sum(on not in HOSTS[card] for column in columns for on, card in pairwise(column))
    return len(cells) + sum(map(len, columns)) + breaks


def _stretch(positions: Sequence[FreeCell]) -> Task[list[tuple[bytes, FreeCell]]]:
    """The positions since the last move that can't be taken back, each with its board."""
    work, stretch = _work_left(packed(positions[-1])), []
    for position in reversed(positions):
        board = packed(position)
        if _work_left(board) != work:
            break
        stretch.append((board, position))
        yield 0
    return stretch[::-1]


def _path(position: FreeCell, moves: list[str]) -> list[bytes]:
    """The boards that `moves` pass through, up to the first that is past this stretch."""
    boards = [packed(position)]
    for move in moves:
        position = position.after(move)
        boards.append(packed(position))
        if _work_left(boards[-1]) < _work_left(boards[0]):
            break
    return boards


def _reason(position: FreeCell, shift: Shift) -> str:
    if shift.target == FOUNDATION:
        return _("Builds up a foundation.")
    if shift.source[0] == CELL:
        return _("Frees a cell.")
    beneath = [position.cards[key] for key in position.piles[shift.source][: -shift.size]]
    if not beneath:
        return _("Empties a column.")
    wanted = packed(position)[:4]
    for card in reversed(beneath):
        if NUMBERS[card] in wanted:
            reason = N_("Frees {card}.") if card == beneath[-1] else N_("Digs toward {card}.")
            return _(reason, card=the_card(card))
    return _("Uncovers {card}.", card=the_card(beneath[-1]))
