"""The solver's page, as the core sees it."""

import json
import random

import pytest

import ridgeline
from device import Device, ask, new_id
from known_games import DATA
from ridgeline.api.dispatch import handle, run_task
from ridgeline.cards import shuffled
from ridgeline.coach.partial import exploring
from ridgeline.coach.task import finish

CARDS = ridgeline.new_game("tripeaks", 7).deal.cards


class Page:
    def __init__(self, entry=None):
        self.reply = ask("solver", entry=entry)

    def change(self, **change):
        self.reply = ask("solver", entry=self.reply["entry"], change=change)
        return self

    def refusal(self, **change):
        return handle({"op": "solver", "entry": self.reply["entry"], "change": change})["error"][
            "message"
        ]

    def name(self, place, rank, **more):
        return self.change(card={"place": place, "rank": rank}, **more)

    def tap_in(self, cards, count):
        for _ in range(count):
            self.name(self.reply["cursor"], cards[self.reply["cursor"]][0])
        return self

    def advice(self):
        return finish(run_task({"op": "solverAdvice", "entry": self.reply["entry"]}))

    def cards(self, state):
        view = self.reply["view"]
        return [c["place"] for c in (*view["tableau"], *view["stock"]) if c["state"] == state]


def test_the_cursor_goes_through_what_shows_and_the_last_card_is_deduced():
    page = Page().tap_in(CARDS, 34)
    assert (page.cards("unknown"), page.reply["cursor"]) == ([*range(18)], 9)
    page.tap_in(CARDS, 17)
    assert (page.cards("unknown"), page.cards("deduced")) == ([], [2])
    assert page.reply["view"]["tableau"][2]["face"] == CARDS[2][0]
    assert not any(key["left"] for key in page.reply["view"]["pad"])
    assert page.name(0, "?").cards("unknown") == [0, 2]


def test_a_fifth_card_of_a_rank_is_refused():
    page = Page().tap_in(["7"] * 52, 4)
    assert "four times" in page.refusal(card={"place": 0, "rank": "7"})


def test_gone_takes_the_cards_before_it_and_a_rank_brings_back_those_after():
    page = Page().name(3, "-").name(31, "-")
    assert page.cards("gone") == [3, 9, 10, 18, 19, 20, 29, 30, 31]
    assert page.name(18, "5").name(30, "5").cards("gone") == [10, 19, 20, 29]
    assert "always has a top card" in page.refusal(card={"place": 28, "rank": "-"})
    assert page.change(action="restart").cards("gone") == []


def test_naming_what_turned_up_makes_the_moves_and_a_restart_keeps_the_cards():
    page = Page().tap_in(CARDS, 34).change(action="solve")
    advice = page.advice()
    assert (advice["verdict"], advice["tone"]) == ("18 cards are still unknown.", "open")
    played, turned = [move["place"] for move in advice["moves"]], advice["look"][0]
    assert page.name(turned, CARDS[turned][0], played=played).cards("played") == sorted(played)
    page.change(action="restart")
    assert (page.cards("played"), turned in page.cards("known")) == ([], True)


def test_correcting_a_played_card_takes_the_board_back_and_says_so():
    page = Page().change(text=" ".join(CARDS))
    played = [move["place"] for move in page.advice()["moves"]][:4]
    page.change(played=played).name(0, "?").name(played[3], "?")
    assert (page.reply["entry"]["played"], "gone back" in page.reply["say"]) == (played[:3], True)


def test_a_try_that_is_lost_is_told_to_restart():
    page = Page().change(text=" ".join(CARDS)).change(played=[*range(29, 50)])
    advice = page.advice()
    assert (advice["restart"], advice["moves"]) == (True, [])
    assert advice["verdict"] == "It can't be won from here. After a restart, a win is certain."
    assert page.change(action="restart").advice()["verdict"] == "A win is certain."


@pytest.mark.parametrize(
    ("goal", "verdict"),
    [
        ("score", "These moves win with a score of {best}."),
        ("score:50", "A score of 50 is certain."),
        ("score:467", "A score of 467 is impossible. These moves"),
        ("rank:K", "You clear 3 cards of this rank in all. That is the best possible."),
    ],
)
def test_the_verdict_speaks_of_the_goal(goal, verdict):
    best = ridgeline.best_score(ridgeline.new_game("tripeaks", 7))
    said = Page().change(goal=goal, text=" ".join(CARDS)).advice()["verdict"]
    assert said.startswith(verdict.format(best=best))


