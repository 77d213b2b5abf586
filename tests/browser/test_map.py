"""The map of the journey, and the card backs that it gives."""

from playwright.sync_api import expect

import ridgeline
from level_results import level_results


def test_the_map_leads_to_the_next_level_and_finishing_a_range_gives_its_back(player):
    page = player.visit("/journey").page
    expect(page.get_by_role("link", name="Level 4,")).to_be_disabled()
    for result in level_results(*range(1, 12), stars=2):
        player.store("results", None, result)
    player.store("profile", "profile", {"revision": 1, "stale": True})
    player.visit("/journey").says("You have 11.")

    def level(number):
        return page.get_by_role("link", name=f"Level {number},")

    expect(level(11)).to_have_accessible_name(
        f"Level 11, {ridgeline.new_level(11).deal.rules.name}, 2 stars of 3, Without undo or hints"
    )
    for key, number in (("ArrowUp", 13), ("ArrowRight", 14), ("ArrowLeft", 13), ("ArrowDown", 12)):
        page.keyboard.press(key)
        expect(level(number)).to_be_focused()
        expect(level(number)).to_be_in_viewport()

    page.keyboard.press("Enter")
    player.says("Level 12").at_table().play(*ridgeline.solve(ridgeline.new_level(12)).moves)
    player.says("You finished The Green Hills").press("Use this back")
    expect(page.locator("html")).to_have_attribute("data-back", "meadow")
    player.settings()
    expect(player.button("Meadow")).to_be_enabled()
    expect(player.button("Mesa Finish The Red Canyons")).to_be_disabled()
