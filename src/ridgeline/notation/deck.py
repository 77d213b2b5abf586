"""Checks typed cards against the game's deck, and fills in the suits that were left out."""

from collections import Counter
from collections.abc import Sequence

from ridgeline.cards import RANKS, a_rank, card_as_subject, the_card
from ridgeline.errors import BadInput
from ridgeline.i18n import N_, _, listed, ngettext
from ridgeline.notation.rows import TypedCard, wrong_count

_LISTED = 6
# For the start of a sentence.
_THE_RANK = (
    N_("The ace"), N_("The 2"), N_("The 3"), N_("The 4"), N_("The 5"), N_("The 6"), N_("The 7"),
    N_("The 8"), N_("The 9"), N_("The 10"), N_("The jack"), N_("The queen"), N_("The king"),
)  # fmt: skip
_A_RANK = (
    N_("An ace"), N_("A 2"), N_("A 3"), N_("A 4"), N_("A 5"), N_("A 6"), N_("A 7"), N_("An 8"),
    N_("A 9"), N_("A 10"), N_("A jack"), N_("A queen"), N_("A king"),
)  # fmt: skip


def _first_few(items: list[str]) -> list[str]:
    more = len(items) - _LISTED
    return [*items[:_LISTED], ngettext("{n} more", "{n} more", more)] if more > 0 else items


def _too_often(card: str, same: list[TypedCard]) -> str:
    *others, last = _first_few([each.place for each in same])
    places = listed(["; ".join(others), last] if others else [last])  # a place has a comma in it
    if len(same) == 2:
        return _("{card} is there twice: at {places}.", card=card, places=places)
    return ngettext(
        "{card} is there {n} time: at {places}.",
        "{card} is there {n} times: at {places}.",
        len(same),
        card=card,
        places=places,
    )


def _surplus(typed: list[TypedCard], deck: Sequence[str]) -> str | None:
    allowed, ranks = Counter(deck), Counter(card[0] for card in deck)
    for card, times in Counter(c.rank + c.suit for c in typed if c.suit).items():
        if times > allowed[card]:
            same = [c for c in typed if c.rank + c.suit == card]
            if allowed[card]:
                return _too_often(card_as_subject(card), same)
            message = _("At {place}, {card} is not in this game's deck.")
            return message.format(place=same[0].place, card=the_card(card))
    for rank, times in Counter(c.rank for c in typed).items():
        if times > ranks[rank]:
            same = [c for c in typed if c.rank == rank]
            return _too_often(_(_THE_RANK[RANKS.index(rank)]), same)
    return None


def _missing(typed: list[TypedCard], spare: list[str]) -> str | None:
    bare = Counter(card.rank for card in typed if not card.suit)
    lacking = Counter(card[0] for card in spare) - bare
    cards = [card for card in dict.fromkeys(spare) if not bare[card[0]]]
    ranks = [RANKS.index(rank) for rank in lacking.elements() if bare[rank]]
    # Only the first name starts the sentence.
    names = [card_as_subject(card) for card in cards[:1]] or [_(_A_RANK[r]) for r in ranks[:1]]
    names += [*map(the_card, cards), *map(a_rank, ranks)][1:]
    if not names:
        return None
    return ngettext(
        "{cards} is missing.", "{cards} are missing.", len(names), cards=listed(_first_few(names))
    )


def named_cards(typed: list[TypedCard], deck: Sequence[str], *, any_suit: bool) -> tuple[str, ...]:
    """With `any_suit`, a bare rank takes the first suit that no other card has."""
    if not typed:
        raise BadInput(
            _("There are no cards here. A deal has {count}, written as 7H or 10♠.", count=len(deck))
        )
    spare = [*(Counter(deck) - Counter(c.rank + c.suit for c in typed)).elements()]
    faults = [fault for fault in (_surplus(typed, deck), _missing(typed, spare)) if fault]
    if len(typed) != len(deck):
        faults.insert(0, wrong_count(len(deck), len(typed)))
    if faults:
        raise BadInput(" ".join(faults))
    cards = []
    for card in typed:
        if card.suit:
            cards.append(card.rank + card.suit)
            continue
        choices = [other for other in spare if other[0] == card.rank]
        if not any_suit and len(set(choices)) > 1:
            message = _("At {place}, the suit is left out, and suits matter in this game.")
            raise BadInput(message.format(place=card.place))
        cards.append(choices[0])
        spare.remove(choices[0])
    return tuple(cards)
