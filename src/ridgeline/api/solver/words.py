"""The solver's goals and verdicts in words, for its page and for the command."""

from ridgeline.coach.partial.advice import Advice, Prospect
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.coach.partial.goals import Rank, Score, SolverGoal
from ridgeline.games.golf import Golf
from ridgeline.i18n import N_, _, figure, ngettext

_MOST_OF_A_RANK = (
    N_("The most aces"), N_("The most 2s"), N_("The most 3s"), N_("The most 4s"), N_("The most 5s"),
    N_("The most 6s"), N_("The most 7s"), N_("The most 8s"), N_("The most 9s"), N_("The most 10s"),
    N_("The most jacks"), N_("The most queens"), N_("The most kings"),
)  # fmt: skip

# What is known of a goal: to clear the board, and to reach a score.
_CERTAIN = N_("A win is certain."), N_("A score of {score} is certain.")
_IN_ANY_CASE = (
    N_("It can be won, whatever the unknown cards are."),
    N_("A score of {score} can be reached, whatever the unknown cards are."),
)
_IMPOSSIBLE = N_("This deal can't be won."), N_("A score of {score} is impossible.")
_NOT_FROM_HERE = (
    N_("It can't be won from here."),
    N_("A score of {score} can't be reached from here."),
)
_AFTER_RESTART = (
    N_("After a restart, a win is certain."),
    N_("After a restart, that score is certain."),
)


def goal_words(goal: SolverGoal) -> str:
    if isinstance(goal, Rank):
        return _(_MOST_OF_A_RANK[goal.rank])
    if not isinstance(goal, Score):
        return _("Clear the board")
    return (
        _("A score of {score}", score=figure(goal.points)) if goal.points else _("The best score")
    )


def verdict(deal: PartialDeal, advice: Advice) -> list[str]:
    """Whole sentences, the main one first."""
    here, again, goal = advice.here, advice.restarted, advice.here.goal
    end = deal.position.after_moves(advice.moves)
    if (wanted := goal.wanted) is None:
        return [_still_unknown(deal)] if advice.look else _as_much_as_possible(deal, advice, end)

    def said(forms: tuple[str, str]) -> str:
        return _(forms[isinstance(goal, Score)], score=figure(wanted))

    if here.reachable is None:
        return [_still_unknown(deal)]
    if here.reachable:
        return [said(_CERTAIN if here.settled else _IN_ANY_CASE)]
    if not again or again.reachable is False:
        return [said(_IMPOSSIBLE), *([_outcome(goal, end)] if advice.moves else [])]
    return [said(_NOT_FROM_HERE), *([said(_AFTER_RESTART)] if again.settled else [])]


def _still_unknown(deal: PartialDeal) -> str:
    count = len(deal.unknown.places)
    return ngettext("{n} card is still unknown.", "{n} cards are still unknown.", count)


def _outcome(goal: SolverGoal, end: Golf) -> str:
    if isinstance(goal, Score):
        if end.won:
            return _("These moves win with a score of {score}.", score=figure(end.untimed_score))
        return _("These moves score {score}, without a win.", score=figure(end.untimed_score))
    if isinstance(goal, Rank):
        return ngettext(
            "You clear {n} card of this rank in all.",
            "You clear {n} cards of this rank in all.",
            goal.played(end),
        )
    return ngettext("These moves leave {n} card.", "These moves leave {n} cards.", len(end.left))


def _as_much_as_possible(deal: PartialDeal, advice: Advice, end: Golf) -> list[str]:
    here, goal = advice.here, advice.here.goal
    if advice.restart and advice.restarted:
        return [_so_far(goal, end), _better(deal.restarted(), advice.restarted)]
    sentences = [_outcome(goal, end)]
    if (advice.restarted or here).most > here.sure.value:
        sentences.append(_("With the cards that are still unknown, more may be possible."))
    elif advice.without_win:
        score = figure(advice.without_win)
        sentences.append(_("No win scores more, but {score} is possible without one.", score=score))
    else:
        sentences.append(_("That is the best possible."))
    return sentences


def _so_far(goal: SolverGoal, end: Golf) -> str:
    """Names no moves, since the page shows none beside a restart."""
    if isinstance(goal, Rank):
        count = goal.played(end)
        return ngettext("This try clears {n} of them.", "This try clears {n} of them.", count)
    if end.won:
        return _("This try wins with only {score}.", score=figure(end.untimed_score))
    return _("This try scores {score}, without a win.", score=figure(end.untimed_score))


def _better(again: PartialDeal, prospect: Prospect) -> str:
    if isinstance(prospect.goal, Rank):
        return ngettext(
            "After a restart you can clear {n}.",
            "After a restart you can clear {n}.",
            prospect.sure.value,
        )
    score = again.position.after_moves(prospect.sure.moves).untimed_score
    if again.position.after_moves(prospect.sure.moves).won:
        return _("After a restart you can win with {score}.", score=figure(score))
    return _("After a restart you can score {score}.", score=figure(score))
