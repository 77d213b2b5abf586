"""One player on two devices, and two players on one."""

import json

import pytest
from playwright.sync_api import expect

from device import message, some_results
from known_games import played
from player import Player
from ridgeline.server.storage import backup
from servers import PASSWORD, Server, until

ADD, APART = "Add to my account", "Don't add"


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
        player.lose().sign_in(
            "ab", new=new, answer=None if new else ADD
        ).ready_for_offline().context.set_offline(True)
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
    backup.back_up(host.config.database, tmp_path / "backup")
    one.lose().synced()
    host.stop(), host.start(database=str(tmp_path / "backup"))
    assert (deals(other.lose()), deals(one), deals(other)) == (2, 3, 3)


def test_a_long_history_arrives_whole_and_out_of_order(new_player, host):
    client, results = host.signed_up("ab"), some_results(1300)
    for start in (1000, 0):
        client.post("/api/sync", json=message(client.who["id"], results[start : start + 1000]))
    assert deals(new_player(url=host.url).visit("/").sign_in("ab")) == 1300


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
    assert deals(player.close_dialogs().sign_in("ab", answer=APART)) == 2
    player.open("ridge").shows(played("ridge", 1, ["draw"])).sign_out()
    assert deals(player.sign_in("<b>cd</b>")) == 2


def test_recovering_changing_the_password_downloading_and_deleting(new_player, host):
    code = host.signed_up("ab").who["recovery_code"]
    player = new_player(url=host.url).lose().settings().press("Sign in to sync")
    player.fill(Name="ab", Password="wrong").says("The name or the password is wrong.")
    player.press("I have lost my password")
    player.fill(**{"Name": "ab", "Recovery code": code, "New password": "a different ridge"})
    player.press("I have saved it").says("played here?").press(ADD).says("Up to date")
    player.press("Change password")
    player.fill(**{"Current password": "a different ridge", "New password": PASSWORD})
    with player.says("Password changed").page.expect_download() as download:
        player.press("Download all")
    assert len(json.loads(download.value.path().read_text())["results"]) == 1
    player.press("New recovery code").fill(Password=PASSWORD).says("Keep it somewhere safe")
    player.press("I have saved it", "Delete account").fill(Password=PASSWORD).says(
        "A quiet card table"
    )
    until(lambda: not player.stored("shelves"))
    assert (player.stored("results"), player.context.cookies()) == ([], [])


