"""Random hands of Hearts and Spades, played beside OpenSpiel's. Needs the `outside` extra."""

import random
import sys
from collections import Counter

import pyspiel

from ridgeline.cards import DECK
from ridgeline.games.hearts import PASSES, Hearts
from ridgeline.games.spades import BIDS, Spades

HANDS, SEED = 1000, 2026
REASONS = {
    "lead": "Leads left out: spades were broken, which OpenSpiel never notices",
    "bids": "Bids: OpenSpiel caps a side's two bids at 13, and our rules don't",
    "nil helps": "Points: OpenSpiel lets a failed nil's tricks make up the partner's contract",
    "nil bags": "Points: OpenSpiel gives no bags for a failed nil's tricks when the side is set",
}


class Findings:
    def __init__(self):
        self.agreed, self.explained, self.unexplained = Counter(), Counter(), []

    def compare(self, what, ours, theirs, where, reason=None):
        """A reason is given only where it predicts OpenSpiel's answer exactly."""
        if ours == theirs:
            self.agreed[what] += 1
        elif reason:
            self.explained[reason] += 1
        else:
            self.unexplained.append(f"{where}, {what}: ours {ours}, OpenSpiel's {theirs}")
        return ours == theirs or bool(reason)

    def show(self, game):
        print(f"{game}, {HANDS:,} hands")
        for what, count in self.agreed.items():
            print(f"{count:8,}  {what} agree")
        for reason, count in self.explained.items():
            print(f"{count:8,}  {REASONS[reason]}")
        print(f"{len(self.unexplained):8,}  unexplained", *self.unexplained[:20], sep="\n    ")


def offered(state, name=str):
    return {name(state.action_to_string(action)): action for action in state.legal_actions()}


def spades_name(text):
    """OpenSpiel's Spades puts the suit first."""
    return text[::-1] if text[0] in "CDHS" else text.lower()


def dealt(state, chance, name=str):
    cards, actions = tuple(chance.sample(DECK, len(DECK))), offered(state, name)
    for card in cards:
        state.apply_action(actions[card])
    return cards


def hearts_hand(number, chance, findings):
    breaks, jack, turn = bool(number & 4), bool(number & 8), number % 4
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": breaks, "jd_bonus": jack})
    state, where = game.new_initial_state(), f"Hand {number}"
    state.apply_action(offered(state)[PASSES[turn][1].title() or "No Pass"])
    options = Hearts.with_defaults({"queen_breaks": breaks, "jack": jack})
    between = Hearts(DECK, options, phase="scored", sheet=((0, 0, 0, 0),) * turn)
    ours = between.next_hand(dealt(state, chance))
    while ours.waiting():
        seat, legal = ours.waiting()[0], ours.legal_moves()
        cards = sorted({card for move in legal for card in move.split()})
        theirs = state.current_player(), sorted(offered(state))
        if not findings.compare("turns and legal moves", (seat, cards), theirs, where):
            return
        move = chance.choice(legal)
        for card in move.split():
            state.apply_action(offered(state)[card])
        ours = ours.after(move)
    points = tuple(26 - int(reward) for reward in state.returns())
    findings.compare("scores", ours.sheet[-1], points, where)
    findings.agreed["moons, among those scores,"] += (
        bool(ours.remark()) and ours.sheet[-1] == points
    )


def pooled_nil(position, side, points):
    """Names the difference, if counting a failed nil's tricks for its side gives these points."""
    seats = (side, side + 2)
    won = {seat: sum(trick.winner == seat for trick in position.tricks) for seat in seats}
    nils = [seat for seat in seats if position.bids[seat] == 0]
    contract = sum(position.bids[seat] for seat in seats)
    over = sum(won.values()) - contract
    pooled = -10 * contract if over < 0 else 10 * contract + over - 100 * (over // 10)
    pooled += sum(-100 if won[seat] else 100 for seat in nils)
    if points != pooled or not any(won[seat] for seat in nils):
        return None
    return "nil bags" if over < 0 else "nil helps"


def spades_hand(number, chance, findings):
    # Its rewards would otherwise hold a bonus for ending the game.
    state = pyspiel.load_game("spades", {"win_or_loss_bonus": 0}).new_initial_state()
    ours = Spades.dealt(dealt(state, chance, spades_name), Spades.with_defaults({}))
    where = f"Hand {number}"
    while ours.waiting():
        seat, legal, actions = ours.waiting()[0], ours.legal_moves(), offered(state, spades_name)
        reason, expected = None, legal
        if ours.phase == "opening":
            reason, expected = "bids", BIDS[: 14 - (ours.bids[seat - 2] or 0)]
        elif not ours.trick.cards and ours.has_fallen("S"):
            reason, expected = "lead", [card for card in ours.hands[seat] if card[1] != "S"]
        theirs = state.current_player(), sorted(actions)
        reason = reason if theirs == (seat, sorted(expected)) else None
        if not findings.compare(
            "turns and legal moves", (seat, sorted(legal)), theirs, where, reason
        ):
            return
        shared = [move for move in legal if move in actions]
        # Uniform bids would nearly all fail, and leave made contracts and bags untried.
        move = chance.choice(shared[:5] if ours.phase == "opening" and number % 4 else shared)
        state.apply_action(actions[move])
        ours = ours.after(move)
    for side in (0, 1):
        points = int(state.returns()[side])
        reason = pooled_nil(ours, side, points)
        findings.compare("sides' scores", ours.sheet[-1][side], points, where, reason)


def main():
    failed = False
    for game, play in (("Hearts", hearts_hand), ("Spades", spades_hand)):
        findings, chance = Findings(), random.Random(SEED)
        for number in range(HANDS):
            play(number, chance, findings)
        findings.show(game)
        failed |= bool(findings.unexplained)
    print("Not compared: blind nil, which OpenSpiel lacks, and what carries between hands.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
