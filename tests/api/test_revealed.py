"""A win of a deal whose solution was shown is never shared or counted as a clean first try."""

import json

import pytest

import ridgeline
from device import Device, ask, new_id
from ridgeline.api.revealed import REVEALED_LIMIT
from ridgeline.profile.results import Result, for_first_release, merge

DAY = "2026-02-10"
SEEN = "after seeing the solution"


class Reviewer(Device):
    """Keeps the list of revealed deals and finds earlier results, as the page does."""

    revealed = None

    def send(self, op, **fields):
        return super().send(op, revealed=self.revealed, **fields)

    def open(self, deal=None, **link):
        number = super().open(deal, **link).get("number")
        earlier = [result for result in self.results.values() if result["deal"] == number]
        if number and earlier:
            link = {"deal": str(deal), **link} if deal else link
            self.send("open", link=link, replace=True, earlier=earlier)

    @property
    def waiting(self):
        return ridgeline.load(self.saves[self.game])

    def review(self):
        self.revealed = self.send("reviewed")["revealed"]

    def solve(self, text):
        save = ask("read", game=self.game, text=text, id=new_id(), today=self.today)["save"]
        self.revealed = ask("reviewed", save=save, revealed=self.revealed)["revealed"]

    def win(self):
        self.play(*ridgeline.solve(self.waiting).moves, seconds_each=1)
        return self.view["end"]


def todays():
    device = Reviewer()
    device.open(daily=DAY)
    return device.waiting.deal


def review_the_daily(device):
    device.open(daily=DAY), device.review()


def review_its_number(device):
    device.open(todays().number, timed="on"), device.review()


def practise(device):
    review_its_number(device), device.send("practise", moves=["draw"])


def solve_its_link(device):
    device.solve(f"https://cards.example/tripeaks?daily={DAY}")


def solve_its_ranks(device):
    device.solve(" ".join(card[0] for card in todays().cards))


WAYS = [review_the_daily, review_its_number, practise, solve_its_link, solve_its_ranks]


@pytest.mark.parametrize("see_the_solution", WAYS)
def test_a_win_after_the_solution_says_so_and_sets_no_records(see_the_solution):
    device = Reviewer()
    see_the_solution(device), device.send("new")
    before = device.tally()
    device.open(daily=DAY)
    end = device.win()
    assert (SEEN in end["share"], "no records" in end["note"], device.records) == (True, True, [])
    changed = {name for name, value in device.tally().items() if value != before[name]}
    assert changed == {"Deals", "Wins", "Win rate", "Total time"}
    assert device.summary == device.rebuilt()


def test_another_deals_solution_leaves_a_win_clean():
    device = Reviewer()
    device.solve("1"), device.open(daily=DAY)
    assert device.win()["share"].endswith("no undo or hints")
    assert device.records == ["first-win"]


def test_solving_the_deal_in_progress_marks_it():
    device = Reviewer()
    device.open(daily=DAY), device.play("draw", "undo"), solve_its_link(device)
    assert SEEN in device.win()["share"]


def test_a_review_leaves_the_records_of_the_deal_that_it_reviews():
    device = Reviewer()
    device.open(2), device.win(), device.review()
    assert device.view["end"]["note"] == ""
    assert device.tally()["Most wins in a row"] == "1"


def test_the_first_own_win_has_the_best_time_after_a_revealed_one():
    device = Reviewer()
    device.solve("2"), device.open(2), device.win(), device.open(1)
    time = dict(device.win()["facts"])["Time"]
    assert device.tally()["Best winning time"] == device.tally()["Average winning time"] == time


def test_giving_up_a_daily_is_a_loss_that_another_device_knows_of():
    phone, desktop = Reviewer(), Reviewer()
    phone.open(daily=DAY)
    assert "counts as a loss" in phone.view["reviewWarning"]
    phone.review(), phone.review()
    assert [result["won"] for result in phone.results.values()] == [False]
    desktop.receive([*phone.results.values()]), desktop.open(daily=DAY)
    assert SEEN in desktop.win()["share"]


def test_reviewing_an_untouched_numbered_deal_warns_and_is_no_loss():
    device = Reviewer()
    device.open(2)
    assert "no records" in device.view["reviewWarning"]
    device.review()
    assert (device.results, device.view["reviewWarning"]) == ({}, None)


def test_a_save_reviewed_before_there_was_a_list_marks_its_restart():
    device = Device()
    device.open(2), device.send("reviewed"), device.send("restart"), device.send("restart")
    assert ridgeline.load(device.saves["tripeaks"]).deal.revealed


def test_an_older_release_reads_a_repeat_and_its_copy_does_not_erase_the_mark():
    device = Reviewer()
    device.solve("2"), device.open(2), device.win()
    (marked,) = device.results.values()
    assert (marked["version"], marked["repeat"]) == (1, True)
    assert for_first_release(marked)["options"] == {"scoring": "streak", "timed": False}
    ours = Result.read(marked)
    theirs = Result.read({key: value for key, value in marked.items() if key != "revealed"})
    assert (merge([ours], [theirs]), merge([theirs], [ours])) == ([], [ours])


@pytest.mark.parametrize("stored", [[f"{n:08x}" for n in range(REVEALED_LIMIT + 5)], 7, [[], 1]])
def test_the_list_is_bounded_and_survives_damage(stored):
    device = Reviewer()
    device.revealed = stored
    device.solve("2"), device.solve("2"), device.open(2)
    assert json.loads(device.saves["tripeaks"])["revealed"]
    assert len({*device.revealed}) == len(device.revealed) <= REVEALED_LIMIT
