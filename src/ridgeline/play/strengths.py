"""How well each bot of Hearts or Spades plays, as a player chooses it and a save holds it."""

from ridgeline.coach.bots import Strength
from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import N_, _

__all__ = ["NAMES", "NOTES", "STRONGEST", "USUAL", "Strength", "checked", "three_checked"]

STRONGEST: Strength = "strong"
NAMES: dict[Strength, str] = {
    "beginner": N_("Beginner"),
    "middle": N_("Average"),
    "strong": N_("Strong"),
}
# Beside a bot's name at the table.
NOTES: dict[Strength, str] = {
    "beginner": N_("beginner bot"),
    "middle": N_("average bot"),
    "strong": N_("strong bot"),
}
# Of the three other seats, from the player's left.
USUAL: tuple[Strength, ...] = (STRONGEST,) * 3


def checked(value: object) -> Strength:
    for strength in NAMES:
        if value == strength:
            return strength
    raise BadInput(_("There is no bot of strength {value}.", value=quoted(value)))


def three_checked(values: object) -> tuple[Strength, ...]:
    if not isinstance(values, list) or len(values) != len(USUAL):
        raise BadInput(_("{value} are not the strengths of three bots.", value=quoted(values)))
    return tuple(map(checked, values))
