"""Getting and keeping a seat at a table with friends, in the page."""

import pytest
from playwright.sync_api import expect

from player import PHONE, Player
from room_clients import QUICK, Seat
from servers import Server, until

WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, async release() { this.released = true; } });
  return locks.at(-1);
};"""


@pytest.fixture
def rooms():
    with Server(pace=QUICK) as running:
        yield running


def joins(player, code, name):
    player.visit(f"/join/{code}").page.get_by_label("Nickname").fill(name)
    return player.press("Take a seat")


def test_a_player_refuses_a_stranger_lets_a_friend_in_and_removes_them(new_player, rooms):
    host, late = (new_player(url=rooms.url, viewport=PHONE) for _ in range(2))
    host.visit("/spades").press("Play with friends").page.get_by_label("Nickname").fill("Ann")
    code = host.press("Make a table").page.locator("[data-code]").get_attribute("data-code")
    host.says("Bots take").press("Start").says("How many tricks")
    joins(late, code, "Stranger").says("The players have been asked")
    host.says("Stranger asks to take a bot's seat.").press("Refuse")
    late.says("did not let you in")
    until(lambda: not late.stored("seats"))
    joins(late, code, "Bob")
    host.press("Let in", "Birch, your partner")
    expect(late.page.locator('[data-seat="2"]')).to_contain_text("Ann")
    host.press("Menu", "Remove a player", "Bob", "Remove")
    late.says("removed you")


def test_a_guest_is_told_who_starts_and_the_screen_stays_on_only_at_the_table(new_player, rooms):
    def held():
        return guest.page.evaluate("locks.filter((lock) => !lock.released).length")

    guest = new_player(url=rooms.url, script=WAKE_LOCKS)
    joins(guest, Seat.at_new_table(rooms).code, "Guest").says("Waiting for Host to start")
    expect(guest.button("Start")).to_be_disabled()
    until(lambda: held() == 1)
    guest.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    until(lambda: held() == 1)
    guest.says("Guest").press("Leave")
    until(lambda: held() == 0)


def test_a_sign_out_in_another_tab_closes_the_table_and_keeps_the_seat(new_player, rooms):
    host, guest = Seat.at_new_table(rooms), new_player(url=rooms.url)
    joins(guest.visit("/").sign_in("Guest", new=True), host.code, "Guest").says("Waiting for Host")
    host.sees(lambda state: state["lobby"]["seats"][1] == {"name": "Guest", "note": ""})
    Player(guest.context, rooms.url).visit("/").sign_out()
    expect(guest.page).to_have_url(f"{rooms.url}/")
    host.sees(lambda state: state["lobby"]["seats"][1] == {"name": "Guest", "note": "away"})
    guest.sign_in("Guest").visit(f"/join/{host.code}").says("Waiting for Host")
