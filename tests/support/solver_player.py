"""A player at a real table, who does what the solver says and tells it only what turns up."""

from dataclasses import dataclass, replace

from ridgeline.cards import UNKNOWN
from ridgeline.coach.partial.advice import Advice, advise
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.coach.task import finish
from ridgeline.games.golf import Golf


@dataclass
class Followed:
    end: Golf
    restarts: int
    answers: list[Advice]


def as_dealt(opening, *, stock_known=True):
    """What can be seen before the first move."""
    seen = {*filter(opening.shows, opening.left), opening.waste[0]}
    seen |= {*opening.stock} if stock_known else set()
    cards = (card if place in seen else UNKNOWN for place, card in enumerate(opening.cards))
    return PartialDeal(type(opening), opening.options, tuple(cards))


def follow(opening, goal, *, stock_known=True, ask=lambda *what: finish(advise(*what))):
    deal, table, restarts, answers = as_dealt(opening, stock_known=stock_known), opening, 0, []
    while True:
        advice = ask(deal, goal)
        answers.append(advice)
        # A deduced card has the right rank, but it may have another suit.
        real = dict(zip(deal.cards, table.cards, strict=True))
        table = table.after_moves(real.get(move, move) for move in advice.moves)
        if advice.restart:
            deal, table, restarts = deal.restarted(), opening, restarts + 1
            continue
        if not advice.look:
            return Followed(table, restarts, answers)
        cards = [*deal.cards]
        for place in advice.look:
            assert table.shows(place) or place == table.waste[-1]
            cards[place] = table.cards[place]
        deal = replace(deal, cards=tuple(cards), moves=(*deal.moves, *advice.moves)).deduced()
