"""Solves a range of numbered deals on every core, and hands the answers back in order."""

import multiprocessing
import os
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice

from ridgeline.cards import deal_number
from ridgeline.cli.solve.answers import Answer, answer_to
from ridgeline.errors import BadInput, quoted
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.solitaire import Solitaire

# Enough of these quick deals to outweigh the message that carries them.
_GOLF_BATCH = 8
_BATCHES_AHEAD = 16  # for each process, so that one slow deal doesn't idle the others
_WINDOWS_PROCESS_LIMIT = 61


def deal_range(text: str) -> range:
    ends = [end.strip() for end in re.split(r"-|–|\.\.", text)]
    if len(ends) > 2 or not all(end.isdecimal() for end in ends):
        raise BadInput(f"{quoted(text)} is not a range of deals. Write it as 1-1000.")
    first, last = deal_number(ends[0]), deal_number(ends[-1])
    if first > last:
        raise BadInput(f"The range {first}-{last} runs backwards. Write it as {last}-{first}.")
    return range(first, last + 1)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _WINDOWS_PROCESS_LIMIT)


def _solved(rules: type[Solitaire], options: Options, numbers: range) -> list[Answer]:
    return [answer_to(rules.numbered(number, **options), options, number) for number in numbers]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command stops its workers itself
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A command that is killed can't stop its workers, which would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl+C can't catch one that is still starting."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def answers(
    rules: type[Solitaire], options: Options, numbers: range
) -> Generator[Answer, None, None]:
    size = _GOLF_BATCH if issubclass(rules, Golf) else 1
    starts = range(0, len(numbers), size)
    batches = (numbers[start : start + size] for start in starts)
    processes = min(_cores(), len(starts))
    if processes == 1:
        for batch in batches:
            yield from _solved(rules, options, batch)
        return
    # Windows can only spawn, and forking beside the progress bar's thread is unsafe.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _start_worker)
    try:
        with _interrupts_blocked():
            ahead = islice(batches, processes * _BATCHES_AHEAD)
            waiting = deque(pool.submit(_solved, rules, options, batch) for batch in ahead)
        while waiting:
            yield from waiting.popleft().result()
            waiting.extend(
                pool.submit(_solved, rules, options, batch) for batch in islice(batches, 1)
            )
    finally:
        with _interrupts_blocked():
            for worker in multiprocessing.active_children():  # a deal may take many seconds
                worker.terminate()
            pool.shutdown()
