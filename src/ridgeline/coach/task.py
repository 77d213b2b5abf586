"""Long work in small steps, so that whoever runs it can show progress, do other work, or stop."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields how far it has come, from 0 to 1, every millisecond or so; then returns its answer.
Task = Generator[float, None, T]


def finish(task: Task[T]) -> T:
    try:
        while True:
            next(task)
    except StopIteration as end:
        answer: T = end.value
        return answer


def part(task: Task[T], start: float, end: float) -> Task[T]:
    """A task as one part of a longer one."""
    try:
        while True:
            yield start + next(task) * (end - start)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
