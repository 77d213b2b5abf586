"""The requests of the table: opening a deal, moving, pausing and dealing again."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from ridgeline.cards import LAST_DEAL, deal_number, shuffled
from ridgeline.coach import deals
from ridgeline.coach.typed import read_deal, stated_options
from ridgeline.errors import BadInput, IllegalMove, MalformedMove
from ridgeline.games import rules_of
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.games.tricks import Tricks
from ridgeline.play import against_bots, live
from ridgeline.play.fields import Fields, Json
from ridgeline.play.game import LOG_LIMIT, Deal, Game
from ridgeline.play.news import Step
from ridgeline.play.request import Request
from ridgeline.play.view import title, view


def open_deal(request: Request) -> Json:
    """Resume the waiting deal, or deal what the link names, or deal a first one."""
    rules = rules_of(request.data.get("game"))
    link = request.part("link", "link") if request.has("link") else Fields({}, "link")
    linked = _linked(request, rules, link)
    waiting = request.game() if request.has("save") else None
    if linked is None:
        if waiting:
            return _reply(waiting)
        return {} if rules.rounds else new_deal(request)
    if waiting and waiting.at_stake:
        same_options = all(
            value == waiting.deal.options[key]
            for key, value in linked.options.items()
            if link.has(key)
        )
        if (
            same_options
            and waiting.deal.cards == linked.cards
            and waiting.deal.daily == linked.daily
        ):
            return _reply(waiting)
        if not request.flag("replace"):
            return {**_reply(waiting), "ask": title(linked)}
    again = bool(waiting and waiting.log and waiting.deal.cards == linked.cards)
    linked = replace(linked, repeat=again or request.flag("playedBefore"))
    return {**_dealt(linked, waiting), "number": linked.number}


def new_deal(request: Request) -> Json:
    rules = rules_of(request.data.get("game"))
    settings, seed = request.settings(), request.whole("seed")
    options, grade = settings.options_for(rules), settings.grade_for(rules)
    left = request.game() if request.has("save") else None
    if grade == deals.RANDOM or not deals.proved(variant := rules.variant(options), grade):
        return _dealt(Deal.of(request.id("id"), rules, options, seed % LAST_DEAL + 1), left)
    last = left.deal.number if left and left.deal.grade == grade else None
    deal = Deal.of(request.id("id"), rules, options, deals.graded(variant, grade, seed, last))
    return _dealt(replace(deal, grade=grade), left)


def restart(request: Request) -> Json:
    game = request.game()
    again = replace(game.deal, id=request.id("id"), repeat=game.deal.repeat or bool(game.log))
    return _dealt(again, game)


def apply_options(request: Request) -> Json:
    """A changed rule option reaches a deal that is still untouched, and no other."""
    game = request.game()
    if game.touched or game.final:
        return _reply(game)
    deal, rules = game.deal, game.deal.rules
    changed_key, chosen = request.data.get("key"), request.settings().options_for(rules)
    # The others may have come with a link.
    options = {
        key: chosen[key] if changed_key in (None, f"{rules.id}.{key}") else value
        for key, value in deal.options.items()
    }
    other_puzzle = rules.variant(options) != rules.variant(deal.options)
    regraded = changed_key == f"{rules.id}.deals" and deal.number and not deal.daily
    if regraded or (other_puzzle and deal.grade):
        return new_deal(request)
    if deal.daily:
        deal = _daily(deal.id, rules, options, date.fromisoformat(deal.daily))
    elif deal.number:
        deal = replace(deal, options=options, cards=shuffled(deal.number, rules.deck(options)))
    elif rules.deck(options) == rules.deck(deal.options):
        deal = replace(deal, options=options)
    # Other cards, or the same under other rules, are another deal to the page.
    changed = Game(replace(deal, id=request.id("id")) if other_puzzle else deal)
    if game.hints:
        changed.count_hint()
    changed.paused = game.paused
    return _reply(changed)


def move(request: Request) -> Json:
    def play(game: Game) -> Json:
        made, safe_cards = request.get("move", str), request.settings()["safe-cards"] is True
        if isinstance(game.position, Tricks):
            return against_bots.play(game, made)
        step = Step(game)
        game.play(made)
        for follower in game.solitaires[-1].followers(made, safe_cards=safe_cards):
            game.follow(follower)
        return step.news()

    return _step(request.game(), play)


def undo(request: Request) -> Json:
    def take_back(game: Game) -> Json:
        step = Step(game)
        game.undo()
        return step.news()

    return _step(request.game(), take_back)


def count_hint(request: Request) -> Json:
    game = request.game()
    if game.legal_moves():
        game.count_hint()
    return _reply(game)


def open_review(request: Request) -> Json:
    game = request.game()
    lost = game.at_stake
    game.open_review()
    return _reply(game, ended=game if lost else None)


def practise(request: Request) -> Json:
    """The same cards again, from some way along a line of play, outside the tally."""
    left = request.game()
    game = Game(replace(left.deal, id=request.id("id"), practice=True, grade=None, daily=None))
    for move in request.list("moves", LOG_LIMIT):
        game.play(move)
    return _reply(game, ended=left if left.at_stake else None)


def pause(request: Request) -> Json:
    game = request.game()
    game.pause()
    return _reply(game)


def resume(request: Request) -> Json:
    game = request.game()
    game.resume()
    return _reply(game)


def _linked(request: Request, rules: type[Rules], link: Fields) -> Deal | None:
    if not any(key in link.data for key in ("deal", "cards", "daily")):
        return None
    options = request.settings().options_for(rules)
    if link.has("cards"):
        options.update(stated_options(rules, link.get("cards", str)))
    for option in rules.offers:
        if link.has(option.key):
            options[option.key] = option.from_link(link.get(option.key, str))
    deal_id = request.id("id")
    if "deal" in link.data:
        return Deal.of(deal_id, rules, options, deal_number(link.data["deal"]))
    if "cards" in link.data:
        return Deal(deal_id, rules, options, read_deal(rules, link.get("cards", str), options))
    day = request.day("today") if link.data["daily"] in ("", "today") else link.day("daily")
    # A friend's link may come from a time zone that is a day ahead.
    if (day - request.day("today")).days > 1:
        raise BadInput(f"The deal of {day} is still to come.")
    return _daily(deal_id, rules, options, day)


def _daily(deal_id: str, rules: type[Rules], options: Options, day: date) -> Deal:
    number = deals.daily(rules.variant(options), day)
    return replace(Deal.of(deal_id, rules, options, number), daily=str(day))


def _step(game: Game, act: Callable[[Game], Json]) -> Json:
    """`act` returns the news."""
    try:
        news = act(game)
    except MalformedMove:
        raise
    except IllegalMove as refusal:
        return {"refused": str(refusal)}
    return {**_reply(game, ended=game if game.final and game.counts else None), "news": news}


def _dealt(deal: Deal, left: Game | None) -> Json:
    return _reply(Game(deal), ended=left if left and left.at_stake else None)


def _reply(game: Game, ended: Game | None = None) -> Json:
    """`ended` is a deal that enters the tally with this step."""
    reply: Json = {"view": view(game)}
    if ended:
        deal = ended.deal
        reply["ended"] = {"save": ended.save(), "id": deal.id, "deal": deal.number}
    return {**reply, "save": live.put(game)}
