"""What a seat is asked to do, or told to wait for."""

from ridgeline.api.seat_view.players import Names, around
from ridgeline.api.seat_view.shapes import Prompt
from ridgeline.api.seat_view.words import GameWords
from ridgeline.coach.certain_rest import Certainty, certain_rest
from ridgeline.games.tricks import DEAL, HAND_LIMIT, Observation, Tricks
from ridgeline.i18n import N_, _, ngettext

_CERTAIN: dict[Certainty, str] = {
    "takes all": N_("You take all the other tricks."),
    "takes none": N_("You can't take another trick."),
    "no points": N_("No points are left to take."),
    "equal cards": N_("Your cards are all as good as each other."),
}


def _winners(position: Tricks, seat: int, names: Names) -> str:
    match [names[other] for other in around(seat) if other in position.winners()]:
        case [None]:
            return _("You won!")
        case [None, partner]:
            return _("You and {partner} won!", partner=partner)
        case [name]:
            return _("{name} won", name=name)
        case [first, second]:
            return _("{first} and {second} won", first=first, second=second)
    return _("The game is a draw")


def _ending(position: Tricks, words: GameWords, names: Names) -> str:
    """Why the game is over, unless it is that somebody won at the target."""
    if position.winners() and position.limit_reached():
        return words.early_end(names)
    return ngettext("A game ends after {n} hand.", "A game ends after {n} hands.", HAND_LIMIT)


def prompt_for(position: Tricks, words: GameWords, seen: Observation, names: Names) -> Prompt:
    seat, waiting = seen.seat, position.waiting()
    if position.phase == "over":
        remarks = words.hand_remark(names), _ending(position, words, names)
        return {
            "prompt": _winners(position, seat, names),
            "buttons": [],
            "remark": " ".join(filter(None, remarks)),
        }
    if position.phase == "scored":
        return {
            "prompt": _("The hand is over"),
            "buttons": [(DEAL, _("Next hand"))],
            "remark": words.hand_remark(names),
        }
    if seat not in waiting:
        if len(waiting) > 1:
            return {"prompt": _("Waiting for the others…"), "buttons": []}
        return {"prompt": _("Waiting for {name}…", name=names[waiting[0]]), "buttons": []}
    if position.phase == "opening":
        return words.asked(seat)
    prompt: Prompt = {
        "prompt": _("Your turn.") if position.trick.cards else _("Your lead."),
        "buttons": [],
    }
    if certain := certain_rest(type(position), seen):
        prompt["rest"] = {"card": seen.legal[-1], "reason": _(_CERTAIN[certain])}
    return prompt
