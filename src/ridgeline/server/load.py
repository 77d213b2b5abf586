"""How busy the event loop is, and so how much thought a bot may have."""

import math
import time

WINDOW_SECONDS = 0.25
# Bots get what other work leaves of this share of the loop's time. The rest is for bursts, and
# for the database's threads, which need the same interpreter.
FULL_SHARE, LEAST_SPARE = 0.55, 0.02
# Effort is halved for each step that other work takes past this share.
EASY_SHARE, SHARE_STEP = 0.35, 0.1
# It is halved again for every so many decisions that wait.
WAITING_STEP = 4
# Less than the last that helps is none.
EFFORTS = (1, 0.5, 0.25, 0.125, 0)


class LoopLoad:
    """For use on the loop's thread only, whose processor time it reads."""

    def __init__(self) -> None:
        self._since: tuple[float, float] | None = None
        self._thought = self._share = 0.0

    def leave_out(self, seconds: float) -> None:
        """The bots' own time, or they would take the loop for busy whenever they used it."""
        self._thought += seconds

    def share(self) -> float:
        now, used = time.monotonic(), time.thread_time() - self._thought
        then, had_used = self._since = self._since or (now, used)
        if now - then >= WINDOW_SECONDS:
            self._share, self._since = (used - had_used) / (now - then), (now, used)
        return self._share

    def rest_after(self, seconds: float) -> float:
        """How long the bots rest after thinking for so long, to keep within their share."""
        return seconds / max(FULL_SHARE - self.share(), LEAST_SPARE) - seconds

    def effort(self, waiting: int) -> float:
        busy = max(0, math.ceil((self.share() - EASY_SHARE) / SHARE_STEP))
        return EFFORTS[min(busy + waiting // WAITING_STEP, len(EFFORTS) - 1)]
