import pytest

from monkey import Monkey


@pytest.mark.parametrize("start", ["ridge", "klondike", "house-rules"])
def test_after_random_input_reloads_and_resizes_the_screen_matches_the_save(new_player, start):
    monkey = Monkey(new_player(script=Monkey.SCRIPT), start).run(100, between_checks=50)
    assert monkey.done["inputs"] == 100
