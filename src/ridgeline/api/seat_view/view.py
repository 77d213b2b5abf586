"""Puts a seat's view together, and tells a move to a screen reader."""

from collections.abc import Sequence
from typing import Literal

from ridgeline.api.seat_view.hearts import HeartsWords
from ridgeline.api.seat_view.players import Names, Player, around, faces, names_for
from ridgeline.api.seat_view.prompt import prompt_for
from ridgeline.api.seat_view.shapes import HandCard, Match, SeatView, TrickView
from ridgeline.api.seat_view.sheet import score_sheet
from ridgeline.api.seat_view.spades import SpadesWords
from ridgeline.api.seat_view.words import GameWords
from ridgeline.cards import name_of, the_card
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import END, Observation, Trick, Tricks
from ridgeline.i18n import _


def words_of(position: Tricks) -> GameWords:
    if isinstance(position, Hearts):
        return HeartsWords(position)
    assert isinstance(position, Spades)
    return SpadesWords(position)


def seat_view(position: Tricks, seat: int, players: Sequence[Player], say: str = "") -> Match:
    seen, waiting = position.observation(seat), position.waiting()
    names, words, drawn = names_for(players, seat), words_of(position), faces(players)
    my_play = position.phase == "playing" and seat in waiting
    received = [] if seen.tricks else [card for card in seen.received if card in seen.hand]

    def trick_view(trick: Trick) -> TrickView:
        cards = [
            ((trick.leader + n - seat) % 4, card, name_of(card))
            for n, card in enumerate(trick.cards)
        ]
        return {
            "cards": cards,
            "winner": None if trick.winner is None else (trick.winner - seat) % 4,
        }

    def hand_card(card: str) -> HandCard:
        view: HandCard = {"card": card, "label": name_of(card)}
        if my_play:
            view["legal"] = card in seen.legal
        if card in received:
            view["received"] = True
        return view

    def player_view(other: int) -> SeatView:
        passed = None
        if position.passed[other] and seen.receiver is not None:
            # All pass in the same direction.
            passed = (other + seen.receiver - 2 * seat) % 4, len(position.passed[other])
        return {
            "name": players[other].name or _("You"),
            "note": _(players[other].note),
            "role": _("Partner") if position.partners and other == (seat + 2) % 4 else "",
            "face": drawn[other],
            "score": seen.scores[other],
            "standing": words.standing(other),
            "bags": words.bags(other),
            # A pass is made by all at once, so it is no one else's turn until one is left.
            "turn": other in waiting if other == seat else waiting == [other],
            "held": len(position.hands[other]),
            "tricks": position.tricks_of(other),
            "took": [(card, name_of(card)) for card in words.took(other)],
            "passed": passed,
        }

    under_way = position.phase in ("opening", "playing")
    return {
        "title": _("Hand {n}", n=len(position.sheet) + 1 if under_way else len(position.sheet)),
        "rules": [(name, words.explained(key)) for key, name in position.house_rules().items()],
        "options": dict(position.options),
        "phase": position.phase,
        "status": _status(position, seat),
        "seats": [*map(player_view, around(seat))],
        "sides": words.sides(seat),
        "facts": words.facts(names),
        "hand": [*map(hand_card, seen.hand)],
        "passed": _passed(seen, names) if received else None,
        "trick": trick_view(seen.trick),
        "tricks": len(seen.tricks),
        "last": trick_view(seen.tricks[-1]) if seen.tricks else None,
        "taken": _taken(seen.tricks[-1], names) if seen.tricks else None,
        "sheet": score_sheet(position, words, seen, names),
        "say": say,
        **prompt_for(position, words, seen, names),
    }


def _status(position: Tricks, seat: int) -> Literal["playing", "won", "stuck"]:
    if position.phase != "over":
        return "playing"
    return "won" if seat in position.winners() else "stuck"


def _taken(trick: Trick, names: Names) -> str:
    assert trick.winner is not None
    name = names[trick.winner]
    return _("You take the trick.") if name is None else _("{name} takes the trick.", name=name)


def _passed(seen: Observation, names: Names) -> str:
    assert seen.passer is not None
    return _("Passed to you by {name}", name=names[seen.passer])


def told(
    before: Tricks, now: Tricks, mover: int, move: str, viewer: int, players: Sequence[Player]
) -> str:
    """A move, for a screen reader."""
    if before.phase == "scored":
        return _("The game is over.") if move == END else _("A new hand.")
    names = names_for(players, viewer)
    if before.phase == "opening":
        sentences = [words_of(now).opening_told(mover, move, names[mover])]
        seen = now.observation(viewer)
        if seen.passer is not None and before.observation(viewer).passer is None:
            cards = ", ".join(map(the_card, seen.received))
            sentences.append(
                _("You got {cards} from {name}.", cards=cards, name=names[seen.passer])
            )
        return " ".join(sentences)
    if mover == viewer:
        sentences = [_("You played {card}.", card=the_card(move))]
    else:
        sentences = [_("{name} played {card}.", name=names[mover], card=the_card(move))]
    if len(now.tricks) > len(before.tricks):
        name = names[now.trick.leader]
        sentences.append(
            _("You took the trick.") if name is None else _("{name} took the trick.", name=name)
        )
    return " ".join(sentences)
