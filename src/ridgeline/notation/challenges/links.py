"""Writes and reads a challenge's link: a version, a block for the deal, and one for each try.

Nothing here knows whether a try keeps to the rules.
"""

import re
from binascii import crc_hqx
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ridgeline.cards import DECK
from ridgeline.errors import BadInput, NewerVersion, TooLarge
from ridgeline.games import rules_of
from ridgeline.games.options import Value, spelled
from ridgeline.games.rules import Rules
from ridgeline.i18n import _
from ridgeline.notation.challenges.bits import BitReader, BitWriter, CutShort, Damaged
from ridgeline.notation.challenges.steps import one_of, read_entry, write_entry

VERSION = "1"
TRY_LIMIT = 8
# Characters of an address, of which the site's own name may take 100.
ADDRESS_LIMIT = 8_000
_PATH_LIMIT = ADDRESS_LIMIT - 100
STEP_LIMIT = 4_000  # in all tries together
TICK = 100  # milliseconds: times are kept in tenths of a second

_LINK = re.compile(r"/(\w{1,30})/?(?:\?[^#\s]*)?(?:#|%23|%2523)(.*)", re.DOTALL)
_ESCAPE = re.compile(r"%(?:25)?([0-9A-Fa-f]{2})")

Source = Literal["number", "daily", "level", "cards"]
_SOURCES: tuple[Source, ...] = get_args(Source)


class NamedDeal(NamedTuple):
    """A daily deal is named by its day alone, and a level by its number, so neither is forged."""

    rules: type[Rules]
    options: tuple[tuple[str, Value], ...]
    source: Source
    number: int = 0  # of the deal or the level, or the day's ordinal
    cards: tuple[str, ...] = ()


class Try(NamedTuple):
    nickname: str
    log: tuple[tuple[str, int], ...]  # each entry, with its time in milliseconds
    clock: int
    repeat: bool  # there was an earlier try
    revealed: bool  # the player had seen the solution


class ReadLink(NamedTuple):
    deal: NamedDeal
    tries: list[Try]
    # Why some tries could not be read, or nothing.
    fault: str


def is_challenge(text: str) -> bool:
    found = _LINK.search(text)
    return bool(found and found[2][:1].isdigit())


def written(deal: NamedDeal, tries: Sequence[Try]) -> str:
    """The path of the link, as "/tripeaks#1…"."""
    head = _deal_block(deal, len(tries))
    path = f"/{deal.rules.id}#{VERSION}{head}" + "".join(_try_block(one, head) for one in tries)
    steps = sum(len(one.log) for one in tries)
    if len(path) > _PATH_LIMIT or steps > STEP_LIMIT:
        message = _(
            "{steps:,} moves are too many for a link, which has room for {limit:,} characters.",
            steps=steps,
            limit=ADDRESS_LIMIT,
        )
        raise TooLarge(message)
    return path


def read_link(text: str) -> ReadLink:
    """From a link or its path, with whatever stands around it. Without its deal it is refused."""
    if len(text) > 4 * ADDRESS_LIMIT:  # an escape makes three characters of one
        raise _too_long()
    if not (found := _LINK.search(text)):
        raise BadInput(_("That is not the link of a challenge."))
    rules = rules_of(found[1].lower())
    fragment = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), found[2])
    fragment = re.sub("[^0-9A-Za-z]", "", fragment)
    if fragment[:1].isdigit() and fragment[0] > VERSION:
        raise _newer()
    try:
        if fragment[:1] not in VERSION:
            raise Damaged
        bits = BitReader(fragment[1:], rules.id)
        count, deal = bits.fixed(4), _read_deal(bits, rules)
        if count > TRY_LIMIT:
            raise Damaged
    except (CutShort, Damaged) as fault:
        raise BadInput(_words_for(fault)) from None
    head, tries, rest = fragment[1 : len(fragment) - len(bits.rest)], list[Try](), bits.rest
    try:
        while len(tries) < count:
            bits = BitReader(rest[:_PATH_LIMIT], head)
            tries.append(_read_try(bits, STEP_LIMIT - sum(len(one.log) for one in tries)))
            rest = bits.rest
    except (CutShort, Damaged) as fault:
        return ReadLink(deal, tries, _words_for(fault))
    return ReadLink(deal, tries, "")


def _words_for(fault: Exception) -> str:
    if isinstance(fault, CutShort):
        return _(
            "This link has been cut short. Ask for it again, or copy all of it from the message "
            "and paste it into “Enter a deal”."
        )
    return _("This link has been changed on its way, and can't be read whole. Ask for it again.")


def _too_long() -> TooLarge:
    return TooLarge(_("This link is longer than any challenge can be."))


def _newer() -> NewerVersion:
    return NewerVersion(
        _("This challenge is from a newer version of Ridgeline. Update Ridgeline to open it.")
    )


def option_code(key: str, value: Value) -> int:
    return crc_hqx(f"{key}={spelled(value)}".encode(), 0)


def _deal_block(deal: NamedDeal, tries: int) -> str:
    bits = BitWriter()
    bits.fixed(tries, 4)
    defaults = deal.rules.with_defaults({})
    chosen = [(key, value) for key, value in deal.options if value != defaults[key]]
    bits.number(len(chosen))
    for key, value in chosen:
        bits.fixed(option_code(key, value), 16)
    bits.number(_SOURCES.index(deal.source))
    bits.fixed(deal.number, 31)
    for card in deal.cards:
        bits.fixed(DECK.index(card), 6)
    return bits.block(deal.rules.id)


def _read_deal(bits: BitReader, rules: type[Rules]) -> NamedDeal:
    known = {option_code(o.key, value): (o.key, value) for o in rules.offers for value in o.choices}
    codes = [bits.fixed(16) for _code in range(bits.number())]
    source, number, cards = bits.number(), bits.fixed(31), []
    if source >= len(_SOURCES) or not known.keys() >= {*codes}:
        raise _newer()
    while not bits.at_end:
        cards.append(one_of(DECK, bits.fixed(6)))
    options = rules.with_defaults(dict(known[code] for code in codes))
    return NamedDeal(rules, tuple(options.items()), _SOURCES[source], number, tuple(cards))


def _try_block(one: Try, head: str) -> str:
    bits, ticks = BitWriter(), 0
    bits.text(one.nickname)
    bits.fixed(one.repeat << 1 | one.revealed, 2)
    bits.number(len(one.log), 6)
    for entry, time in one.log:
        write_entry(bits, entry)
        bits.number(time // TICK - ticks, 4)
        ticks = time // TICK
    bits.number(one.clock // TICK - ticks)
    return bits.block(head)


def _read_try(bits: BitReader, most_steps: int) -> Try:
    nickname, repeat, revealed = bits.text(), bool(bits.fixed(1)), bool(bits.fixed(1))
    log, time, steps = [], 0, bits.number(6)
    if steps > most_steps:
        raise _too_long()
    for _step in range(steps):
        entry = read_entry(bits)
        time += bits.number(4) * TICK
        log.append((entry, time))
    return Try(nickname, tuple(log), time + bits.number() * TICK, repeat, revealed)
