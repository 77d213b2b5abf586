"""A walk past every screen, for the checks that apply to them all."""

import secrets

from playwright.sync_api import expect

from known_games import losing_line, played, winning_line
from ridgeline.cards import DECK
from servers import PASSWORD


def seat(player, game):
    """Put a game in its waiting place and open it, which is quicker than playing up to there."""
    name = game.deal.rules.id
    revision = (player.stored("deals", name) or {"revision": 0})["revision"]
    player.store("deals", name, {"revision": revision + 1, "save": game.save()})
    return player.open(name)


def tour(player):
    """Yields each screen's name while it is showing."""
    player.visit("/").says("TriPeaks")
    yield "home"
    player.visit("/ridge").says("Ready for a round?")
    yield "before a round"
    player.open("ridge", 1)
    yield "ridge"
    *line, last = losing_line("ridge")
    seat(player, played("ridge", 1, line)).play(last).says("No moves left")
    yield "a lost round"
    *line, last = winning_line("tripeaks")
    seat(player, played("tripeaks", 2, line)).play(last).says("You won!")
    yield "a win"
    player.press("Review").says("Par is the exact")
    yield "review"
    player.press("The best line").says("Next: ")
    yield "a line of play"
    player.press("Review").close_dialogs().press("Tally")
    expect(player.page.locator("[data-tally]")).to_be_visible()
    yield "tally"
    seat(player, played("tripeaks", 1, losing_line("tripeaks"))).says("No moves left")
    yield "no moves left"
    seat(player, played("tripeaks", 2, line[:9]))
    expect(player.press("Hint").page.locator(".pointed")).to_be_visible()
    yield "tripeaks"
    player.press("New game").says("Leave this deal?")
    yield "a question"
    player.close_dialogs().press("Menu")
    yield "menu"
    for name in ("Settings", "Help", "Controls"):
        player.press(name)
        yield name.lower()
        player.press("Close")
    player.press("Settings", "Sign in to sync", "I am new").says("8 to 128")
    yield "signing up"
    player.fill(Name=secrets.token_hex(4), Password=PASSWORD).says("Your recovery code")
    yield "recovery code"
    player.press("I have saved it").says("Up to date")
    yield "account"
    player.press("Close", "Close", "Daily deal").says("Run of days")
    yield "daily"
    player.press("Close", "Enter a deal").page.get_by_role("textbox").fill(" ".join(DECK))
    player.says("Read like this")
    yield "enter a deal"
    player.close_dialogs().press("Pause").says("The cards are hidden")
    yield "paused"
    for name in ("klondike", "freecell", "spider"):
        player.open(name, 1)
        yield name
    player.visit("/spades").says("Play now")
    yield "before a game of tricks"
    player.press("Play with friends").fill(Nickname="Host").says("works only")
    yield "lobby"
    player.press("Start").says("How many tricks")
    yield "bidding"
    player.visit("/hearts?deal=1").says("Choose three").page.keyboard.type("123 ")
    player.says("Your turn").caught_up()
    yield "a trick"
    player.visit("/ridge?deal=0").says("There is no deal")
    yield "a bad link"
