"""The requests that lay cards out and store nothing: a sequence of moves, and a typed-in deal."""

from contextlib import suppress
from typing import Annotated, NotRequired, TypedDict

from ridgeline.api.game_view import Picture, View, link, picture, title, view
from ridgeline.api.links import LinkRequest, link_in, linked_deal
from ridgeline.api.request import WithSave, saved_game, settings_of
from ridgeline.api.validation import Operations, Unchecked, at_most
from ridgeline.cards import name_of
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.games.options import Options, spelled
from ridgeline.games.rules import Rules
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.table import PileView, Point
from ridgeline.i18n import N_, _, listed
from ridgeline.json_fields import Fields
from ridgeline.notation import TEXT_LIMIT, read_deal, stated_options
from ridgeline.play.deal import Deal
from ridgeline.play.game import LOG_LIMIT, Game

_PILE_NAMES = {"stock": N_("Stock"), "waste": N_("Waste")}
_AT_THE_END = {
    "won": N_("Won."),
    "stuck": N_("No moves left."),
    "playing": N_("The moves end here."),
}


class MoveSequence(TypedDict):
    name: str
    moves: list[str]
    # The step to show first.
    start: int


class ReplayRequest(WithSave):
    moves: Annotated[list[str], at_most(LOG_LIMIT)]
    at: int
    showHidden: NotRequired[bool]


class SpreadPile(TypedDict):
    name: str
    # From the top card.
    cards: list[str]
    # Their names, for a screen reader.
    label: str


class ReplayStep(TypedDict):
    view: View
    say: str
    point: NotRequired[list[Point]]
    # With the hidden cards shown: those that the player saw face down, and what piles hold.
    hidden: NotRequired[list[int]]
    piles: NotRequired[list[SpreadPile]]


class ReadRequest(LinkRequest):
    game: str
    text: str
    # The deal on the table, if its rules came with a link. They then stand for the settings.
    save: NotRequired[Unchecked[str]]


class Preview(TypedDict):
    game: str
    name: str
    # It was given by a number or a link, and not by its cards.
    named: bool
    link: str
    picture: Picture
    piles: list[SpreadPile]
    # Already ended, for a review. Only a solitaire has one.
    save: str | None


def replay(request: ReplayRequest) -> ReplayStep:
    """The table after the first `at` of `moves`, with the next one pointed out."""
    saved, moves = saved_game(request), request["moves"]
    game, at = Game(saved.deal), Fields(request, N_("request")).whole("at", 0, len(moves))
    for move in moves[:at]:
        game.play(move)
    position = game.solitaires[-1]
    step: ReplayStep = {"view": view(game), "say": _(_AT_THE_END[game.status])}
    if request.get("showHidden"):
        if not saved.final:
            raise BadInput(_("A deal is reviewed once it is over."))
        step["piles"] = _face_down_piles(position)
        step["hidden"] = _turn_up(step["view"], position)
    if at < len(moves):
        game.play(moves[at])  # only a legal move can be pointed out
        instruction = position.instruction(moves[at])
        step["say"] = _("Move {number}: {instruction}.", number=at + 1, instruction=instruction)
        step["point"] = position.pointer(moves[at])
    return step


def hides_cards(position: Solitaire) -> bool:
    return any("card" not in card for pile in position.table()["piles"] for card in pile["cards"])


def _face_down_piles(position: Solitaire) -> list[SpreadPile]:
    return [
        _spread(position, pile)
        for pile in position.table()["piles"]
        if pile.get("stacked") and any("card" not in card for card in pile["cards"])
    ]


def _spread(position: Solitaire, pile: PileView) -> SpreadPile:
    name = _(_PILE_NAMES[pile["id"]]) if pile["id"] in _PILE_NAMES else pile["label"]
    cards = [position.cards[card["key"]] for card in reversed(pile["cards"])]
    return {"name": name, "cards": cards, "label": listed([*map(name_of, cards)])}


def _turn_up(shown: View, position: Solitaire) -> list[int]:
    """Changes the view so that every card of the tableau can be read. Returns those it turned."""
    turned = []
    for pile in shown["piles"]:
        if pile.get("stacked"):
            continue
        for depth, card in enumerate(pile["cards"]):
            if pile.get("column"):
                card["y"] = depth
            if "card" not in card:
                card["card"] = position.cards[card["key"]]
                card["label"] = _("{card}, face down", card=name_of(card["card"]))
                turned.append(card["key"])
    shown["open"] |= not any(pile.get("column") for pile in shown["piles"])
    return turned


def read_typed(request: ReadRequest) -> Preview:
    """The deal as it was understood: to look at, to play, and to review."""
    rules, text = rules_of(request["game"]), request["text"]
    found = link_in(text, rules) if len(text) <= TEXT_LIMIT else None
    if found is None:
        return _preview(_from_cards(request, rules, text), face_up=True)
    # A link beside a whole deal's cards is only a note on where they came from.
    with suppress(BadInput):
        return _preview(_from_cards(request, rules, found.rest), face_up=True)
    parameters = found.parameters
    if found.is_number and found.rules is rules:
        parameters |= {key: spelled(value) for key, value in _on_table(request).items()}
    deal = linked_deal(request, found.rules, parameters, is_number=found.is_number)
    return _preview(deal, face_up=False)


def _on_table(request: ReadRequest) -> Options:
    if "save" not in request:
        return {}
    return saved_game({"save": request["save"], "game": request["game"]}).deal.options


def _from_cards(request: ReadRequest, rules: type[Rules], text: str) -> Deal:
    chosen = _on_table(request) or settings_of(request).options_for(rules)
    options = stated_options(rules, text) or chosen
    return Deal(request["id"], rules, options, read_deal(rules, text, options))


def _preview(deal: Deal, *, face_up: bool) -> Preview:
    """Hidden cards are shown only to a player who has typed them."""
    game = Game(deal)
    opening, received = game.position, deal.origin.challenge
    preview: Preview = {
        "game": deal.rules.id,
        "name": " · ".join([_(deal.rules.name), title(deal), *opening.rules_in_force()]),
        "named": not face_up,
        "link": received.link if received else link(deal, every_option=True),
        "picture": [],
        "piles": [],
        "save": None,
    }
    if not isinstance(opening, Solitaire):
        return preview
    game.open_review()
    for pile in reversed(opening.table()["piles"]):
        if face_up and pile.get("stacked") and pile["cards"]:
            preview["piles"].append(_spread(opening, pile))
    return {**preview, "picture": picture(opening, face_up=face_up), "save": game.save()}


OPERATIONS: Operations = {
    "replay": replay,
    "read": read_typed,
}
