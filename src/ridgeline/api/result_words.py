"""A finished deal's result in a few words, which name no card."""

from ridgeline.i18n import _, listed, ngettext
from ridgeline.play.clock import duration
from ridgeline.play.game import Game


def result_words(game: Game) -> str:
    deal = game.deal
    parts = [_("Won") if game.status == "won" else _("Not won")]
    if deal.goals:
        parts.append(ngettext("{n} star", "{n} stars", game.stars))
    if deal.rules.rule_set(deal.options) is not None:
        parts.append(ngettext("{n:,} point", "{n:,} points", game.score))
    return " · ".join([*parts, duration(game.clock)])


def result_notes(game: Game) -> str:
    """The help that the player had."""
    parts = [undos_and_hints(game)]
    if game.deal.repeat:
        parts.append(_("a second try"))
    if game.deal.revealed:
        parts.append(_("after seeing the solution"))
    return " · ".join(parts)


def undos_and_hints(game: Game) -> str:
    undos = ngettext("{n} undo", "{n} undos", game.undos)
    hints = ngettext("{n} hint", "{n} hints", game.hints)
    if game.undos and game.hints:
        return listed((undos, hints))
    if game.undos or game.hints:
        return undos if game.undos else hints
    return _("no undo or hints")
