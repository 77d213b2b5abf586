"""The requests of a challenge: sending one, opening its link, comparing, and listing them."""

from contextlib import suppress
from dataclasses import replace
from typing import NotRequired, TypedDict

from ridgeline import names
from ridgeline.api import comparison
from ridgeline.api.game_view import link, title
from ridgeline.api.links import challenged_deal
from ridgeline.api.request import WithSave, saved_game
from ridgeline.api.result_words import result_notes, result_words
from ridgeline.api.storage import Storage, WithProfile, with_storage
from ridgeline.api.validation import Day, Operations, day_of
from ridgeline.errors import BadInput, TooLarge
from ridgeline.i18n import _, ngettext
from ridgeline.notation.challenges.links import NamedDeal, Try, read_link, written
from ridgeline.play.challenge import best_first, deal_of, replayed
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game
from ridgeline.play.saves import load
from ridgeline.profile.challenges import (
    Challenge,
    StoredChallenge,
    checked_challenge,
    record_against,
    with_latest,
)

RECENT = 10
_NO_ID = "0" * 16


class OpenChallengeRequest(WithProfile):
    link: str
    today: Day


class OpenedChallenge(TypedDict):
    # What to play, with all the tries that could be read.
    link: str | None
    # What is wrong with the link, and the deal's own link if no try could be read.
    fault: str
    plainDeal: str | None
    # The player has a finished try at this deal already.
    played: bool


class ChallengeRequest(WithProfile, WithSave):
    # In place of a finished deal's save: a link of a challenge that the player has finished.
    link: NotRequired[str]
    today: Day


class SendChallengeRequest(ChallengeRequest):
    nickname: str


class SentChallenge(TypedDict):
    link: str
    nickname: str
    text: str
    note: str


class Comparison(TypedDict):
    title: str
    link: str
    # The deal, ended, for replays and its best possible score.
    save: str
    scored: bool
    rows: list[comparison.Row]
    # The row of the friend who sent the link, or else of the one whose try came last.
    sender: int | None


class Rival(TypedDict):
    """No move is in it."""

    name: str
    result: str
    more: str
    scored: bool
    # From each time on the clock: the score and the cards left.
    moments: list[tuple[int, int, int]]


class RecentChallenge(TypedDict):
    link: str
    title: str
    date: str
    standing: str


class ChallengeList(TypedDict):
    recent: list[RecentChallenge]
    # Each nickname, and how often the player did better, worse and as well.
    record: list[tuple[str, int, int, int]]


def held_challenges(storage: Storage) -> list[StoredChallenge]:
    """One that is damaged must not keep a link from opening."""
    stored, held = storage.profile.data.get("challenges"), []
    for data in stored if isinstance(stored, list) else []:
        with suppress(BadInput):
            held.append(checked_challenge(data))
    return held


def _known(storage: Storage, deal: NamedDeal) -> Challenge:
    name = written(deal, [])
    for stored in held_challenges(storage):
        if stored["deal"] == name:
            with suppress(BadInput):
                known = Challenge.read(stored)
                best_first(deal, [*known.others, *filter(None, [known.own])])
                return known
    return Challenge(deal)


def _keep(storage: Storage, challenge: Challenge, today: str) -> None:
    """A try that is too long for a link can be compared, but not kept."""
    with suppress(TooLarge):
        held, new = held_challenges(storage), challenge.to_json(today)
        if not any({**one, "date": today} == new for one in held):
            storage.update({"challenges": with_latest(held, [new])})


@with_storage
def open_challenge(request: OpenChallengeRequest, storage: Storage) -> OpenedChallenge:
    """Merges its tries with those known for the deal. A link that is refused changes nothing."""
    opened: OpenedChallenge = {"link": None, "fault": "", "plainDeal": None, "played": False}
    try:
        named, tries, opened["fault"] = read_link(request["link"])
        deal = challenged_deal(named, _NO_ID, day_of(request["today"]))
        opened["plainDeal"] = link(deal, every_option=True)
        challenge = _known(storage, named)
        best_first(named, tries)
        challenge.add_tries(tries)
    except BadInput as error:
        return {**opened, "fault": str(error)}
    if not (tries := [one for one in tries if one.nickname] or challenge.others[-1:]):
        if challenge.own and not opened["fault"]:
            return {**opened, "played": True}
        return {
            **opened,
            "fault": opened["fault"] or _("This link holds a deal, but no try at it."),
        }
    _add_try_on_table(storage, challenge, deal)
    _keep(storage, challenge, request["today"])
    return {**opened, "link": written(named, tries), "played": challenge.own is not None}


def _add_try_on_table(storage: Storage, challenge: Challenge, deal: Deal) -> None:
    """Friends play a daily or a level each by themselves, and need not play it again to compare."""
    if not (deal.origin.daily or deal.origin.level):
        return
    waiting = storage.read({"deals": [deal.key]}).part("deals")
    with suppress(BadInput):  # there is none, or it is damaged
        game = load(waiting.part(deal.key).get("save", str))
        if game.final and game.deal.named == challenge.deal:
            challenge.add_own(game.as_try(""))


