"""Choosing house rules and bots in the page, and the bots' answer on a bad connection."""

from playwright.sync_api import expect


def switch(player, name):
    return player.page.get_by_role("switch", name=name)


def test_rules_and_bots_are_remembered_and_a_guest_can_read_but_not_change_them(new_player):
    host, guest = new_player(), new_player()
    host.visit("/spades").press("House rules", "Not allowed")
    expect(switch(host, "Blind nil")).to_be_disabled()
    switch(host, "Partners").click()
    host.close_dialogs().press("Bots")
    host.page.get_by_role("group", name="Bot across").get_by_text("Beginner").click()
    host.close_dialogs().press("Play now").says("beginner bot")
    host.reload().says("beginner bot").press("Play with friends")
    host.page.get_by_label("Nickname").fill("Host")
    host.press("Make a table").says("Each alone")

    guest.visit("/join/" + host.page.locator("[data-code]").inner_text())
    guest.page.get_by_label("Nickname").fill("Guest")
    guest.page.keyboard.press("Enter")
    guest.says("No nil").says("beginner bot")
    expect(guest.page.locator(".seats.partners")).to_have_count(0)
    expect(switch(guest.press("House rules"), "Partners")).to_be_disabled()

    host.press("House rules", "Use the usual rules")
    expect(switch(guest, "Partners")).to_be_checked()
    host.close_dialogs().says("in pairs of partners").press("Bots")
    host.page.get_by_role("group", name="Bot on your right").get_by_text("Average").click()
    host.close_dialogs().press("Start")
    guest.says("average bot").says("beginner bot")
    expect(guest.page.get_by_role("dialog")).to_have_count(0)


def test_a_move_outlasts_a_lost_connection_and_the_bots_answer_when_it_is_back(player):
    def cut_off_the_bots(route):
        if route.request.post_data_json["op"] in ("botMoves", "botsMove"):
            return route.abort()
        return route.continue_()

    player.open("spades", 5).context.route("**/api/{play,think}", cut_off_the_bots)
    player.press("4").says("Can't reach")
    player.page.reload()
    player.says("Waiting for Ash").says("Can't reach")
    assert [move for move, _clock in player.save("spades")["log"]] == ["4"]
    player.context.unroute_all()
    player.says("Your lead.")
    assert len(player.save("spades")["log"]) == 4


def test_a_rule_that_a_link_brought_is_shown_and_can_be_changed_back(player):
    player.open("spades", 1, partners="off").press("Menu", "House rules")
    expect(switch(player, "Partners")).not_to_be_checked()
    player.press("Use the usual rules")
    expect(switch(player, "Partners")).to_be_checked()
    assert player.save("spades")["options"]["partners"] is True
