"""Says why a hint's move is good, in one sentence that the player can check on the table."""

from ridgeline.cards import RANK_NAMES
from ridgeline.coach.golf.observation import Observation, Run


def reason(sight: Observation, run: Run, streak: int) -> str:
    """For the first move of `run`, with `streak` cards played since the last draw."""
    if not run:
        return _for_drawing(sight)
    if len(run) == sight.left.bit_count():
        if len(run) == 1:
            return "Clears the last card."
        return f"Wins: the last {len(run)} cards play in a row."
    after = sight.after_play(run[0])
    freed = after.free & ~sight.free
    turned = len(sight.face_down(freed))
    if len(run) > 2 or (len(run) == 2 and not turned):
        if streak:
            return f"Keeps the streak going: {len(run) - 1} more can follow."
        return f"Starts a streak of {len(run)}."
    if turned:
        return "Turns up a card." if turned == 1 else "Turns up two cards."
    if freed:
        return f"Frees the {RANK_NAMES[sight.ranks[freed.bit_length() - 1]]} under it."
    if not sight.layout.covered[run[0]]:
        return "Clears a column." if sight.layout.rules.open else "Clears a peak."
    return "Brings a face-down card closer to turning up."


def _for_drawing(sight: Observation) -> str:
    ranks = {sight.ranks[slot] for slot in sight.plays()}
    if not ranks:
        return "Nothing plays, so draw."
    names = " and the ".join(RANK_NAMES[rank] for rank in sorted(ranks))
    return f"Draw: the {names} may be worth more later."
