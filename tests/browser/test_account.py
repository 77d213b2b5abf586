"""One player on two devices, and two players on one."""

import json

import pytest
from playwright.sync_api import expect

from device import message, some_results
from lines import played
from player import Player
from ridgeline.server.storage import copying
from serving import PASSWORD, Server, until


@pytest.fixture
def host():
    with Server() as running:
        yield running


@pytest.fixture
def two(new_player, host):
    one, other = (new_player(url=host.url).visit("/") for _ in range(2))
    return one.sign_in("ab", new=True), other.sign_in("AB")


def deals(player):
    return int(player.synced().tally("tripeaks")["Deals"].replace(",", ""))


def test_play_before_signing_up_and_offline_on_both_ends_in_one_tally_and_look(new_player, host):
    both = [new_player(url=host.url, worker=True, service_workers="allow") for _ in range(2)]
    for player, new in zip(both, (True, False), strict=True):
        player.lose().sign_in("ab", new=new).ready_for_offline().context.set_offline(True)
        player.lose()
    one, other = both
    one.choose("Theme: Felt", "Left-handed").settings().says("Not synced yet").close_dialogs()
    for player in both:
        player.context.set_offline(False)
        until(lambda player=player: not player.stored("profile", "profile")["sync"]["unsent"])
    assert (deals(one), deals(other)) == (4, 4)
    expect(other.page.locator("html")).to_have_attribute("data-theme", "felt")
    expect(other.page.locator("html")).not_to_have_attribute("data-left-handed", "")


def test_a_lost_reply_is_retried_and_counts_nothing_twice(two):
    one, other = two
    lost = []
    one.page.route(
        "**/api/sync", lambda route: (route.fetch(), route.abort(), lost.append(1)), times=1
    )
    one.lose()
    until(lambda: not one.stored("profile", "profile")["sync"]["unsent"] and lost)
    assert (deals(one), deals(other)) == (1, 1)


def test_a_reset_reaches_the_other_device_and_a_wrong_clock_loses_nothing(two):
    one, other = two
    one.page.clock.set_fixed_time("2090-01-01T12:00:00Z")
    other.page.clock.set_fixed_time("2001-01-01T12:00:00Z")
    assert (deals(one.lose()), deals(other.lose())) == (1, 2)
    one.synced().settings().press("Reset statistics").says("all your devices").press("Reset")
    one.says("have been reset").close_dialogs()
    assert (deals(one), deals(other.lose()), deals(one)) == (0, 1, 1)


def test_a_wiped_device_gets_everything_back(two, host):
    one, _ = two
    one.lose().choose("Theme: Felt").synced().visit("/licences.txt")
    wipe = {"origin": host.url, "storageTypes": "indexeddb"}
    one.context.new_cdp_session(one.page).send("Storage.clearDataForOrigin", wipe)
    expect(one.visit("/").page.locator("html")).to_have_attribute("data-theme", "felt")
    assert deals(one.lose()) == 2


def test_devices_refill_a_server_restored_from_an_older_backup(two, host, tmp_path):
    one, other = two
    one.lose().synced()
    copying.back_up(host.config.database, tmp_path / "backup")
    one.lose().synced()
    host.stop(), host.start(database=str(tmp_path / "backup"))
    assert (deals(other.lose()), deals(one), deals(other)) == (2, 3, 3)


def test_a_late_result_is_counted_without_starting_from_the_first(new_player, host):
    client, results = host.signed_up("ab"), some_results(2600)
    late = results.pop(2500)
    for start in (2000, 1000, 0):
        client.post("/api/sync", json=message(client.who["id"], results[start : start + 1000]))
    player, counted = new_player(url=host.url).visit("/").sign_in("ab"), []
    assert deals(player) == 2599
    player.page.on(
        "request",
        lambda r: (
            '"op":"summarise"' in (r.post_data or "")
            and counted.append(r.post_data_json["results"][0]["order"])
        ),
    )
    client.post("/api/sync", json=message(client.who["id"], [late]))
    assert (deals(player), min(counted)) == (2600, 1001)


def test_on_a_shared_device_nothing_reaches_the_next_person_or_is_lost(new_player, host):
    player = new_player(url=host.url).lose().sign_in("ab", new=True)
    player.page.route("**/api/sync", lambda route: route.abort())
    player.lose().open("ridge", 1).play("draw").choose("Theme: Felt").sign_out()
    player.page.unroute("**/api/sync")
    assert (player.stored("results"), player.page.get_by_text("Continue").count()) == ([], 0)
    assert deals(player.sign_in("<b>cd</b>", new=True).lose()) == 1
    expect(player.page.locator("html")).not_to_have_attribute("data-theme", "felt")

    player.context.clear_cookies()
    player.lose().settings().says("<b>cd</b>: Sign in again")
    assert deals(player.close_dialogs().sign_in("ab")) == 2
    player.open("ridge").shows(played("ridge", 1, ["draw"])).sign_out()
    assert deals(player.sign_in("<b>cd</b>")) == 2


