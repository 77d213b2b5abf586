"""The review screen."""

import pytest
from playwright.sync_api import expect

import ridgeline
from device import think
from geometry import boxes, overlap
from inputs import PAD, Pad
from known_games import losing_moves, played, winning_moves
from player import SIZES
from servers import until

LOSS = losing_moves("tripeaks", 2)


def at_step(player, step):
    expect(player.page.get_by_role("slider")).to_have_attribute("aria-valuenow", str(step))
    return player


def reviewing(player, game):
    game.open_review()
    return player.open_saved(game).press("Review").says("Move 1: ")


@pytest.mark.parametrize("offline", [False, True], ids=["on the server", "offline"])
def test_a_lost_deal_is_reviewed_stepped_through_and_played_on_from(new_player, offline):
    player = new_player(worker=offline, service_workers="allow" if offline else "block")
    player.open_saved(played("tripeaks", 2, LOSS))
    if offline:
        player.ready_for_offline().context.set_offline(True)
    player.press("Review").says("counts as a loss").press("Review it").says("decisions cost more")
    mark = player.page.locator("[data-mark]").first
    step = int(mark.get_attribute("data-mark"))
    mark.click()
    at_step(player, step).says("That cut your chance").says("Better: play")
    better = ridgeline.hint(played("tripeaks", 2, LOSS[:step]))
    expect(player.page.locator(".suggested")).to_have_attribute("data-card", better)

    best = ridgeline.best_score(played("tripeaks", 2, []))
    player.press("Best possible").page.keyboard.press("End")
    expect(player.says("Won.").page.locator("[data-score]")).to_have_text(str(best))

    at_step(player.press("Your moves"), step).press("Winning moves")
    expect(player.button("Winning moves")).to_have_attribute("aria-pressed", "true")
    start = min(step, think("review", save=player.stored("deals", "tripeaks")["save"])["kept"])
    at_step(player, start).press("Play from here").says("practice")
    game = played("tripeaks", 2, LOSS[:start])
    player.shows(game).play(*ridgeline.solve(game).moves).says("You won!")
    assert [result["won"] for result in player.stored("results")] == [False]


def test_keys_and_a_controller_scrub_play_and_show_the_hidden_cards(new_player):
    player = reviewing(new_player(script=PAD), played("tripeaks", 2, LOSS[:3]))
    keys, tableau = player.page.keyboard, player.page.locator("[data-pile=tableau] [data-card]")
    keys.press("ArrowRight"), keys.press("ArrowRight"), keys.press("ArrowLeft"), keys.press("o")
    expect(at_step(player, 1).page.locator(".hidden-piles .face")).to_have_count(22)
    expect(tableau).to_have_count(28)
    keys.press("p")
    expect(at_step(player, 3).button("Autoplay")).to_be_visible()
    pad = Pad(player).plug()
    pad.push("Left"), pad.push("B"), pad.push("RB")
    expect(at_step(player, 1).page.locator(".was-hidden")).to_have_count(0)
    pad.push("Select"), pad.push("RB")
    at_step(player, 3).page.keyboard.press("Escape")
    expect(player.says("Try again").page.locator(".was-hidden, .suggested")).to_have_count(0)
    expect(tableau).to_have_count(10)


def test_the_moves_can_be_stepped_through_before_any_answer_and_closing_stops_the_task(player):
    held = []
    player.open_saved(played("tripeaks", 2, winning_moves("tripeaks")))
    player.page.route("**/api/think", lambda route: held.append(route))  # noqa: PLW0108
    expect(player.press("Review").page.get_by_role("progressbar")).to_be_visible()
    player.press("Step forward").says("Move 2: ")
    with player.page.expect_event("requestfailed", lambda r: '"review"' in r.post_data):
        player.press("Close review")


def test_a_dialog_stops_autoplay(player):
    reviewing(player, played("tripeaks", 2, LOSS)).press("Autoplay", "Menu").close_dialogs()
    expect(player.button("Autoplay")).to_be_visible()
    assert int(player.page.get_by_role("slider").get_attribute("aria-valuenow")) < len(LOSS)


def test_back_closes_the_review_and_stays_at_the_table(player):
    reviewing(player, played("tripeaks", 2, LOSS[:3])).page.evaluate("history.back()")
    expect(player.says("Try again").page.locator(".review")).to_have_count(0)


def test_the_tally_opens_an_old_deal_and_the_one_in_progress_waits_but_is_marked(player):
    player.open("tripeaks", 1).play("draw", "draw").press("Menu", "Restart", "Restart")
    player.caught_up().play("3C").press("Menu", "Statistics")
    player.page.get_by_role("link", name="Deal 1").click()
    player.says("0 of 2").page.reload()
    player.says("0 of 2").press("Close review").says("Review a deal").close_dialogs()
    player.press("Resume").shows(played("tripeaks", 1, ["3C"])).play("draw")
    assert until(lambda: player.save("tripeaks").get("revealed"))
    assert player.page.url.endswith("/tripeaks")
    player.go("/tripeaks?review=0").says("not among the results").at_table()


@pytest.mark.parametrize(("name", "moves"), [("ridge", ["draw"] * 3), ("spider", [])])
def test_the_review_covers_no_card_at_any_size(player, name, moves):
    game = played(name, 35, moves)
    game.open_review()
    player.open_saved(game).press("Review").control("Hidden cards").click()
    expect(player.page.locator(".hidden-piles .face").first).to_be_visible()
    for size in [*SIZES.values(), {"width": 320, "height": 568}, {"width": 667, "height": 375}]:
        cards = boxes(player.resize(size), ".board [data-card]")
        others = boxes(player, ".review, .review button, .hidden-piles, .top-bar button")
        assert not any(overlap(card, other) for card in cards for other in others), size
        for box in cards + others:
            assert 0 <= box["left"] <= box["right"] <= size["width"], size
            assert 0 <= box["top"] <= box["bottom"] <= size["height"], size
