"""A walk past every screen, for the checks that apply to them all."""

import secrets

from playwright.sync_api import expect

import ridgeline
from known_games import losing_moves, played, winning_moves
from ridgeline.cards import DECK
from servers import PASSWORD


def tour(player):
    """Yields each screen's name while it is showing."""
    player.go("/").says("TriPeaks")
    yield "home"
    player.go("/journey").says("The Green Hills")
    yield "the map"
    player.activate("About the journey").says("Your best try")
    yield "about the journey"
    player.go("/solver").says("Tap the rank").page.keyboard.type("tk6kk59qj5j")
    expect(player.page.locator(".entered.known")).to_have_count(11)
    yield "the solver"
    player.activate("Solve").says("tell me what turned up")
    yield "the solver's advice"
    player.activate("Clear the board", "Most cards of one rank")
    yield "the solver's goals"
    player.close_dialogs().activate("TriPeaks").says("Another game or layout")
    yield "the solver's games"
    player.go("/ridge").says("Ready to play?")
    yield "before a deal"
    player.switch_to("ridge", 1)
    yield "ridge"
    *moves, last = losing_moves("ridge")
    player.open_saved(played("ridge", 1, moves)).play(last).says("No moves left")
    yield "a lost deal"
    *moves, last = winning_moves("tripeaks")
    player.open_saved(played("tripeaks", 2, moves)).play(last).says("You won!")
    yield "a win"
    player.activate("Challenge a friend").says("Whoever gets the link")
    yield "a nickname"
    link = (
        player.fill(Nickname="Host")
        .page.locator("[data-challenge]")
        .get_attribute("data-challenge")
    )
    yield "a challenge to send"
    friend = ridgeline.new_game("tripeaks", 2)
    for move in ridgeline.solve(friend).moves:
        friend.play(move)
    assert link.startswith(f"{player.url}/tripeaks#")
    player.go(friend.challenge("Host")).says("The score decides")
    yield "a comparison"
    player.close_dialogs().activate("Review").says("You won, ")
    expect(player.page.get_by_role("progressbar")).to_have_count(0)
    yield "review"
    player.activate("Best possible", "Hidden cards").says("Move 1: ")
    expect(player.page.locator(".hidden-piles .face").first).to_be_visible()
    yield "a review with the hidden cards"
    player.activate("Close review", "Statistics").says("Review a deal")
    yield "tally"
    player.open_saved(played("tripeaks", 1, losing_moves("tripeaks"))).says("No moves left")
    yield "no moves left"
    player.open_saved(played("tripeaks", 2, moves[:9]))
    expect(player.activate("Hint").page.locator(".pointed")).to_be_visible()
    yield "tripeaks"
    player.activate("New game").says("Leave this deal?")
    yield "a question"
    player.close_dialogs().activate("New game options").says("Difficulty")
    yield "new game options"
    player.close_dialogs().activate("Menu")
    yield "menu"
    for name in ("Settings", "Help"):
        player.activate(name)
        yield name.lower()
        player.activate("Close")
    player.close_dialogs().page.keyboard.press("?")
    player.says("List the keys")
    yield "controls"
    player.activate("Close", "Menu", "Settings", "Sign in to sync", "I am new").says("8 to 128")
    yield "signing up"
    player.fill(Name=str(secrets.randbelow(10**12)), Password=PASSWORD).says("Your recovery code")
    yield "recovery code"
    player.activate("I have saved it").says("Up to date")
    yield "account"
    player.activate("Close", "Close", "Daily deals").says("Day streak")
    yield "daily"
    player.activate("Close", "Enter a deal").page.get_by_role("textbox").fill(" ".join(DECK))
    player.says("Understood as")
    yield "enter a deal"
    player.close_dialogs().activate("Pause").says("The cards are hidden")
    yield "paused"
    for name in ("klondike", "freecell", "spider"):
        player.switch_to(name, 1)
        yield name
    player.go("/spades").says("Play now")
    yield "before a game of tricks"
    player.activate("House rules").says("Use the usual rules")
    yield "house rules"
    player.page.keyboard.press("Escape")
    player.activate("Bots").says("Bot across")
    yield "bots"
    player.page.keyboard.press("Escape")
    player.activate("Play with friends").fill(Nickname="Host").says("works only")
    yield "lobby"
    player.activate("Start").says("How many tricks")
    yield "bidding"
    player.go("/hearts?deal=1").says("Choose three").page.keyboard.type("123 ")
    player.says("Your turn").caught_up()
    yield "a trick"
    player.go("/journey/1").at_table().says("Clear the board")
    yield "a level"
    player.activate("Menu", "Review", "Review it").says("The way to three stars")
    yield "a level's review"
    player.activate("Close review").says("Try again")
    yield "a level's end card"
    player.go(played("ridge", 1, losing_moves("ridge")).challenge("Host")).says(
        "Can you do better?"
    )
    yield "a challenge"
    player.go("/ridge?deal=0").says("There is no deal")
    yield "a bad link"