def test_recovering_changing_the_password_downloading_and_deleting(new_player, host):
    code = host.signed_up("ab").who["recovery_code"]
    player = new_player(url=host.url).lose().settings().press("Sign in to sync")
    player.fill(Name="ab", Password="wrong").says("The name or the password is wrong.")
    player.press("I have lost my password")
    player.fill(**{"Name": "ab", "Recovery code": code, "New password": "a different ridge"})
    player.press("I have saved it").says("Up to date").press("Change password")
    player.fill(**{"Current password": "a different ridge", "New password": PASSWORD})
    with player.says("Password changed").page.expect_download() as download:
        player.press("Download all")
    assert len(json.loads(download.value.path().read_text())["results"]) == 1
    player.press("New recovery code").fill(Password=PASSWORD).says("Keep it somewhere safe")
    player.press("I have saved it", "Delete account").fill(Password=PASSWORD).says(
        "A quiet card table"
    )
    assert (player.stored("results"), player.stored("shelves"), player.context.cookies()) == (
        [],
        [],
        [],
    )


def test_without_an_account_the_page_asks_the_server_nothing_about_one(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.lose().tally("tripeaks")
    assert not [url for url in asked if "account" in url or "sync" in url]


@pytest.mark.parametrize("signs_out", [False, True])
def test_an_account_that_the_server_has_lost_is_made_again_and_refilled(
    new_player, host, tmp_path, signs_out
):
    player = new_player(url=host.url).lose().sign_in("ab", new=True)
    host.stop(), host.start(database=str(tmp_path / "empty"))
    player.reload().settings().says("Sign in again").press("Account")
    if signs_out:
        player.press("Sign out", "Sign out").says("A quiet card table")
        player.settings().press("Sign in to sync")
    player.press("I am new").fill(Name="AB", Password=PASSWORD)
    player.press("Bring them", "I have saved it").says("Up to date").close_dialogs().synced()
    assert player.stored("shelves") == []
    assert deals(new_player(url=host.url).visit("/").sign_in("ab")) == 1


def test_the_desktop_app_asks_for_a_server_in_an_ordinary_browser_too(new_player, host, tmp_path):
    with Server(relay=tmp_path / "host") as app:
        assert deals(new_player(url=app.url).lose().sign_in("ab", new=True, Server=host.url)) == 1


def test_signing_out_takes_the_deal_off_another_tabs_table(new_player, host):
    player = new_player(url=host.url).visit("/").sign_in("ab", new=True)
    player.open("tripeaks", 1).play("3C")
    Player(player.context, host.url).visit("/").sign_out()
    expect(player.page.locator("[data-score]")).to_have_attribute("data-score", "0")
    assert player.play("draw").save("tripeaks")["log"][0][0] == "draw"


def test_a_shelved_deal_waits_for_the_guests_and_a_damaged_one_holds_nothing_up(new_player, host):
    player = new_player(url=host.url).visit("/").sign_in("ab", new=True)
    player.page.route("**/api/sync", lambda route: route.abort())
    player.lose().play("draw").store("deals", "ridge", {"revision": 1, "save": '{"form'})
    mine = player.save("tripeaks")
    player.sign_out().page.unroute("**/api/sync")
    player.open("tripeaks", 2).play("draw").sign_in("ab").says("Your earlier one is kept")
    player.press("Dismiss")
    assert (deals(player), player.stored("aside")[0]["data"]) == (1, '{"form')
    player.press("New game", "Deal again").caught_up().visit("/")
    until(lambda: not player.stored("shelves"))
    assert (player.save("tripeaks")["id"], len(player.stored("aside"))) == (mine["id"], 1)


def test_deleting_an_account_takes_its_shelves_too(new_player, host):
    player = new_player(url=host.url).open("tripeaks", 1).play("3C").sign_in("ab", new=True)
    player.sign_out().open("tripeaks", 2).play("draw").sign_in("ab")
    assert len(player.stored("shelves")) == 1
    player.settings().press("Account", "Delete account").fill(Password=PASSWORD)
    assert player.says("A quiet card table").stored("shelves") == []
