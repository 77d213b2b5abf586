"""The requests that choose a deal: opening one, dealing again, restarting and practising.

Each carries one of the game's waiting deals. If it concerns another, the reply redirects it.
"""

from dataclasses import replace
from typing import Annotated, NotRequired

from ridgeline.api import revealed
from ridgeline.api.game_view import title
from ridgeline.api.links import LinkRequest, Parameters, linked_deal, names_a_deal
from ridgeline.api.played import Played, PlayRequest, Question, ending, played, waiting_game
from ridgeline.api.request import saved_game, settings_of
from ridgeline.api.validation import Id, Operations, at_most
from ridgeline.cards import LAST_DEAL
from ridgeline.deals import winnable
from ridgeline.games import rules_of
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import _
from ridgeline.play.deal import Deal
from ridgeline.play.game import FOLLOWER, LOG_LIMIT, Game
from ridgeline.play.origin import PRACTICE, RANDOM, Origin
from ridgeline.play.saves import load
from ridgeline.profile.calendar import day_name
from ridgeline.profile.settings import bot_keys


class RestartRequest(PlayRequest):
    id: Id


class NewRequest(RestartRequest):
    seed: int
    # Without the rules that a link brought.
    bySettings: NotRequired[bool]
    # The player has chosen to take the loss of the request's deal.
    giveUp: NotRequired[bool]
    # The player is at another waiting deal, and so has not agreed to lose the ordinary one.
    askFirst: NotRequired[bool]


class OpenRequest(NewRequest, LinkRequest):
    link: NotRequired[Parameters]
    # The player has said yes to the question.
    replace: NotRequired[bool]
    # The keys of the game's waiting deals that are in progress.
    inProgress: NotRequired[list[str]]


class OptionsRequest(PlayRequest):
    # The setting that has changed.
    key: str


class PractiseRequest(RestartRequest):
    moves: Annotated[list[str], at_most(LOG_LIMIT)]
    # The save of the deal to practise, if that is not the one on the table.
    of: NotRequired[str]


def open_deal(request: OpenRequest) -> Played:
    """Resume the waiting deal, or deal what the link names, or deal a first one."""
    rules, link = rules_of(request.get("game")), request.get("link", {})
    linked = linked_deal(request, rules, link) if names_a_deal(link) else None
    waiting = waiting_game(request) if "save" in request else None
    if elsewhere := _elsewhere(request, rules.id, waiting, linked):
        return elsewhere
    if linked is None:
        if waiting:
            return played(waiting)
        return {} if rules.rounds else new_deal(request)
    if waiting and linked.origin.level and waiting.deal.origin == linked.origin:
        return played(waiting)
    if waiting and waiting.at_stake:
        if _is_same(waiting.deal, linked, link):
            return played(waiting)
        if not request.get("replace"):
            return {**played(waiting), "question": _question_to_open(linked, waiting.deal)}
    again = bool(waiting and _was_played(waiting) and waiting.deal.cards == linked.cards)
    linked = revealed.with_history(request, replace(linked, repeat=again))
    return {**dealt(request, linked, waiting), "number": linked.number}


def _was_played(game: Game) -> bool:
    """A bot's lead before the player's first move doesn't count."""
    return any(not entry.startswith(FOLLOWER) for entry, _clock in game.log)


def _elsewhere(
    request: OpenRequest, game: str, waiting: Game | None, linked: Deal | None
) -> Played | None:
    """The redirect, if the deal to open is not the one under the request's key."""
    here, in_progress = request.get("waitingKey"), request.get("inProgress", [])
    if here is None:
        return None
    if waiting and (own := waiting.deal.key) != here and own not in in_progress:
        # The first release kept every kind of deal under the game's id.
        return {**played(waiting), "key": own, "cleared": True, "redirect": own}
    if linked:
        wanted = linked.key
    elif waiting or "ordinary" in request.get("link", {}):
        wanted = here
    else:
        # A level is opened from the journey.
        wanted = next((key for key in in_progress if key != Origin("level").key(game)), game)
    return None if wanted == here else {"redirect": wanted}


def _is_same(waiting: Deal, linked: Deal, link: Parameters) -> bool:
    """An option that the link leaves to the settings may have any value."""
    if linked.origin.challenge:
        return waiting.named == linked.named
    stated = (o.key for o in linked.rules.offers if o.key in link or o.default_unless_stated)
    return (
        waiting.cards == linked.cards
        and waiting.origin.daily == linked.origin.daily
        and all(waiting.options[key] == linked.options[key] for key in stated)
    )


