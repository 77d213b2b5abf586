"""The review of a whole deal, par aside, and how long the coach's steps keep a move waiting."""

import random
import time
from statistics import median

import ridgeline
from benchmarks.common import p95, report
from ridgeline.api.dispatch import think


def lost_game(name, deal):
    chance, game = random.Random(deal), ridgeline.new_game(name, deal)
    while moves := game.legal_moves():
        game.play(chance.choice(moves[:-1] or moves))
    game.open_review()
    return game


def steps(op, game):
    """The milliseconds of each step of a thought."""
    times, start = [], time.process_time()
    for _ in think({"op": op, "save": game.save()}):
        times.append(time.process_time())
    times.append(time.process_time())
    return [(after - before) * 1000 for before, after in zip([start, *times], times, strict=False)]


if __name__ == "__main__":
    for name in ("tripeaks", "ridge"):
        games = [lost_game(name, deal) for deal in range(1, 121)]
        games = [game for game in games if not game.position.won]
        reviews = [steps("review", game) for game in games]
        whole = [sum(review) for review in reviews]
        figure = f"{median(whole):.0f} and {max(whole):.0f} ms"
        report(f"{name}: review of {len(games)} lost deals, median and worst", figure, "300 ms")
        each = [step for review in reviews for step in review] + steps("par", games[0])
        report("    one step of thought, p95 and worst", f"{p95(each):.1f} and {max(each):.1f} ms")
