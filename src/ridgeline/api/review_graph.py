"""The review's graph of the chance to win, a few moves a request, and the sentence it comes to."""

from typing import TypedDict

from ridgeline.api.review import ReviewRequest, aims_at_a_win, ended_game
from ridgeline.coach import coaches
from ridgeline.coach.decisions import Weighed, has_chances, shows_a_card, weighed
from ridgeline.coach.task import Task, part
from ridgeline.errors import BadInput
from ridgeline.i18n import N_, _
from ridgeline.play.game import Game

_POSITIONS_A_REQUEST = 4
_WORST_MARKED = 3
# In points of chance: cards that change it by less are not worth a word.
_NOTABLE_LUCK = 5
# A deal that never offered this chance did not turn bad: it was hard all along.
_FAIR_CHANCE = 25

_WORST_DECISION = {
    "won": N_("You won, although move {number} cut your chance from {before}% to {after}%."),
    "stopped": N_(
        "You stopped with a chance of {left}%, after move {number} had cut it "
        "from {before}% to {after}%."
    ),
    "decisions": N_(
        "Your decisions cost more than bad luck: move {number} "
        "cut your chance from {before}% to {after}%."
    ),
    "cards": N_(
        "Bad luck cost more than your decisions, but move {number} "
        "cut your chance from {before}% to {after}%."
    ),
}


class GraphRequest(ReviewRequest):
    # As the last reply had them.
    known: list[Weighed]


class GraphStep(TypedDict):
    """A position, and what the move from it did to the chance."""

    chance: int
    # What the decision took from it, and what the cards that turned up then added or took.
    cost: int
    luck: int
    # They took enough to be marked.
    unlucky: bool
    say: str


class Graph(TypedDict):
    known: list[Weighed]
    steps: list[GraphStep]
    # The steps of the costliest decisions, the worst first.
    worst: list[int]
    # None until the graph is whole.
    summary: str | None


def graph(request: GraphRequest) -> Task[Graph]:
    game, known = ended_game(request), [*request["known"]]
    positions, moves = game.solitaires, [*game.moves_made, None]
    if not (has_chances(positions[0]) and aims_at_a_win(game)):
        raise BadInput(_("This deal has no graph."))
    if len(known) > len(positions):
        raise BadInput(_("The graph is longer than the deal."))
    wanted = range(len(known), len(positions))[:_POSITIONS_A_REQUEST]
    for done, at in enumerate(wanted):
        task = weighed(positions[at], moves[at], game.deal.goals)
        known.append((yield from part(task, done / len(wanted), (done + 1) / len(wanted))))
    steps = [_step(game, known, at) for at in range(len(known))]
    costly = [at for at, step in enumerate(steps) if step["cost"]]
    worst = sorted(costly, key=lambda at: -steps[at]["cost"])[:_WORST_MARKED]
    summary = None
    if len(known) == len(positions):
        solved = yield from part(coaches.solution(positions[0]), 1, 1)
        summary = summed_up(game, steps, winnable=solved.winnable is not False)
    return {"known": known, "steps": steps, "worst": worst, "summary": summary}


def _step(game: Game, known: list[Weighed], at: int) -> GraphStep:
    chance, chosen, luck, say = known[at]["chance"], known[at]["chosen"], 0, ""
    cost = chance - chosen if known[at]["costly"] else 0
    positions = game.solitaires
    if at + 1 < len(known) and shows_a_card(positions[at], game.moves_made[at], positions[at + 1]):
        luck = known[at + 1]["chance"] - chosen
    unlucky = luck <= -_NOTABLE_LUCK
    if cost:
        say = _("That cut your chance from {before}% to {after}%.", before=chance, after=chosen)
    elif unlucky:
        say = _("Bad luck: what turned up left you {after}%.", after=chosen + luck)
    elif luck >= _NOTABLE_LUCK:
        say = _("Good luck: what turned up gave you {after}%.", after=chosen + luck)
    return {
        "chance": chance,
        "cost": cost,
        "luck": luck,
        "unlucky": unlucky,
        "say": say,
    }


def summed_up(game: Game, steps: list[GraphStep], *, winnable: bool) -> str:
    if not winnable:
        return _("This deal can't be won, so no decision of yours lost it.")
    left = steps[-1]["chance"]
    stopped = game.status == "playing" and left > 0
    cost, luck = sum(step["cost"] for step in steps), sum(step["luck"] for step in steps)
    if cost:
        at = max(range(len(steps)), key=lambda at: steps[at]["cost"])
        before = steps[at]["chance"]
        lost_by = "decisions" if cost > -luck else "cards"
        sentence = _WORST_DECISION[
            "won" if game.position.won else "stopped" if stopped else lost_by
        ]
        return _(
            sentence, number=at + 1, before=before, after=before - steps[at]["cost"], left=left
        )
    if game.position.won:
        return _("You won, and none of your decisions cost much.")
    if stopped:
        return _("You stopped with a chance of {left}%, and no decision had cost much.", left=left)
    if (most := max(step["chance"] for step in steps)) < _FAIR_CHANCE:
        return _("No decision cost much: your chance was never above {most}%.", most=max(most, 1))
    return _("The cards fell badly: none of your decisions cost much.")


TASKS = {"graph": graph}
