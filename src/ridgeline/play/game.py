"""A deal in play: its log, undo and the clock, and the save that holds them."""

import os
from dataclasses import replace
from typing import Literal, cast

from ridgeline.cards import LAST_DEAL
from ridgeline.errors import BadInput, IllegalMove, MalformedMove, quoted
from ridgeline.games import rules_of
from ridgeline.games.goals import stars
from ridgeline.games.golf import Golf
from ridgeline.games.rules import Rules, ScoreLines
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.spades import BLIND, LOOK
from ridgeline.games.tricks import DEAL, Tricks
from ridgeline.i18n import _
from ridgeline.json_fields import compact
from ridgeline.names import checked_nickname
from ridgeline.notation import stated_options
from ridgeline.notation.challenges.links import TICK, TRY_LIMIT, Try, read_link, written
from ridgeline.play.deal import Deal
from ridgeline.play.origin import CHOSEN, PRACTICE, RANDOM, Origin
from ridgeline.play.strengths import USUAL

SAVE_FORMAT = "ridgeline-save"
SAVE_VERSION = 1
LOG_LIMIT = 20_000
CLOCK_LIMIT = 366 * 24 * 3600 * 1000

# What a log holds beside moves.
UNDO, HINT, REVIEW, SETTLE = "undo", "hint", "review", "settle"
# Starts the entry of a move that made itself.
FOLLOWER = "+"

Status = Literal["playing", "won", "stuck"]


