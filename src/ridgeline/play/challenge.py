"""Deals a challenge, replays its tries through the rules, and puts them in order."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ridgeline import names
from ridgeline.cards import whole_deck
from ridgeline.errors import BadInput
from ridgeline.games.solitaire import Solitaire
from ridgeline.i18n import _
from ridgeline.notation.challenges.links import NamedDeal, Try
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game
from ridgeline.play.saves import replay_log, restore_clock

_LAST_DAY = date.max.toordinal()


class Moment(NamedTuple):
    """How a try stood after one of its steps."""

    clock: int
    score: int
    cards_left: int


class Replayed(NamedTuple):
    sent: Try
    game: Game
    moments: list[Moment]  # after every step, undos too
    by_move: list[Moment]  # before and after each move that stands

    @property
    def figures(self) -> tuple[bool, int, int, int, int]:
        """Of two tries the one with the higher figures is better, the first deciding first."""
        game, left = self.game, self.moments[-1].cards_left
        return game.status == "won", game.score, -left, -game.moves, -game.clock


def deal_of(named: NamedDeal, deal_id: str) -> Deal:
    rules, chosen, source, number, cards = named
    options = dict(chosen)
    if not issubclass(rules, Solitaire):
        raise BadInput(_("{game} has no challenges.", game=_(rules.name)))
    if source == "cards":
        deal = Deal(deal_id, rules, options, whole_deck(cards, rules.deck(options)))
    elif source == "level":
        deal = Deal.of_level(deal_id, number)
    elif source == "daily":
        day = date.fromordinal(min(max(number, 1), _LAST_DAY))
        deal = Deal.of_daily(deal_id, rules, options, day)
    else:
        deal = Deal.of(deal_id, rules, options, number)
    if deal.named != named:
        raise BadInput(_("This link's rules are not those of its deal."))
    return deal


@lru_cache(maxsize=20)
def replayed(named: NamedDeal, one: Try) -> Replayed:
    """Refuses a try that the rules don't allow, or that has not come to an end."""
    deal = replace(deal_of(named, "0" * 16), repeat=one.repeat, revealed=one.revealed)
    game = Game(deal)
    moments = [_moment(game)]
    by_move = [*moments]
    try:
        if one.nickname:
            names.checked_nickname(one.nickname)
        for _step in replay_log(game, one.log):
            moments.append(_moment(game))
            if len(by_move) != len(game.positions):
                by_move[len(game.moves_made) :] = moments[-1:]
    except BadInput:
        raise _forged() from None
    if not game.finished:
        raise _forged()
    restore_clock(game, one.clock)
    return Replayed(one, game, moments, by_move)


def _moment(game: Game) -> Moment:
    return Moment(game.clock, game.score, game.solitaires[-1].cards_left)


def _forged() -> BadInput:
    return BadInput(_("This link holds a game that can't have been played, so it is not opened."))


def best_first(named: NamedDeal, tries: list[Try]) -> list[Replayed]:
    """Of several with one nickname, only the best."""
    best: dict[str, Replayed] = {}
    for one in sorted((replayed(named, t) for t in tries), key=lambda r: r.figures, reverse=True):
        best.setdefault(names.key_of(one.sent.nickname), one)
    return [*best.values()]
