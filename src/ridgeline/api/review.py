"""The review of a deal that is over: its moves, and what the solver proves about them."""

from typing import TypedDict

from ridgeline.api.goal_view import goal_views
from ridgeline.api.replay import MoveSequence, hides_cards
from ridgeline.api.request import WithSave, saved_game
from ridgeline.api.validation import Operations
from ridgeline.coach import coaches
from ridgeline.coach.decisions import has_chances
from ridgeline.coach.review import Review, review
from ridgeline.coach.task import Task, part
from ridgeline.errors import BadInput
from ridgeline.games.goals import ClearBoard, WinWithStock
from ridgeline.i18n import N_, _, ngettext
from ridgeline.play.game import Game
from ridgeline.play.saves import load

# By whether the deal can be won after the hint's move.
_HINT_DIFFERED = {
    True: N_("The hint suggests {move}, which keeps the win."),
    False: N_("That was bad luck: the hint suggests {move}, which loses too."),
    None: N_("The hint suggests {move}. The solver can't tell if that wins."),
}


class ReviewRequest(TypedDict):
    save: str


class Recap(TypedDict):
    """What needs no search, so that the screen can open at once."""

    own: MoveSequence
    hidesCards: bool
    hasSolver: bool
    hasGraph: bool


class ReviewReply(TypedDict):
    # In a deal with goals: the stars, and the goals that were not met.
    stars: list[str]
    # The verdict first. Empty if no goal asks for a win.
    findings: list[str]
    # The moves of a win, which begins with as many of the player's as are proved to keep one.
    win: list[str]
    kept: int | None
    # After so many of the player's moves, it is proved that no win was left.
    lostAt: int | None
    threeStars: MoveSequence | None


def ended_game(request: ReviewRequest) -> Game:
    game = load(request["save"])
    if not game.final:
        raise BadInput(_("A deal is reviewed once it is over."))
    return game


def aims_at_a_win(game: Game) -> bool:
    """Clearing the board is no aim of a level unless a goal asks for it."""
    goals = game.deal.goals
    return not goals or any(isinstance(goal, ClearBoard | WinWithStock) for goal in goals)


def recap(request: WithSave) -> Recap:
    game = saved_game(request)
    opening = game.solitaires[0]
    return {
        "own": {"name": _("Your moves"), "moves": game.moves_made, "start": 0},
        "hidesCards": hides_cards(opening),
        "hasSolver": opening.id in coaches.COACHES,
        "hasGraph": bool(game.moves_made) and has_chances(opening) and aims_at_a_win(game),
    }


def review_deal(request: ReviewRequest) -> Task[ReviewReply]:
    game = ended_game(request)
    made, goals = game.moves_made, game.deal.goals
    reply = ReviewReply(stars=[], findings=[], win=[], kept=None, lostAt=None, threeStars=None)
    if aims_at_a_win(game):
        found = yield from part(review(game.solitaires, made, goals), 0, 0.5 if goals else 1)
        reply["findings"], reply["lostAt"] = _findings(game, found), found.lost_at
        if found.winnable:
            reply["win"], reply["kept"] = [*made[: found.kept], *found.rescue], found.kept
    if goals:
        reply["stars"] = _about_stars(game)
        if moves := (yield from part(coaches.win_with_all_stars(game.opening, goals), 0.5, 1)):
            reply["threeStars"] = {"name": _("The way to three stars"), "moves": moves, "start": 0}
    return reply


def _about_stars(game: Game) -> list[str]:
    if not game.moves_made:
        return [_("All three stars can be earned in one try.")]
    missed = [goal["words"] for goal in goal_views(game) if goal["state"] != "met"]
    if not missed:
        return [_("You earned all three stars.")]
    earned = ngettext("You earned {n} star of 3.", "You earned {n} stars of 3.", game.stars)
    return [earned, *(_("Not met: {goal}.", goal=words) for words in missed)]


def _findings(game: Game, found: Review) -> list[str]:
    if game.position.won:
        return [_("You won this deal.")]
    if found.winnable is None and game.position.id not in coaches.COACHES:
        return [_("This game has no solver, so it is unknown whether the deal could be won.")]
    if found.winnable is None:
        return [_("The solver found no win, and could not rule one out.")]
    if not found.winnable:
        return [_("This deal can't be won."), _("No order of play clears it, so no move lost it.")]
    if not game.moves_made:
        return [_("This deal can be won.")]
    return [_("This deal could have been won."), *_how_it_was_lost(game, found)]


def _how_it_was_lost(game: Game, found: Review) -> list[str]:
    position = game.solitaires[found.kept]
    better = position.doing(found.rescue[0])
    if found.kept == len(game.moves_made):
        return [_("When you stopped, you could still win by {move} next.", move=better)]
    if not found.threw:
        still_there = _(
            "At move {number} you could still win, by {move}.", number=found.kept + 1, move=better
        )
        return [still_there, _("The solver can't tell if you could after that.")]
    played = game.moves_made[found.kept]
    if has_chances(position):  # the graph says whether the player could have known
        return [
            _(
                "Someone who saw every card could still have won at move {number}, by {better}.",
                better=better,
                number=found.kept + 1,
            )
        ]
    mistake = _(
        "You lost it at move {number}, by {move}. You could have won by {better}.",
        number=found.kept + 1,
        move=position.doing(played),
        better=better,
    )
    if not hides_cards(position):
        return [mistake]
    if found.hinted is None:
        return [mistake, _("That was bad luck: the hint saw nothing better.")]
    if found.hinted == played:
        return [mistake, _("That was bad luck: the hint would have done the same.")]
    return [mistake, _(_HINT_DIFFERED[found.hint_wins], move=position.doing(found.hinted))]


OPERATIONS: Operations = {"recap": recap}
TASKS = {"review": review_deal}
