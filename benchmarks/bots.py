"""The bots' strength against plain players, and the time that a decision takes."""

import random
from math import sqrt
from statistics import mean, median, quantiles, stdev

from benchmarks.common import report, timed
from ridgeline.cards import DECK
from ridgeline.coach.bots import hearts, spades
from ridgeline.games.hearts import QUEEN, Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import HEIGHT, in_order

SEED = 2026  # the bots' weights were chosen on other seeds
HANDS, GAMES, Z = 1000, 200, 1.96


def ducker(sight):
    """Stays under the trick when it can, and sheds the queen or else its highest card."""

    def worst(card):
        return card == QUEEN, HEIGHT[card], card[1] == "H"

    if sight.phase == "opening":
        return " ".join(in_order(sorted(sight.hand, key=worst)[-3:]))
    table = sight.trick.cards
    if ducks := [card for card in sight.legal if Hearts.best((*table, card)) != card]:
        return max(ducks, key=worst)
    cards = [card for card in sight.legal if card != QUEEN] or sight.legal
    return (max if len(table) == 3 else min)(cards, key=worst)


def grabber(sight):
    """Bids its aces, kings and good spades, and tries for each trick that isn't its partner's."""

    def strength(card):
        return card[1] == "S", HEIGHT[card]

    if sight.phase == "opening":
        high = sum(card[0] in "AK" or card == "QS" for card in sight.hand)
        return str(max(1, high + max(0, sum(card[1] == "S" for card in sight.hand) - 3)))
    table = sight.trick.cards
    if not table:
        return max(sight.legal, key=HEIGHT.get)
    beaters = [card for card in sight.legal if Spades.best((*table, card)) == card]
    if not beaters or (len(table) == 3 and Spades.best(table) == table[1]):
        return min(sight.legal, key=strength)
    cheaply = len(table) == 3 or beaters[0][1] != table[0][1]
    return (min if cheaply else max)(beaters, key=strength)


def clocked(choose, times):
    def player(sight):
        took, move = timed(choose, sight)
        times.append(took)
        return move

    return player


def deck(chance):
    return tuple(chance.sample(DECK, len(DECK)))


def played_hand(position, players):
    while waiting := position.waiting():
        seat = waiting[0]
        position = position.after_move_of(seat, players[seat](position.observation(seat)))
    return position


def hearts_points(bot, chance, hands):
    """The bot takes each seat in turn, with each of the four passes."""
    for number in range(hands):
        seat, sheet = number % 4, ((0, 0, 0, 0),) * (number // 4 % 4)
        between = Hearts(DECK, Hearts.with_defaults({}), phase="scored", sheet=sheet)
        players = [bot if other == seat else ducker for other in range(4)]
        yield played_hand(between.next_hand(deck(chance)), players).sheet[-1][seat]


def spades_wins(bot, chance, games):
    for number in range(games):
        side = number % 2
        players = [bot if seat % 2 == side else grabber for seat in range(4)]
        position = played_hand(Spades.dealt(deck(chance), Spades.with_defaults({})), players)
        while position.phase != "over":
            position = played_hand(position.next_hand(deck(chance)), players)
        yield side in position.winners()


def wilson(share, count):
    middle = share + Z**2 / (2 * count)
    reach = Z * sqrt(share * (1 - share) / count + Z**2 / (4 * count**2))
    return [(middle + sign * reach) / (1 + Z**2 / count) for sign in (-1, 1)]


def report_times(game, times):
    figure = f"{median(times):.2f}, {quantiles(times, n=100)[-1]:.2f}, {max(times):.1f} ms"
    report(f"A {game} decision: median, p99, worst of {len(times):,}", figure, "at most 100 ms")


def main():
    times = []
    points = [*hearts_points(clocked(hearts.choose, times), random.Random(SEED), HANDS)]
    average, reach = mean(points), Z * stdev(points) / sqrt(HANDS)
    figure = f"{average:.2f} ({average - reach:.2f} to {average + reach:.2f})"
    report(f"Hearts: points a hand over {HANDS:,} hands (95% interval)", figure, "at most 5.5")
    report_times("Hearts", times)

    times = []
    share = mean(spades_wins(clocked(spades.choose, times), random.Random(SEED), GAMES))
    low, high = wilson(share, GAMES)
    figure = f"{share:.1%} ({low:.1%} to {high:.1%})"
    report(f"Spades: games won of {GAMES} (95% interval)", figure, "at least 65%")
    report_times("Spades", times)


if __name__ == "__main__":
    main()
