"""Search engines and chats see each page's own title, text and picture."""

import re

import pytest

from ridgeline.games import GAMES
from servers import Server


def tags(page):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)" />', page.text))


@pytest.mark.parametrize(
    ("path", "title", "picture"),
    [
        ("/klondike?deal=7", "Play Klondike on Ridgeline", "klondike"),
        ("/join/ABCD", "Join my card table", "hearts"),
        ("/journey/17", "The journey: 120 levels of solitaire", "tripeaks"),
    ],
)
def test_a_page_names_its_game_and_a_picture_of_it(server, client, path, title, picture):
    found = tags(client.get(path))
    assert (found["title"], found["image"]) == (title, f"{server.url}/previews/{picture}.jpg")
    assert client.get(found["image"]).headers["content-type"] == "image/jpeg"


def test_the_pictures_address_is_the_public_one_and_a_host_stays_text(client):
    with Server(public_url="https://cards.example") as server:
        assert tags(server.client().get("/"))["image"].startswith("https://cards.example/")
    assert "<script>alert" not in client.get("/", headers={"host": '"><script>alert(1)'}).text


def test_each_game_has_its_own_title_description_and_rules_in_the_html(client):
    pages = {game: client.get(f"/{game}").text for game in GAMES}
    for pattern in ("<title>(.+)</title>", 'name="description" content="(.+)"', "<ul>(.+)</ul>"):
        assert len({re.search(pattern, page)[1] for page in pages.values()}) == len(GAMES)
    assert "<li>Each of the four cells holds any one card.</li>" in pages["freecell"]
