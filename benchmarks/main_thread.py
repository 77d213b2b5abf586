"""The tasks of the page's main thread, from a Chromium trace."""

import json
from bisect import bisect_right
from typing import NamedTuple

CATEGORIES = ["toplevel", "devtools.timeline"]
TASK = "ThreadControllerImpl::RunTask"
# The page calls console.timeStamp with this just before each move.
MARK = "move"


class Task(NamedTuple):
    wall_ms: float
    cpu_ms: float


def traced(player, work, categories=CATEGORIES):
    browser = player.context.browser
    browser.start_tracing(page=player.page, categories=categories)
    work()
    return json.loads(browser.stop_tracing())["traceEvents"]


def tasks_by_move(events):
    """For each move, every task that ends between its mark and the next."""
    marks = [
        event
        for event in events
        if event["name"] == "TimeStamp" and event["args"]["data"]["message"] == MARK
    ]
    thread = marks[0]["pid"], marks[0]["tid"]
    starts = sorted(mark["ts"] for mark in marks)
    moves = [[] for _ in starts]
    for event in events:
        if event["name"] == TASK and (event["pid"], event["tid"]) == thread and "dur" in event:
            move = bisect_right(starts, event["ts"] + event["dur"]) - 1
            if move >= 0:
                moves[move].append(Task(event["dur"] / 1000, event.get("tdur", 0) / 1000))
    return moves
