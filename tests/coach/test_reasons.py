"""Every sentence of a hint's reason in Hearts and Spades, checked against the real cards."""

import random
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

from hands import dealt
from ridgeline.cards import SUIT_NAMES, the_card
from ridgeline.coach import bots
from ridgeline.coach.bots.reasons import reason_for
from ridgeline.coach.task import finish
from ridgeline.games.hearts import JACK, QUEEN, Hearts, penalty
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import HEIGHT, SEATS

NAMES = ["Fir", "Ash", "Birch", "Cedar"]
SUIT = {name: suit for suit, name in SUIT_NAMES.items()}
TABLES = [
    (Hearts, {}),
    (Hearts, {"jack": True, "queen_breaks": True, "moon": "shooter"}),
    (Hearts, {"passing": "none", "first_trick_points": True}),
    (Spades, {}),
    (Spades, {"partners": False, "bags": 5, "nil": 50}),
    (Spades, {"least_bid": 4, "exchange": True, "bags": 0}),
    (Spades, {"blind_nil": True, "target": 200}),
]
# At each table; and of each sentence's uses.
HANDS, CHECKED = 40, 150


class Moment:
    """A move, with every hand known. `end` is how the hand came out."""

    def __init__(self, position, seat, move):
        self.position, self.seat, self.move, self.end = position, seat, move, None
        self.hand, self.legal = position.hands[seat], position.moves_of(seat)
        self.trick, self.options = position.trick.cards, position.options
        self.table, self.passed = (*self.trick, move), move.split()
        self.kept = [card for card in self.hand if card not in self.passed]
        self.others = [card for s in SEATS if s != seat for card in position.hands[s]]
        self.later = [(seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.side = position.side_of(self.options, seat)
        self.partner = self.side[1] if position.partners else None

    def endings(self, move=None):
        """Every way in which the trick can legally be finished."""
        positions = [self.position.after(move or self.move)]
        for _ in self.later:
            positions = [one.after(card) for one in positions for card in one.legal_moves()]
        return [one.tricks[-1] for one in positions]

    def winners(self, move=None):
        return {trick.winner for trick in self.endings(move)}

    def beats(self, card):
        return self.position.best((*self.trick, card)) == card

    def held(self, suit, seat=None):
        hand = self.hand if seat is None else self.position.hands[seat]
        return [card for card in hand if card[1] == SUIT.get(suit, suit)]

    def out(self, suit=None):
        return [HEIGHT[card] for card in self.others if card[1] == SUIT.get(suit, self.move[1])]

    def won(self, seat, position=None):
        return sum(trick.winner == seat for trick in (position or self.position).tricks)

    def needs(self, side):
        return sum(bid - self.won(s) for s in side if (bid := self.position.bids[s]))

    def on_nil(self, seat):
        return self.position.bids[seat] == 0 and not self.won(seat)

    def keeps(self, sign):
        return any(sign * (HEIGHT[c] - HEIGHT[self.move]) > 0 for c in self.held(self.move[1]))

    @property
    def best(self):
        return self.position.best(self.trick)

    @property
    def winning(self):
        return (self.position.trick.leader + self.trick.index(self.best)) % 4

    @property
    def loses(self):
        return self.seat not in self.winners()

    @property
    def wins(self):
        return self.winners() == {self.seat}

    @property
    def takers(self):
        return {trick.winner for trick in self.position.tricks if any(map(penalty, trick.cards))}

    @property
    def outcome(self):
        return self.end.tricks[len(self.position.tricks)]

    @property
    def they_need(self):
        sides = {frozenset(self.position.side_of(self.options, s)) for s in SEATS}
        return sum(max(0, self.needs(side)) for side in sides if self.seat not in side)

    @property
    def counted(self):
        kings = [card for card in self.hand if card[0] == "K" and len(self.held(card[1])) > 1]
        return sum(card[0] == "A" for card in self.hand) + len(kings) + len(self.held("S")[3:])


def no_card_between(m):
    heights = [HEIGHT[card] for card in m.legal]
    rivals = [*m.out(), *(HEIGHT[card] for card in m.trick if card[1] == m.move[1])]
    same = {card[1] for card in m.legal} == {m.move[1]}
    if m.position.id == "hearts":
        same &= QUEEN not in m.legal and not (m.options["jack"] and JACK in m.legal)
    return same and not any(min(heights) < height < max(heights) for height in rivals)


def stops_the_moon(m, name):
    shooter = NAMES.index(name)
    return m.takers == {shooter} and shooter not in m.winners() and any(map(penalty, m.table))


def lowest_outside_spades(m):
    rest = [HEIGHT[card] for card in m.kept if card[1] != "S"]
    low = all(card[1] != "S" and HEIGHT[card] <= min(rest, default=12) for card in m.passed)
    return low and m.on_nil(m.partner)


# The start of each sentence, and what has to hold whenever it is said.
CERTAIN = {
    "No simple rule decides this": lambda m: m.move in m.legal,
    "It is the strong bot's choice": lambda m: m.move in m.legal,
    "It is the only card": lambda m: m.legal == [m.move],
    "Your choices are equal": no_card_between,
    r"It can't take this trick\.": lambda m: m.loses,
    r"It can't take this trick, which holds (\d+)": lambda m, n: (
        m.loses and sum(map(penalty, m.table)) == int(n)
    ),
    "It is your highest card that can't": lambda m: (
        m.loses and m.keeps(-1) and all(m.beats(c) for c in m.legal if HEIGHT[c] > HEIGHT[m.move])
    ),
    r"It can't take this trick, and beats most of the others' (\w+)": lambda m, suit: (
        m.loses and 2 * sum(h < HEIGHT[m.move] for h in m.out(suit)) > len(m.out(suit))
    ),
    "Whatever you play beats": lambda m: all(map(m.beats, m.legal)),
    "Your lowest card is the easiest": lambda m: not m.keeps(-1),
    r"All the (\w+) that the others hold are higher": lambda m, suit: (
        m.loses and min(m.out(suit)) > HEIGHT[m.move]
    ),
    r"It leaves you with no (\w+), (?:unless|so you can discard)": lambda m, suit: (
        m.held(suit) and {*m.held(suit)} <= {*m.passed}
    ),
    "You take this trick whatever": lambda m: (
        m.keeps(-1) and all(m.winners(card) == {m.seat} for card in m.legal)
    ),
    # Hearts
    "It gets rid of the queen of spades, which": lambda m: QUEEN in m.passed,
    "It gets rid of the queen of spades, in": lambda m: m.move == QUEEN and m.loses,
    "Spades above the queen": lambda m: {"KS", "AS"} & {*m.passed} and QUEEN not in m.hand,
    "High cards win tricks": lambda m: sum(card[0] in "TJQKA" for card in m.passed) > 1,
    r"You can keep the queen of spades, with (\d+)": lambda m, n: (
        QUEEN in m.kept and sum(card[1] == "S" for card in m.kept) == int(n) + 1
    ),
    "It keeps all your high cards": lambda m: not any(card[0] in "TJQKA" for card in m.passed),
    "Nobody else has a point": lambda m: m.takers <= {m.seat} and m.wins,
    r"(\w+) has every point so far": stops_the_moon,
    "That stops the moon": lambda m: all(
        sum(penalty(c) for t in m.end.tricks if t.winner == seat for c in t.cards) < 26
        for seat in SEATS
    ),
    "It can't take this trick, and later": lambda m: (
        m.loses and m.move in ("KS", "AS") and QUEEN in m.others
    ),
    r"You have no (\w+), so you can give away": lambda m, suit: (
        not m.held(suit) and m.move[1] == "H" and m.loses
    ),
    "It is sure to take the jack": lambda m: m.wins and JACK in m.table and m.options["jack"],
    "Leading spades may force out": lambda m: (
        QUEEN in m.others and not any(QUEEN in t.cards and t.winner == m.seat for t in m.endings())
    ),
    r"The others hold (\d+) cards? that beats? it": lambda m, n: (
        not m.trick and sum(height > HEIGHT[m.move] for height in m.out()) == int(n)
    ),
    "You play last and the trick holds no": lambda m: m.wins and not any(map(penalty, m.table)),
    # Bids
    r"Count aces, .*: you have (\d+)": lambda m, n: m.counted == int(n),
    r"Bid only (\d+)": lambda m, n: m.move == n and int(n) < m.counted,
    r"The lowest number that you may bid is (\d+)": lambda m, n: (
        m.move == n == next(bid for bid in m.legal if bid != "nil")
    ),
    r"You are short of (\w+) and may trump them, so bid (\d+)": lambda m, suit, n: (
        len(m.held(suit)) < 3 and m.held("S") and m.move == n
    ),
    r"The strong bot would risk (\d+)": lambda m, n: m.move == n and int(n) > m.counted,
    "Nil is a risk with these cards, but the": lambda m: m.move == "nil",
    "Nil is a risk with these cards, but you will exchange": lambda m: m.end.passed[m.seat],
    r"A blind nil is a long shot, but you are (\d+) behind": lambda m, n: (
        max(m.position.scores) - m.position.scores[m.seat] == int(n)
    ),
    "A blind nil is a long shot, so look": lambda m: m.move == "look",
    "Give your partner the cards": lambda m: m.on_nil(m.seat),
    "They are your lowest cards outside spades": lowest_outside_spades,
    # Spades
    "You bid nil": lambda m: m.on_nil(m.seat),
    "It beats your partner's card": lambda m: (
        m.on_nil(m.partner) and m.winning == m.partner and m.partner not in m.winners()
    ),
    "Your partner's nil is safe": lambda m: m.on_nil(m.partner) and m.partner not in m.winners(),
    r"It stays under (\w+),": lambda m, name: (
        m.on_nil(m.winning) and NAMES[m.winning] == name and m.loses
    ),
    r"It leaves the trick to (\w+),": lambda m, name: (
        m.on_nil(m.winning) and m.winners() == {NAMES.index(name)}
    ),
    r"It keeps the trick low, so (\w+),": lambda m, name: (
        m.on_nil(NAMES.index(name)) and NAMES.index(name) in {*m.later} - {m.partner}
    ),
    r"The others still need (\d+)": lambda m, n: m.they_need == int(n) <= len(m.hand),
    "You have made your bid": lambda m: (
        m.partner is None and m.needs(m.side) <= 0 and m.options["bags"]
    ),
    "Your side has made its bid": lambda m: (
        m.partner is not None and m.needs(m.side) <= 0 and m.options["bags"]
    ),
    r"You need (\d+)": lambda m, n: m.partner is None and m.needs(m.side) == int(n),
    r"Your side needs (\d+)": lambda m, n: m.partner is not None and m.needs(m.side) == int(n),
    "It is your lowest card that wins": lambda m: (
        m.wins and not any(m.beats(c) for c in m.held(m.move[1]) if HEIGHT[c] < HEIGHT[m.move])
    ),
    "It is sure to win this trick": lambda m: m.wins,
    r"You have no (\w+), so you can trump": lambda m, suit: (
        not m.held(suit) and m.move[1] == "S" and m.beats(m.move)
    ),
    r"Nobody has higher (\w+),": lambda m, suit: max(m.out(suit), default=0) <= HEIGHT[m.move],
    "Only a trump can beat it": lambda m: all(
        t.winner == m.seat or Spades.best(t.cards)[1] == "S" != m.move[1] for t in m.endings()
    ),
    "It beats (the .*), so": lambda m, card: the_card(m.best) == card and m.beats(m.move),
    r"Your partner has no (\w+),": lambda m, suit: not m.held(suit, m.partner),
    "Your partner is winning": lambda m: m.winning == m.partner and m.loses and not m.keeps(-1),
    "You can't beat (the .*), so": lambda m, card: (
        the_card(m.best) == card and not any(map(m.beats, m.legal))
    ),
    "Your partner has yet to play": lambda m: m.partner in m.later and m.keeps(1),
    "A low lead keeps": lambda m: not m.trick and m.keeps(1) and not m.keeps(-1),
    r"It leaves you with no (\w+), so you can trump": lambda m, suit: (
        m.held(suit) == [m.move] and m.held("S")
    ),
}
# What has to come true in most of the hands in which it is said.
PROBABLE = {
    "It is low, so somebody else": lambda m: m.outcome.winner != m.seat,
    "The first trick will probably": lambda m: not any(map(penalty, m.outcome.cards)),
    "The others can probably still follow": lambda m: all(m.held(m.move[1], s) for s in m.later),
    "With these cards you can probably lose": lambda m: not m.won(m.seat, m.end),
    r"Your partner has no \w+, and so can probably": lambda m: m.outcome.winner != m.partner,
    "It covers your partner's nil": lambda m: m.on_nil(m.partner) and m.outcome.winner != m.partner,
    r"You have no \w+, so you can trump, and will": lambda m: m.outcome.winner == m.seat,
    "Nobody has higher": lambda m: m.outcome.winner == m.seat,
}


def hand_played(rules, options, number, strength, chance):
    """Now and then a card is random, since a reason has to be true of whatever is chosen."""
    position, moments = dealt(rules, number, **options), []
    if options.get("blind_nil"):
        position = replace(position, sheet=((-60, 150, -60, 150),)).opened()
    while waiting := position.waiting():
        move = finish(bots.move_for(position, waiting[0], strength, 0.125))
        if position.phase == "playing" and chance.random() < 0.05:
            move = chance.choice(position.legal_moves())
        moments.append(Moment(position, waiting[0], move))
        position = position.after(move)
    for moment in moments:
        moment.end = position
    return moments


@cache
def said():
    """The moments in which each sentence was said."""
    chance, moments = random.Random(1), defaultdict(list)
    for table, (rules, options) in enumerate(TABLES):
        for hand in range(HANDS):
            strength = "middle" if hand else "strong"
            for m in hand_played(rules, options, 1 + table * HANDS + hand, strength, chance):
                reason = reason_for(rules.id, m.position.observation(m.seat), m.move, NAMES)
                for sentence in re.split(r"(?<=\.) ", reason):
                    moments[sentence].append(m)
    return moments


def uses(start):
    matches = ((re.match(start, sentence), moments) for sentence, moments in said().items())
    return [(moment, match.groups()) for match, moments in matches if match for moment in moments]


def test_every_sentence_has_a_check():
    for sentence in said():
        checks = PROBABLE if "probably" in sentence else CERTAIN
        assert any(re.match(start, sentence) for start in checks), sentence


def test_what_a_reason_states_is_true_of_the_real_cards():
    assert [start for start in CERTAIN if not uses(start)] == []
    for start, holds in CERTAIN.items():
        for m, blanks in uses(start)[:CHECKED]:
            assert holds(m, *blanks), (start, m.position.hands, m.trick, m.move)


def test_what_a_reason_calls_probable_mostly_comes_true():
    for start, came_true in PROBABLE.items():
        outcomes = [bool(came_true(moment)) for moment, _blanks in uses(start)]
        assert sum(outcomes) > 0.65 * len(outcomes) > 3, start


def test_few_moves_get_only_the_general_reason():
    assert len(uses("No simple rule")) < 0.1 * len(TABLES) * HANDS * 56
