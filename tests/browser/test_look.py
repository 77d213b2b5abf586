"""Layout at every size, the themes, and accessibility."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from geometry import BOXES, CUT_TEXTS, boxes, overlap
from known_games import losing_moves, played
from player import PHONE, SIZES
from tour import tour

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
# WCAG 2.2's target size is not among axe's default rules, so it is switched on.
VIOLATIONS = """async (runOnly) => (await axe.run({
  rules: { "target-size": { enabled: true } }, resultTypes: ["violations"],
  ...(runOnly && { runOnly }),
}))
  .violations.map((v) => [v.id, ...v.nodes.map((node) => node.html.slice(0, 120))])"""
# Axe's other rules give the same answer in every theme and at every size.
RULES_THAT_VARY = ["color-contrast", "link-in-text-block", "target-size"]
RULES_THAT_VARY += ["scrollable-region-focusable", "button-name", "link-name"]
UNREACHED = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = [...scope.querySelectorAll('button:not([tabindex="-1"]), a[href], textarea')]
    .filter((element) => element.getClientRects().length);
  const scrolled = () => scope.querySelector(".sheet-body")?.scrollTop;
  const seen = new Set([all[0]]);
  for (const from of seen) {
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
      from.blur();
      from.focus();
      let before;
      do {
        before = scrolled();
        dispatchEvent(new KeyboardEvent("keydown", { key }));
      } while (document.activeElement === from && scrolled() !== before);
      seen.add(document.activeElement);
    }
  }
  return all.filter((element) => !seen.has(element)).map((element) => element.outerHTML);
}"""
RANK_HEIGHTS = """ranks => ranks.map((rank) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(rank).font;
  return pen.measureText(rank.dataset.rank).actualBoundingBoxAscent;
})"""
SMALL_SIZES = {**SIZES, "old phone": {"width": 667, "height": 375}}
TINY_SIZES = [{"width": w, "height": h} for w, h in [(320, 568), (360, 560), (844, 340)]]
CUT = """all => all.filter((element) => {
  const { left, right } = element.getBoundingClientRect();
  return left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth;
}).map((element) => element.textContent)"""


@pytest.mark.parametrize(
    ("theme", "size"), [*zip(["Dusk", "Dawn", "Felt", "Contrast"], SIZES, strict=True)]
)
def test_every_screen_passes_axe_cuts_no_text_and_works_by_arrows(new_player, theme, size):
    player, found = new_player(viewport=SIZES[size], painted=True), {}
    page = player.visit("/").choose(f"Theme: {theme}").page
    page.evaluate(AXE.read_text(encoding="utf-8"))
    rules = None if size == "phone" else RULES_THAT_VARY
    for screen in tour(player):
        found[screen] = page.evaluate(VIOLATIONS, rules) + page.evaluate(UNREACHED)
        found[screen] += page.evaluate(CUT_TEXTS)
    assert not any(found.values()), "\n".join(f"{s}: {f}" for s, f in found.items() if f)


def test_the_theme_follows_the_system_at_first(new_player):
    page = new_player(color_scheme="dark").visit("/").page
    for system, theme in [
        ({}, "dusk"),
        ({"color_scheme": "light"}, "dawn"),
        ({"contrast": "more"}, "contrast"),
    ]:
        page.emulate_media(**system)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)


@pytest.mark.parametrize("name", ["tripeaks", "ridge"])
def test_the_table_fits_and_no_moves_left_covers_no_card(player, name):
    def assert_fits(size):
        cards = boxes(player, "[data-card]")
        controls = boxes(player, ".panel, .actions button, .top-bar button, .figure")
        assert not any(overlap(card, control) for card in cards for control in controls), size
        for box in cards + controls:
            assert 0 <= box["left"] <= box["right"] <= size["width"]
            assert 0 <= box["top"] <= box["bottom"] <= size["height"]
        assert player.page.evaluate("document.documentElement.scrollHeight") <= size["height"]

    player.open(name, 1)
    for size in SMALL_SIZES.values():
        (undo,) = boxes(player.resize(size), ".actions button:has-text('Undo')")
        (new,) = boxes(player, ".tools .joined")
        assert abs(undo["top"] - new["top"]) > 200
        assert_fits(size)
    player.open_saved(played(name, 1, losing_moves(name))).says("No moves left")
    for size in SMALL_SIZES.values():
        player.resize(size)
        assert_fits(size)
        expect(player.button("Challenge a friend")).to_be_in_viewport(ratio=0.99)
        if name == "tripeaks":
            player.button("Undo").click(trial=True)


