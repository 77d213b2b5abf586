"""A challenge between two browsers, there and back."""

from playwright.sync_api import expect

from known_games import losing_moves, played, winning_moves

WIN, LOSS = winning_moves("tripeaks"), losing_moves("tripeaks", 2)
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(player):
    """The text that was shared, and the path of its link."""
    player.says("Copied, ready to paste")
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
    text, _, link = player.page.evaluate("navigator.clipboard.readText()").rpartition("\n")
    return text, link.removeprefix(player.url)


def test_a_friend_plays_a_challenge_offline_and_sends_it_back(new_player):
    ann = new_player(**CLIPBOARD).open_saved(played("tripeaks", 2, WIN[:-1])).play(WIN[-1])
    text, link = copied(ann.press("Challenge a friend").fill(Nickname="<b>Ann</b>"))
    assert text == "<b>Ann</b> challenges you to a deal of TriPeaks. Can you do better?"

    bo = new_player(worker=True, service_workers="allow", **CLIPBOARD).open("tripeaks", 1)
    bo.play("3C").ready_for_offline().context.set_offline(True)
    score = played("tripeaks", 2, WIN).score
    bo.visit(f"{link}).").says(f"<b>Ann</b> Won · {score} points").shows(played("tripeaks", 2, []))
    bo.play(LOSS[0]).says(f"Finished: {score} points · 0 cards left").reload().says("Finished:")
    expect(bo.press("Hide").page.get_by_text("Finished:")).to_be_hidden()
    bo.play(*LOSS[1:]).press("Finish and compare").says("<b>Ann</b> won the deal, and you did not")
    bo.says("Best possible: 177").press("<b>Ann</b>'s moves", "Step forward")
    expect(bo.page.locator(f'[data-pile=waste] [data-card="{WIN[0]}"]')).to_be_visible()
    bo.press("Compare")
    bo.page.get_by_role("dialog").get_by_role("button", name="Send back").click()
    _text, answer = copied(bo.fill(Nickname="Bo"))
    bo.go("/tripeaks").shows(played("tripeaks", 1, ["3C"]))

    ann.go(answer.replace("#", "%23")).says("You did better than Bo").close_dialogs().press(
        "Statistics"
    )
    expect(ann.page.get_by_role("row", name="Bo")).to_have_text("Bo100")
    ann.page.get_by_role("link", name="You did better than Bo").click()
    ann.says("You won the deal, and Bo did not")


def test_a_link_that_was_cut_short_says_so_and_offers_the_deal(player):
    link = played("tripeaks", 2, WIN).challenge("Ann")
    assert player.visit(link[:-20]).says("has been cut short").stored("deals") == []
    player.press("Play just the deal").at_table().shows(played("tripeaks", 2, []))
    player.go("/tripeaks?deal=3#_=_").shows(played("tripeaks", 3, []))
