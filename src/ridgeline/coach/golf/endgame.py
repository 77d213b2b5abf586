"""The exact chance of a win late in a deal of face-up columns, over every order of the stock."""

from functools import cache, lru_cache
from math import factorial, prod

from ridgeline.cards import rank_of
from ridgeline.coach.golf.observation import Layout, Observation, slots_in
from ridgeline.coach.golf.outlook import CERTAIN, Outlook
from ridgeline.coach.golf.planner import Plan
from ridgeline.coach.task import Task
from ridgeline.games.golf import Golf

# Of the tableaus that could be left, times the stocks. Few of those are ever met, but more where
# ace and king are neighbours.
_SIZE_LIMIT, _SIZE_LIMIT_WRAPPING = 600_000, 100_000
_KEPT = 200_000  # entries from one call to the next, which saves time and changes no answer
_YIELD_EVERY = 100

Stock = tuple[int, ...]  # by rank


def is_endgame(position: Golf) -> bool:
    """Judged as of the last draw, so that an estimate never turns exact in the middle of a run."""
    rules = position.golf_rules
    covers = [cover for slot in rules.slots for cover in slot.under]
    if not rules.open or len({*covers}) < len(covers):
        return False
    seen = Observation.of(position)
    played = position.waste[len(position.waste) - position.streak :]
    left, layout = seen.left | sum(1 << slot for slot in played), seen.layout
    free = (slot for slot in slots_in(left) if not left & layout.covers[slot])
    tableaus = prod(layout.heights[slot] + 2 for slot in free)
    stocks = prod(count + 1 for count in seen.unseen)
    return tableaus * stocks <= (_SIZE_LIMIT_WRAPPING if rules.wraps else _SIZE_LIMIT)


def exact_plans(position: Golf) -> Task[list[Plan]]:
    """For each legal move, the best run that starts with it. Of equal ones, the longest."""
    seen = Observation.of(position)
    # With the cards already played, so that every position of a deal has the same key.
    endgame = _endgame(seen.layout, tuple(map(rank_of, position.cards[: len(seen.ranks)])))
    if endgame.size > _KEPT:
        _endgame.cache_clear()
    stock = endgame.stock(seen.unseen)
    moves = [*map(seen.runs, seen.plays())]
    if seen.stock:
        moves.append(iter([((), seen.left)]))
    plans = []
    for runs in moves:
        weighed = []
        for run, left in runs:
            if left not in stock.wins:
                yield from endgame.count(left, stock)
            weighed.append(Plan(run, left, Outlook(stock.wins[left] * CERTAIN // stock.orders, 0)))
        plans.append(best_of(weighed))
    return plans


def best_of(plans: list[Plan]) -> Plan:
    return max(plans, key=lambda plan: (plan.outlook.win, len(plan.run)))


class _Stock:
    def __init__(self, size: int, hosts: int, draws: list[tuple[int, int, "_Stock"]]) -> None:
        self.orders, self.hosts = factorial(size), hosts
        self.draws = draws  # each rank in it, its cards, and the stock without one of them
        # By the slots left with a draw to come: in how many of the orders best play wins.
        self.wins = {0: self.orders}


class _Endgame:
    def __init__(self, layout: Layout, ranks: tuple[int, ...]) -> None:
        self.layout, self.ranks, self.size = layout, ranks, 0
        self.hosting, self.needing, self.enough = _host_counters(layout)
        self.stocks: dict[Stock, _Stock] = {}
        self.spare_hosts: dict[int, int] = {}
        self.runs: list[dict[int, tuple[int, ...]]] = [{} for _ in range(13)]  # by the top
        self.fitting = [
            [(1 << slot, layout.covers[slot], r) for slot, r in enumerate(ranks) if r in following]
            for following in layout.rules.next_ranks
        ]

    def stock(self, counts: Stock) -> _Stock:
        if counts not in self.stocks:
            draws = [
                (rank, count, self.stock((*counts[:rank], count - 1, *counts[rank + 1 :])))
                for rank, count in enumerate(counts)
                if count
            ]
            hosts = sum(count * self.hosting[rank] for rank, count, _rest in draws)
            self.stocks[counts] = _Stock(sum(counts), hosts, draws)
        return self.stocks[counts]

    def ends(self, left: int, top: int) -> tuple[int, ...]:
        """The slots that each run on `top` leaves, with the empty run last."""
        if (found := self.runs[top].get(left)) is None:
            found = ()
            for bit, covers, rank in self.fitting[top]:
                if left & bit and not left & covers:
                    more = self.ends(left ^ bit, rank)
                    found = tuple(dict.fromkeys(found + more)) if found else more
            found = self.runs[top][left] = (*found, left)
            self.size += 1
        return found

    def _spare_hosts(self, left: int) -> int:
        if not left:
            return self.enough
        if left not in self.spare_hosts:
            rank = self.ranks[slot := left.bit_length() - 1]
            others = self._spare_hosts(left ^ 1 << slot)
            self.spare_hosts[left] = others + self.hosting[rank] - self.needing[rank]
        return self.spare_hosts[left]

    def count(self, left: int, stock: _Stock) -> Task[None]:
        """Fills in `stock.wins[left]`."""
        total, enough, spare_hosts = 0, self.enough, self.spare_hosts
        for rank, cards, rest in stock.draws:
            best, wins = 0, rest.wins
            for end in self.runs[rank].get(left) or self.ends(left, rank):
                if (won := wins.get(end)) is None:
                    spare = rest.hosts + (spare_hosts.get(end) or self._spare_hosts(end))
                    if not rest.draws or spare & enough != enough:
                        continue
                    yield from self.count(end, rest)
                    won = wins[end]
                if won > best:
                    best = won
                    if best == rest.orders:
                        break
            total += cards * best
        stock.wins[left] = total
        self.size += 1
        if not self.size % _YIELD_EVERY:
            yield 0


_endgame = lru_cache(maxsize=1)(_Endgame)


@cache
def _host_counters(layout: Layout) -> tuple[list[int], list[int], int]:
    """Each card uses up a card to go on, so a group of ranks with too few hosts can't be cleared.

    Each group has a byte of one `int` that counts its spare hosts. This returns what a card of each
    rank adds as a host, what it takes as a card to clear, and the top bits that stand for 0.
    """
    hosting, needing, enough = [0] * 13, [0] * 13, 0
    groups = [range(low, high + 1, 2) for low in range(13) for high in range(low, 13, 2)]
    for n, group in enumerate(groups):
        enough |= 0x80 << 8 * n
        for rank in group:
            needing[rank] |= 1 << 8 * n
            for host in layout.hosts[rank]:
                hosting[host] |= 1 << 8 * n
    return hosting, needing, enough
