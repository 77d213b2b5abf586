"""How hard the levels and the dailies' goals are, for simulated players who see no hidden card."""

from datetime import date, timedelta
from itertools import product
from statistics import mean, stdev

from benchmarks.common import report
from casual_player import CARELESS, NOISE, last_positions
from ridgeline.coach.golf import hint
from ridgeline.coach.task import finish
from ridgeline.deals import winnable
from ridgeline.deals.daily_goals import GAMES_WITH_GOALS, daily_goals
from ridgeline.deals.levels import LEVELS_A_RANGE, RANGE_NAMES, levels
from ridgeline.games import GAMES
from ridgeline.games.goals import stars

PLAYS = 500
SEED = 2  # the picking used others


def shares(rules, options, deal, goals, noise=NOISE):
    """Of the tries: those with at least one star, two stars and three."""
    (ends,) = last_positions(rules, options, [deal], PLAYS, SEED, noise)
    earned = [(stars(goals, end), count) for end, count in ends]
    return [sum(count for got, count in earned if got >= least) / PLAYS for least in (1, 2, 3)]


def means(rows):
    return ", ".join(f"{mean(column):.0%}" for column in zip(*rows, strict=True))


def journey():
    for passed, name in enumerate(RANGE_NAMES):
        own = levels()[passed * LEVELS_A_RANGE :][:LEVELS_A_RANGE]
        casual = [shares(*level[1:]) for level in own]
        careless = [shares(*level[1:], CARELESS) for level in own]
        report(f"{name}: one, two and three stars, casual", means(casual))
        report(f"{name}: the same, taking any card that plays", means(careless))
        print("  three stars, level by level:", *(f"{row[2]:.0%}" for row in casual))


def following_hints(position, goals):
    while position.can_move():
        position = position.after(finish(hint([position], goals)).move)
    return position


def hints(deals):
    """Each level's rules and goals on its own deal and on those after it, which nobody chose."""
    for name, offsets in (("the levels", [0]), (f"{deals} more deals each", range(1, deals + 1))):
        earned = []
        for level, offset in product(levels(), offsets):
            opening = level.rules.numbered(level.deal + offset, **level.options)
            ends = [following_hints(opening, goals) for goals in (level.goals, ())]
            earned.append([stars(level.goals, end) for end in ends])
        aiming, plain = (mean(column) for column in zip(*earned, strict=True))
        error = 1.96 * stdev(a - b for a, b in earned) / len(earned) ** 0.5
        gain = f"{aiming:.2f} and {plain:.2f}, ±{error:.2f}"
        report(f"Stars by hints that aim at the goals and at a win, {name}", gain)


def dailies():
    for game in GAMES_WITH_GOALS:
        rules, rows = GAMES[game], []
        for day in (date(2026, 12, 1) + timedelta(n) for n in range(62)):
            deal = winnable.daily(game, day)
            rows.append(shares(rules, rules.with_defaults({}), deal, daily_goals(game, deal)))
        report(f"{game}: 62 dailies from 1 December 2026, casual", means(rows))
        report(f"{game}: a star on the hardest of them", f"{min(rows)[0]:.0%}", "over 50%")


if __name__ == "__main__":
    journey()
    dailies()
    hints(3)
