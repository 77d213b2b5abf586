"""Sequences of moves for tests, found through the public rules alone."""

import json
from functools import cache
from pathlib import Path

import ridgeline

DATA = Path(__file__).parents[1] / "data"
TRANSCRIPTS = [json.loads(line) for line in (DATA / "transcripts.jsonl").read_text().splitlines()]
PERFECT = {case["game"]: case for case in TRANSCRIPTS[:2]}
# Deals that a plain search wins quickly.
WINNABLE = {"tripeaks": 2, "ridge": 35}


def step(game, move):
    game.undo() if move == "undo" else game.play(move)


def played(name, deal, moves, **options):
    game = ridgeline.new_game(name, deal, **options)
    for move in moves:
        step(game, move)
    return game


def search(position, seen):
    """A plain memoised depth-first search: the moves of a win, or None."""
    if position.won:
        return []
    key = (position.left, position.draws, position.top[0])
    if key not in seen:
        seen.add(key)
        for move in position.legal_moves():
            if (rest := search(position.after(move), seen)) is not None:
                return [move, *rest]
    return None


@cache
def winning_moves(name, deal=None):
    return search(ridgeline.new_game(name, deal or WINNABLE[name]).position, set())


def losing_moves(name, deal=1):
    """Draw the whole stock, then play what can be played."""
    game = ridgeline.new_game(name, deal)
    while game.status == "playing":
        game.play(game.legal_moves()[-1])
    assert game.status == "stuck"
    return game.moves_made
