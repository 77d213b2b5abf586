"""A level in the page: from its link to its stars, and on to the next."""

from playwright.sync_api import expect

import ridgeline


def play_by_keys(player, game, moves):
    for move in moves:
        cards = [game.position.cards[key] for key in game.position.table()["digits"]]
        player.page.keyboard.press("d" if move == "draw" else str((cards.index(move) + 1) % 10))
        game.play(move)
    player.caught_up().shows(game)


def test_a_level_is_played_offline_by_keys_from_its_link_to_the_next_level(new_player):
    player = new_player(worker=True, service_workers="allow")
    player.open("tripeaks", 1).play("draw").ready_for_offline().context.set_offline(True)
    ordinary, game = player.save("tripeaks"), ridgeline.new_level(3)
    *moves, last = ridgeline.solve(game).moves
    stars = player.page.locator("[data-stars]")

    player.visit("/journey/3").at_table().says("Level 3").says("Clear the board")
    expect(stars).to_have_attribute("data-stars", "0")
    play_by_keys(player, game, moves)
    player.reload().shows(game)
    expect(player.page.locator('[data-goal="met"]')).to_have_count(2)
    assert sorted(result["stars"] for result in player.stored("results")) == [1, 2]

    play_by_keys(player, game, [last])
    expect(stars).to_have_attribute("data-stars", "3")
    place = player.button("Next level").bounding_box()
    expect(player.page.locator(".best-score")).to_have_attribute("aria-busy", "false")
    expect(player.button("Next level")).to_be_focused()
    assert player.button("Next level").bounding_box() == place
    player.page.keyboard.press("Enter")
    player.says("Level 4").at_table().shows(ridgeline.new_level(4))
    assert player.page.url.endswith("/journey/4")
    assert player.save("tripeaks") == ordinary
    assert player.page.evaluate("navigation.entries().at(-2).url").endswith("/tripeaks")
    assert not player.stored("profile", "profile").get("revealed")

    player.visit("/journey/121").says("The journey has levels 1 to 120.")
