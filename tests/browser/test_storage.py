"""Nothing that was counted is lost, and nothing is counted twice."""

import os
import signal

import pytest
from playwright.sync_api import expect

from known_games import DATA, PERFECT, losing_moves, played
from player import NO_WEBASSEMBLY, UNPAINTED, Player, launch_options
from ridgeline.api.importing import EXPORT_LIMIT
from servers import Server

EXPORT = (DATA / "formats" / "export-1.json").read_text()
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


def lose_at_ridge(player, deal=1):
    *moves, last = losing_moves("ridge", deal)
    return player.open_saved(played("ridge", deal, moves)).play(last)


def test_killing_the_browser_loses_neither_board_nor_undo_nor_tally(playwright, server, tmp_path):
    def start():
        context = playwright.chromium.launch_persistent_context(
            tmp_path, reduced_motion="reduce", **launch_options()
        )
        context.add_init_script(UNPAINTED + NO_WEBASSEMBLY)
        return Player(context, server.url)

    first = lose_at_ridge(start())
    first.switch_to("tripeaks", 1).play("3C", "4C", "draw")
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
    player.press(*last, "Menu", "Home")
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


@pytest.mark.parametrize("game", ["tripeaks", "hearts"])
def test_a_newer_save_is_left_alone_until_the_player_sets_it_aside(player, game):
    slot = player.open(game, 1).stored("deals", game)
    newer = {**slot, "build": "later", "save": slot["save"].replace('"version":1', '"version":9')}
    player.store("deals", game, newer)
    assert player.visit(f"/{game}").says("newer version").stored("deals", game) == newer
    assert player.press("Set it aside").at_table().stored("aside")[0]["data"] == newer["save"]


def test_storage_that_the_browser_has_lost_is_opened_again_or_else_offers_a_reload(new_player):
    player = new_player(script=LOST_STORAGE).open("tripeaks", 1)
    player.page.evaluate("window.losses = 1")
    player.play("3C").shows(played("tripeaks", 1, ["3C"]))
    player.page.evaluate("window.losses = Infinity")
    with player.play("4C").says("lost touch with its storage").page.expect_event("load"):
        player.press("Reload")
    player.at_table().play("4C").shows(played("tripeaks", 1, ["3C", "4C"]))


def test_with_storage_full_a_winning_move_springs_back_whole(new_player):
    cards, (*moves, last) = PERFECT["tripeaks"]["cards"], PERFECT["tripeaks"]["moves"]
    player = new_player(script=FULL_DISK).open_saved(played("tripeaks", cards, moves))
    home = player.centre(last)
    player.page.evaluate("window.full = 'results'")
    player.play(last).says("Storage is full").shows(played("tripeaks", cards, moves))
    assert (player.centre(last), player.save("tripeaks")["log"][-1][0]) == (home, moves[-1])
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


def import_file(player, content):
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
    old = lose_at_ridge(new_player())
    file = export(old.switch_to("tripeaks", 1).play("3C").choose("Theme: Felt").settings())
    new = lose_at_ridge(new_player(), 2).go("/").settings()
    once = export(import_file(new, file).says("Imported 1 new result and 1 waiting deal."))
    assert (
        export(import_file(new, file).says("Imported 0 new results and 0 waiting deals.")) == once
    )
    expect(new.page.locator("html")).to_have_attribute("data-theme", "felt")
    assert new.close_dialogs().tally("ridge")["Deals"] == "2"
    new.open("tripeaks").shows(played("tripeaks", 1, ["3C"]))


def test_an_import_leaves_a_deal_in_progress_alone_and_reads_utf_16(player):
    player.open("tripeaks", 2).play("draw").settings()
    import_file(player, EXPORT.encode("utf-16")).says("in progress here stays").close_dialogs()
    assert player.shows(played("tripeaks", 2, ["draw"])).tally("tripeaks")["Wins"] == "1"


def test_a_file_that_cannot_be_imported_gets_its_cause_and_changes_nothing(player, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(EXPORT_LIMIT + 1)
    before = export(player.open("tripeaks", 2).settings())
    for content, message in [(EXPORT[:400], "cut off"), ("", "empty"), ("[]", "a JSON object")]:
        import_file(player, content).says(message).says("Nothing was imported.")
    player.page.locator("[type=file]").set_input_files(file.name)
    assert export(player.says("larger than the limit of 100 MB")) == before


def test_resetting_the_statistics_asks_and_outlasts_an_import(player):
    import_file(player.visit("/").settings(), EXPORT).says("Imported")
    player.press("Reset statistics", "Reset").says("have been reset")
    import_file(player, EXPORT).says("old results again?").press("Leave them out").says(
        "Imported 0"
    )
    assert player.close_dialogs().tally("tripeaks")["Deals"] == "0"


def test_a_page_that_is_left_closes_its_database_and_opens_it_again_on_a_return(player):
    closed = """() => new Promise((done) => {
      const close = IDBDatabase.prototype.close;
      IDBDatabase.prototype.close = function () { close.call(this); done(true); };
      dispatchEvent(new Event("pagehide"));
      setTimeout(done, 0, false);
    })"""
    assert player.open("tripeaks", 1).play("3C").page.evaluate(closed)
    player.play("4C").reload().shows(played("tripeaks", 1, ["3C", "4C"]))


def test_a_change_of_language_waits_for_a_setting_that_is_on_its_way(player):
    page, held = player.visit("/").at_home().settings().page, []
    page.route("**/api/play", lambda route, _request: held.append(route), times=1)
    with page.expect_request("**/api/play"):
        player.control("Theme: Felt").click()
    with page.expect_event("load"):
        player.activate("English")
        held[0].continue_()
    expect(player.control("Theme: Felt")).to_have_attribute("aria-pressed", "true")
