"""A browser that an earlier release has filled opens whole."""

import json

from playwright.sync_api import expect

import ridgeline
from known_games import DATA, played
from servers import Server

# Ada signed out while offline, which left a stash. Bo is signed in, and has one result unsent.
SAMPLE = (DATA / "formats/browser-1.json").read_text()
VERSION_1 = """(stores) => new Promise((done) => {
  const opening = indexedDB.open("ridgeline", 1);
  opening.onupgradeneeded = () => {
    const paths = { aside: "id", seats: "code", shelves: "id", results: "id" };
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
        player.page.evaluate(VERSION_1, json.loads(sample))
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
