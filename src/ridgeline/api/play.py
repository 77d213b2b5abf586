"""The requests of the table: opening a deal, moving, pausing and dealing again."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from ridgeline.api import against_bots, revealed
from ridgeline.api.game_view import title, view
from ridgeline.api.links import daily_deal, linked_deal, names_a_deal
from ridgeline.api.move_report import Step
from ridgeline.api.request import Request
from ridgeline.api.validation import Operations
from ridgeline.cards import LAST_DEAL, shuffled
from ridgeline.deals import winnable
from ridgeline.errors import IllegalMove, MalformedMove
from ridgeline.games import rules_of
from ridgeline.games.options import Options
from ridgeline.games.tricks import Tricks
from ridgeline.json_fields import Fields, Json
from ridgeline.play import cache
from ridgeline.play.game import LOG_LIMIT, Deal, Game


def open_deal(request: Request) -> Json:
    """Resume the waiting deal, or deal what the link names, or deal a first one."""
    rules = rules_of(request.data.get("game"))
    link = request.part("link", "link") if request.has("link") else Fields({}, "link")
    linked = linked_deal(request, rules, link) if names_a_deal(link) else None
    waiting = _game(request) if request.has("save") else None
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
    linked = revealed.with_history(request, replace(linked, repeat=again))
    return {**_dealt(request, linked, waiting), "number": linked.number}


def new_deal(request: Request) -> Json:
    """Rules that came with a link go on to the next deal, until their setting is changed."""
    rules = rules_of(request.data.get("game"))
    settings, seed = request.settings(), request.whole("seed")
    options, grade = settings.options_for(rules), settings.grade_for(rules)
    left = _game(request) if request.has("save") else None
    overridden = {}
    if left and not request.flag("bySettings"):
        overridden = {k: value for k, value in left.deal.overridden.items() if options[k] == value}
        options |= {key: left.deal.options[key] for key in overridden}
    if grade == winnable.RANDOM or not winnable.proved(variant := rules.variant(options), grade):
        deal = Deal.of(request.id("id"), rules, options, seed % LAST_DEAL + 1)
    else:
        last = left.deal.number if left and left.deal.grade == grade else None
        deal = Deal.of(
            request.id("id"), rules, options, winnable.graded(variant, grade, seed, last)
        )
        deal = replace(deal, grade=grade)
    return _dealt(request, replace(deal, overridden=overridden), left)


def restart(request: Request) -> Json:
    game = _game(request)
    again = replace(game.deal, id=request.id("id"), repeat=game.deal.repeat or bool(game.log))
    return _dealt(request, again, game)


def apply_options(request: Request) -> Json:
    """A changed rule option reaches a deal that is still untouched, and no other."""
    game, changed_key = _game(request), request.data.get("key")
    rules = game.deal.rules
    changed_options = {o.key for o in rules.offers if changed_key in (None, f"{rules.id}.{o.key}")}
    overridden = {k: value for k, value in game.deal.overridden.items() if k not in changed_options}
    deal = game.deal = replace(game.deal, overridden=overridden)
    if game.touched or game.final:
        return _reply(game)
    chosen = request.settings().options_for(rules)
    # The others may have come with a link.
    options = {**deal.options, **{key: chosen[key] for key in changed_options}}
    other_puzzle = rules.variant(options) != rules.variant(deal.options)
    regraded = changed_key == f"{rules.id}.deals" and deal.number and not deal.daily
    if regraded or (other_puzzle and deal.grade):
        return new_deal(request)
    deal = revealed.marked(request, revealed.with_history(request, _with_options(deal, options)))
    # Other cards, or the same under other rules, are another deal to the page.
    changed = Game(replace(deal, id=request.id("id")) if other_puzzle else deal)
    if game.hints:
        changed.count_hint()
    changed.paused = game.paused
    return {**_reply(changed), "number": deal.number}


def _with_options(deal: Deal, options: Options) -> Deal:
    rules = deal.rules
    if deal.daily:
        daily = daily_deal(deal.id, rules, options, date.fromisoformat(deal.daily))
        if daily.number != deal.number:
            return replace(daily, overridden=deal.overridden)
    if deal.number:
        return replace(deal, options=options, cards=shuffled(deal.number, rules.deck(options)))
    same_deck = rules.deck(options) == rules.deck(deal.options)
    return replace(deal, options=options) if same_deck else deal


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

    return _step(_game(request), play)


def undo(request: Request) -> Json:
    def take_back(game: Game) -> Json:
        step = Step(game)
        game.undo()
        return step.news()

    return _step(_game(request), take_back)


def count_hint(request: Request) -> Json:
    game = request.game()
    if game.legal_moves():
        game.count_hint()
    return _reply(game)


def open_review(request: Request) -> Json:
    """Ends the deal, and adds it to the device's list of deals whose solution was shown."""
    game = _game(request)
    was_over = game.final
    game.open_review()
    reply = _reply(game, ended=game if game.counts and not was_over else None)
    return {**reply, "revealed": revealed.remembering(request, game.deal)}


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


def _game(request: Request) -> Game:
    """The waiting game. Its solution may have been shown since its last step, by Solve."""
    game = request.game()
    if not game.final:
        game.deal = revealed.marked(request, game.deal)
    return game


def _step(game: Game, act: Callable[[Game], Json]) -> Json:
    """`act` returns the news."""
    try:
        news = act(game)
    except MalformedMove:
        raise
    except IllegalMove as refusal:
        return {"refused": str(refusal)}
    return {**_reply(game, ended=game if game.final and game.counts else None), "news": news}


def _dealt(request: Request, deal: Deal, left: Game | None) -> Json:
    game = Game(revealed.marked(request, deal, left))
    return _reply(game, ended=left if left and left.at_stake else None)


def _reply(game: Game, ended: Game | None = None) -> Json:
    """`ended` is a deal that enters the tally with this step."""
    reply: Json = {"view": view(game)}
    if ended:
        deal = ended.deal
        reply["ended"] = {"save": ended.save(), "id": deal.id, "deal": deal.number}
    return {**reply, "save": cache.put(game)}


OPERATIONS: Operations = {
    "open": open_deal,
    "new": new_deal,
    "restart": restart,
    "options": apply_options,
    "move": move,
    "undo": undo,
    "pause": pause,
    "resume": resume,
    "hinted": count_hint,
    "reviewed": open_review,
    "practise": practise,
}
