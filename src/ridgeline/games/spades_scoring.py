"""What a hand of Spades pays a side."""

from collections.abc import Sequence
from typing import NamedTuple

from ridgeline.games.options import Options

# The penalty is ten points for each bag, whether it comes at ten bags or at five.
BAG_COST = 10


class Played(NamedTuple):
    """One player's hand."""

    bid: int  # 0 is nil
    won: int
    blind: bool = False


class Earned(NamedTuple):
    contract: int
    nils: tuple[int, ...]
    new_bags: int
    penalty: int
    bags: int  # those that the side carries on

    @property
    def points(self) -> int:
        return self.contract + sum(self.nils) + self.new_bags - self.penalty


def earned(options: Options, side: Sequence[Played], bags: int) -> Earned:
    new_bags = contract = made = 0
    nils = []
    for bid, won, blind in side:
        if bid:
            contract, made = contract + bid, made + won
        else:
            stake = int(options["nil"]) * (2 if blind else 1)
            nils.append(-stake if won else stake)
            new_bags += won
    new_bags += max(0, made - contract)
    limit, bags = int(options["bags"]), bags + new_bags
    carried = bags % limit if limit else bags
    points = 10 * contract if made >= contract else -10 * contract
    return Earned(points, tuple(nils), new_bags, (bags - carried) * BAG_COST, carried)
