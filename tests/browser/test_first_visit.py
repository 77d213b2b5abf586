from playwright.sync_api import expect

from geometry import boxes, overlap
from player import PHONE

COVERED_CARDS = """guide => {
  const words = guide.getBoundingClientRect();
  return [...document.querySelectorAll(".card")].filter((card) => {
    const { left, right, top, bottom } = card.getBoundingClientRect();
    return left < words.right && right > words.left && top < words.bottom && bottom > words.top;
  }).length;
}"""


def guided(player, words):
    guide = player.page.locator(".guide.placed")
    expect(guide).to_contain_text(words)
    expect(player.page.get_by_role("log")).to_contain_text(words)
    assert guide.evaluate(COVERED_CARDS) == 0


def test_after_a_link_a_newcomer_is_guided_by_keys_and_across_a_reload(new_player):
    player = new_player(viewport=PHONE).open("tripeaks", 1)
    guide, ringed = player.page.locator(".guide"), player.page.locator(".guided")
    expect(guide).to_have_count(0)
    player.go("/").page.locator('a[href="/tripeaks"]').first.press("Enter")
    for words in ("one rank up or down", "streak", "No card fits"):
        guided(player, words)
        expect(ringed).to_be_focused()
        player.page.keyboard.press("Enter")
    guided(player.caught_up().reload(), "Clear all the cards")
    player.play("draw")
    expect(guide.or_(ringed)).to_have_count(0)
    guided(player.go("/hearts").activate("Play now"), "Avoid taking hearts")


def test_on_a_short_phone_the_guide_hides_the_figures_that_it_lies_over(new_player):
    player = new_player(locale="de", viewport={"width": 360, "height": 640}).open("tripeaks")
    expect(player.page.locator(".guide.placed")).to_be_visible()
    (guide,), figure = boxes(player, ".guide"), player.page.locator(".figure").first
    assert overlap(guide, boxes(player, ".figure")[0])
    expect(figure).to_have_css("opacity", "0")
    player.page.keyboard.press("p")
    expect(figure).to_have_css("opacity", "1")
