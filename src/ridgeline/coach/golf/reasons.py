"""Says why a hint's move is good, in one sentence that the player can check on the table."""

from collections.abc import Sequence

from ridgeline.cards import the_rank
from ridgeline.coach.golf.observation import Observation, Run, slots_in
from ridgeline.games.goals import Goal
from ridgeline.games.golf import Golf, GolfRules
from ridgeline.i18n import _, listed, ngettext


def goal_met_by(position: Golf, run: Run, goals: Sequence[Goal]) -> Goal | None:
    """All the run's cards are in view, so this tells nothing that is hidden."""
    if not goals or len(run) == len(position.left):
        return None
    after = position.after_moves(position.cards[slot] for slot in run)
    return next((goal for goal in goals if goal.is_met(after) and not goal.is_met(position)), None)


def goal_reason(position: Golf, run: Run, goal: Goal) -> str:
    if len(run) == 1:
        return _("Earns a star: “{goal}”.", goal=goal.words(position))
    return ngettext(
        "Earns a star with {n} more card: “{goal}”.",
        "Earns a star with {n} more cards: “{goal}”.",
        len(run) - 1,
        goal=goal.words(position),
    )


def reason(observation: Observation, run: Run, streak: int) -> str:
    """For the first move of `run`, with `streak` cards played since the last draw."""
    if not run:
        return _for_drawing(observation)
    if len(run) == observation.left.bit_count():
        if len(run) == 1:
            return _("Clears the last card.")
        return ngettext(
            "Wins: the last {n} card plays.", "Wins: the last {n} cards play in a row.", len(run)
        )
    after = observation.after_play(run[0])
    freed = after.free & ~observation.free
    turned = len(observation.face_down(freed))
    if len(run) > 2 or (len(run) == 2 and not turned):
        if streak:
            return ngettext(
                "Keeps the streak going: {n} more can follow.",
                "Keeps the streak going: {n} more can follow.",
                len(run) - 1,
            )
        return _("Starts a streak of {n}.", n=len(run))
    if turned > 2:
        return ngettext("Turns up {n} card.", "Turns up {n} cards.", turned)
    if turned:
        return _("Turns up a card.") if turned == 1 else _("Turns up two cards.")
    if freed:
        ranks = sorted({observation.ranks[slot] for slot in slots_in(freed)})
        return _("Frees {cards} under it.", cards=listed([*map(the_rank, ranks)]))
    rules = observation.layout.rules
    if not observation.layout.covered[run[0]]:
        return _("Clears a column.") if _is_in_columns(rules) else _("Clears a peak.")
    if rules.open:
        return _("Brings a covered card closer to being free.")
    return _("Brings a face-down card closer to turning up.")


def _is_in_columns(rules: GolfRules) -> bool:
    """Where peaks pay they are called peaks, whatever their shape."""
    return not rules.streak_scoring and all(
        rules.slots[cover].x == slot.x for slot in rules.slots for cover in slot.under
    )


def _for_drawing(observation: Observation) -> str:
    ranks = {observation.ranks[slot] for slot in observation.plays()}
    if not ranks:
        return _("No card fits, so draw.")
    return ngettext(
        "Draw: {cards} may be worth more later.",
        "Draw: {cards} may be worth more later.",
        len(ranks),
        cards=listed([*map(the_rank, sorted(ranks))]),
    )
