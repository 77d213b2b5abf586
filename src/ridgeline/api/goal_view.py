"""What the page is told about a deal's goals."""

from typing import Literal, TypedDict

from ridgeline.games.goals import Goal
from ridgeline.games.golf import Golf
from ridgeline.i18n import _, ngettext
from ridgeline.play.game import Game

GoalState = Literal["open", "met", "impossible"]


class GoalView(TypedDict):
    words: str
    state: GoalState
    done: int
    needed: int


def goal_views(game: Game) -> list[GoalView]:
    position = game.position
    return [_view(goal, position) for goal in game.deal.goals] if isinstance(position, Golf) else []


def _view(goal: Goal, position: Golf) -> GoalView:
    done, needed = goal.progress(position)
    state: GoalState = (
        "met" if goal.is_met(position) else "open" if goal.is_possible(position) else "impossible"
    )
    return GoalView(words=goal.words(position), state=state, done=max(done, 0), needed=needed)


def changes_in_words(before: list[GoalView], game: Game) -> list[str]:
    """For a screen reader. Once no move is left, the stars say it all."""
    words = []
    for old, new in zip(before, goal_views(game), strict=True):
        if old["state"] == new["state"]:
            continue
        if new["state"] == "met":
            words.append(_("Star earned: {goal}.", goal=new["words"]))
        elif new["state"] == "open":
            words.append(_("Possible again: {goal}.", goal=new["words"]))
        elif game.status == "playing":
            words.append(_("No longer possible: {goal}.", goal=new["words"]))
    if before and (words or game.status != "playing"):
        words.append(ngettext("{n} star of 3.", "{n} stars of 3.", game.stars))
        if game.stars == len(before) and game.status == "playing":
            words.append(_("You can play on, or stop here."))
    return words
