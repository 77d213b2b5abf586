"""What one seat of Hearts or Spades is shown, built from that seat's observation and the score."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

from ridgeline.cards import name_of, the_card
from ridgeline.games.tricks import (
    DEAL,
    END,
    HAND_LIMIT,
    SEATS,
    Names,
    Observation,
    Phase,
    Trick,
    Tricks,
)
from ridgeline.games.words import all_of
from ridgeline.i18n import N_, _, ngettext

BOT_NAMES = ("Fir", "Ash", "Birch", "Cedar")


class Player(NamedTuple):
    name: str  # blank for the player of a game against bots
    note: str = ""  # marked with N_: "bot", "away"


AGAINST_BOTS = (Player(""), *(Player(name, N_("bot")) for name in BOT_NAMES[1:]))


class Reaction(TypedDict):
    """Words that a player has said to the others."""

    count: int
    seat: int | None
    words: str


class SeatView(TypedDict):
    name: str
    note: str
    role: str
    score: int
    standing: str
    turn: bool


class HandCard(TypedDict):
    card: str
    label: str
    legal: NotRequired[bool]
    received: NotRequired[bool]


class TrickView(TypedDict):
    # Each one's seat, the card and its label.
    cards: list[tuple[int, str, str]]
    winner: int | None


class ScoreSheet(TypedDict):
    heads: list[str]
    rows: list[list[int]]
    # How the hand that has just been scored came to its row.
    workings: list[tuple[str, list[str]]]
    foot: list[tuple[str, list[int]]]
    target: int


class Prompt(TypedDict):
    prompt: str
    # Each one's move and label.
    buttons: list[tuple[str, str]]
    # So many cards are to be chosen. With spaces between, they are the one button's move.
    choose: NotRequired[int]
    # The moves of the keys 1 to 9 and 0, where they don't stand for cards.
    digits: NotRequired[list[str]]
    remark: NotRequired[str]


class Match(Prompt):
    """Seats are counted from the viewer's, to the left."""

    title: str
    # The options that are not at their defaults.
    rules: str
    phase: Phase
    status: Literal["playing", "won", "stuck"]
    seats: list[SeatView]
    hand: list[HandCard]
    # Who passed the cards that are marked as received.
    passed: str | None
    trick: TrickView
    tricks: int
    last: TrickView | None
    # The prompt while the last trick still lies on the table.
    taken: str | None
    sheet: ScoreSheet
    # The last move, for a screen reader.
    say: str


def seat_view(position: Tricks, seat: int, players: Sequence[Player], say: str = "") -> Match:
    seen, waiting = position.observation(seat), position.waiting()
    names, around = _names(players, seat), _around(seat)
    my_play = position.phase == "playing" and seat in waiting
    received = () if seen.tricks else seen.received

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

    under_way = position.phase in ("opening", "playing")
    return {
        "title": _("Hand {n}", n=len(position.sheet) + 1 if under_way else len(position.sheet)),
        "rules": " · ".join(position.rules_in_force()),
        "phase": position.phase,
        "status": _status(position, seat),
        "seats": [
            {
                "name": players[other].name or _("You"),
                "note": _(players[other].note),
                "role": _("Partner") if position.partners and other == around[2] else "",
                "score": seen.scores[other],
                "standing": position.standing(other),
                # A pass is made by all at once, so it is no one else's turn until one is left.
                "turn": other in waiting if other == seat else waiting == [other],
            }
            for other in around
        ],
        "hand": [*map(hand_card, seen.hand)],
        "passed": _passed(seen, names) if received else None,
        "trick": trick_view(seen.trick),
        "tricks": len(seen.tricks),
        "last": trick_view(seen.tricks[-1]) if seen.tricks else None,
        "taken": _taken(seen.tricks[-1], names) if seen.tricks else None,
        "sheet": _score_sheet(position, seen, names),
        "say": say,
        **_prompt(position, seat, names),
    }


def _names(players: Sequence[Player], viewer: int) -> Names:
    return [None if seat == viewer else player.name for seat, player in enumerate(players)]


def _around(viewer: int) -> list[int]:
    return [(viewer + step) % 4 for step in SEATS]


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


def _winners(position: Tricks, seat: int, names: Names) -> str:
    match [names[other] for other in _around(seat) if other in position.winners()]:
        case [None]:
            return _("You won!")
        case [None, partner]:
            return _("You and {partner} won!", partner=partner)
        case [name]:
            return _("{name} won", name=name)
        case [first, second]:
            return _("{first} and {second} won", first=first, second=second)
    return _("The game is a draw")


def _ending(position: Tricks, names: Names) -> str:
    """Why the game is over, unless it is that somebody won at the target."""
    if position.winners() and position.limit_reached():
        return position.early_end(names)
    return ngettext("A game ends after {n} hand.", "A game ends after {n} hands.", HAND_LIMIT)


def _prompt(position: Tricks, seat: int, names: Names) -> Prompt:
    waiting = position.waiting()
    if position.phase == "over":
        remarks = position.hand_remark(names), _ending(position, names)
        return {
            "prompt": _winners(position, seat, names),
            "buttons": [],
            "remark": " ".join(filter(None, remarks)),
        }
    if position.phase == "scored":
        return {
            "prompt": _("The hand is over"),
            "buttons": [(DEAL, _("Next hand"))],
            "remark": position.hand_remark(names),
        }
    if seat not in waiting:
        if len(waiting) > 1:
            return {"prompt": _("Waiting for the others…"), "buttons": []}
        return {"prompt": _("Waiting for {name}…", name=names[waiting[0]]), "buttons": []}
    if position.phase == "playing":
        return {
            "prompt": _("Your turn.") if position.trick.cards else _("Your lead."),
            "buttons": [],
        }
    prompt, buttons, cards, digits = position.asked(seat)
    return {"prompt": prompt, "buttons": buttons, "choose": cards, "digits": [*digits]}


def _score_sheet(position: Tricks, seen: Observation, names: Names) -> ScoreSheet:
    shown = _around(seen.seat)[:2] if position.partners else _around(seen.seat)
    sides = [position.side_of(position.options, seat) for seat in shown]
    foot = [(_("Total"), [seen.scores[seat] for seat in shown])]
    if seen.bags:
        foot.append((_("Bags"), [seen.bags[seat] for seat in shown]))
    return {
        "heads": [all_of(names[seat] or _("You") for seat in side) for side in sides],
        "rows": [[points[seat] for seat in shown] for points in position.sheet],
        "workings": _workings(position, shown),
        "foot": foot,
        "target": int(position.options["target"]),
    }


def _workings(position: Tricks, shown: list[int]) -> list[tuple[str, list[str]]]:
    if position.phase not in ("scored", "over"):
        return []
    sides = [*map(position.workings, shown)]
    rows = [(name, [side[name] for side in sides]) for name in sides[0]]
    return [(name, cells) for name, cells in rows if any(cells)]


def told(
    before: Tricks, now: Tricks, mover: int, move: str, viewer: int, players: Sequence[Player]
) -> str:
    """A move, for a screen reader."""
    if before.phase == "scored":
        return _("The game is over.") if move == END else _("A new hand.")
    names = _names(players, viewer)
    if before.phase == "opening":
        sentences, seen = [now.opening_told(mover, move, names[mover])], now.observation(viewer)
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
