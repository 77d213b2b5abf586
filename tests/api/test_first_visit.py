import json

import pytest

from device import Device, new_id, some_results
from ridgeline import load
from ridgeline.api.first_visit import EASY_DEAL
from ridgeline.deals.winnable import proved
from ridgeline.games import GAMES

FIRST, SECOND = "7C", "6D"


class Visitor(Device):
    """Asks for guidance and stores its record, as the page does."""

    guide = None

    def send(self, op, **fields):
        played = {result["game"] for result in self.results.values()} | {*self.saves}
        guidance = self.profile.get("guidance")
        known = {"guidance": guidance} if guidance else {"playedGames": [*played]}
        reply = super().send(op, **known, **fields)
        if "guidance" in reply:
            self.profile["guidance"] = reply["guidance"]
        if "view" in reply:
            self.guide = reply.get("guide")
        return reply

    def choose(self, game, **link):
        """On the home screen."""
        self.game = game
        return self.send("open", link=link, fromPage=True) or self.send("new")

    @property
    def number(self):
        return json.loads(self.saves[self.game])["deal"]

    @property
    def asked_for(self):
        cards = load(self.saves[self.game]).deal.cards
        return [cards[at["card"]] if "card" in at else "draw" for at in self.guide["point"]]


@pytest.fixture
def visitor():
    return Visitor()


def test_a_first_tripeaks_is_easy_and_guides_three_moves_that_count_as_no_hint(visitor):
    visitor.open()
    assert visitor.number == EASY_DEAL in proved("tripeaks", "easy")
    steps = [(FIRST, "up or down from the 6"), (SECOND, "streak"), ("draw", "No card fits")]
    for move, words in steps:
        assert visitor.asked_for == [move]
        assert words in visitor.guide["say"]
        report = visitor.play(move)["report"]
        assert ("Uncovered" in report["say"]) == (move == SECOND)
    assert visitor.guide["say"].startswith("Clear all the cards")
    game = load(visitor.saves["tripeaks"])
    assert (game.hints, len(game.legal_moves()) > 1) == (0, True)
    for move in ("undo", "undo", "undo", FIRST):
        visitor.play(move)
        assert visitor.guide is None
    visitor.send("new")
    assert (visitor.guide, visitor.number != EASY_DEAL) == (None, True)


def test_the_steps_follow_an_undo_and_a_reload_and_give_way_to_a_hint_and_a_pause(visitor):
    visitor.open(), visitor.play(FIRST), visitor.open()
    assert visitor.asked_for == [SECOND]
    visitor.play("undo")
    assert visitor.asked_for == [FIRST]
    visitor.send("pause")
    assert visitor.guide is None
    visitor.send("resume")
    assert visitor.asked_for == [FIRST]
    visitor.send("hinted")
    assert visitor.guide is None
    visitor.play(FIRST)
    assert visitor.asked_for == [SECOND]


def test_a_player_who_only_draws_is_told_what_is_legal_and_then_left_alone(visitor):
    visitor.open()
    for _ in range(2):
        visitor.play("draw")
        assert {*visitor.asked_for} <= {*load(visitor.saves["tripeaks"]).legal_moves()}
    visitor.play("draw")
    assert visitor.guide is None


def test_new_game_before_any_move_gives_other_cards_that_are_still_guided(visitor):
    visitor.open(), visitor.send("new")
    assert visitor.number != EASY_DEAL
    assert visitor.asked_for


@pytest.mark.parametrize("link", [{"deal": "7"}, {"daily": "today"}, {"deal": str(EASY_DEAL)}])
def test_a_link_opens_just_its_deal_and_leaves_the_first_visit_for_later(visitor, link):
    cards = visitor.open(**link)["view"]["piles"]
    assert visitor.guide is None
    assert (visitor.open()["view"]["piles"], visitor.guide) == (cards, None)
    visitor.play("draw")
    assert visitor.guide is None
    assert "ended" in visitor.send("new")
    assert (visitor.number, visitor.asked_for) == (EASY_DEAL, [FIRST])


def test_play_at_home_replaces_a_link_s_untouched_deal_but_a_typed_number_does_not(visitor):
    visitor.choose("tripeaks", deal="7")
    assert (visitor.number, visitor.guide) == (7, None)
    visitor.choose("tripeaks")
    assert (visitor.number, visitor.asked_for) == (EASY_DEAL, [FIRST])


@pytest.mark.parametrize("link", [{"daily": "today"}, {"level": "1"}])
def test_a_daily_or_a_level_chosen_in_the_page_keeps_its_cards_and_teaches(visitor, link):
    assert (
        visitor.choose("tripeaks", **link)["view"]["piles"]
        == (Device().open(**link)["view"]["piles"])
    )
    visitor.play(visitor.asked_for[0]), visitor.send("new")
    assert (visitor.guide, visitor.number != EASY_DEAL) == (None, True)


def test_a_chosen_layout_is_kept_and_guided(visitor):
    visitor.change("tripeaks.layout", "diamonds"), visitor.open()
    assert "layout=diamonds" in visitor.view["link"]
    assert visitor.number != EASY_DEAL
    assert visitor.asked_for


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"tripeaks"}))
def test_every_other_game_has_one_line_until_its_first_move(visitor, game):
    visitor.choose(game)
    assert (bool(visitor.guide["say"]), visitor.guide["point"]) == (True, [])
    visitor.play(load(visitor.saves[game]).legal_moves()[0])
    assert visitor.guide is None
    visitor.send("new")
    assert visitor.guide is None
    visitor.choose("tripeaks")
    assert visitor.number == EASY_DEAL


def test_someone_with_a_waiting_deal_of_another_game_gets_only_a_line(visitor):
    visitor.saves["klondike"] = Device("klondike").open(1)["save"]
    visitor.open()
    assert (visitor.number != EASY_DEAL, visitor.guide["point"]) == (True, [])
    visitor.choose("klondike")
    assert visitor.guide is None


def test_results_from_another_device_end_the_guidance_and_a_sign_out_begins_it(visitor):
    visitor.open(), visitor.sign_in(new_id()), visitor.receive(some_results(1)), visitor.open()
    assert visitor.guide is None
    visitor.leave(), visitor.open()
    assert visitor.asked_for == [FIRST]


@pytest.mark.parametrize("damaged", [7, {"known": 1}, {"known": [], "deals": {"tripeaks": []}}])
def test_a_damaged_record_of_guidance_keeps_no_deal_from_opening(visitor, damaged):
    visitor.profile["guidance"] = damaged
    assert visitor.open()["view"]["status"] == "playing"
    assert (visitor.guide, visitor.profile["guidance"]["newcomer"]) == (None, False)
