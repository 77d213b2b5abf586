import pytest

from monkey import Monkey


@pytest.mark.parametrize("game", ["ridge", "klondike", "hearts"])
def test_after_random_input_reloads_and_resizes_the_screen_matches_the_save(new_player, game):
    monkey = Monkey(new_player(script=Monkey.SCRIPT), game).run(100, between_checks=50)
    assert monkey.done["inputs"] == 100
