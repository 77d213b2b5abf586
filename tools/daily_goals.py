"""Writes the goals of every deal that is ever a daily one to `ridgeline/data/deals/daily_goals/`.

The first goal is as many cards as a casual player usually clears. The second is a streak that it
sometimes makes, and that the solver's win has too. The third is to clear the board.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from casual_player import CasualPlayer
from data_files import write_deal_list
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.task import finish
from ridgeline.deals.winnable import proved
from ridgeline.games.golf import Golf
from ridgeline.games.ridge import Ridge
from ridgeline.games.tripeaks import TriPeaks

PLAYS, DEALS_A_BATCH = 40, 250
# The shares of the plays that are to meet the first and the second goal.
USUALLY, SOMETIMES = 0.85, 0.45
LEAST_LEFT = 5  # by the first goal, so that it differs from the third


def digits(rules: type[Golf], numbers: list[int]) -> str:
    golf_rules, found = rules.numbered(1).golf_rules, ""
    outcomes = CasualPlayer(golf_rules, numbers).play(PLAYS)
    left = np.quantile(np.bitwise_count(outcomes.left), USUALLY, axis=1, method="higher")
    streaks = np.quantile(outcomes.longest, 1 - SOMETIMES, axis=1, method="lower")
    for number, cards_left, streak in zip(numbers, left.tolist(), streaks.tolist(), strict=True):
        opening = rules.numbered(number)
        win = opening.after_moves(finish(solution(opening)).moves)
        cards = len(golf_rules.slots) - max(cards_left, LEAST_LEFT)
        found += np.base_repr(cards, 36) + np.base_repr(min(streak, win.longest), 36)
    return found


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for game in (TriPeaks, Ridge):
            deals = proved(game.id)
            batches = [deals[at : at + DEALS_A_BATCH] for at in range(0, len(deals), DEALS_A_BATCH)]
            write_deal_list(
                "daily_goals", game.id, "".join(pool.map(partial(digits, game), batches))
            )
