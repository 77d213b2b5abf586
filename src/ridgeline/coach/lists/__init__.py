"""Deals proved winnable, by variant: modules, because data files don't reach the browser.

Each has one character for every deal from 1 up: `-` when the solver found no win, else `w`, or
`e`, `m` or `h` for the easiest, middle and hardest third for a player who sees no hidden card.
"""

from ridgeline.coach.lists import ridge, tripeaks

LISTS = {module.__name__.rpartition(".")[2]: module.DEALS for module in (ridge, tripeaks)}
