"""Challenges, from one device to another and back."""

import json
from operator import eq
from urllib.parse import quote

import pytest

import ridgeline
from device import Device, Refused, ask, export_of, new_id
from known_games import DATA, losing_moves, played, winning_moves
from ridgeline.games import GAMES
from ridgeline.games.solitaire import Solitaire
from ridgeline.notation.challenges import links
from ridgeline.notation.challenges.links import option_code, read_link, written
from ridgeline.profile.challenges import SIZE_LIMIT

WIN, LOSS = winning_moves("tripeaks"), losing_moves("tripeaks", 2)
TODAY = "2026-03-01"


class Friend(Device):
    def __init__(self, name, game="tripeaks"):
        super().__init__(game)
        self.name = name

    def receive_link(self, link):
        return self.run("openChallenge", link=link, today=TODAY)

    def accept(self, link):
        return self.open(challenge=self.receive_link(link)["link"])

    def with_own_try(self, op, **fields):
        return self.run(op, save=self.saves[self.game], today=TODAY, **fields)

    def link(self):
        return self.with_own_try("sendChallenge", nickname=self.name)["link"]

    def answer(self, link, moves, seconds_each=1):
        self.accept(link), self.play(*moves, seconds_each=seconds_each)
        return self.link()

    def table(self, link):
        return self.run("compare", link=link, today=TODAY)["rows"]


def sender(moves=WIN, name="Ann"):
    friend = Friend(name)
    friend.open(2), friend.play(*moves, seconds_each=2)
    return friend


def solved(game):
    for move in ridgeline.solve(game).moves:
        game.play(move)
    return game


def test_a_friend_plays_the_same_deal_sees_who_did_better_and_sends_it_back():
    ann, bo = sender(), Friend("Bo")
    bo.open(5), bo.play("draw")
    in_progress = bo.deals["tripeaks"]
    back = bo.answer(ann.link(), LOSS)
    assert (bo.view["title"], bo.deals["tripeaks"]) == ("Challenge · Deal 2", in_progress)
    theirs, ours = bo.with_own_try("compare")["rows"]
    assert (theirs["verdict"], theirs["why"]) == (
        "Ann did better.",
        "Ann won the deal, and you did not.",
    )
    assert (theirs["chart"][-1], ours["chart"][-1]) == (ann.view["score"], bo.view["score"])
    assert (theirs["sequence"]["moves"], theirs["partedAt"]) == (
        WIN,
        [*map(eq, WIN, LOSS)].index(False),
    )
    assert ann.receive_link(back)["played"]
    assert [(row["name"], row["verdict"]) for row in ann.table(back)] == [
        ("You", ""),
        ("Bo", "You did better than Bo."),
    ]
    assert ann.run("challenges")["record"] == [["Bo", 1, 0, 0]]


def test_while_playing_the_senders_figures_show_and_none_of_the_moves():
    ann, bo = sender(), Friend("Bo")
    link = ann.link()
    shown = ask("rival", save=bo.accept(link)["save"])
    assert shown["result"].startswith(f"Won · {ann.view['score']} points")
    assert (shown["moments"][0], shown["moments"][-1][1:]) == ([0, 0, 28], [ann.view["score"], 0])
    assert not any(move in json.dumps(shown) for move in WIN)
    with pytest.raises(Refused, match="Finish the deal first"):
        bo.table(link)


@pytest.mark.parametrize(
    ("theirs", "seconds", "why"),
    [
        (WIN, 1, "The time decides: "),
        (WIN, 2, ""),
        (ridgeline.solve(played("tripeaks", 2, [])).moves, 2, "The score decides: "),
    ],
)
def test_the_first_figure_that_differs_decides(theirs, seconds, why):
    bo = Friend("Bo")
    bo.answer(sender(name="Ann").link(), ["draw", "undo", *theirs][2 * bool(why) :], seconds)
    (row,) = (row for row in bo.with_own_try("compare")["rows"] if not row["own"])
    assert row["why"].startswith(why)


