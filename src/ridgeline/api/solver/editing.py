"""Makes one change to what has been entered, and describes the outcome."""

from dataclasses import replace
from typing import Literal, TypedDict

from ridgeline.api.revealed import WithHistory, remembering
from ridgeline.api.solver.view import SolverView, entry_order, solver_view
from ridgeline.api.validation import Unchecked
from ridgeline.cards import DECK, GONE, RANKS, UNKNOWN
from ridgeline.coach.golf.observation import Layout, slots_in
from ridgeline.errors import BadInput
from ridgeline.games.options import Value
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields
from ridgeline.notation import read_freecell, read_partial_deal, stated_options
from ridgeline.play.deal import Deal
from ridgeline.profile.solver_entry import (
    GAMES,
    GONE_MARK,
    UNKNOWN_MARK,
    Entry,
    StoredEntry,
    as_ranks,
    offers,
)

_NO_ID = "0" * 16


class NamedCard(TypedDict):
    place: int
    # A rank's letter, or the mark of an unknown or a gone card.
    rank: str


class SolverChange(TypedDict, total=False):
    game: str
    options: Unchecked[dict[str, Value]]
    goal: str
    # Advised moves that have been made, as the places of their cards.
    played: list[int]
    card: NamedCard
    text: str
    action: Literal["solve", "restart", "empty"]


class SolverRequest(WithHistory, total=False):
    entry: Unchecked[StoredEntry | None]
    change: SolverChange


class SolverReply(TypedDict):
    entry: StoredEntry
    view: SolverView
    # The card to name next.
    cursor: int | None
    say: str
    # The device's list of deals whose solution was shown, if it changes.
    revealed: list[str] | None


def edit_entry(request: SolverRequest) -> SolverReply:
    before = Entry.read(request["entry"]) if "entry" in request else Entry()
    change = request.get("change", {})
    entry, say = _changed(before, change), ""
    if entry.is_golf:
        entry.solver_goal()
        if (made := len(entry.deal().moves)) < len(entry.played):
            say = _("That changes a move that was made, so the board has gone back to before it.")
            entry = replace(entry, played=entry.played[:made])
    solved = _whole_deal(entry) if entry.solving else None
    return {
        "entry": entry.to_json(),
        "view": solver_view(entry),
        "cursor": _cursor(entry, change["card"]["place"] if "card" in change else None),
        "say": say,
        "revealed": remembering(request, solved) if solved else None,
    }


def _changed(entry: Entry, change: SolverChange) -> Entry:
    fields = Fields(change, N_("request"))
    if "game" in change and fields.one_of("game", GAMES) != entry.game:
        entry = Entry(change["game"])
    if "options" in change:
        given = fields.get("options", dict)
        checked = {o.key: o.checked(given[o.key]) for o in offers(entry.rules) if o.key in given}
        entry = _with_options(entry, checked)
    if "goal" in change:
        entry = replace(entry, goal=change["goal"])
    if "played" in change:
        played = [*entry.played, *fields.list("played", len(DECK))]
        entry = Entry.read({**entry.to_json(), "played": played})
    if "card" in change:
        card = fields.part("card")
        rank = card.one_of("rank", [*RANKS, UNKNOWN_MARK, GONE_MARK])
        entry = _with_card(entry, card.whole("place", 0, len(DECK) - 1), rank)
    if "text" in change:
        entry = _from_text(entry, change["text"])
    match change.get("action"):
        case "solve":
            return replace(entry, solving=True)
        case "restart":
            cards = entry.deal().restarted().cards
            ranks = as_ranks(cards) if GONE_MARK in entry.ranks else entry.ranks
            return replace(entry, ranks=ranks, played=())
        case "empty":
            return entry.emptied()
    return entry


def _with_options(entry: Entry, options: dict[str, Value]) -> Entry:
    """The cards of one layout mean nothing in another."""
    new = replace(entry, chosen={**entry.options, **options})
    return new if new.options.get("layout") == entry.options.get("layout") else new.emptied()


def _with_card(entry: Entry, place: int, rank: str) -> Entry:
    """A card that is gone takes all before it along, and one that is back brings all after it."""
    opening, ranks = entry.deal().opening, [*entry.ranks]
    waste = opening.waste[0]
    if place == waste and rank == GONE_MARK:
        raise BadInput(_("The waste always has a top card."))
    if place < waste:
        layout = Layout(opening.golf_rules)
        earlier, later = [*slots_in(layout.over[place])], [*slots_in(layout.beneath[place])]
    else:
        earlier = [*range(waste + 1, place)]
        later = [*range(place + 1, len(ranks))] if place > waste else []
    ranks[place] = rank
    for other in earlier if rank == GONE_MARK else ():
        ranks[other] = GONE_MARK
    for other in later if rank != GONE_MARK else ():
        ranks[other] = ranks[other].replace(GONE_MARK, UNKNOWN_MARK)
    return replace(entry, ranks="".join(ranks))


def _from_text(entry: Entry, text: str) -> Entry:
    if not entry.is_golf:
        read_freecell(text, entry.options)
        return replace(entry, text=text, solving=True)
    entry = replace(entry.emptied(), chosen={**entry.options, **stated_options(entry.rules, text)})
    blank = entry.deal()
    cards = read_partial_deal(blank.rules, text, blank.options)
    return replace(entry, ranks=as_ranks(cards), solving=True)


def _cursor(entry: Entry, named: int | None) -> int | None:
    """While solving, the advice says which card comes next, once all that show are named."""
    if not entry.is_golf:
        return None
    deal = entry.deal()
    if entry.solving:
        return next(iter(deal.to_look_at()), None)
    order = entry_order(deal.opening)
    if named is None:
        return next((place for place in order if deal.cards[place] == UNKNOWN), None)
    rest = order[order.index(named) + 1 :]
    return next((place for place in rest if deal.cards[place] != GONE), None)


def _whole_deal(entry: Entry) -> Deal | None:
    if not entry.is_golf:
        cards = read_freecell(entry.text, entry.options).cards
    elif {UNKNOWN, GONE} & {*(cards := entry.deal().cards)}:
        return None
    return Deal(_NO_ID, entry.rules, entry.rules.with_defaults(entry.options), cards)