def _question_to_open(linked: Deal, waiting: Deal) -> Question:
    if linked.origin.challenge:
        question = _("Open this challenge?")
    elif linked.origin.daily:
        question = _("Open daily deal, {day}?", day=day_name(linked.origin.daily))
    elif linked.number:
        question = _("Open deal {number}?", number=linked.number)
    else:
        question = _("Open typed-in deal?")
    if waiting.origin.daily:
        day = day_name(waiting.origin.daily)
        loss = _("The daily deal of {day} is in progress, and will count as a loss.", day=day)
    elif waiting.origin.challenge:
        loss = _("Another challenge is in progress, and will count as a loss.")
    elif issubclass(waiting.rules, Tricks):
        loss = _("The game in progress will count as a loss.")
    else:
        loss = _("The deal in progress will count as a loss.")
    return {"title": question, "text": loss, "yes": _("Replace it")}


def new_deal(request: NewRequest) -> Played:
    """Rules that came with a link go on to the next deal, until their setting is changed."""
    rules = rules_of(request.get("game"))
    left = waiting_game(request) if "save" in request else None
    if request.get("waitingKey", rules.id) != rules.id:
        return {**leave(left, give_up=request.get("giveUp", False)), "redirect": rules.id}
    if left and left.at_stake and request.get("askFirst"):
        text = _(
            "{deal} is still in progress. A new deal will count it as a loss.",
            deal=title(left.deal),
        )
        question = Question(title=_("Leave your other deal?"), text=text, yes=_("New deal"))
        return {**played(left), "question": question}
    settings, seed = settings_of(request), request["seed"]
    options = settings.options_for(rules)
    overridden = {}
    if left and not request.get("bySettings"):
        overridden = {k: value for k, value in left.deal.overridden.items() if options[k] == value}
        options |= {key: left.deal.options[key] for key in overridden}
    variant = rules.variant(options)
    grade = winnable.nearest_grade(variant, settings.grade_for(rules))
    if grade == winnable.RANDOM:
        origin, number = RANDOM, seed % LAST_DEAL + 1
    else:
        origin = Origin("graded", grade)
        last = left.deal.number if left and left.deal.origin == origin else None
        number = winnable.graded(variant, grade, seed, last)
    deal = Deal.of(request["id"], rules, options, number)
    return dealt(request, replace(deal, origin=origin, overridden=overridden), left)


def leave(game: Game | None, *, give_up: bool) -> Played:
    """On the way to an ordinary deal: one that counts goes on waiting, unless it is given up."""
    if game and game.at_stake and give_up:
        return {**ending(game), "cleared": True}
    return {"cleared": game is not None and game.deal.origin == PRACTICE}


def restart(request: RestartRequest) -> Played:
    game = waiting_game(request)
    if game.deal.origin.course:
        return {"refused": _("A hole is played only once.")}
    again = replace(game.deal, id=request["id"], repeat=game.deal.repeat or _was_played(game))
    return dealt(request, again, game)


def practise(request: PractiseRequest) -> Played:
    """The same cards again, after some moves, outside the tally."""
    source = load(request["of"]) if "of" in request else saved_game(request)
    game = Game(replace(source.deal, id=request["id"], origin=PRACTICE))
    for move in request["moves"]:
        game.play(move)
    return {"key": game.deal.key, **played(game)}


def apply_options(request: OptionsRequest) -> Played:
    """A changed rule reaches an untouched game of tricks, and a bot's strength any that goes on."""
    game = waiting_game(request)
    rules = game.deal.rules
    if not issubclass(rules, Tricks):
        return played(game)
    changed = {o.key for o in rules.offers if request["key"] == f"{rules.id}.{o.key}"}
    overridden = {key: value for key, value in game.deal.overridden.items() if key not in changed}
    game.deal = replace(game.deal, overridden=overridden)
    if request["key"] in bot_keys(rules) and not game.final:
        game.deal = _with_bots(request, game.deal)
        return played(game)
    if game.touched or game.final:
        return played(game)
    chosen = settings_of(request).options_for(rules)
    # The others may have come with a link.
    options = {**game.deal.options, **{key: chosen[key] for key in changed}}
    return played(Game(replace(game.deal, options=options)))


def _with_bots(request: PlayRequest, deal: Deal) -> Deal:
    if not issubclass(deal.rules, Tricks):
        return deal
    return replace(deal, bots=settings_of(request).bots_for(deal.rules))


def dealt(request: PlayRequest, deal: Deal, left: Game | None) -> Played:
    game = Game(revealed.marked(request, _with_bots(request, deal), left))
    return played(game, ended=left if left and left.counts and not left.final else None)


OPERATIONS: Operations = {
    "open": open_deal,
    "new": new_deal,
    "restart": restart,
    "practise": practise,
    "options": apply_options,
}