def test_undos_hints_an_earlier_try_and_a_look_at_the_solution_stand_beside_a_result():
    ann = Friend("Ann")
    ann.open(2), ann.send("reviewed"), ann.send("restart"), ann.send("hinted")
    ann.play("draw", "undo", *WIN)
    shown = ask("rival", save=Friend("Bo").accept(ann.link())["save"])["result"]
    assert shown.endswith("1 undo and 1 hint · a second try · after seeing the solution")


def test_a_chat_builds_a_table_of_eight_in_1500_characters_and_drops_the_worst():
    link = first = sender().link()
    assert len(f"https://ridgeline.example.org{first}") <= 200
    for number in range(2, 10):
        friend = Friend(f"Player {number}")
        link = friend.answer(link, LOSS if number == 3 else WIN, seconds_each=number + 1)
    names = [one.nickname for one in read_link(link).tries]
    assert (len(names), names[-1], "Player 3" in names) == (8, "Player 9", False)
    assert len(f"https://ridgeline.example.org{link}") <= 1500
    script = solved(ridgeline.load(Friend("Jo").accept(link)["save"])).challenge("Jo")
    assert [one.nickname for one in read_link(script).tries] == [*names[:6], "Player 9", "Jo"]


def test_links_for_one_deal_merge_and_a_nickname_keeps_its_best_try():
    ann = sender()
    link, bo = ann.link(), Friend("Bo")
    answers = [bo.answer(link, LOSS), Friend("Cy").answer(link, WIN, 3)]
    bo.send("restart"), bo.play(*WIN, seconds_each=1)
    for answer in (*answers, bo.link(), answers[0]):
        ann.receive_link(answer)
    assert [row["name"] for row in ann.table(link)] == ["Bo", "You", "Cy"]
    (recent,) = ann.run("challenges")["recent"]
    assert recent["standing"] == "You are number 2 of 3."


def test_a_challenge_of_a_daily_or_a_level_counts_for_the_calendar_or_the_journey():
    ann, bo = Friend("Ann"), Friend("Bo")
    ann.open(daily=TODAY)
    ann.play(*(win := ridgeline.solve(ridgeline.load(ann.saves["tripeaks"])).moves))
    bo.answer(ann.link(), win, 2)
    level = solved(ridgeline.new_level(17))
    bo.answer(level.challenge("Cy"), level.moves_made)
    results = [(r["daily"], r.get("level"), r["stars"]) for r in bo.results.values()]
    assert results == [(TODAY, None, 3), (None, 17, 3)]


def test_a_daily_that_was_finished_before_the_link_came_is_compared_without_playing_it_again():
    ann, bo, cy = Friend("Ann"), Friend("Bo"), Friend("Cy")
    for friend in (ann, bo, cy):
        friend.open(daily=TODAY)
    win = ridgeline.solve(ridgeline.load(ann.saves["tripeaks"])).moves
    ann.play(*win, seconds_each=2), bo.play(*win, seconds_each=1), cy.play(*win[:5])
    link = ann.link()
    assert (bo.receive_link(link)["played"], cy.receive_link(link)["played"]) == (True, False)
    assert [(row["name"], row["notes"]) for row in bo.table(link)] == [
        ("You", "no undo or hints"),
        ("Ann", "no undo or hints"),
    ]
    bo.open(daily="2026-02-28"), bo.send("reviewed")
    cy.play(*win[5:]), cy.open(daily="2026-02-27"), cy.send("reviewed")
    assert not cy.receive_link(bo.link())["played"]


