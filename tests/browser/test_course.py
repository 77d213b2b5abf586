"""Nine holes in the page: the scorecard, and the ways out of a course and back."""

from playwright.sync_api import expect

import ridgeline

COURSE = "ridge/course"


def play_out(player):
    game = ridgeline.load(player.stored("deals", COURSE)["save"])
    while moves := game.legal_moves():
        game.play(min(moves, key=lambda move: move == "draw"))
    player.play(*game.moves_made)
    return str(len(game.position.left) or -len(game.position.stock)).replace("-", "−")


def test_a_course_waits_between_holes_and_is_lost_only_after_asking(new_player):
    player = new_player().resize({"width": 360, "height": 640})
    player.visit("/ridge").press("Nine holes").says("Hole 1 of 9").at_table()
    player.press("Menu").says("Scorecard")
    expect(player.button("Copy link")).to_have_count(0)
    score = play_out(player.close_dialogs())

    player.press("Menu", "Home").page.get_by_role("link", name="Hole 1 of 9").click()
    card = player.page.get_by_role("table", name="Scorecard")
    expect(card).to_have_attribute("aria-busy", "false")
    yours = card.get_by_role("row", name="You").get_by_role("cell")
    expect(yours).to_have_text([score, *[""] * 8, score])
    assert card.evaluate("card => card.parentNode.scrollWidth <= card.parentNode.clientWidth")

    player.press("Next hole").says("Hole 2 of 9").reload().says("Hole 2 of 9")
    player.page.keyboard.press("n")
    player.says("Your nine holes are saved").press("Menu", "Continue nine holes").says(
        "Hole 2 of 9"
    )
    player.press("Menu", "New course", "Keep playing").caught_up().says("Hole 2 of 9")
    player.press("Menu", "New course", "Start over").says("Hole 1 of 9").caught_up().play("draw")
    player.press("Menu", "Scorecard", "Give up the course", "Give up").says("Deal ")
    assert "save" not in player.stored("deals", COURSE)
    assert len(player.stored("results")) == 2
