"""Describes what has been entered, as cards to tap, and the choices beside them."""

from typing import Literal, TypedDict

from ridgeline.api.choices import Choice, rule_choice
from ridgeline.api.solver.words import goal_words
from ridgeline.cards import GONE, RANK_NAMES, RANKS, SUITS, UNKNOWN, name_of, rank_of
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.words import translated
from ridgeline.i18n import _
from ridgeline.notation import read_freecell
from ridgeline.profile.solver_entry import GAMES, UNKNOWN_MARK, Entry, offers

# In FreeCell, the rows from the cells to the columns.
_SHELF_ROWS = 2


class SolverCard(TypedDict):
    place: int
    x: float
    y: float
    # A rank's letter, a whole card in FreeCell, or nothing.
    face: str
    state: Literal["known", "deduced", "unknown", "gone", "played", "vacant"]
    label: str


class PadKey(TypedDict):
    rank: str
    # How many cards of it have yet to be named.
    left: int


class SolverView(TypedDict):
    games: list[str]
    name: str
    goal: str
    choices: list[Choice]
    tableau: list[SolverCard]
    # Only TriPeaks and Ridge have these.
    waste: SolverCard | None
    stock: list[SolverCard]
    pad: list[PadKey]
    # Something has been entered; and this try has begun, or cards were gone before it.
    entered: bool
    begun: bool


def solver_view(entry: Entry) -> SolverView:
    rules, options = entry.rules, entry.rules.with_defaults(entry.options)
    view: SolverView = {
        "games": [*GAMES],
        "name": " · ".join([_(rules.name), *rules.numbered(1, **options).rules_in_force()]),
        "goal": "",
        "choices": [rule_choice(rules, option, options) for option in offers(rules)],
        "tableau": [],
        "waste": None,
        "stock": [],
        "pad": [],
        "entered": entry != entry.emptied(),
        "begun": False,
    }
    if not entry.is_golf:
        if entry.text:
            return {**view, "tableau": freecell_cards(read_freecell(entry.text, options))}
        return {**view, "tableau": [*map(_blank, freecell_cards(rules.numbered(1)))]}
    deal = entry.deal()
    cards = [_card(entry, deal, place) for place in range(len(deal.cards))]
    known = [card[0] for card in deal.cards]
    waste, top = deal.opening.waste[0], deal.position.waste[-1]
    on_top: SolverCard = {**cards[top], "label": _label(_("waste"), deal.cards[top])}
    if on_top["state"] == "played":
        on_top["state"] = "known" if on_top["face"] else "unknown"
    return {
        **view,
        "goal": goal_words(entry.solver_goal()),
        "tableau": cards[:waste],
        "waste": on_top,
        "stock": cards[waste + 1 :],
        "pad": [{"rank": rank, "left": len(SUITS) - known.count(rank)} for rank in RANKS],
        "begun": deal.restarted() != deal,
    }


def entry_order(opening: Golf) -> list[int]:
    """The cards that show in a new deal, the waste, the stock; then the others, from the bottom."""
    fresh = opening.dealt(opening.cards, opening.options)
    hidden = [slot for slot in sorted(fresh.left) if not fresh.shows(slot)]
    hidden.sort(key=lambda slot: -fresh.golf_rules.slots[slot].y)
    return [*sorted(filter(fresh.shows, fresh.left)), *fresh.waste, *fresh.stock, *hidden]


def place_name(deal: PartialDeal, place: int) -> str:
    slots = deal.opening.golf_rules.slots
    if place < len(slots):
        return translated(slots[place].where)
    return (
        _("stock, card {number}", number=place - len(slots)) if place > len(slots) else _("waste")
    )


def _label(place: str, card: str) -> str:
    if card == UNKNOWN:
        return _("Unknown, {place}", place=place)
    if card == GONE:
        return _("Gone, {place}", place=place)
    return _("{card}, {place}", card=_(RANK_NAMES[rank_of(card)]), place=place)


def _card(entry: Entry, deal: PartialDeal, place: int) -> SolverCard:
    slots, card = deal.opening.golf_rules.slots, deal.cards[place]
    x, y = (slots[place].x, slots[place].y) if place < len(slots) else (0, 0)
    label = _label(place_name(deal, place), card)
    shown = SolverCard(place=place, x=x, y=y, face=card[0], state="known", label=label)
    if card in (UNKNOWN, GONE):
        shown["face"], shown["state"] = "", "unknown" if card == UNKNOWN else "gone"
    elif entry.ranks[place] == UNKNOWN_MARK:
        shown["state"] = "deduced"
    if place in deal.position.waste:
        shown["state"], shown["label"] = "played", _("{card}, played", card=label)
    return shown


def _blank(card: SolverCard) -> SolverCard:
    return {**card, "face": "", "state": "unknown", "label": _("Unknown")} if card["face"] else card


def freecell_cards(position: Solitaire) -> list[SolverCard]:
    cards: list[SolverCard] = []
    for pile in position.table()["piles"]:
        x, top = pile["x"], _SHELF_ROWS if pile.get("column") else 0
        showing = pile["cards"] if pile.get("column") else pile["cards"][-1:]
        if not showing:
            place, label = -len(cards) - 1, pile["label"]
            cards.append(SolverCard(place=place, x=x, y=top, face="", state="vacant", label=label))
        for y, card in enumerate(showing, top):
            face, label = card["card"], card.get("label") or name_of(card["card"])
            cards.append(
                SolverCard(place=card["key"], x=x, y=y, face=face, state="known", label=label)
            )
    return cards
