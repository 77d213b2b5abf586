"""Solves a deal of TriPeaks or Ridge that has unknown or gone cards, or another goal than a win."""

import json

from rich.text import Text

from ridgeline.api.solver.view import place_name
from ridgeline.api.solver.words import goal_words, verdict
from ridgeline.cards import GONE, UNKNOWN
from ridgeline.cli.solve.answers import Answer
from ridgeline.cli.solve.printing import print_report
from ridgeline.coach.partial.advice import Advice, advise, prospect
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.coach.partial.goals import Clear, goal_from
from ridgeline.coach.task import finish
from ridgeline.games.solitaire import DRAW
from ridgeline.profile.solver_entry import as_ranks


def print_partial(deal: PartialDeal, goal: str, number: int | None, *, as_json: bool) -> None:
    """Moves name suits, so only a single unknown card is deduced."""
    deal = deal.deduced() if len(deal.unnamed) == 1 else deal
    wanted = goal_from(goal, deal.opening)
    advice = finish(advise(deal, wanted, may_restart=False))
    if as_json:
        print(json.dumps(_answer(deal, advice, goal, number)), flush=True)
        return
    main, *more = verdict(deal, advice)
    if advice.here.reachable is False and GONE in deal.cards:
        main = "The goal can't be met from here."
    look = "; ".join(place_name(deal, place) for place in advice.look)
    print_report(
        deal.position,
        number,
        " ".join([f"Goal: {goal_words(wanted).lower()}.", main, *more]),
        advice.moves,
        cards=deal.cards,
        last=[Text(f"Then look at: {look}.")] if look else [],
    )


def _answer(deal: PartialDeal, advice: Advice, goal: str, number: int | None) -> Answer:
    for_a_win = advice.here.goal == Clear()
    win = advice.here if for_a_win else finish(prospect(deal, Clear()))
    moves = [] if for_a_win and win.reachable is False else advice.moves
    exact = win.settled and not deal.unknown.places
    return {
        "game": deal.rules.id,
        "options": dict(deal.options),
        "deal": number,
        "winnable": win.reachable,
        "moves": moves,
        "cards": " ".join(deal.cards),
        "unknown": deal.cards.count(UNKNOWN),
        "fewest_draws": win.sure.moves.count(DRAW) if exact else None,
        "ranks": as_ranks(deal.cards),
        "goal": goal,
        "reachable": advice.here.reachable,
        "score": deal.position.after_moves(moves).untimed_score,
        "look": advice.look,
    }