def _with_own_try(request: ChallengeRequest, storage: Storage) -> tuple[Challenge, Try]:
    if "save" not in request:
        challenge = _known(storage, read_link(request.get("link", "")).deal)
        if challenge.own is None:
            raise BadInput(_("Finish the deal first."))
        return challenge, challenge.own
    return keep_own_try(storage, saved_game(request), request["today"])


def keep_own_try(storage: Storage, game: Game, today: str) -> tuple[Challenge, Try]:
    challenge, own = _known(storage, game.deal.named), game.as_try("")
    challenge.add_own(own)
    if received := game.deal.origin.challenge:
        challenge.add_tries(read_link(received.link).tries)
    _keep(storage, challenge, today)
    return challenge, own


@with_storage
def send_challenge(request: SendChallengeRequest, storage: Storage) -> SentChallenge:
    """Its text tells nothing of the cards or the result."""
    nickname = names.checked_nickname(request["nickname"])
    challenge, own = _with_own_try(request, storage)
    path, left_out = challenge.link_with(own._replace(nickname=nickname))
    storage.update({"nickname": nickname})
    blanks = {"name": nickname, "game": _(challenge.deal.rules.name)}
    text = (
        _("{name} has played this deal of {game}. See how you compare:", **blanks)
        if challenge.others
        else _("{name} challenges you to a deal of {game}. Can you do better?", **blanks)
    )
    note = ngettext(
        "The link has no room for the last try in the table.",
        "The link has no room for the last {n} tries in the table.",
        left_out,
    )
    return {"link": path, "nickname": nickname, "text": text, "note": note if left_out else ""}


@with_storage
def compare(request: ChallengeRequest, storage: Storage) -> Comparison:
    challenge, own = _with_own_try(request, storage)
    ours = replayed(challenge.deal, own)
    rows = comparison.rows(ours, best_first(challenge.deal, challenge.others))
    row_of = {names.key_of(row["name"]): at for at, row in enumerate(rows) if not row["own"]}
    senders = [names.key_of(one.nickname) for one in (*challenge.others, *_last_try(request))]
    ended = Game(replace(ours.game.deal, id=_NO_ID))
    ended.open_review()
    return {
        "title": _name(ours.game.deal),
        "link": written(challenge.deal, []),
        "save": ended.save(),
        "scored": comparison.is_scored(ours),
        "rows": rows,
        "sender": next((row_of[name] for name in reversed(senders) if name in row_of), None),
    }


def _last_try(request: ChallengeRequest) -> list[Try]:
    """Of the link that was opened, if it has any."""
    if "save" not in request:
        return read_link(request.get("link", "")).tries[-1:]
    received = saved_game(request).deal.origin.challenge
    return read_link(received.link).tries[-1:] if received else []


def _name(deal: Deal) -> str:
    return " · ".join([_(deal.rules.name), title(deal), *Game(deal).position.rules_in_force()])


def rival(request: WithSave) -> Rival:
    """The sender of the challenge that a save is of."""
    if not (received := saved_game(request).deal.origin.challenge):
        raise BadInput(_("This deal is not a challenge."))
    deal, (*others, last), _fault = read_link(received.link)
    sender = replayed(deal, last)
    more = ngettext(
        "{n} other friend has played it.", "{n} other friends have played it.", len(others)
    )
    return {
        "name": last.nickname,
        "result": " · ".join((result_words(sender.game), result_notes(sender.game))),
        "more": more if others else "",
        "scored": comparison.is_scored(sender),
        "moments": [(each.clock, each.score, each.cards_left) for each in sender.moments],
    }


@with_storage
def list_challenges(request: WithProfile, storage: Storage) -> ChallengeList:
    held, recent = held_challenges(storage), list[RecentChallenge]()
    for stored in held[:RECENT]:
        with suppress(BadInput):
            name = _name(deal_of(read_link(stored["deal"]).deal, _NO_ID))
            standing = _standing(stored)
            recent.append(
                {
                    "link": stored["deal"],
                    "title": name,
                    "date": stored["date"],
                    "standing": standing,
                }
            )
    return {"recent": recent, "record": record_against(held)}


def _standing(stored: StoredChallenge) -> str:
    if stored["own"] is None:
        return _("Not played yet")
    if not (against := stored["against"]):
        return _("No answer yet")
    if len(against) == 1:
        ((name, outcome),) = against.items()
        return comparison.verdict(outcome, name)
    place = 1 + [*against.values()].count(-1)
    return _("You are number {place} of {players}.", place=place, players=len(against) + 1)


OPERATIONS: Operations = {
    "openChallenge": open_challenge,
    "sendChallenge": send_challenge,
    "compare": compare,
    "rival": rival,
    "challenges": list_challenges,
}
