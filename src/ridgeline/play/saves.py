"""Opens a save by replaying its log, and checks all that it claims."""

from collections.abc import Iterable, Iterator
from datetime import date

from ridgeline.cards import LAST_DEAL, shuffled, whole_deck
from ridgeline.errors import BadInput, IllegalMove, quoted
from ridgeline.games import rules_of
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields, parse
from ridgeline.notation.challenges.links import read_link
from ridgeline.play.deal import Deal
from ridgeline.play.game import (
    CLOCK_LIMIT,
    FOLLOWER,
    HINT,
    LOG_LIMIT,
    REVIEW,
    SAVE_FORMAT,
    SAVE_VERSION,
    SETTLE,
    UNDO,
    Game,
)
from ridgeline.play.origin import saved_origin
from ridgeline.play.strengths import USUAL, three_checked

SAVE_LIMIT = 1_000_000

_STEPS = {UNDO: Game.undo, HINT: Game.count_hint, REVIEW: Game.open_review, SETTLE: Game.settle}


def load(save: str | bytes) -> Game:
    """Open a save by replaying its log: all of it, or BadInput."""
    fields = parse(save, N_("save"), SAVE_LIMIT)
    if fields.data.get("format") != SAVE_FORMAT:
        raise BadInput(_("This is not a Ridgeline save."))
    fields.version(SAVE_VERSION)
    game = Game(_saved_deal(fields))
    for _step in replay_log(game, fields.list("log", LOG_LIMIT + 1)):
        pass
    restore_clock(game, fields.whole("clock", game.clock, CLOCK_LIMIT))
    if fields.get("paused", bool):
        game.pause()
    return game


def replay_log(game: Game, log: Iterable[object]) -> Iterator[None]:
    """Yields after each entry."""
    to_follow: list[list[str]] | None = None
    for count, entry in enumerate(log, 1):
        match entry:
            case [str(move), int(clock)] if type(clock) is int and clock >= game.clock:
                restore_clock(game, clock)
                try:
                    to_follow = _replay(game, move, to_follow)
                except IllegalMove as error:
                    fault = _(
                        "The save holds an illegal move, {move} at step {step}.",
                        move=quoted(move),
                        step=count,
                    )
                    raise BadInput(f"{fault} {error}") from None
            case _:
                raise BadInput(
                    _("Step {step} of the save is not a move with its time, in order.", step=count)
                )
        yield


def restore_clock(game: Game, milliseconds: int) -> None:
    """Unlike `set_clock`, it keeps the time that an older save spent with no moves left."""
    if game.under_way:
        game.clock = min(milliseconds, CLOCK_LIMIT)


def _replay(game: Game, entry: str, to_follow: list[list[str]] | None) -> list[list[str]] | None:
    """Takes and returns the moves that may yet make themselves, under either setting.

    They are None until the first of them, since a script makes none and finding them is slow.
    """
    if entry in _STEPS:
        _STEPS[entry](game)
        return []
    if not entry.startswith(FOLLOWER):
        game.play(entry)
        return None
    position = game.position
    if isinstance(position, Tricks):
        # A bot's move. Which one it chose can't be checked, since bots change between releases.
        to_follow = [[entry[1:]]] if 0 not in position.waiting() else []
    elif to_follow is None and game.moves_made:
        solitaire, played = game.solitaires[-1], game.moves_made[-1]
        to_follow = [solitaire.followers(played, safe_cards=safe) for safe in (True, False)]
    if not (rest := [moves[1:] for moves in to_follow or () if moves[:1] == [entry[1:]]]):
        raise IllegalMove(_("That move is marked as automatic, but is not."))
    game.follow(entry[1:])
    return rest


def _saved_deal(fields: Fields) -> Deal:
    rules = rules_of(fields.get("game", str))
    number = fields.whole("deal", 1, LAST_DEAL) if fields.has("deal") else None
    options = rules.with_defaults(fields.get("options", dict))
    cards = whole_deck(fields.get("cards", str).split(), rules.deck(options))
    if number and cards != shuffled(number, rules.deck(options)):
        raise BadInput(_("The save's cards are not those of deal {number}.", number=number))
    overridden = fields.get("overridden", dict) if fields.has("overridden") else {}
    checked = rules.with_defaults(overridden)
    deal = Deal(
        fields.id("id"),
        rules,
        options,
        cards,
        number,
        saved_origin(fields, rules.id),
        repeat=fields.flag("repeat"),
        revealed=fields.flag("revealed"),
        overridden={key: checked[key] for key in overridden},
        bots=three_checked(fields.data["bots"]) if fields.has("bots") else USUAL,
    )
    _check_origin(deal)
    return deal


def _check_origin(deal: Deal) -> None:
    """The deal has to be the one that its origin says."""

    def is_not(other: Deal) -> bool:
        return (other.rules, other.options, other.number) != (deal.rules, deal.options, deal.number)

    course, level, day = deal.origin.course, deal.origin.counts_as.level, deal.daily
    if course and (course.finished or course.next_deal != deal.number):
        raise BadInput(_("The save's deal is not the next hole of its course."))
    if level and is_not(Deal.of_level(deal.id, level)):
        raise BadInput(_("The save's deal is not that of level {number}.", number=level))
    if day and is_not(Deal.of_daily(deal.id, deal.rules, deal.options, date.fromisoformat(day))):
        raise BadInput(_("The save's deal is not the daily deal of {date}.", date=day))
    if challenge := deal.origin.challenge:
        named, tries, _fault = read_link(challenge.link)
        if named != deal.named or not tries:
            raise BadInput(_("The save's deal is not that of its challenge."))