def test_the_comparison_starts_with_the_friend_whose_link_was_opened():
    ann, di = sender(), Friend("Di")
    link = ann.link()
    answers = {name: Friend(name).answer(link, LOSS) for name in ("Bo", "Cy")}
    for name in ("Bo", "Cy", "Bo"):
        ann.receive_link(answers[name])
        compared = ann.run("compare", link=answers[name], today=TODAY)
        assert compared["rows"][compared["sender"]]["name"] == name
    di.accept(link), di.receive_link(answers["Cy"]), di.play(*WIN)
    compared = di.with_own_try("compare")
    assert compared["rows"][compared["sender"]]["name"] == "Ann"


@pytest.mark.parametrize("name", [g.id for g in GAMES.values() if issubclass(g, Solitaire)])
def test_every_solitaire_replays_to_the_senders_result(name):
    ann, bo = Friend("Ann", name), Friend("Bo", name)
    ann.open(cards=" ".join(ridgeline.new_game(name, 2).deal.cards))
    while not ann.view["final"] and (move := ridgeline.hint(ridgeline.load(ann.saves[name]))):
        ann.play(move, seconds_each=1)
    ann.send("reviewed")
    moments = ask("rival", save=bo.accept(ann.link())["save"])["moments"]
    assert moments[-1][:2] == [ann.view["clock"], ann.view["score"]]


def long_spider(steps):
    game = played("spider", 1, ["draw"] * 3, suits=4)
    move = next(move for move in game.legal_moves() if move != "draw")
    while len(game.log) < steps:
        game.set_clock(game.clock + 3000), game.play(move), game.undo()
    game.open_review()
    return game


def test_a_long_spider_game_fits_and_a_longer_one_is_refused_with_the_reason():
    assert len(long_spider(2500).challenge("Ann")) < 7900
    with pytest.raises(ridgeline.BadInput, match="too many for a link, which has room for 8,000"):
        long_spider(4100).challenge("Ann")


@pytest.mark.parametrize("nickname", ["", " ", "x" * 17, "a\u202eb", 7])
def test_a_bad_nickname_is_refused(nickname):
    with pytest.raises(ridgeline.BadInput, match="nickname"):
        played("tripeaks", 2, WIN).challenge(nickname)


@pytest.mark.parametrize("game", [played("tripeaks", 2, WIN[:5]), ridgeline.new_game("hearts")])
def test_only_a_finished_solitaire_is_a_challenge(game):
    with pytest.raises(ridgeline.BadInput):
        game.challenge("Ann")


def test_the_stored_sample_still_opens():
    link, bo = (DATA / "formats/challenge-1.txt").read_text(encoding="utf-8"), Friend("Bo")
    bo.answer(link, losing_moves("tripeaks", 2))
    rows = [(row["name"], row["result"], row["notes"]) for row in bo.table(link)]
    assert rows[:2] == [
        ("Ann", "Won · 272 points · 1:16", "no undo or hints"),
        ("Zoë 🂡", "Won · 260 points · 1:36", "1 undo and 1 hint"),
    ]


@pytest.mark.parametrize(
    "sent",
    [
        lambda link: f"Look: <https://example.org{link}>, can you do better?",
        lambda link: f"https://example.org{link[:40]}\r\n> {link[40:90]}\n{link[90:]}).",
        lambda link: f"https://example.org{link.replace('#', '%23')}%20",
        lambda link: "https://example.org" + quote(f"{link[:60]}\n\u200b{link[60:]}”"),
        lambda link: link.replace("#", "?utm_source=chat#"),
    ],
)
def test_a_link_is_read_however_a_chat_has_dressed_it(sent):
    link = sender().link()
    assert Friend("Bo").receive_link(sent(link))["link"] == link
    typed = {"game": "ridge", "id": new_id(), "today": TODAY}
    assert ask("read", text=sent(link), **typed)["link"] == link


def test_a_link_cut_anywhere_says_so_and_gives_what_survived():
    link = Friend("Bo").answer(sender().link(), LOSS)
    outcomes = []
    for length in range(len("/tripeaks#"), len(link)):
        opened = Friend("Cy").receive_link(link[:length])
        assert "cut short" in opened["fault"]
        outcomes.append((bool(opened["plainDeal"]), bool(opened["link"])))
    assert [*dict.fromkeys(outcomes)] == [(False, False), (True, False), (True, True)]


