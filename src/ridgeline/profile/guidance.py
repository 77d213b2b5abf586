"""Which games a device's player has yet to be shown how to play."""

from typing import TypedDict

from ridgeline.errors import BadInput
from ridgeline.json_fields import Fields


class Guidance(TypedDict):
    # The player had played nothing when this record was begun.
    newcomer: bool
    # The easy TriPeaks deal has been dealt.
    easyDealt: bool
    # The games that need no more guidance than that of a deal in `deals`.
    known: list[str]
    # For each game, the id of its guided deal.
    deals: dict[str, str]


def begun(played: list[str]) -> Guidance:
    """For a player who has results or waiting deals of these games."""
    return {"newcomer": not played, "easyDealt": False, "known": sorted({*played}), "deals": {}}


def read_guidance(data: object) -> Guidance | None:
    """None if it is damaged, which must not keep a deal from opening."""
    try:
        fields = Fields(data, "guidance")
        deals = fields.part("deals")
        return {
            "newcomer": fields.flag("newcomer"),
            "easyDealt": fields.flag("easyDealt"),
            "known": [game for game in fields.get("known", list) if isinstance(game, str)],
            "deals": {game: deals.id(game) for game in deals},
        }
    except BadInput:
        return None
