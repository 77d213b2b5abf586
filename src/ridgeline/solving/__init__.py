"""The body of `ridgeline solve`: one deal drawn and solved, or a range of them counted."""

import errno
import os
import sys

from ridgeline.cards import deal_number
from ridgeline.coach.coaches import COACHES
from ridgeline.coach.typed import read_deal, stated_options
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.games.options import Options
from ridgeline.games.solitaire import Solitaire
from ridgeline.solving.printing import print_deal, print_range
from ridgeline.solving.ranges import deal_range
from ridgeline.solving.sources import text_of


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
    try:
        if deals is not None:
            print_range(rules, options, deal_range(deals), as_json=as_json)
        elif deal is not None:
            number = deal_number(deal)
            print_deal(rules.numbered(number, **options), options, number, as_json=as_json)
        else:
            text = text_of(file)
            options = rules.with_defaults({**stated_options(rules, text), **given})
            print_deal(
                rules.dealt(read_deal(rules, text, options), options),
                options,
                None,
                as_json=as_json,
            )
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno != errno.EPIPE and (os.name, error.errno) != ("nt", errno.EINVAL):
            raise
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
