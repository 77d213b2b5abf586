"""What the command has to say about one deal. An answer is also its line of `--json`."""

from typing import NotRequired, TypedDict

from ridgeline.coach.solver import Solution, solution
from ridgeline.coach.thought import finish
from ridgeline.errors import BadInput
from ridgeline.games.golf import DRAW, Golf
from ridgeline.games.solitaire import Solitaire


class Answer(TypedDict):
    game: str
    deal: int | None
    winnable: bool | None
    moves: list[str]
    fewest_draws: NotRequired[int | None]
    ranks: NotRequired[str]


def verdict(position: Solitaire) -> Solution:
    if not isinstance(position, Golf):
        raise BadInput(f"There is no solver for {position.name}.")
    return finish(solution(position))


def opening(rules: type[Solitaire], cards: tuple[str, ...]) -> Solitaire:
    return rules.dealt(cards, rules.with_defaults({}))


def answer_to(position: Solitaire, number: int | None) -> Answer:
    found = verdict(position)
    answer = Answer(game=position.id, deal=number, winnable=found.winnable, moves=found.moves)
    if isinstance(position, Golf):
        answer["fewest_draws"] = found.moves.count(DRAW) if found.winnable else None
        answer["ranks"] = "".join(card[0] for card in position.cards)
    return answer