def forged(**changes):
    deal, (one,), _fault = read_link(sender().link())
    of_deal = {key: changes.pop(key) for key in ("source", "number") if key in changes}
    return written(deal._replace(**of_deal), [one._replace(**changes)])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (lambda: forged(log=(("KS", 0),)), "can't have been played"),
        (lambda: forged(log=tuple((move, 0) for move in WIN[:9])), "can't have been played"),
        (lambda: forged(log=(("draw", 0), *((f"+{m}", 0) for m in LOSS[1:]))), "have been played"),
        (lambda: forged(nickname="a\0b"), "can't have been played"),
        (lambda: forged(source="daily", number=740_000), "still to come"),
        (lambda: forged(source="daily", number=739_650), "can't have been played"),
        (lambda: forged(source="level", number=17), "not those of its deal"),
        (lambda: forged(number=0), "no deal"),
        (lambda: forged().replace("#1", "#2"), "newer version"),
        (lambda: forged().replace("tripeaks", "ridge"), "changed on its way"),
        (lambda: forged()[:60] + forged()[60:].swapcase(), "changed on its way"),
        (lambda: forged() + "x" * 40_000, "longer than any challenge"),
    ],
)
def test_a_forged_oversized_or_newer_link_is_refused_and_changes_nothing(link, message):
    bo = Friend("Bo")
    before, opened = dict(bo.profile), bo.receive_link(link())
    assert (message in opened["fault"], opened["link"], bo.profile) == (True, None, before)


def test_a_link_with_a_later_option_asks_for_an_update(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(links, "option_code", lambda key, value: 7)
        link = solved(ridgeline.new_game("tripeaks", 2, layout="cave")).challenge("Ann")
    assert "newer version" in Friend("Bo").receive_link(link)["fault"]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_no_two_options_of_a_game_share_a_code(rules):
    codes = [option_code(o.key, value) for o in rules.offers for value in o.choices]
    assert len(set(codes)) == len(codes)


@pytest.mark.parametrize("field", ["deal", "own"])
def test_an_imported_challenge_that_is_too_large_to_keep_costs_no_other(field):
    ann = sender()
    ann.link()
    (held,) = ann.profile["challenges"]
    large = {**held, "deal": "/ridge#1", field: "x" * SIZE_LIMIT}
    ann.run("import", export_of(challenges=[large]))
    assert ann.profile["challenges"] == [held]


def test_challenges_are_exported_merged_and_hidden_at_a_sign_out():
    ann, other = sender(), Friend("Ann")
    link = ann.link()
    other.run("import", ann.export())
    ann.receive_link(Friend("Bo").answer(link, LOSS))
    other.receive_link(Friend("Cy").answer(link, WIN, 1))
    ann.run("import", other.export())
    record = ann.run("challenges")["record"]
    assert sorted(record) == [["Bo", 1, 0, 0], ["Cy", 0, 1, 0]]
    account = new_id()
    ann.sign_in(account), ann.leave()
    assert (ann.run("challenges")["recent"], ann.profile["nickname"]) == ([], "")
    ann.sign_in(account), ann.open_stashes()
    assert ann.run("challenges")["record"] == record


def test_a_save_cannot_claim_to_be_a_daily_or_that_a_move_made_itself():
    save = json.loads(played("tripeaks", 2, ["draw", "draw"]).save())
    with pytest.raises(ridgeline.BadInput, match="not the daily deal of 2026-03-01"):
        ridgeline.load(json.dumps({**save, "daily": TODAY}))
    with pytest.raises(ridgeline.BadInput, match="marked as automatic"):
        ridgeline.load(json.dumps({**save, "log": [["draw", 0], ["+draw", 0]]}))