@pytest.mark.parametrize("name", ["tripeaks", "ridge", "klondike", "freecell"])
def test_the_reason_for_a_hint_covers_no_card_button_or_figure(player, name):
    player.open(name, 1)
    for size in [*SMALL_SIZES.values(), *TINY_SIZES]:
        expect(player.resize(size).page.locator(".toast")).to_have_count(0)
        expect(player.activate("Hint").page.locator(".toast")).to_be_in_viewport(ratio=1)
        *others, toast = boxes(player, ".card, .button, .figure, .toast")
        assert not any(overlap(toast, other) for other in others), size


def test_at_320_px_nothing_in_the_bars_is_cut_or_leaves_the_screen(new_player):
    player = new_player(viewport=TINY_SIZES[0])

    def check():
        assert player.page.locator(".top-bar :is(h1, p), .table .button").evaluate_all(CUT) == []
        title, tools = boxes(player, ".title, .tools")
        assert not overlap(title, tools)

    player.open("klondike", 2147483647, draw=3, scoring="vegas").says("Pass 1 of 3")
    check()
    for address in ("/ridge?daily=today", "/hearts?deal=2147483647"):
        player.go(address).at_table()
        check()
    player.go("/spades").says("Play now").press("Play with friends").fill(Nickname="Host")
    player.says("works only").press("Start").says("How many tricks")
    check()


@pytest.mark.parametrize("name", ["tripeaks", "ridge"])
def test_on_an_upright_phone_every_rank_is_18_px_tall_and_uncovered(new_player, name):
    player = new_player(viewport=PHONE).open(name, 1)
    player.page.evaluate("document.fonts.ready")
    ranks = player.page.locator('[data-pile="tableau"] .rank')
    assert min(ranks.evaluate_all(RANK_HEIGHTS)) >= 18
    cards = boxes(player, '[data-pile="tableau"] [data-card]')
    for index, rank in enumerate(ranks.evaluate_all(BOXES)):
        assert not any(overlap(rank, later) for later in cards[index + 1 :])


def test_the_dock_mirrors_in_the_middle_of_a_deal(new_player):
    player = new_player(viewport=PHONE).open("tripeaks", 1).play("3C")
    stock, waste = boxes(player, '[data-pile="stock"], [data-pile="waste"]')
    expect(player.settings().page.get_by_role("switch", name="Left-handed")).to_be_in_viewport()
    player.close_dialogs().choose("Left-handed")
    assert boxes(player, '[data-pile="stock"], [data-pile="waste"]') == [waste, stock]
    player.play("draw").shows(played("tripeaks", 1, ["3C", "draw"]))


def test_the_table_keeps_out_of_the_notch_and_the_home_bar(new_player):
    player = new_player(viewport=PHONE)
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    shown = [box for box in boxes(player.open("ridge", 1), ".table button") if box["height"]]
    assert min(box["top"] for box in shown) >= 47
    assert max(box["bottom"] for box in shown) <= PHONE["height"] - 34


def test_playable_cards_are_marked_only_when_asked_and_the_deck_can_have_four_colours(player):
    def styles(name):
        faces = player.page.locator(".free > .face")
        return set(
            faces.evaluate_all(f"faces => faces.map((face) => getComputedStyle(face).{name})")
        )

    player.open("tripeaks", 1)
    assert (len(styles("boxShadow")), len(styles("color"))) == (1, 2)
    player.choose("Mark playable cards", "Four-colour deck")
    assert (len(styles("boxShadow")), len(styles("color"))) == (2, 4)


def test_a_number_card_has_as_many_pips_as_its_rank(new_player):
    player = new_player(viewport=SIZES["desktop"]).open("ridge", 1)
    for card in player.cards("tableau"):
        if card[0] not in "JQK":
            pips = player.target(card).locator(f'svg:first-child use[href="#suit-{card[1]}"]')
            expect(pips).to_have_count("_A23456789T".index(card[0]) + 2)  # and one in each corner


@pytest.mark.parametrize(
    ("width", "height", "text"), [(375, 553, 16), (390, 844, 32), (667, 375, 16)]
)
def test_the_main_buttons_are_in_sight_on_a_small_screen_and_with_large_text(
    new_player, width, height, text
):
    player = new_player(viewport={"width": width, "height": height})
    sizes = {"fontSizes": {"standard": text}}
    player.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)

    def in_sight(selector):
        for control in player.page.locator(selector).all():
            expect(control).to_be_in_viewport(ratio=0.99)
        return player.page.locator(selector).count()

    player.visit("/").says("Spades")
    assert in_sight(".games a, .more a") == 7
    player.open_calendar().says("Day streak")
    assert in_sight(".daily .primary") == 1
    player.switch_to("spider", 1)
    assert in_sight(".actions button, .figure") == 7
