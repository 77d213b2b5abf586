"""The chance to win after each move, as the player could know it."""

from ridgeline.coach.golf.hints import outlooks_by_first_slot
from ridgeline.coach.golf.outlook import CERTAIN
from ridgeline.coach.task import Task
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW


def move_chances(position: Golf) -> Task[dict[str, float]]:
    """From 0 to 1 for each legal move, before the move turns up any card."""
    if not position.legal_moves():
        return {}
    outlooks = yield from outlooks_by_first_slot(position)
    return {
        DRAW if slot is None else position.cards[slot]: outlook.win / CERTAIN
        for slot, outlook in outlooks.items()
    }
