"""Prints answers, for people or as JSON, and sums a range up."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from math import sqrt
from statistics import NormalDist

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from ridgeline.cards import is_card
from ridgeline.cli.solve.answers import Answer, answer_to
from ridgeline.cli.solve.ranges import answers
from ridgeline.cli.solve.terminal_board import drawn, face
from ridgeline.games.options import Options, spelled
from ridgeline.games.solitaire import DRAW, Solitaire


def wilson_interval(wins: int, deals: int) -> tuple[float, float]:
    """The 95% interval, which unlike the usual one stays sound near 0% and 100%."""
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (deals + z * z)
    half = z * sqrt(wins * (deals - wins) / deals + z * z / 4) / (deals + z * z)
    return max(0, middle - half), min(1, middle + half)


def _counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}s"


def _title(rules: type[Solitaire], options: Options) -> str:
    chosen = [
        f"{o.key}={spelled(options[o.key])}" for o in rules.offers if options[o.key] != o.default
    ]
    return f"{rules.name} ({', '.join(chosen)})" if chosen else rules.name


def _verdict(answer: Answer) -> str:
    if not answer["winnable"]:
        return "Unknown: the solver gave up." if answer["winnable"] is None else "Can't be won."
    draws = answer.get("fewest_draws")
    fewest = "" if draws is None else f", with {_counted(draws, 'draw')}, the fewest possible"
    return f"Winnable in {_counted(len(answer['moves']), 'move')}{fewest}."


def _move_lines(moves: list[str], *, symbols: bool) -> list[Text]:
    """Each run of plays on a line of its own, after the draws that lead to it."""
    runs: list[list[str]] = []
    for move in moves:
        if not runs or (move == DRAW and runs[-1][-1] != DRAW):
            runs.append([])
        runs[-1].append(move)
    return [
        Text(" ").join(
            face(m, symbols=symbols) if is_card(m) else Text(m, "dim" if m == DRAW else "")
            for m in run
        )
        for run in runs
    ]


def print_deal(position: Solitaire, options: Options, number: int | None, *, as_json: bool) -> None:
    answer = answer_to(position, options, number)
    if as_json:
        print(json.dumps(answer), flush=True)
    else:
        print_report(position, number, _verdict(answer), answer["moves"])


def print_report(
    position: Solitaire,
    number: int | None,
    verdict: str,
    moves: list[str],
    *,
    cards: Sequence[str] | None = None,
    last: Sequence[Text] = (),
) -> None:
    """`cards` stand for the position's own, where some of those are unknown."""
    console = Console()
    symbols = console.encoding.startswith("utf")
    deal = f"deal {number}" if number else "a typed-in deal"
    for text in (
        Text(f"{_title(type(position), position.options)}, {deal}", "bold"),
        Text(),
        *drawn(position, cards or position.cards, symbols=symbols),
        Text(),
        Text(verdict, "bold"),
        *_move_lines(moves, symbols=symbols),
        *last,
    ):
        console.print(text, soft_wrap=not console.is_terminal)


def _summary(name: str, verdicts: Counter[bool | None]) -> str:
    """The interval leaves room for the undecided deals to fall either way."""
    wins, unknown, deals = verdicts[True], verdicts[None], verdicts.total()
    low, high = wilson_interval(wins, deals)[0], wilson_interval(wins + unknown, deals)[1]
    at_least, gave_up = (
        ("at least ", f" The solver gave up on {unknown:,}.") if unknown else ("", "")
    )
    return (
        f"{name}: {at_least}{wins:,} of {_counted(deals, 'deal')} can be won, {wins / deals:.1%} "
        f"(95% interval {low:.1%} to {high:.1%}).{gave_up}"
    )


def print_range(rules: type[Solitaire], options: Options, numbers: range, *, as_json: bool) -> None:
    verdicts: Counter[bool | None] = Counter()
    console = Console(stderr=True, soft_wrap=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        # On a shared terminal the lines must go above the bar; in a pipe they must stay there.
        redirect_stdout=sys.stdout is not None and sys.stdout.isatty(),
        disable=not console.is_terminal,
    )
    with progress, closing(answers(rules, options, numbers)) as stream:
        task = progress.add_task(rules.name, total=len(numbers))
        for answer in stream:
            verdicts[answer["winnable"]] += 1
            words = f"Deal {answer['deal']}: {_verdict(answer)}"
            print(json.dumps(answer) if as_json else words, flush=True)
            progress.advance(task)
    print(
        _summary(_title(rules, options), verdicts),
        file=sys.stderr if as_json else sys.stdout,
        flush=True,
    )