def test_without_an_account_the_page_asks_the_server_nothing_about_one(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.lose().tally("tripeaks")
    assert not [url for url in asked if "account" in url or "sync" in url]


@pytest.mark.parametrize("unlinks", [False, True])
def test_an_account_that_the_server_has_lost_is_made_again_and_refilled(
    new_player, host, tmp_path, unlinks
):
    player = new_player(url=host.url).lose().sign_in("ab", new=True)
    host.stop(), host.start(database=str(tmp_path / "empty"))
    player.reload().settings().says("Sign in again").press("Account")
    if unlinks:
        player.press("Go on without an account", "Go on").says("It needs no e-mail")
    player.press("I am new").fill(Name="AB", Password=PASSWORD)
    player.says("Your recovery code").press("I have saved it")
    if not unlinks:
        player.says("It was played as ab").press(ADD)
    player.says("Up to date").close_dialogs().synced()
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


def test_a_stashed_deal_waits_for_the_guests_and_a_damaged_one_holds_nothing_up(new_player, host):
    player = new_player(url=host.url).visit("/").sign_in("ab", new=True)
    player.page.route("**/api/sync", lambda route: route.abort())
    player.lose().play("draw").store("deals", "ridge", {"revision": 1, "save": '{"form'})
    mine = player.save("tripeaks")
    player.sign_out().page.unroute("**/api/sync")
    player.open("tripeaks", 2).play("draw").sign_in("ab", answer=ADD).says(
        "Your earlier one is kept"
    )
    player.press("Dismiss")
    assert (deals(player), player.stored("aside")[0]["data"]) == (1, '{"form')
    player.press("New game", "New deal").caught_up().visit("/")
    until(lambda: not player.stored("shelves"))
    assert (player.save("tripeaks")["id"], len(player.stored("aside"))) == (mine["id"], 1)


def stashed(player, *lists):
    (stash,) = player.stored("shelves")
    return [len(json.loads(stash["file"])[name]) for name in lists]


def exported(player):
    with player.settings().page.expect_download() as download:
        player.press("Export")
    player.close_dialogs()
    return json.loads(download.value.path().read_text())


def test_deleting_an_account_leaves_every_game_in_progress(new_player, host):
    player = new_player(url=host.url).lose().open("tripeaks", 1).play("3C").sign_in("ab", new=True)
    player.sign_out().open("tripeaks", 2).play("draw").sign_in("ab", answer=ADD).press("Dismiss")
    player.settings().press("Account", "Delete account").says("Games in progress stay")
    player.fill(Password=PASSWORD).at_home().says("Continue")
    until(lambda: len(player.stored("shelves")) == 1)
    (waiting,) = json.loads(player.stored("shelves")[0]["file"])["deals"]
    assert {json.loads(waiting["save"])["deal"], player.save("tripeaks")["deal"]} == {1, 2}
    assert (player.stored("results"), player.stored("shelves")[0]["name"]) == ([], "")


@pytest.mark.parametrize("new", [False, True])
def test_a_visitor_neither_gets_nor_takes_what_was_played_here(new_player, host, new):
    owner = new_player(url=host.url).lose().open("ridge", 1).play("draw").choose("Theme: Felt")
    if new:
        owner.settings().press("Sign in to sync", "I am new")
        owner.page.get_by_role("switch", name="Add what was played here").click()
        owner.fill(Name="ab", Password=PASSWORD).says("Your recovery code")
        owner.press("I have saved it").says("Up to date").close_dialogs()
    else:
        host.signed_up("ab"), owner.sign_in("ab", answer=APART)
    expect(owner.page.locator("html")).not_to_have_attribute("data-theme", "felt")
    assert deals(owner.lose().lose()) == 2
    owner.sign_out().says("Continue")
    expect(owner.page.locator("html")).to_have_attribute("data-theme", "felt")
    assert owner.tally("tripeaks")["Deals"] == "1"
    owner.open("ridge").shows(played("ridge", 1, ["draw"]))


def test_a_sign_out_leaves_only_what_the_server_lacks_and_a_name_does_not_open_it(new_player, host):
    player = new_player(url=host.url).lose().sign_in("ab", new=True).sign_out()
    assert stashed(player, "results", "finished") == [0, 1]
    player.sign_in("ab").page.route("**/api/sync", lambda route: route.abort())
    player.lose().sign_out().page.unroute("**/api/sync")
    assert stashed(player, "results", "finished") == [1, 2]

    elsewhere, secret = host.client(), {"name": "ab", "password": PASSWORD}
    for route in ("sign-in", "delete"):
        elsewhere.post(f"/api/account/{route}", json=secret).raise_for_status()
    assert deals(player.sign_in("ab", new=True)) == 0
    player.settings().says("Kept for ab").press("Erase", "Erase for good").says("Erased.")
    assert (player.stored("shelves"), player.page.get_by_text("Kept for").count()) == ([], 0)


def test_another_device_hides_everything_once_it_hears_of_a_sign_out_or_a_deletion(two):
    one, other = two
    other.lose().choose("Theme: Felt").synced().open("ridge", 1).play("draw")
    one.settings().press("Account", "Sign out everywhere", "Sign out").says("are signed out")
    file = exported(other.visit("/").says("signed out from another").press("Dismiss"))
    assert (file["results"], file["deals"], file["settings"]["values"]) == ([], [], {})
    assert deals(other.sign_in("ab")) == 1

    one.sign_in("ab").settings().press("Account", "Delete account").fill(Password=PASSWORD)
    one.at_home()
    file = exported(other.visit("/").says("has been deleted").press("Dismiss").says("Continue"))
    assert (file["results"], file["finished"], len(file["deals"])) == ([], [], 1)
    assert file["settings"]["values"] == {}


@pytest.mark.parametrize("network", ["is down", "hangs"])
def test_signing_out_needs_no_server_and_keeps_the_seat(two, host, network):
    one, other = two
    seat = {"code": "KQJA", "token": "t", "game": "hearts", "nickname": "A", "used": 2**42}
    one.lose().synced().store("seats", None, seat)
    held, token = [], {cookie["name"]: cookie["value"] for cookie in one.context.cookies()}
    one.page.route("**/api/**", lambda r: held.append(r) if network == "hangs" else r.abort())
    one.settings().press("Account", "Sign out everywhere").says("At table KQJA, a bot plays")
    one.press("Sign out").at_home()
    assert (one.stored("results"), one.stored("seats")) == ([], [])
    for route in held:
        route.abort()
    one.page.unroute("**/api/**")
    one.visit("/")
    until(lambda: host.client(cookies=token).get("/api/account").status_code == 401)
    other.visit("/").says("signed out from another")
    assert (deals(one.sign_in("ab")), one.stored("seats")) == (1, [seat])


def test_an_export_brings_back_what_a_reset_left_out(player, tmp_path):
    (tmp_path / "file").write_text(json.dumps(exported(player.lose().lose())))
    player.settings().press("Reset statistics").says("daily calendar").press("Reset")
    picker = player.says("have been reset").page.locator("input[type=file]")
    picker.set_input_files(tmp_path / "file")
    player.says("2 results from before you reset").press("Leave them out")
    player.says("The statistics leave out 2 results")
    picker.set_input_files(tmp_path / "file")
    player.says("Count the old results again?").press("Bring them back")
    player.says("Brought back 2 results")
    picker.set_input_files(tmp_path / "file")
    expect(player.page.locator(".outcome")).to_have_text(
        "Imported 0 new results and 0 waiting deals."
    )
    assert player.close_dialogs().tally("tripeaks")["Deals"] == "2"
