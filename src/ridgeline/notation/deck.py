"""Checks typed cards against the game's deck, and fills in the suits that were left out."""

from collections import Counter
from collections.abc import Sequence

from ridgeline.cards import GONE, RANKS, a_rank, card_as_subject, the_card
from ridgeline.errors import BadInput, NeedsSolver, quoted
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.i18n import N_, _, listed, ngettext
from ridgeline.notation.lines import TypedCard
from ridgeline.notation.rows import Typed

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
            fault = _too_often(_(_THE_RANK[RANKS.index(rank)]), same)
            if any("0" in word.replace("10", "") for word in {c.word for c in same if not c.suit}):
                return f"{fault} {_('Among bare ranks 0 is a ten: write ? for an unknown card.')}"
            return fault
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


def check_cards(typed: Typed, deck: Sequence[str]) -> None:
    """Each card is there once, or has a mark in its place."""
    cards = typed.cards
    if not cards:
        message = _("There are no cards here. A deal has {count}, written as 7H or 10♠.")
        raise BadInput(f"{message.format(count=len(deck))} {typed.left_out}".strip())
    known = [card for card in cards if not card.is_mark]
    faults = [_surplus(known, deck)]
    if len(known) == len(cards):
        faults.append(_missing(known, _spare(known, deck)))
    if len(cards) != len(deck):
        count = _("A deal has {wanted} cards, and this one has {found}.")
        faults = [count.format(wanted=len(deck), found=len(cards)), *faults, typed.left_out]
    if any(faults):
        raise BadInput(" ".join(filter(None, faults)))


def check_no_marks(cards: list[TypedCard], *, solver_takes: bool) -> None:
    if not (marks := [card for card in cards if card.is_mark]):
        return
    mark = next((card for card in marks if card.rank == GONE), marks[0])
    if mark.rank == GONE:
        message = _(
            "At {place}, {word} stands for a card that is gone, so this is a game in progress. "
            "The solver takes it, but a new game needs the deal as it starts."
        )
    elif solver_takes:
        message = _(
            "At {place}, {word} stands for an unknown card. "
            "The solver takes it, but a new game needs every card, the face-down ones too."
        )
    else:
        message = _(
            "At {place}, {word} stands for an unknown card. "
            "Every card is needed, the face-down ones too."
        )
    refusal = NeedsSolver if solver_takes else BadInput
    raise refusal(message.format(place=mark.place, word=quoted(mark.word)))


def check_options(rules: type[Rules], options: Options, cards: list[TypedCard]) -> None:
    """Name the option under which the cards would be the game's deck."""
    typed = Counter(card.rank + card.suit for card in cards if card.suit)
    misfits = (typed - Counter(rules.deck(options))).total()
    for option in rules.offers if misfits else ():
        for value, name in (option.choices or {}).items():
            deck = rules.deck({**options, option.key: value})
            if 4 * (typed - Counter(deck)).total() < misfits:
                message = _(
                    "These cards are the deck of another option. Choose “{option}: {name}”, "
                    "which is {key}={value} in a command or a link."
                )
                raise BadInput(
                    message.format(
                        option=_(option.label), name=_(name), key=option.key, value=value
                    )
                )


def _spare(typed: list[TypedCard], deck: Sequence[str]) -> list[str]:
    return [*(Counter(deck) - Counter(c.rank + c.suit for c in typed)).elements()]


def named_cards(typed: list[TypedCard], deck: Sequence[str], *, any_suit: bool) -> tuple[str, ...]:
    """With `any_suit`, a bare rank takes the first suit that no other card has."""
    spare, cards = _spare(typed, deck), []
    for card in typed:
        if card.suit or card.is_mark:
            cards.append(card.rank + card.suit)
            continue
        choices = [other for other in spare if other[0] == card.rank]
        if not any_suit and len(set(choices)) > 1:
            message = _("At {place}, the suit is left out, and suits matter in this game.")
            raise BadInput(message.format(place=card.place))
        cards.append(choices[0])
        spare.remove(choices[0])
    return tuple(cards)
