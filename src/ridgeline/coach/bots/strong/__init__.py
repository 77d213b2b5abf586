"""The strongest bots. They try each move in many sampled deals, and play for the whole game.

A set of samples is an `int` with a bit for each, so that one step deals or plays a card in all.
"""
