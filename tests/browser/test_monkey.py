import pytest

from monkey import Monkey


@pytest.mark.parametrize("game", ["ridge", "klondike", "hearts"])
def test_random_input_with_upsets_leaves_the_screen_as_the_save_has_it(new_player, game):
    monkey = Monkey(new_player(script=Monkey.SCRIPT), game).run(100, between_checks=50)
    assert monkey.done["inputs"] == 100
