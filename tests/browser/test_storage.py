"""Nothing that was counted is lost, and nothing is counted twice."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from known_games import DATA, PERFECT, losing_line, played
from player import Player, launch_options
from ridgeline.api.importing import EXPORT_LIMIT
from servers import Server

EXPORT = (DATA / "formats" / "export-1.json").read_text()
LAST_CONNECTION = """const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...all) {
  window.connection = this;
  return transaction.apply(this, all);
};"""
FULL_DISK = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (window.full === this.name) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, given);
};"""
LOST_STORAGE = """const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...all) {
  if (window.losses-- > 0)
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  return transaction.apply(this, all);
};"""
DEAF_TABS = "BroadcastChannel.prototype.postMessage = () => {}"


def test_killing_the_browser_loses_neither_board_nor_undo_nor_tally(playwright, server, tmp_path):
    def start():
        context = playwright.chromium.launch_persistent_context(
            tmp_path, reduced_motion="reduce", **launch_options()
        )
        return Player(context, server.url)

    first = start().open("ridge", 1).play(*losing_line("ridge"))
    first.open("tripeaks", 1).play("3C", "4C", "draw")
    session = first.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    with first.context.expect_event("close"):
        os.kill(next(p["id"] for p in processes if p["type"] == "browser"), signal.SIGKILL)

    again = start().open("tripeaks").shows(played("tripeaks", 1, ["3C", "4C", "draw"]))
    again.play("undo", "undo").shows(played("tripeaks", 1, ["3C", "4C", "draw", "undo", "undo"]))
    assert again.tally("ridge")["Deals"] == "1"
    again.context.close()


@pytest.mark.parametrize("last", [[], ["New game"], ["Menu", "Review"]], ids=str)
def test_coming_straight_back_shows_the_moves_that_were_still_on_their_way(player, last):
    page, held = player.open("ridge", 1).page, []

    def hold(route):
        held.append(route)

    page.route("**/api/play", hold)
    for _ in range(3):
        page.keyboard.press("d")
    player.press(*last, "Menu", "All games")
    page.locator('a[href="/ridge"]').click()
    expect(page.locator('[data-busy="true"]')).to_be_attached()
    assert player.save("ridge")["log"] == []
    page.route("**/api/play", lambda route: route.continue_())
    for route in held:
        route.continue_()
    player.shows(played("ridge", 1, ["draw"] * 3))
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_second_tab_follows_the_first(player):
    other = Player(player.open("tripeaks", 1).context, player.url).open("tripeaks")
    player.play("3C", "draw")
    other.shows(played("tripeaks", 1, ["3C", "draw"]))


def test_tabs_that_miss_each_others_news_neither_corrupt_a_deal_nor_count_it_twice(new_player):
    *line, last = losing_line("ridge")
    one = new_player(script=DEAF_TABS).open("ridge", 1)
    two = Player(one.context, one.url).open("ridge")
    for index, move in enumerate(line[:4]):
        (one, two)[index % 2].play(move)
    one.play(*line[4:])
    two.reload()
    one.play(last)
    two.play(last).shows(played("ridge", 1, [*line, last]))
    assert len(two.stored("results")) == 1
    one.press("Play").caught_up()
    two.press("Play").says("Another tab")
    assert one.cards("tableau") == two.cards("tableau")


@pytest.mark.parametrize("damage", [lambda s: s[:90], lambda s: s.replace('"3C",', '"KC",'), len])
def test_a_save_that_cannot_be_read_is_set_aside_and_the_other_game_still_opens(player, damage):
    slot = (
        player.open("ridge", 1)
        .play("draw")
        .open("tripeaks", 1)
        .play("3C")
        .stored("deals", "tripeaks")
    )
    player.store("deals", "tripeaks", {**slot, "save": damage(slot["save"])})
    player.reload().says("set aside").play("draw")
    assert [aside["data"] for aside in player.stored("aside")] == [damage(slot["save"])]
    player.open("ridge").shows(played("ridge", 1, ["draw"]))


@pytest.mark.parametrize("game", ["tripeaks", "hearts"])
def test_a_newer_save_is_left_alone_until_the_player_sets_it_aside(player, game):
    slot = player.open(game, 1).stored("deals", game)
    newer = {**slot, "build": "later", "save": slot["save"].replace('"version":1', '"version":9')}
    player.store("deals", game, newer)
    assert player.visit(f"/{game}").says("newer version").stored("deals", game) == newer
    assert player.press("Set it aside").at_table().stored("aside")[0]["data"] == newer["save"]


def test_a_move_is_stored_after_the_browser_closed_the_database_unannounced(new_player):
    player = new_player(script=LAST_CONNECTION).open("tripeaks", 1).play("3C")
    player.page.evaluate("connection.close()")
    player.play("4C").reload().shows(played("tripeaks", 1, ["3C", "4C"]))


def test_storage_that_the_browser_has_lost_is_opened_again_or_else_offers_a_reload(new_player):
    player = new_player(script=LOST_STORAGE).open("tripeaks", 1)
    player.page.evaluate("window.losses = 1")
    player.play("3C").shows(played("tripeaks", 1, ["3C"]))
    player.page.evaluate("window.losses = Infinity")
    with player.play("4C").says("lost touch with its storage").page.expect_event("load"):
        player.press("Reload")
    player.at_table().play("4C").shows(played("tripeaks", 1, ["3C", "4C"]))


