"""Why a move of Hearts or Spades is good, in words that a beginner can learn from.

The strong bot chooses by playing out deals, which explains nothing. So a reason is a fact about
its move that the seat's observation proves, or one that it makes likely, which says "probably".
"""

from collections.abc import Sequence

from ridgeline.coach.bots.reasons import hearts, spades
from ridgeline.games.tricks import Observation
from ridgeline.i18n import _

_GAMES = {"hearts": hearts.reasons, "spades": spades.reasons}


def reason_for(game: str, observation: Observation, move: str, names: Sequence[str]) -> str:
    """One or two sentences. `names` are by seat."""
    if observation.phase == "playing" and len(observation.legal) == 1:
        return _("It is the only card that you may play.")
    sentences = [*filter(None, _GAMES[game](observation, move, names))]
    return " ".join(sentences[:2]) or _(
        "No simple rule decides this. It is the strong bot's choice."
    )
