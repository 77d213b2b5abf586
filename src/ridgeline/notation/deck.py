"""Checks typed cards against the game's deck, and fills in the suits that were left out."""

from collections import Counter
from collections.abc import Sequence

from ridgeline.cards import RANK_NAMES, RANKS, a_rank, name_of
from ridgeline.errors import BadInput
from ridgeline.notation.rows import Typed

_LISTED = 6


def listed(items: Sequence[str], between: str = ", ") -> str:
    shown = [*items[:_LISTED], f"{len(items) - _LISTED} more"] if len(items) > _LISTED else items
    return " and ".join(filter(None, [between.join(shown[:-1]), shown[-1]]))


def _too_often(name: str, cards: list[Typed]) -> str:
    times = "twice" if len(cards) == 2 else f"{len(cards)} times"
    return f"The {name} is there {times}: at {listed([card.place for card in cards], '; ')}."


def _surplus(typed: list[Typed], deck: Sequence[str]) -> str | None:
    allowed, ranks = Counter(deck), Counter(card[0] for card in deck)
    for card, times in Counter(c.rank + c.suit for c in typed if c.suit).items():
        if times > allowed[card]:
            same = [c for c in typed if c.rank + c.suit == card]
            if not allowed[card]:
                return f"At {same[0].place}, the {name_of(card)} is not in this game's deck."
            return _too_often(name_of(card), same)
    for rank, times in Counter(c.rank for c in typed).items():
        if times > ranks[rank]:
            return _too_often(RANK_NAMES[RANKS.index(rank)], [c for c in typed if c.rank == rank])
    return None


def _missing(typed: list[Typed], spare: list[str]) -> str | None:
    bare = Counter(card.rank for card in typed if not card.suit)
    lacking = Counter(card[0] for card in spare) - bare
    names = [f"the {name_of(card)}" for card in dict.fromkeys(spare) if not bare[card[0]]]
    names += [a_rank(RANKS.index(rank)) for rank in lacking.elements() if bare[rank]]
    if not names:
        return None
    text = listed(names)
    return f"{text[0].upper()}{text[1:]} {'is' if len(names) == 1 else 'are'} missing."


def named_cards(typed: list[Typed], deck: Sequence[str], *, any_suit: bool) -> tuple[str, ...]:
    """With `any_suit`, a bare rank takes the first suit that no other card has."""
    if not typed:
        raise BadInput(f"There are no cards here. A deal has {len(deck)}, written as 7H or 10♠.")
    spare = [*(Counter(deck) - Counter(c.rank + c.suit for c in typed)).elements()]
    faults = [fault for fault in (_surplus(typed, deck), _missing(typed, spare)) if fault]
    if len(typed) != len(deck):
        faults.insert(0, f"A deal has {len(deck)} cards, and this one has {len(typed)}.")
    if faults:
        raise BadInput(" ".join(faults))
    cards = []
    for card in typed:
        if card.suit:
            cards.append(card.rank + card.suit)
            continue
        choices = [other for other in spare if other[0] == card.rank]
        if not any_suit and len(set(choices)) > 1:
            raise BadInput(f"At {card.place}, the suit is left out, and suits matter in this game.")
        cards.append(choices[0])
        spare.remove(choices[0])
    return tuple(cards)
