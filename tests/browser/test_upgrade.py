"""A browser that an earlier release has filled opens whole."""

import json

from playwright.sync_api import expect

import ridgeline
from known_games import DATA, played
from servers import Server

# Ada signed out while offline, which left a stash. Bo is signed in, and has one result unsent.
SAMPLE = (DATA / "formats/browser-1.json").read_text()
FILL = """([version, stores]) => new Promise((done) => {
  const opening = indexedDB.open("ridgeline", version);
  opening.onupgradeneeded = () => {
    const paths = { aside: "id", seats: "code", shelves: "id", results: "id" };
    paths.finished = ["order", "id"];
    for (const [name, records] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath: paths[name] });
      for (const [key, value] of Object.entries(records))
        store.put(value, paths[name] ? undefined : key);
    }
    const results = opening.transaction.objectStore("results");
    results.createIndex("place", ["order", "id"]);
    results.createIndex("deal", ["game", "deal"]);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def test_the_stores_of_version_1_open_whole(new_player):
    with Server() as host:
        old, sample = json.loads(SAMPLE), SAMPLE
        for owner in (*old["shelves"].values(), old["profile"]["profile"]["sync"]):
            sample = sample.replace(owner["account"], host.signed_up(owner["name"]).who["id"])
        player = new_player(url=host.url).visit("/licences.txt")
        player.page.evaluate(FILL, [1, json.loads(sample)])
        page = player.visit("/").page.locator("html")

        expect(page).to_have_attribute("data-theme", "dawn")
        expect(page).to_have_attribute("data-left-handed", "")
        tally = player.tally("tripeaks")
        assert (tally["Deals"], tally["Wins"], tally["Best score"]) == ("1", "1", "48")
        for game in ("tripeaks", "klondike", "spider"):
            player.open(game).shows(ridgeline.load(old["deals"][game]["save"]))
            assert player.save(game)["log"] == json.loads(old["deals"][game]["save"])["log"] != []
        for store in ("results", "aside", "seats"):
            assert player.stored(store) == [*old[store].values()]
        assert len(player.visit("/").sign_in("Bo").stored("results")) == 3

        assert player.sign_out().sign_in("Ada").tally("tripeaks")["Deals"] == "2"
        expect(page).to_have_attribute("data-theme", "felt")
        player.open("ridge").shows(played("ridge", 1, ["draw"]))


def test_the_stores_of_version_2_open_whole(player):
    old = json.loads((DATA / "formats/browser-2.json").read_text(encoding="utf-8"))
    player.visit("/licences.txt").page.evaluate(FILL, [2, old])

    player.visit("/").says("The Green Hills · 3 stars").says("Hole 2 of 9")
    for key, address in {
        "tripeaks": "/tripeaks",
        "tripeaks/daily": "/tripeaks?daily=2026-02-10",
        "tripeaks/level": "/journey/2",
    }.items():
        player.go(address).shows(ridgeline.load(old["deals"][key]["save"]))
    player.go("/").page.get_by_role("link", name="Hole 2 of 9").click()
    player.shows(ridgeline.load(old["deals"]["ridge/course"]["save"]))
    expect(player.go("/solver").page.locator(".entered.known")).to_have_count(3)
    assert player.stored("results") == [*old["results"].values()]

    player.go("/").press("Statistics").says("You are number 1 of 3")
    player.page.get_by_role("link", name="Level 1").click()
    player.says("You won, ")
