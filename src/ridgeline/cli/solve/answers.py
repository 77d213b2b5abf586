"""Solves one deal for the command. An answer is also its line of `--json`."""

from typing import NotRequired, TypedDict

from ridgeline.coach.coaches import solution
from ridgeline.coach.task import finish
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.solitaire import DRAW, Solitaire


class Answer(TypedDict):
    game: str
    options: Options
    deal: int | None
    winnable: bool | None
    moves: list[str]
    cards: str
    unknown: int
    fewest_draws: NotRequired[int | None]
    ranks: NotRequired[str]
    # With unknown or gone cards, or another goal than a win.
    goal: NotRequired[str]
    reachable: NotRequired[bool | None]
    score: NotRequired[int]
    look: NotRequired[list[int]]


def answer_to(position: Solitaire, options: Options, number: int | None) -> Answer:
    found = finish(solution(position))
    answer = Answer(
        game=position.id,
        options=dict(options),
        deal=number,
        winnable=found.winnable,
        moves=found.moves,
        cards=" ".join(position.cards),
        unknown=0,
    )
    if isinstance(position, Golf):
        answer["fewest_draws"] = found.moves.count(DRAW) if found.winnable else None
        answer["ranks"] = "".join(card[0] for card in position.cards)
    return answer
