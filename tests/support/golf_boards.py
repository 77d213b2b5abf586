"""Games of the Golf kind by name: those that ship, and others that the hint was not fitted on."""

from dataclasses import replace

import ridgeline
from ridgeline.games.layouts import drawn_slots, layouts
from ridgeline.games.tripeaks import TriPeaks

MESA = """
  # # # # # #
  # # # # # #
 # # #   # # #
# # # # # # # #
"""


def shipped(game, **options):
    """A function from a deal's number to its opening."""
    return lambda deal: ridgeline.new_game(game, deal, **options).position


def drawn(drawing, face_up=False, **changes):
    """The same for TriPeaks in a layout that has no file."""
    slots = drawn_slots(drawing, "a drawing")

    class Drawn(TriPeaks):
        @classmethod
        def golf_rules_for(cls, options):
            return replace(super().golf_rules_for(options), slots=slots, open=face_up, **changes)

    def opening(deal):
        usual = shipped("tripeaks")(deal)
        return Drawn.dealt(usual.cards, usual.options)

    return opening


CLOSED = {name: shipped("tripeaks", layout=name) for name in layouts()}
FACE_UP = {f"{name}, face up": shipped("tripeaks", layout=name, face_up=True) for name in layouts()}
RIDGES = {
    "ridge": shipped("ridge"),
    "ridge, wrap": shipped("ridge", wrap=True),
    "ridge, nothing on a king": shipped("ridge", queen_on_king=False),
}
UNFITTED = {"mesa": drawn(MESA), "mesa, face up": drawn(MESA, face_up=True)}
BOARDS = CLOSED | FACE_UP | RIDGES | UNFITTED
