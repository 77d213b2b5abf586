"""Deals proved winnable, by variant: modules, because data files don't reach the browser.

Each has one character for every deal from 1 up: `-` when the solver found no win, else `w`, or
`e`, `m` or `h` for the easiest, middle and hardest third for a player who sees no hidden card.
"""

from ridgeline.deals.lists import (
    freecell,
    klondike_1,
    klondike_1_vegas,
    klondike_3,
    klondike_3_vegas,
    ridge,
    spider_1,
    spider_2,
    spider_4,
    tripeaks,
)

_KLONDIKES = (klondike_1, klondike_1_vegas, klondike_3, klondike_3_vegas)
_MODULES = (tripeaks, ridge, *_KLONDIKES, freecell, spider_1, spider_2, spider_4)
LISTS: dict[str, str] = {module.__name__.rpartition(".")[2]: module.DEALS for module in _MODULES}
