"""What a player can choose for the next deal, given what is chosen so far."""

from functools import cache
from typing import NotRequired, TypedDict

from ridgeline.api.game_view import Picture, picture
from ridgeline.api.request import WithSave, WithSettings, saved_game, settings_of
from ridgeline.api.validation import Operations, Unchecked
from ridgeline.deals import winnable
from ridgeline.errors import BadInput, quoted
from ridgeline.games import rules_of
from ridgeline.games.options import Option, Options, Value
from ridgeline.games.rules import Rules
from ridgeline.games.solitaire import Solitaire
from ridgeline.i18n import _

_GRADE, _LAYOUT = "deals", "layout"

# Each card's x and y, and whether it is free.
Outline = list[tuple[float, float, bool]]


class ChoicesRequest(WithSave, WithSettings):
    # What the player has picked and not yet dealt, by the settings' keys.
    picked: NotRequired[Unchecked[dict[str, Value]]]


class Choice(TypedDict):
    key: str
    # As it would take effect.
    value: Value
    offered: list[Value]
    # It does nothing under the other choices.
    idle: bool
    # For a choice of layouts: one for each that is offered.
    outlines: list[Outline]


class ChoicesReply(TypedDict):
    choices: list[Choice]
    # A deal under these choices.
    picture: Picture
    # The settings to change, for New game to deal what is shown.
    changes: list[tuple[str, Value]]


def choices(request: ChoicesRequest) -> ChoicesReply:
    """It starts from the settings, or from the rules of the request's save."""
    rules, settings = rules_of(request.get("game")), settings_of(request)
    options = saved_game(request).deal.options if "save" in request else settings.options_for(rules)
    grades = winnable.deals_option(rules)
    known = {f"{rules.id}.{option.key}": option for option in (*rules.offers, *grades)}
    chosen = {_GRADE: settings.grade_for(rules), **options} | _checked(request, known)
    options = {key: chosen[key] for key in options}

    shown = [rule_choice(rules, option, options) for option in rules.offers]
    variant = rules.variant(options)
    if grades and (offered := winnable.offered_grades(variant)):
        grade = winnable.nearest_grade(variant, str(chosen[_GRADE]))
        shown.insert(0, _choice(rules, _GRADE, grade, [winnable.RANDOM, *offered]))
    opening = rules.numbered(1, **options)
    return {
        "choices": shown,
        "picture": picture(opening) if isinstance(opening, Solitaire) else [],
        "changes": [(k, chosen[o.key]) for k, o in known.items() if chosen[o.key] != settings[k]],
    }


def _checked(request: ChoicesRequest, known: dict[str, Option]) -> dict[str, Value]:
    picked = request.get("picked", {})
    if not isinstance(picked, dict) or picked.keys() - known.keys():
        raise BadInput(_("{value} are not choices of this game.", value=quoted(picked)))
    return {known[key].key: known[key].checked(value) for key, value in picked.items()}


def _choice(rules: type[Rules], key: str, value: Value, offered: list[Value]) -> Choice:
    return Choice(key=f"{rules.id}.{key}", value=value, offered=offered, idle=False, outlines=[])


def rule_choice(rules: type[Rules], option: Option, options: Options) -> Choice:
    choice = _choice(rules, option.key, options[option.key], [*option.choices])
    if not option.applies(options):
        return {**choice, "value": option.default, "idle": True}
    if option.key == _LAYOUT:
        return {**choice, "outlines": [_outline(rules, name) for name in option.choices]}
    return choice


@cache
def _outline(rules: type[Rules], layout: Value) -> Outline:
    opening = rules.numbered(1, **{_LAYOUT: layout})
    piles = opening.table()["piles"] if isinstance(opening, Solitaire) else []
    cards = (card for pile in piles if pile["zone"] == "board" for card in pile["cards"])
    return [(card["x"], card["y"], card.get("free", False)) for card in cards]


OPERATIONS: Operations = {"choices": choices}
