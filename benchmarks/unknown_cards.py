"""The solver with unknown cards: a simulated player follows it, and may restart. CPU times."""

import argparse
import json
from pathlib import Path
from statistics import mean, median

import ridgeline
from benchmarks.common import p95, report
from benchmarks.solver import cpu_timed
from ridgeline.coach.partial.advice import advise
from ridgeline.coach.partial.goals import goal_from
from ridgeline.coach.task import finish
from solver_player import follow


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="tripeaks")
    parser.add_argument("--goal", default="clear")
    parser.add_argument("--deals", type=int, default=300, help="the first so many")
    parser.add_argument("--file", type=Path, help='a JSON object a line, each with "cards"')
    parser.add_argument("--unknown-stock", action="store_true")
    chosen = parser.parse_args()
    deals = range(1, chosen.deals + 1)
    if chosen.file:
        deals = [json.loads(line)["cards"] for line in chosen.file.read_text().splitlines()]
    times, restarts, winnable, won, at_best = [], [], 0, 0, 0

    def timed_advice(deal, goal):
        milliseconds, advice = cpu_timed(finish, advise(deal, goal))
        times.append(milliseconds)
        return advice

    for deal in deals[: chosen.deals]:
        game = ridgeline.new_game(chosen.game, deal)
        if not ridgeline.solve(game).winnable:
            continue
        goal = goal_from(chosen.goal, game.position)
        played = follow(game.position, goal, stock_known=not chosen.unknown_stock, ask=timed_advice)
        winnable, won = winnable + 1, won + played.end.won
        at_best += played.end.untimed_score == ridgeline.best_score(game)
        restarts.append(played.restarts)
    report("Winnable deals won", f"{won} of {winnable}", "all")
    report("Ended on the best possible score", f"{at_best} of {winnable}")
    report("Restarts: mean, most", f"{mean(restarts):.2f}, {max(restarts)}")
    report("Without a restart", f"{restarts.count(0) / winnable:.0%}")
    spread = f"{median(times):.0f}, {p95(times):.0f}, {max(times):.0f} ms"
    report(f"An answer, of {len(times):,}: median, p95, worst", spread, "median 1,000 ms")


if __name__ == "__main__":
    main()
