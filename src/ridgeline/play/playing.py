"""The requests of the table: opening a deal, moving, pausing and dealing again."""

from collections.abc import Callable
from dataclasses import replace

from ridgeline.cards import LAST_DEAL, deal_number
from ridgeline.errors import IllegalMove, MalformedMove
from ridgeline.games import rules_of
from ridgeline.games.solitaire import Solitaire
from ridgeline.play import live
from ridgeline.play.fields import Fields, Json
from ridgeline.play.game import Deal, Game
from ridgeline.play.request import Request
from ridgeline.play.view import Step, title, view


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
    if waiting and waiting.touched and not waiting.final:
        same_options = all(
            value == waiting.deal.options[key]
            for key, value in linked.options.items()
            if link.has(key)
        )
        if waiting.deal.cards == linked.cards and same_options:
            return _reply(waiting)
        if not request.flag("replace"):
            return {**_reply(waiting), "ask": title(linked)}
    return _dealt(linked, waiting)


def new_deal(request: Request) -> Json:
    rules = rules_of(request.data.get("game"))
    options = request.settings().options_for(rules)
    deal = Deal.of(request.id("id"), rules, options, request.whole("seed") % LAST_DEAL + 1)
    return _dealt(deal, request.game() if request.has("save") else None)


def restart(request: Request) -> Json:
    game = request.game()
    again = replace(game.deal, id=request.id("id"), repeat=game.deal.repeat or game.touched)
    return _dealt(again, game)


def apply_options(request: Request) -> Json:
    """A changed rule option reaches a deal that is still untouched, and no other."""
    game = request.game()
    if not game.touched and not game.final:
        paused = game.paused
        game = Game(replace(game.deal, options=request.settings().options_for(game.deal.rules)))
        game.paused = paused
    return _reply(game)


def move(request: Request) -> Json:
    return _step(request.game(), lambda game: game.play(request.get("move", str)))


def undo(request: Request) -> Json:
    return _step(request.game(), Game.undo)


def pause(request: Request) -> Json:
    game = request.game()
    game.pause()
    return _reply(game)


def resume(request: Request) -> Json:
    game = request.game()
    game.resume()
    return _reply(game)


def _linked(request: Request, rules: type[Solitaire], link: Fields) -> Deal | None:
    if "deal" in link.data:
        given: int | str = deal_number(link.data["deal"])
    elif "cards" in link.data:
        given = link.get("cards", str).replace("-", " ")
    else:
        return None
    options = request.settings().options_for(rules)
    for option in rules.offers:
        if link.has(option.key):
            options[option.key] = option.from_link(link.get(option.key, str))
    return Deal.of(request.id("id"), rules, options, given)


def _step(game: Game, act: Callable[[Game], None]) -> Json:
    step = Step(game)
    try:
        act(game)
    except MalformedMove:
        raise
    except IllegalMove as refusal:
        return {"refused": str(refusal)}
    news = step.news()
    return {**_reply(game, ended=game if game.final else None), "news": news}


def _dealt(deal: Deal, left: Game | None) -> Json:
    lost = left if left and left.touched and not left.final else None
    return _reply(Game(deal), ended=lost)


def _reply(game: Game, ended: Game | None = None) -> Json:
    """`ended` is a deal that enters the tally with this step."""
    reply: Json = {"view": view(game)}
    if ended:
        deal = ended.deal
        reply["ended"] = {"save": ended.save(), "id": deal.id, "deal": deal.number}
    return {**reply, "save": live.put(game)}