class Game:
    """A deal in play. Make one with `new_game` or `load`."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.clock = 0  # milliseconds
        self.paused = False
        self.log: list[tuple[str, int]] = []
        self.undos = self.hints = 0
        self.reviewed = self.settled = False
        # The moves that stand, and the position before and after each of them.
        self.moves_made: list[str] = []
        self.turns: list[int] = []  # the indices of those that the player made
        self.positions = [self.opening]
        self._status: tuple[Rules, Status] | None = None

    def __repr__(self) -> str:
        deal = f"deal {self.deal.number}" if self.deal.number else "a typed-in deal"
        return f"<{self.deal.rules.name}, {deal}: {self.status}, score {self.score}>"

    @property
    def opening(self) -> Rules:
        """Unlike the first of `positions`, it bears no cost of an undo."""
        return self.deal.rules.dealt(self.deal.cards, self.deal.options)

    @property
    def position(self) -> Rules:
        return self.positions[-1]

    @property
    def solitaires(self) -> list[Solitaire]:
        """The positions, for what only a solitaire has."""
        if not isinstance(self.position, Solitaire):
            raise IllegalMove(_("{game} has no review or practice.", game=_(self.deal.rules.name)))
        return cast(list[Solitaire], self.positions)

    @property
    def status(self) -> Status:
        """Kept for the position, since every move asks several times and it is slow to find."""
        position = self.position
        if self._status is None or self._status[0] is not position:
            status: Status = (
                "won" if position.won else "playing" if position.can_move() else "stuck"
            )
            self._status = position, status
        return self._status[1]

    @property
    def score(self) -> int:
        return sum(points for _label, points in self.score_lines)

    @property
    def stars(self) -> int:
        """One for each goal that is met."""
        return stars(self.deal.goals, self.position) if isinstance(self.position, Golf) else 0

    @property
    def score_lines(self) -> ScoreLines:
        return self.position.score_lines(self.clock // 1000)

    @property
    def moves(self) -> int:
        """The player's, and those that made themselves too where the score charges for them."""
        charged = isinstance(self.position, Solitaire) and self.position.move_cost
        return len(self.moves_made if charged else self.turns)

    @property
    def touched(self) -> bool:
        """A bot may have led before the player's first move."""
        return bool(self.turns or self.undos)

    @property
    def final(self) -> bool:
        ran_out = self.deal.rules.rounds and self.status == "stuck"
        return self.position.won or self.reviewed or self.settled or ran_out

    @property
    def finished(self) -> bool:
        """It is over, or has no moves left but Undo."""
        return self.final or self.status == "stuck"

    @property
    def counts(self) -> bool:
        """Whether it belongs in the tally, once it is final or left."""
        gave_up = self.reviewed and self.deal.origin.kind in ("daily", "course")
        return (self.touched or gave_up) and self.deal.origin != PRACTICE

    @property
    def reached(self) -> Origin:
        """The origin, with what this deal adds to its record once it is over."""
        origin = self.deal.origin
        if not (origin.course and self.final):
            return origin
        aided, revealed = bool(self.undos or self.hints), self.deal.revealed
        course = origin.course.after(self.position, aided=aided, revealed=revealed)
        return origin._replace(detail=course)

    @property
    def in_progress(self) -> bool:
        """Whether there is something to go on with. A course is in progress between holes too."""
        if (course := self.reached.course) and course.scores:
            return not course.finished
        return self.touched and not self.final

    @property
    def at_stake(self) -> bool:
        """Whether leaving it now would count as a loss. A level has stars, and no losses."""
        return self.counts and not self.final and not self.deal.origin.level

    @property
    def running(self) -> bool:
        """Whether time counts."""
        return self.under_way and self.status == "playing"

    @property
    def under_way(self) -> bool:
        return self.touched and not self.paused and not self.final

    def legal_moves(self) -> list[str]:
        return [] if self.paused or self.final else self.position.legal_moves()

    def play(self, move: str) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if not isinstance(move, str):
            raise MalformedMove(_("A move is a short text, not {value}.", value=quoted(move)))
        self._advance(move, move)
        self.turns.append(len(self.moves_made) - 1)

    def follow(self, move: str) -> None:
        """Make a move that belongs to the player's last, and is undone with it."""
        self._advance(move, FOLLOWER + move)

    def _advance(self, move: str, entry: str) -> None:
        self._check_in_play()
        self.positions.append(self.position.after(move))
        self.moves_made.append(move)
        self._log(entry)

    def undo(self) -> None:
        """Take back the last move, or raise IllegalMove and change nothing."""
        self._check_in_play()
        if refusal := self._undo_refusal():
            raise IllegalMove(refusal)
        back, position = self.turns[-1], self.position
        before, move = self.positions[back], self.moves_made[back]
        del self.positions[back + 1 :], self.moves_made[back:]
        if move == BLIND and isinstance(position, Tricks):
            # The bid showed the cards, so a look stands in its place.
            self.positions.append(before.after(LOOK))
            self.moves_made.append(LOOK)
        else:
            self.turns.pop()
        if isinstance(position, Solitaire):
            self.positions[back] = position.undone(self.solitaires[back])
        self.undos += 1
        self._log(UNDO)

    @property
    def can_undo(self) -> bool:
        return not (self.final or self.paused or self._undo_refusal())

    def _undo_refusal(self) -> str | None:
        """Going back over a look or a deal would allow a blind nil with the cards known."""
        if not self.turns:
            return _("There is nothing to undo.")
        move = self.moves_made[self.turns[-1]] if isinstance(self.position, Tricks) else None
        if move == LOOK:
            return _("You have seen your cards, so that can't be undone.")
        return _("There is nothing to undo in this hand.") if move == DEAL else None

    def count_hint(self) -> None:
        """Asking again in the same position is the same hint."""
        self._check_in_play()
        if not self.log or self.log[-1][0] != HINT:
            self.hints += 1
            self._log(HINT)

    def open_review(self) -> None:
        """A review shows the hidden cards, so it ends the deal."""
        if not self.final:
            self.paused, self.reviewed = False, True
            self._log(REVIEW)

    def settle(self) -> None:
        """End a deal that has no moves left, instead of undoing."""
        self._check_in_play()
        if self.status != "stuck":
            raise IllegalMove(_("There are still moves left."))
        self.settled = True
        self._log(SETTLE)

    def set_clock(self, milliseconds: int) -> None:
        """Take the page's reading. The clock never goes back, nor on while it is stopped."""
        if milliseconds > self.clock and self.running:
            self.clock = min(milliseconds, CLOCK_LIMIT)

    def pause(self) -> None:
        self.paused = not self.final

    def resume(self) -> None:
        self.paused = False

    def save(self) -> str:
        """The deal and all that happened in it, as JSON text for `load`."""
        deal = self.deal
        save = {
            "format": SAVE_FORMAT,
            "version": SAVE_VERSION,
            "id": deal.id,
            "game": deal.rules.id,
            "options": deal.options,
            "deal": deal.number,
            "cards": " ".join(deal.cards),
            "repeat": deal.repeat,
            "grade": deal.origin.grade,
            "daily": deal.daily,
            "practice": deal.origin == PRACTICE,
            "clock": self.clock,
            "paused": self.paused,
        }
        if deal.origin == RANDOM:
            save["random"] = True
        if deal.revealed:
            save["revealed"] = True
        if deal.overridden:
            save["overridden"] = deal.overridden
        if deal.bots != USUAL:
            save["bots"] = deal.bots
        if deal.origin.challenge:
            save["challenge"] = deal.origin.challenge.link
        return compact({**save, **deal.origin.record_field(), "log": self.log})

    def challenge(self, nickname: str) -> str:
        """The path of a link that challenges a friend to this finished deal: "/tripeaks#…"."""
        own, received = self.as_try(checked_nickname(nickname)), self.deal.origin.challenge
        others = read_link(received.link).tries if received else []
        # A link has the best first, and its sender last.
        del others[TRY_LIMIT - 2 : -1]
        return written(self.deal.named, [*others, own])

    def as_try(self, nickname: str) -> Try:
        """As a challenge holds it. Practice starts from a review, so it has seen the solution."""
        deal = self.deal
        if not isinstance(self.position, Solitaire):
            raise BadInput(_("{game} has no challenges.", game=_(deal.rules.name)))
        if not self.finished:
            raise BadInput(_("Finish the deal first."))
        log = tuple((entry, time // TICK * TICK) for entry, time in self.log)
        seen = deal.revealed or deal.origin == PRACTICE
        return Try(nickname, log, self.clock // TICK * TICK, deal.repeat or seen, seen)

    @property
    def over_notice(self) -> str:
        """In Hearts and Spades a deal is only one hand of the game."""
        if isinstance(self.position, Tricks):
            return _("The game is over.")
        return _("This deal is over.")

    def _check_in_play(self) -> None:
        if self.final:
            raise IllegalMove(self.over_notice)
        if self.paused:
            raise IllegalMove(_("The game is paused."))
        if len(self.log) >= LOG_LIMIT:
            raise IllegalMove(
                _("A deal holds at most {limit:,} moves. Start a new game.", limit=LOG_LIMIT)
            )

    def _log(self, entry: str) -> None:
        self.log.append((entry, self.clock))


def new_game(game: str, deal: int | str | None = None, **options: object) -> Game:
    """Deal a game: by its number, from its cards as text, or at random."""
    rules = rules_of(game)
    origin = RANDOM if deal is None else CHOSEN
    if deal is None:
        deal = int.from_bytes(os.urandom(8)) % LAST_DEAL + 1
    if isinstance(deal, str):
        options = {**stated_options(rules, deal), **options}
    dealt = Deal.of(os.urandom(16).hex(), rules, rules.with_defaults(options), deal)
    return Game(replace(dealt, origin=origin))


def new_level(number: int) -> Game:
    """Deal a level of the journey."""
    return Game(Deal.of_level(os.urandom(16).hex(), number))
