"""What the benchmarks share."""

import statistics
import time


def timed(work, *arguments):
    """The milliseconds that it took, and what it returned."""
    start = time.perf_counter()
    value = work(*arguments)
    return (time.perf_counter() - start) * 1000, value


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


def report(what, figure, target=""):
    print(f"{what:66} {figure:>24}   {target and f'(target: {target})'}", flush=True)
