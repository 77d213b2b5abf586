"""How long a review takes, and whether the decisions that it marks as costly were so."""

import random
import time
from statistics import median

import ridgeline
from benchmarks.common import p95, report
from ridgeline.api.dispatch import run_task

DEALS = range(1, 41)


def careless_game(name, deal):
    chance, game = random.Random(deal), ridgeline.new_game(name, deal)
    while moves := game.legal_moves():
        game.play(chance.choice(moves[:-1] or moves))
    game.open_review()
    return game


def timed(op, game, **fields):
    """The reply, and the milliseconds of each of its steps."""
    task, times = run_task({"op": op, "save": game.save(), **fields}), []
    while True:
        start = time.process_time()
        try:
            next(task)
        except StopIteration as end:
            return end.value, [*times, (time.process_time() - start) * 1000]
        times.append((time.process_time() - start) * 1000)


def whole_graph(game):
    graph, times = {"known": [], "summary": None}, []
    while not graph["summary"]:
        graph, more = timed("graph", game, known=graph["known"])
        times += more
    return graph, times


def keeps_a_win(game, at):
    """After the hint's move at this step, and after the player's."""
    there = ridgeline.new_game(game.deal.rules.id, game.deal.number)
    for move in game.moves_made[:at]:
        there.play(move)
    for move in (ridgeline.hint(there), game.moves_made[at]):
        there.play(move)
        yield ridgeline.solve(there).winnable
        there.undo()


def spread(runs):
    whole = [sum(times) for times in runs]
    return f"{median(whole):.0f} and {max(whole):.0f} ms"


if __name__ == "__main__":
    for name in ("tripeaks", "ridge"):
        games = [careless_game(name, deal) for deal in DEALS]
        findings = [timed("review", game)[1] for game in games]
        graphs, times = zip(*map(whole_graph, games), strict=True)
        report(
            f"{name}, {len(games)} deals: findings, median and worst", spread(findings), "300 ms"
        )
        report("    the whole graph, median and worst", spread(times))
        each = [step for run in [*findings, *times] for step in run]
        report("    one step of a task, p95 and worst", f"{p95(each):.1f} and {max(each):.1f} ms")
        marked = [
            tuple(keeps_a_win(game, at))
            for game, graph in zip(games, graphs, strict=True)
            for at in graph["worst"]
        ]
        figure = f"{marked.count((True, False))} and {marked.count((False, True))} of {len(marked)}"
        report("    marked decisions where only the better move, or only the player's, won", figure)
