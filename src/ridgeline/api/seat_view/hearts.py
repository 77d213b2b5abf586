"""The words of a table of Hearts."""

from dataclasses import dataclass

from ridgeline.api.seat_view.players import Names
from ridgeline.api.seat_view.shapes import Fact, Prompt
from ridgeline.api.seat_view.words import GameWords, signed
from ridgeline.games.hearts import JACK, MOON, PASSED, QUEEN, Hearts
from ridgeline.games.tricks import SEATS
from ridgeline.i18n import N_, _, ngettext

_PASS_WORDS = {
    "left": (N_("Choose three cards to pass left."), N_("Pass left")),
    "right": (N_("Choose three cards to pass right."), N_("Pass right")),
    "across": (N_("Choose three cards to pass across."), N_("Pass across")),
}
_HOUSE_RULES = {
    "target": N_("The game ends when someone reaches {value}."),
    "queen_breaks": N_("Hearts may be led once the queen of spades has been played."),
    "jack": N_("Whoever takes the jack of diamonds scores −10."),
    "moon": N_("Whoever takes every heart and the queen has 26 points taken off their score."),
    "first_trick_points": N_("With no club, you may play a heart or the queen on the first trick."),
}


@dataclass(frozen=True)
class HeartsWords(GameWords):
    position: Hearts

    def explained(self, key: str) -> str:
        value = self.position.options[key]
        if key != "passing":
            return _(_HOUSE_RULES[key], value=value)
        if value == "left":
            return _("In every hand, three cards are passed to the left.")
        return _("Everyone plays the cards that they were dealt.")

    def standing(self, seat: int) -> str:
        position = self.position
        if position.phase == "opening":
            return _("Passed") if position.passed[seat] else _("Choosing")
        if position.phase == "playing":
            points = sum(position.points_of(position.options, one) for one in position.taken(seat))
        else:  # as they were scored, which differs after a moon
            points = position.sheet[-1][seat]
        if not points:
            return _("No points")
        return ngettext("{points} point", "{points} points", abs(points), points=signed(points))

    def took(self, seat: int) -> list[str]:
        noted = (QUEEN, JACK) if self.position.options["jack"] else (QUEEN,)
        return [card for card in noted if card in self.position.taken(seat)]

    def facts(self, names: Names) -> list[Fact]:
        broken = self.position.broken()
        hearts = _("Hearts are broken") if broken else _("Hearts are not broken")
        takers = [
            names[trick.winner or 0] for trick in self.position.tricks if QUEEN in trick.cards
        ]
        match takers:
            case []:
                queen = _("Nobody has taken the queen")
            case [None]:
                queen = _("You took the queen")
            case _:
                queen = _("{name} took the queen", name=takers[0])
        return [
            {"sign": "H", "words": hearts, "happened": broken},
            {"sign": QUEEN, "words": queen, "happened": bool(takers)},
        ]

    def asked(self, seat: int) -> Prompt:
        prompt, button = _PASS_WORDS[self.position.passing[1]]
        return {"prompt": _(prompt), "buttons": [("", _(button))], "choose": PASSED}

    def opening_told(self, seat: int, move: str, name: str | None) -> str:
        return _("You passed.") if name is None else _("{name} passed.", name=name)

    def hand_remark(self, names: Names) -> str:
        taken = [*map(self.position.penalties, SEATS)]
        if MOON not in taken:
            return ""
        name = names[taken.index(MOON)]
        if self.position.options["moon"] == "shooter":
            if name is None:
                return _("You shot the moon: 26 points off your score.")
            return _("{name} shot the moon: 26 points off their score.", name=name)
        if name is None:
            return _("You shot the moon: 26 points to everyone else.")
        return _("{name} shot the moon: 26 points to everyone else.", name=name)