def test_advice_to_restart_for_more_speaks_of_no_moves_since_none_are_shown():
    page = Page().change(goal="score", text=" ".join(CARDS)).change(played=[*range(29, 50)])
    advice = page.advice()
    assert advice["restart"]
    assert advice["verdict"].startswith("This try scores ")


def test_an_impossible_score_does_not_play_a_deal_with_unknown_cards_to_a_loss():
    advice = Page().tap_in(CARDS, 34).change(goal="score:9999", action="solve").advice()
    assert (advice["verdict"], advice["moves"]) == ("A score of 9,999 is impossible.", [])


def test_another_layout_takes_the_cards_away_and_other_scoring_keeps_them():
    page = Page().tap_in(CARDS, 5)
    assert len(page.change(options={"scoring": "arcade"}).cards("known")) == 5
    assert page.change(options={"layout": "diamonds"}).cards("known") == []
    assert page.reply["view"]["name"] == "TriPeaks · Diamonds · Arcade"


def test_a_deal_that_was_solved_with_all_its_cards_is_marked():
    assert Page().tap_in(CARDS, 52).reply["revealed"] is None
    revealed = Page().tap_in(CARDS, 51).change(action="solve").reply["revealed"]
    for deal, marked in ((7, True), (8, False)):
        link = {"deal": str(deal)}
        opened = ask(
            "open",
            game="tripeaks",
            link=link,
            id=new_id(),
            seed=1,
            revealed=revealed,
            today="2026-02-03",
        )
        assert ridgeline.load(opened["save"]).deal.revealed == marked


def test_a_game_of_freecell_in_progress_is_shown_move_by_move():
    text = "Foundations: H-K C-K D-J S-Q\nFreecells: KS\n: QD KD\n" + ":\n" * 7
    advice = Page().change(game="freecell").change(text=text).advice()
    assert advice["verdict"] == "A win is certain."
    assert {card["face"] for card in advice["moves"][-1]["tableau"]} == {"", "KC", "KD", "KH", "KS"}


def test_the_stored_sample_opens_whole_and_a_newer_one_is_refused():
    sample = json.loads((DATA / "formats/solver-1.json").read_text())
    assert Page(sample).reply["entry"] == sample
    newer = handle({"op": "solver", "entry": {**sample, "version": 2}})
    assert newer["error"]["code"] == "newer-version"


def test_signing_out_takes_the_entered_deal_away():
    device, account = Device(), new_id()
    device.run("handOver", owner=None, to={"id": account, "name": "a"})
    device.profile["solver"] = Page().tap_in(CARDS, 3).reply["entry"]
    device.run("leave", owner=account, cause="signed-out", device=new_id())
    assert device.profile["solver"] is None


@pytest.mark.parametrize("seed", range(1, 7))
def test_any_entry_gets_advice_that_can_be_followed(seed, monkeypatch):
    monkeypatch.setattr(exploring, "_VOTING_BUDGET", 50_000)
    chance, page = random.Random(seed), Page()
    if seed % 4:
        page.change(options={"layout": chance.choice(ridgeline.layouts())})
    else:
        page.change(game="ridge")
    cards, size = shuffled(seed + 1), len(page.reply["view"]["tableau"])
    for place in chance.sample(range(52), chance.choice([0, 25, 47, 52])):
        page.name(place, cards[place][0])
    for place in (
        *chance.sample(range(size), chance.choice([6, 12, size])),
        chance.randrange(40, 52),
    ):
        page.name(place, "-")
    page.change(goal=chance.choice(["clear", "score", "score:30", "rank:7"]), action="solve")
    while (advice := page.advice())["look"]:
        place, played = advice["look"][0], [move["place"] for move in advice["moves"]]
        assert not page.name(place, cards[place][0], played=played).reply["say"]
    assert not page.change(played=[move["place"] for move in advice["moves"]]).reply["say"]
    assert page.advice()["moves"] == []
