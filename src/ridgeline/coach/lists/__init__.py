"""Deals proved winnable, and their grades: modules, because data files don't reach the browser.

Each `DEALS` has one character for every deal from 1 up: `-` when the solver finds no win, else
`e`, `m` or `h` for the easiest, middle and hardest third for a player who sees no hidden card.
"""
