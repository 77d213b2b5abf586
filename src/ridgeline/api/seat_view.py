"""What one seat of Hearts or Spades is shown. It is built from that seat's sight and the score."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

from ridgeline.cards import name_of
from ridgeline.games.tricks import DEAL, END, HAND_LIMIT, SEATS, Observation, Phase, Trick, Tricks

BOT_NAMES = ("Fir", "Ash", "Birch", "Cedar")


class Player(NamedTuple):
    name: str
    note: str = ""  # "bot", "away"


AGAINST_BOTS = (Player("You"), *(Player(name, "bot") for name in BOT_NAMES[1:]))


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
    sight, waiting = position.observation(seat), position.waiting()
    around = [(seat + step) % 4 for step in SEATS]
    my_play = position.phase == "playing" and seat in waiting
    fresh = () if sight.tricks else sight.received

    def laid(trick: Trick) -> TrickView:
        cards = [
            ((trick.leader + n - seat) % 4, card, name_of(card))
            for n, card in enumerate(trick.cards)
        ]
        return {
            "cards": cards,
            "winner": None if trick.winner is None else (trick.winner - seat) % 4,
        }

    def held(card: str) -> HandCard:
        view: HandCard = {"card": card, "label": name_of(card)}
        if my_play:
            view["legal"] = card in sight.legal
        if card in fresh:
            view["received"] = True
        return view

    return {
        "title": f"Hand {len(position.sheet) + (position.phase in ('opening', 'playing'))}",
        "rules": " · ".join(position.rules_in_force()),
        "phase": position.phase,
        "status": _status(position, seat),
        "seats": [
            {
                "name": players[other].name,
                "note": players[other].note,
                "role": "Partner" if position.partners and other == around[2] else "",
                "score": sight.scores[other],
                "standing": position.standing(other),
                # A pass is made by all at once, so it is no one else's turn until one is left.
                "turn": other in waiting if other == seat else waiting == [other],
            }
            for other in around
        ],
        "hand": [*map(held, sight.hand)],
        "passed": _passed(sight, players) if fresh else None,
        "trick": laid(sight.trick),
        "tricks": len(sight.tricks),
        "last": laid(sight.tricks[-1]) if sight.tricks else None,
        "taken": _taken(sight.tricks[-1], seat, players) if sight.tricks else None,
        "sheet": _sheet(position, sight, around, players),
        "say": say,
        **_asked(position, seat, players),
    }


def _names(seats: Sequence[int], viewer: int, players: Sequence[Player]) -> str:
    ordered = sorted(seats, key=lambda seat: (seat - viewer) % 4)
    return " and ".join("You" if seat == viewer else players[seat].name for seat in ordered)


def _status(position: Tricks, seat: int) -> Literal["playing", "won", "stuck"]:
    if position.phase != "over":
        return "playing"
    return "won" if seat in position.winners() else "stuck"


def _taken(trick: Trick, seat: int, players: Sequence[Player]) -> str:
    """The prompt while a finished trick still lies on the table."""
    assert trick.winner is not None
    who = "You take" if trick.winner == seat else f"{players[trick.winner].name} takes"
    return f"{who} the trick."


def _passed(sight: Observation, players: Sequence[Player]) -> str:
    assert sight.passer is not None
    return f"Passed to you by {players[sight.passer].name}"


def _remark(position: Tricks, seat: int, players: Sequence[Player]) -> str:
    if not (remark := position.remark()):
        return ""
    who, feat = remark
    return f"{_names([who], seat, players)} {feat}"


def _ending(position: Tricks, seat: int, players: Sequence[Player]) -> str:
    """Why the game is over, unless it is that somebody won at the target."""
    if forfeit := position.forfeit():
        losers, words = forfeit
        return f"{_names(losers, seat, players)} {words}"
    if position.winners() and position.limit_reached():
        return ""
    return f"A game ends after {HAND_LIMIT} hands."


def _asked(position: Tricks, seat: int, players: Sequence[Player]) -> Prompt:
    waiting = position.waiting()
    if position.phase == "over":
        winners = position.winners()
        prompt = f"{_names(winners, seat, players)} won{'!' if seat in winners else ''}"
        remarks = _remark(position, seat, players), _ending(position, seat, players)
        return {
            "prompt": prompt if winners else "The game is a draw",
            "buttons": [],
            "remark": " ".join(filter(None, remarks)),
        }
    if position.phase == "scored":
        return {
            "prompt": "The hand is over",
            "buttons": [(DEAL, "Next hand")],
            "remark": _remark(position, seat, players),
        }
    if seat not in waiting:
        whom = players[waiting[0]].name if len(waiting) == 1 else "the others"
        return {"prompt": f"Waiting for {whom}…", "buttons": []}
    if position.phase == "playing":
        return {"prompt": "Your turn." if position.trick.cards else "Your lead.", "buttons": []}
    prompt, buttons, cards, digits = position.asked(seat)
    return {"prompt": prompt, "buttons": buttons, "choose": cards, "digits": [*digits]}


def _sheet(
    position: Tricks, sight: Observation, around: list[int], players: Sequence[Player]
) -> ScoreSheet:
    shown = around[:2] if position.partners else around
    sides = [[seat, (seat + 2) % 4] if position.partners else [seat] for seat in shown]
    foot = [("Total", [sight.scores[seat] for seat in shown])]
    if sight.bags:
        foot.append(("Bags", [sight.bags[seat % 2] for seat in shown]))
    return {
        "heads": [_names(side, around[0], players) for side in sides],
        "rows": [[points[seat] for seat in shown] for points in position.sheet],
        "workings": _workings(position, shown),
        "foot": foot,
        "target": int(position.options["target"]),
    }


def _workings(position: Tricks, shown: list[int]) -> list[tuple[str, list[str]]]:
    if position.phase not in ("scored", "over"):
        return []
    sides = [*map(position.workings, shown)]
    lines = [(name, [side[name] for side in sides]) for name in sides[0]]
    return [(name, cells) for name, cells in lines if any(cells)]


def told(
    before: Tricks, now: Tricks, mover: int, move: str, viewer: int, players: Sequence[Player]
) -> str:
    """A move, for a screen reader."""
    if before.phase == "scored":
        return "The game is over." if move == END else "A new hand."
    who = _names([mover], viewer, players)
    if before.phase == "opening":
        words, sight = f"{who} {now.told(mover, move)}.", now.observation(viewer)
        if sight.passer is not None:
            cards = ", the ".join(map(name_of, sight.received))
            words += f" You got the {cards} from {players[sight.passer].name}."
        return words
    words = f"{who} played the {name_of(move)}."
    if len(now.tricks) > len(before.tricks):
        words += f" {_names([now.trick.leader], viewer, players)} took the trick."
    return words