def test_damaged_settings_are_set_aside_and_a_damaged_summary_is_rebuilt(player):
    profile = player.open("ridge", 1).play(*losing_line("ridge")).stored("profile", "profile")
    player.store("profile", "profile", {**profile, "settings": {"values": 7}, "summary": {"x": 1}})
    player.open("tripeaks", 1).says("set aside").press("Dismiss")
    assert player.tally("ridge")["Deals"] == "1"


def test_with_storage_full_a_winning_move_springs_back_whole(new_player):
    cards, (*line, last) = PERFECT["tripeaks"]["cards"], PERFECT["tripeaks"]["moves"]
    player = new_player(script=FULL_DISK).open("tripeaks", cards=cards).play(*line)
    home = player.centre(last)
    player.page.evaluate("window.full = 'results'")
    player.play(last).says("Storage is full").shows(played("tripeaks", cards, line))
    assert (player.centre(last), player.save("tripeaks")["log"][-1][0]) == (home, line[-1])
    player.page.evaluate("window.full = null")
    player.press("Dismiss").play(last)
    assert player.tally("tripeaks")["Wins"] == "1"


def test_with_storage_blocked_the_page_says_so(new_player):
    script = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }'
    player = new_player(script=script).visit("/tripeaks").says("The table can't open")
    expect(player.page.locator(".panel")).to_contain_text("blocking storage")


def test_with_the_server_gone_the_page_says_so_and_goes_on_when_it_is_back(new_player):
    with Server() as server:
        player = new_player(url=server.url).open("tripeaks", 1).play("3C")
        server.stop()
        player.play("4C").says("Can't reach").shows(played("tripeaks", 1, ["3C"]))
        server.start()
        player.play("4C").shows(played("tripeaks", 1, ["3C", "4C"]))
        expect(player.page.get_by_role("alert")).to_have_count(0)


def bring(player, content):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    buffer = content if isinstance(content, bytes) else content.encode()
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": buffer})
    return player


def export(player):
    with player.page.expect_download() as download:
        player.press("Export")
    return download.value.path().read_text()


def test_an_export_moves_everything_and_importing_twice_changes_nothing(new_player):
    old = new_player().open("ridge", 1).play(*losing_line("ridge"))
    file = export(old.open("tripeaks", 1).play("3C").choose("Theme: Felt").settings())
    new = new_player().open("ridge", 2).play(*losing_line("ridge", 2)).visit("/").settings()
    once = export(bring(new, file).says("Imported 1 new result and 1 waiting deal."))
    assert export(bring(new, file).says("Imported 0 new results and 0 waiting deals.")) == once
    expect(new.page.locator("html")).to_have_attribute("data-theme", "felt")
    assert new.close_dialogs().tally("ridge")["Deals"] == "2"
    new.open("tripeaks").shows(played("tripeaks", 1, ["3C"]))


def test_an_import_leaves_a_deal_in_progress_alone_and_reads_utf_16(player):
    player.open("tripeaks", 2).play("draw").settings()
    bring(player, EXPORT.encode("utf-16")).says("in progress here stays").close_dialogs()
    assert player.shows(played("tripeaks", 2, ["draw"])).tally("tripeaks")["Wins"] == "1"


def test_an_export_with_much_set_aside_is_imported_whole(player):
    aside = [{"id": f"{n:016x}", "about": "save", "data": "x" * 900_000} for n in range(3)]
    file = json.dumps({**json.loads(EXPORT), "aside": aside})
    assert bring(player.visit("/").settings(), file).says("Imported").stored("aside") == aside


def test_an_import_past_its_limit_is_refused(player, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(EXPORT_LIMIT + 1)
    player.visit("/").settings().page.locator("[type=file]").set_input_files(file.name)
    player.says("larger than the limit of 100 MB")


def test_a_bad_import_names_the_cause_and_changes_nothing(player):
    good = json.loads(EXPORT)
    many = [{**good["results"][0], "id": f"{number:016x}"} for number in range(1200)]
    before = export(player.open("tripeaks", 2).settings())
    for content, message in [
        (EXPORT[:400], "cut off"),
        ("", "empty"),
        ("[1, 2]", "should be a JSON object"),
        ('{"name": "x"}', "not a file that Ridgeline exported"),
        (json.dumps({**good, "version": 2}), "newer version"),
        (EXPORT.replace(r"[\"4C\"", r"[\"KC\""), "illegal move"),
        (json.dumps({**good, "results": [*many, None]}), "result 1,201"),
    ]:
        bring(player, content).says(message).says("Nothing was imported.")
    assert export(player) == before


def test_resetting_the_statistics_asks_and_outlasts_an_import(player):
    bring(player.visit("/").settings(), EXPORT).says("Imported")
    player.press("Reset statistics", "Reset").says("have been reset")
    bring(player, EXPORT).says("old results again?").press("Leave them out").says("Imported 0")
    assert player.close_dialogs().tally("tripeaks")["Deals"] == "0"
