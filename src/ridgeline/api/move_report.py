"""What the page is told about a solitaire's last move or undo: its points, cheer and words."""

from typing import Literal, TypedDict

from ridgeline.api.goal_view import GoalView, changes_in_words, goal_views
from ridgeline.cards import the_card
from ridgeline.games.events import CardUncovered, Event
from ridgeline.i18n import _, listed, ngettext
from ridgeline.play.course import cards_left
from ridgeline.play.game import Game


class MoveReport(TypedDict):
    kind: Literal["move", "undo"]
    points: int
    # The points are worth showing.
    notable: bool
    cheer: str | None
    # The cards that then moved by themselves, in order.
    followers: list[int]
    say: str


def play(game: Game, move: str, *, safe_cards: bool) -> MoveReport:
    """Make a move, and those that follow by themselves."""
    before, score, goals = game.solitaires[-1], game.score, goal_views(game)
    game.play(move)
    words = [game.solitaires[-1].told(move, before)]
    moved, followers = {point.get("card") for point in before.pointer(move)}, []
    for follower in game.solitaires[-1].followers(move, safe_cards=safe_cards):
        position = game.solitaires[-1]
        game.follow(follower)
        points = position.pointer(follower)
        followers.append(points[0]["card"])
        moved.update(point.get("card") for point in points)
    if followers:
        count = len(followers)
        words.append(
            ngettext(
                "{n} more card moved automatically.", "{n} more cards moved automatically.", count
            )
        )
    now = game.solitaires[-1]
    if cheer := now.cheer(before):
        words.append(cheer)
    if cards := _uncovered(now.events(before), moved):
        words.append(_("Uncovered: {cards}.", cards=listed(cards)))
    return {**_report(game, "move", score, goals, words), "cheer": cheer, "followers": followers}


def undo(game: Game) -> MoveReport:
    before, score, goals = game.solitaires[-1], game.score, goal_views(game)
    game.undo()
    now, words = game.solitaires[-1], [_("Move undone.")]
    if cards := _uncovered(now.events(before), set()):
        words.append(_("Back: {cards}.", cards=listed(cards)))
    words += [f"{pile['label']}." for pile in now.table()["piles"] if pile["id"] == "waste"]
    return _report(game, "undo", score, goals, words)


def _uncovered(events: list[Event], moved: set[int | None]) -> list[str]:
    return [the_card(e.card) for e in events if isinstance(e, CardUncovered) and e.key not in moved]


def _report(
    game: Game,
    kind: Literal["move", "undo"],
    score_before: int,
    goals_before: list[GoalView],
    words: list[str],
) -> MoveReport:
    score, status = game.score, game.status
    course = game.reached.course
    if course:  # a hole counts cards, and its points are not shown
        if score != score_before and not game.final:
            words.append(ngettext("{n} card left.", "{n} cards left.", cards_left(game.position)))
        score_before = score
    elif score != score_before:
        words.append(_("Score {score}.", score=score))
    if course and game.final:
        words.append(_("The hole counts {score}.", score=course.scores[-1]))
    elif status != "playing":
        words.append(_("You won!") if status == "won" else _("No moves left."))
    words += changes_in_words(goals_before, game)
    return {
        "kind": kind,
        "points": score - score_before,
        "notable": score - score_before not in (0, -game.solitaires[-1].move_cost),
        "cheer": None,
        "followers": [],
        "say": " ".join(words),
    }
