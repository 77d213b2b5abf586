"""The goals of the daily deals, from the frozen lists that `tools/daily_goals.py` wrote.

A list has two digits of base 36 for each winnable deal in turn: the cards to clear, and the streak.
"""

import json
from bisect import bisect_left
from functools import cache

from ridgeline.data import DATA
from ridgeline.deals.winnable import proved
from ridgeline.games.goals import ClearBoard, ClearCards, Goal, MakeStreak

# The games whose dailies have goals. Each is also the variant of its usual rules.
GAMES_WITH_GOALS = ("tripeaks", "ridge")


@cache
def _digits(game: str) -> str:
    return "".join(json.loads((DATA / "deals/daily_goals" / f"{game}.json").read_bytes())["marks"])


def daily_goals(game: str, deal: int) -> tuple[Goal, ...]:
    """Empty for another game, or for a deal that is never a daily one."""
    numbers = proved(game) if game in GAMES_WITH_GOALS else []
    place = bisect_left(numbers, deal)
    if numbers[place : place + 1] != [deal]:
        return ()
    cards, streak = (int(digit, 36) for digit in _digits(game)[2 * place : 2 * place + 2])
    return ClearCards(cards), MakeStreak(streak), ClearBoard()
