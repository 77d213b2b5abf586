"""Which deals a player has been shown the solution of. Playing one again sets no records."""

from binascii import crc32
from dataclasses import replace
from typing import Annotated, TypedDict

from ridgeline.api.validation import Unchecked, at_most
from ridgeline.games.options import Options
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game
from ridgeline.play.origin import PRACTICE
from ridgeline.profile.results import PAGE_LIMIT, read_unless_damaged

REVEALED_LIMIT = 1_000


class WithHistory(TypedDict, total=False):
    # The device's list of checksums.
    revealed: Unchecked[list[str]]
    # The stored results of the deal whose `number` the last reply gave.
    earlier: Annotated[list[object], at_most(PAGE_LIMIT)]


def checksum(deal: Deal) -> str:
    """The same for a deal by its number, its date or its cards, under any options but the layout.

    Suits are left out: TriPeaks and Ridge may be typed without them, and Spider's are an option.
    """
    ranks = "".join(card[0] for card in deal.cards)
    board = deal.rules.other_layout(deal.options) or deal.rules.id
    return f"{crc32(f'{board} {ranks}'.encode()):08x}"


def _remembered(request: WithHistory) -> list[str]:
    """Damage to this list must not keep a deal from opening, so what is damaged is left out."""
    stored = request.get("revealed")
    entries = stored[-REVEALED_LIMIT:] if isinstance(stored, list) else []
    return [entry for entry in entries if isinstance(entry, str)]


def remembering(request: WithHistory, deal: Deal) -> list[str]:
    """The device's list, with this deal as its newest entry."""
    newest = checksum(deal)
    return [*(entry for entry in _remembered(request) if entry != newest), newest][-REVEALED_LIMIT:]


def marked(request: WithHistory, deal: Deal, left: Game | None = None) -> Deal:
    """The deal, marked if the device's list or the game that it replaces shows it was revealed."""
    known = _remembered(request)
    if left and (left.reviewed or left.deal.revealed or left.deal.origin == PRACTICE):
        known.append(checksum(left.deal))
    return replace(deal, revealed=True) if known and checksum(deal) in known else deal


def with_history(request: WithHistory, deal: Deal) -> Deal:
    """The deal, marked by the earlier results of its number, which may be another device's."""
    earlier = [
        result.data
        for result in map(read_unless_damaged, request.get("earlier", []))
        if result and result.options is not None and _has_layout_of(deal, result.options)
    ]
    revealed = any(result.get("reviewed") or result.get("revealed") for result in earlier)
    return replace(deal, repeat=deal.repeat or bool(earlier), revealed=deal.revealed or revealed)


def _has_layout_of(deal: Deal, options: Options) -> bool:
    return deal.rules.other_layout(options) == deal.rules.other_layout(deal.options)
