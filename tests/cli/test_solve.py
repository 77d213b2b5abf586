"""`ridgeline solve`, as a real process wherever that matters."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

import ridgeline
from known_games import DATA, played
from ridgeline.cards import LAST_DEAL, shuffled
from ridgeline.cli.commands import main
from ridgeline.cli.solve.printing import wilson_interval
from ridgeline.coach.answers import Solution

COMMAND = [sys.executable, "-m", "ridgeline", "solve"]
PLAIN = {**os.environ, "PYTHONIOENCODING": "utf-8", "FORCE_COLOR": "", "TTY_COMPATIBLE": "0"}
SOLVED = {
    (case["game"], case["deal"]): case
    for case in map(json.loads, (DATA / "solved.jsonl").read_text().splitlines())
}
SYMBOLS = (DATA / "typed/tripeaks-titled-symbols.txt").read_text(encoding="utf-8-sig")
RANKS_OF_7 = "".join(card[0] for card in shuffled(7))

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups and terminals")


def solve(*arguments, given="", **variables):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=given,
        env={**PLAIN, **variables},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.fixture
def solve_here(tmp_path, monkeypatch, capsys):
    """Without the cost of a new process. Returns the exit code, the output and the errors."""

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.argv", ["ridgeline", "solve", *arguments])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
        monkeypatch.setattr("sys.excepthook", sys.excepthook)  # Typer replaces it
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run


@contextmanager
def endless_range(*game):
    with subprocess.Popen(
        [*COMMAND, *(game or ["ridge"]), "--deals", f"1-{LAST_DEAL}", "--json"],
        env=PLAIN,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            assert json.loads(process.stdout.readline())["deal"] == 1
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_it_draws_the_deal_as_it_read_it_and_then_the_moves_that_win():
    done = solve("tripeaks", DATA / "typed/tripeaks-bottom-row-first.txt")
    _, table, piles, answer = done.stdout.split("\n\n")
    assert table.splitlines() == [
        "       3♦          8♠          4♠",
        "     9♦  5♦      8♥  6♥      2♣  2♠",
        "   2♦  Q♥ 10♦  A♥  Q♠  9♥ 10♣  7♠  Q♣",
        "10♠  K♣  6♣  K♠  K♦  5♥  9♣  Q♦  J♥  5♣",
    ]
    assert piles.startswith("Waste: J♣\nStock: A♦ 7♥ A♠ ")
    verdict, printed = answer.split("\n", 1)
    assert f"with {SOLVED['tripeaks', 7]['fewest_draws']} draws" in verdict
    moves = printed.replace("10", "T").translate(str.maketrans("♣♦♥♠", "CDHS")).split()
    assert played("tripeaks", 7, moves).status == "won"


def test_a_lost_deal_is_an_answer_too_and_a_legacy_code_page_gets_letters():
    done = solve("Ridge", "--deal", 7, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert " 3D  8S  4S  9D  5D  8H  6H\n" in done.stdout
    assert done.stdout.endswith("Can't be won.\n")


@pytest.mark.parametrize("name", ["tripeaks", "ridge"])
def test_a_range_prints_an_object_a_line_in_order_and_the_win_rate_apart(name):
    done = solve(name, "--deals", "3-82", "--json")
    answers = [*map(json.loads, done.stdout.splitlines())]
    assert [(a["game"], a["deal"]) for a in answers] == [(name, n) for n in range(3, 83)]
    for answer in answers:
        case = SOLVED[name, answer["deal"]]
        assert answer["winnable"] is case["winnable"]
        assert answer["fewest_draws"] == case["fewest_draws"]
        assert answer["ranks"] == case["cards"][::3]
        assert (played(name, case["deal"], answer["moves"]).status == "won") is case["winnable"]
    wins = sum(answer["winnable"] for answer in answers)
    assert re.fullmatch(rf"\w+: {wins} of 80 deals can be won, .*95% interval.*\n", done.stderr)


def test_without_json_a_range_ends_with_the_win_rate():
    *deals, last = solve("ridge", "--deals", "7-7").stdout.splitlines()
    assert deals == ["Deal 7: Can't be won."]
    assert last == "Ridge: 0 of 1 deal can be won, 0.0% (95% interval 0.0% to 79.3%)."


def test_a_deal_that_the_solver_gave_up_on_is_not_counted_as_lost(solve_here, monkeypatch):
    monkeypatch.setattr("ridgeline.cli.solve.answers.finish", lambda _: Solution(None, []))
    assert solve_here("klondike", "--deals", "1", "--option", "draw=3")[1].splitlines()[-1] == (
        "Klondike (draw=3): at least 0 of 1 deal can be won, 0.0% (95% interval 0.0% to 100.0%). "
        "The solver gave up on 1."
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("klondike", {"draw": 3}),
        ("spider", {"suits": 2}),
        ("freecell", {}),
        ("tripeaks", {"timed": True}),
    ],
)
def test_a_save_and_a_line_of_json_bring_their_options(name, options, tmp_path, solve_here):
    game = ridgeline.new_game(name, 2, **options)
    text = game.save()
    for _ in range(2):
        again = ridgeline.new_game(name, text).deal
        assert (again.cards, again.options) == (game.deal.cards, game.deal.options)
        (tmp_path / "deal").write_text(text)
        text = solve_here(name, "deal", "--json")[1]
        assert played(name, 2, json.loads(text)["moves"], **options).status == "won"
        assert "not of Ridge" in solve_here("ridge", "deal")[2]


@pytest.mark.parametrize("ask", [ridgeline.solve, ridgeline.hint, ridgeline.best_score])
def test_the_coach_refuses_what_is_not_a_game(ask):
    with pytest.raises(ridgeline.BadInput, match="new_game or load"):
        ask("tripeaks")


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_on_a_terminal_the_progress_bar_stays_out_of_the_answers():
    done = solve(
        "ridge", "--deals", "1-5", "--json", TTY_COMPATIBLE="1", FORCE_COLOR="1", TERM="xterm"
    )
    assert "5/5" in done.stderr
    assert [json.loads(line)["deal"] for line in done.stdout.splitlines()] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("source", [["-"], []])
def test_a_deal_may_be_piped_in_even_as_the_commands_own_json(source):
    first = solve("tripeaks", *source, "--json", given=SYMBOLS).stdout
    for printed in (first, solve("tripeaks", *source, "--json", given=first).stdout):
        assert (json.loads(printed)["deal"], json.loads(printed)["ranks"]) == (None, RANKS_OF_7)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, SYMBOLS) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("cp1252", f"Café\r\n{' – '.join(shuffled(7))}"),
        ("cp1252", "\xa0".join(f"“{rank}”" for rank in RANKS_OF_7)),
        ("cp1251", f"Расклад 7\r\n{' '.join(shuffled(7))}"),
    ],
    ids=lambda value: ascii(value[:9]),
)
def test_files_are_read_as_windows_saves_them(encoding, text, tmp_path, solve_here):
    (tmp_path / "deal.txt").write_bytes(text.encode(encoding))
    _, printed, _ = solve_here("tripeaks", "deal.txt", "--json")
    assert json.loads(printed)["ranks"] == RANKS_OF_7


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("poker --deal 1", "no game “poker”"),
        ("ridge", "Give a deal"),
        ("ridge 17", "no file “17”. For a numbered deal, use --deal 17"),
        ("ridge .", "is a folder"),
        ("ridge picture", "not plain text"),
        ("ridge halved", "cut off within a character"),
        ("ridge huge", "too long for a deal"),
        ("ridge short", "this one has 2"),
        ("ridge --deal 0", "no deal “0”"),
        ("ridge --deals 9-3", "runs backwards"),
        ("ridge --deals 1-", "not a range"),
        ("ridge short --deal 1", "only one of"),
    ],
)
def test_refused_input_exits_2_with_one_line(arguments, message, tmp_path, solve_here):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (tmp_path / "halved").write_bytes(SYMBOLS.encode("utf-16")[:-1])
    (tmp_path / "huge").write_bytes(b"7H " * 200_000)
    (tmp_path / "short").write_text("7H 8H")
    code, printed, errors = solve_here(*arguments.split())
    assert (code, printed, errors.count("\n")) == (2, "", 1)
    assert message in errors


# The workers share the command's stderr, so reading it to the end shows that they have gone too.


@posix_only
@pytest.mark.parametrize("game", ["ridge", "spider --option suits=4"])
def test_ctrl_c_stops_a_range_quietly(game):
    with endless_range(*game.split()) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


@posix_only
def test_a_closed_pipe_stops_a_range_quietly():
    with endless_range() as process:
        process.stdout.close()
        assert (process.wait(timeout=60), process.stderr.read()) == (1, b"")


@posix_only
def test_workers_do_not_outlive_a_killed_command():
    with endless_range() as process:
        process.kill()
        assert b"Traceback" not in process.communicate(timeout=60)[1]


def with_unknown(*places, mark="??"):
    return " ".join(mark if at in places else card for at, card in enumerate(shuffled(7)))


def test_with_unknown_cards_the_moves_run_up_to_one_that_has_to_be_looked_at():
    answer = json.loads(solve("tripeaks", "-", "--json", given=with_unknown(*range(18))).stdout)
    assert (answer["unknown"], answer["winnable"], answer["fewest_draws"]) == (18, None, None)
    start = played("tripeaks", 7, []).position
    assert start.after_moves(answer["moves"]).cards_turned(start) == answer["look"] != []


def test_a_report_shows_unknown_cards_and_says_where_to_look(solve_here, tmp_path):
    (tmp_path / "deal.txt").write_text(with_unknown(*range(18)))
    code, output, _errors = solve_here("tripeaks", "deal.txt")
    assert (code, output.count("??"), "Then look at: " in output) == (0, 18, True)


def test_a_last_unknown_card_is_deduced(solve_here, tmp_path):
    (tmp_path / "deal.txt").write_text(with_unknown(0))
    answer = json.loads(solve_here("tripeaks", "deal.txt", "--json")[1])
    assert (answer["unknown"], answer["winnable"]) == (0, True)
    assert played("tripeaks", 7, answer["moves"]).status == "won"


def test_the_goal_score_gives_the_best_possible_score(solve_here):
    answer = json.loads(solve_here("tripeaks", "--deal", "2", "--goal", "score", "--json")[1])
    best = SOLVED["tripeaks", 2]["best_score"]
    assert played("tripeaks", 2, answer["moves"]).score == answer["score"] == best


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("klondike --deal 1 --goal score", "TriPeaks or Ridge"),
        ("ridge --deals 1-3 --goal rank:K", "a single deal"),
        ("ridge --deal 1 --goal win", "not a goal"),
        ("tripeaks --deal 1 --goal score --option scoring=off", "scoring is off"),
    ],
)
def test_a_goal_that_cannot_apply_is_refused(solve_here, arguments, cause):
    code, _output, errors = solve_here(*arguments.split())
    assert (code, cause in errors) == (2, True)


def test_a_game_of_freecell_in_progress_is_solved(solve_here, tmp_path):
    text = "Foundations: H-K C-K D-J S-K\nFreecells: KD\n: QD\n" + ":\n" * 7
    (tmp_path / "game.txt").write_text(text)
    assert json.loads(solve_here("freecell", "game.txt", "--json")[1])["moves"] == ["t1-f", "c1-f"]
