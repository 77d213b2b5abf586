"""The body of `ridgeline solve`: one deal drawn and solved, or a range of them counted."""

from ridgeline.cards import GONE, UNKNOWN, deal_number
from ridgeline.cli.solve.input_text import text_of
from ridgeline.cli.solve.partial import print_partial
from ridgeline.cli.solve.printing import print_deal, print_range
from ridgeline.cli.solve.ranges import deal_range
from ridgeline.coach.coaches import COACHES
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.games.freecell import FreeCell
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.solitaire import Solitaire
from ridgeline.notation import read_deal, read_freecell, read_partial_deal, stated_options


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
    goal: str,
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
    for_a_win = goal.strip().lower() == "clear"
    if not for_a_win and (deals is not None or not issubclass(rules, Golf)):
        raise BadInput("--goal is for a single deal of TriPeaks or Ridge. Otherwise it is clear.")
    if deals is not None:
        print_range(rules, options, deal_range(deals), as_json=as_json)
        return
    number = None if deal is None else deal_number(deal)
    if number:
        cards = rules.numbered(number, **options).cards
    else:
        text = text_of(file)
        options = rules.with_defaults({**stated_options(rules, text), **given})
        if rules is FreeCell:
            print_deal(read_freecell(text, options), options, None, as_json=as_json)
            return
        cards = (
            read_partial_deal(rules, text, options)
            if issubclass(rules, Golf)
            else read_deal(rules, text, options)
        )
    if issubclass(rules, Golf) and (not for_a_win or {UNKNOWN, GONE} & {*cards}):
        print_partial(PartialDeal(rules, options, cards), goal, number, as_json=as_json)
    else:
        print_deal(rules.dealt(cards, options), options, number, as_json=as_json)
