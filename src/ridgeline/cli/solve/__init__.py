"""The body of `ridgeline solve`: one deal drawn and solved, or a range of them counted."""

from ridgeline.cards import deal_number
from ridgeline.cli.solve.input_text import text_of
from ridgeline.cli.solve.printing import print_deal, print_range
from ridgeline.cli.solve.ranges import deal_range
from ridgeline.coach.coaches import COACHES
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.games.options import Options
from ridgeline.games.solitaire import Solitaire
from ridgeline.notation import read_deal, stated_options


def _options(rules: type[Solitaire], chosen: list[str]) -> Options:
    offers = {option.key: option for option in rules.offers}
    pairs = (text.partition("=") for text in chosen)
    return {k: offers[k].from_link(v) if k in offers else v for k, _, v in pairs}


def solve(
    game: str,
    file: str | None,
    deal: str | None,
    deals: str | None,
    chosen: list[str],
    *,
    as_json: bool,
) -> None:
    rules = rules_of(game.lower())
    if not issubclass(rules, Solitaire):
        raise BadInput(f"{rules.name} is played with others, and has no solver.")
    if rules.id not in COACHES:
        raise BadInput(f"{rules.name} has no solver.")
    given = _options(rules, chosen)
    options = rules.with_defaults(given)
    if sum(source is not None for source in (file, deal, deals)) > 1:
        raise BadInput("Give only one of FILE, --deal and --deals.")
    if deals is not None:
        print_range(rules, options, deal_range(deals), as_json=as_json)
    elif deal is not None:
        number = deal_number(deal)
        print_deal(rules.numbered(number, **options), options, number, as_json=as_json)
    else:
        text = text_of(file)
        options = rules.with_defaults({**stated_options(rules, text), **given})
        position = rules.dealt(read_deal(rules, text, options), options)
        print_deal(position, options, None, as_json=as_json)
