"""What Enter a deal takes beside cards: a deal's number, and the product's own links."""

from urllib.parse import urlencode

import pytest

import ridgeline
from device import Device, ask, new_id
from ridgeline.cards import DECK
from ridgeline.games import GAMES


def read(text, game="freecell"):
    return ask("read", game=game, text=text, id=new_id(), today="2026-03-01")


@pytest.mark.parametrize(
    "text",
    [
        *["617", "#617", "# 617", "Game 617", "game #617", "GAME: 617", " 0617\r\n", "No. 617"],
        *["Deal 617 · winnable", "FreeCell game #617", "freecell 617", "Deal number 617."],
        *["\uff16\uff11\uff17", "/freecell?deal=617", "localhost:8052/freecell/?deal=617#top"],
        "Try this (https://cards.example/freecell?utm_source=mail&amp;deal=617).",
    ],
)
def test_a_number_is_read_however_it_is_written(text):
    assert read(text)["link"] == "/freecell?deal=617"


@pytest.mark.parametrize("text", ["1,000,000", "1 000 000", "#1.000.000"])
def test_a_number_may_have_its_thousands_set_apart(text):
    assert read(text)["link"] == "/freecell?deal=1000000"


@pytest.mark.parametrize("game", GAMES)
def test_a_copied_link_opens_its_own_game_from_any_other(game):
    link = Device(game).open(12)["view"]["link"]
    opened = read(f"https://cards.example{link}")
    assert (opened["game"], opened["link"].startswith(link)) == (game, True)


def test_a_link_brings_its_options():
    name = read("/klondike?deal=3&draw=3&scoring=off")["name"]
    assert name == "Klondike · Deal 3 · Draw three · No score"


def test_a_link_may_have_been_escaped_by_a_browser():
    cards = ridgeline.new_game("freecell", 1).deal.cards
    query = urlencode({"cards": ", ".join(cards).replace("S", "♠")})
    assert read(f"/freecell?{query}")["link"] == f"/freecell?cards={'-'.join(cards)}"


def test_a_shared_result_opens_its_daily_deal():
    device = Device("ridge")
    device.open(daily="2026-02-10"), device.play("draw"), device.send("reviewed")
    shared = f"{device.view['end']['share']}\nhttps://cards.example{device.view['link']}"
    assert read(shared, "ridge")["link"] == "/ridge?daily=2026-02-10"


def test_hidden_cards_are_shown_only_to_a_player_who_typed_them():
    cards = ridgeline.new_game("klondike", 3).deal.cards
    typed = read(" ".join(cards), "klondike")
    assert all(card for _, _, card in typed["picture"])
    for text in ("3", typed["link"]):
        preview = read(text, "klondike")
        assert (sum(bool(card) for _, _, card in preview["picture"]), preview["piles"]) == (7, [])


@pytest.mark.parametrize("title", ["Game #617", "# https://cards.example/freecell?deal=617"])
def test_cards_come_before_a_number_or_link_in_their_title(title):
    cards = ridgeline.new_game("freecell", 1).deal.cards
    assert read(f"{title}\n{' '.join(cards)}")["link"] == f"/freecell?cards={'-'.join(cards)}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0", "deals run from 1"),
        ("#-1", "deals run from 1"),
        ("Game 2147483648", "deals run from 1"),
        ("https://cards.example/freecell", "names no deal"),
        ("https://cards.example/join/ABCD", "invitation"),
        ("/ridge?daily=2030-01-01", "still to come"),
        ("/spider?deal=1&suits=3", "“suits” can be"),
    ],
)
def test_a_bad_number_or_link_says_what_is_wrong(text, message):
    assert message in read(text)["error"]["message"]


@pytest.mark.parametrize("text", ["11", " ".join(DECK)])
def test_what_is_typed_at_a_linked_layout_is_read_by_the_rules_on_the_table(text):
    device = Device()
    save = device.open(9, layout="atoll", scoring="arcade")["save"]
    request = {"game": "tripeaks", "text": text, "id": new_id(), "today": device.today}
    assert ask("read", **request, save=save)["name"].endswith("Atoll · Arcade")
    assert "Atoll" not in ask("read", **request)["name"]
