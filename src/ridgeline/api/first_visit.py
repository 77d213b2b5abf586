"""Chooses the deals that are guided, and deals a newcomer's first TriPeaks.

A game's deals are guided until the player has moved in one. A deal from a link never is.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import wraps
from typing import Any, cast

from ridgeline.api import guide
from ridgeline.api.dealing import NewRequest, OpenRequest, dealt
from ridgeline.api.links import names_a_deal
from ridgeline.api.played import Played, PlayRequest
from ridgeline.api.request import settings_of
from ridgeline.api.validation import Operations
from ridgeline.games import GAMES
from ridgeline.games.tripeaks import TriPeaks
from ridgeline.play import cache
from ridgeline.play.deal import Deal
from ridgeline.play.origin import CHOSEN, PRACTICE, Origin
from ridgeline.profile.guidance import Guidance, begun, read_guidance

# One card fits, then another that turns a card up, then none, and then one after the draw.
EASY_DEAL = 3193


def with_guidance(operations: Operations) -> Operations:
    """The same handlers, with guidance added to each reply that shows a deal."""

    def guided(operation: str) -> Callable[[Any], Any]:
        @wraps(operations[operation])
        def handle(request: Any) -> Any:
            reply = cast(Played, operations[operation](request))
            wanted = "view" in reply and ("guidance" in request or "playedGames" in request)
            return _guided(operation, request, reply) if wanted else reply

        return handle

    return {operation: guided(operation) for operation in operations}


def _guided(operation: str, request: PlayRequest, reply: Played) -> Played:
    stored = read_guidance(request.get("guidance"))
    # A damaged record ends all guidance.
    state = deepcopy(stored) or begun(request.get("playedGames", [*GAMES]))
    name = reply["view"]["game"]
    if name not in state["known"] and not reply["view"]["touched"]:
        reply = _start(operation, request, reply, state)
    if state["deals"].get(name) == reply["view"]["id"]:
        game = cache.take(reply["save"])
        if game.touched and name not in state["known"]:
            state["known"].append(name)
        in_steps = state["newcomer"] and game.deal.rules is TriPeaks
        if words := guide.step(game) if in_steps else guide.line(game):
            reply["guide"] = words
        cache.put(game)
    return reply if state == stored else {**reply, "guidance": state}


def _start(operation: str, request: PlayRequest, reply: Played, state: Guidance) -> Played:
    """Makes the reply's untouched deal the guided one, unless a link brought it."""
    game = cache.take(reply["save"])
    deal = game.deal
    cache.put(game)
    link = cast(OpenRequest, request).get("link", {}) if operation == "open" else None
    chosen_here = link is not None and request.get("fromPage", False)
    if deal.origin == CHOSEN:
        # A reload keeps a link's deal as it is, but Play asks for no deal in particular.
        wanted = chosen_here and not names_a_deal(link or {})
    elif deal.origin.daily or deal.origin.level:
        wanted = chosen_here
    else:
        wanted = deal.origin != PRACTICE and not deal.origin.challenge
    if not wanted:
        return reply
    due = operation in ("open", "new") and state["newcomer"] and not state["easyDealt"]
    if due and (easy := _easy_deal(cast(NewRequest, request), deal)):
        reply = {**reply, **dealt(request, easy, None)}
        state["easyDealt"] = True
    state["deals"][deal.rules.id] = reply["view"]["id"]
    return reply


def _easy_deal(request: NewRequest, deal: Deal) -> Deal | None:
    """What takes the place of an ordinary TriPeaks, unless the player chose a layout or grade."""
    if deal.key != TriPeaks.id or deal.origin.grade in ("medium", "hard"):
        return None
    options = settings_of(request).options_for(TriPeaks)
    if TriPeaks.other_layout(options):
        return None
    easy = Deal.of(request["id"], TriPeaks, options, EASY_DEAL)
    return replace(easy, origin=Origin("graded", "easy"))
