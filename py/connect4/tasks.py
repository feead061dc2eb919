"""Slow work as generators, so that it can be paused, timed, shared or dropped.

A browser worker hears no message while it computes. So anything slow yields
every few milliseconds, and whoever drives it decides whether it goes on.
"""

from collections.abc import Callable, Generator
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")

Task = Generator[object, None, T]
"""Yields None or a progress report between slices of work, and returns a T."""


def finish(task: Task[T]) -> T:
    """Run a task to its end."""
    try:
        while True:
            next(task)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        task.close()  # After Ctrl-C, the traceback would keep it and its threads alive.


def within(task: Task[T], seconds: float | None) -> Task[T | None]:
    """The task's result, or None once `seconds` have passed. One slice always runs."""
    if seconds is None:
        return (yield from task)
    deadline = monotonic() + seconds
    try:
        while True:
            progress = next(task)
            if monotonic() >= deadline:
                return None
            yield progress
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        task.close()


def reporting(task: Task[T], convert: Callable[[Any], object]) -> Task[T]:
    """The same task, with each of its progress reports converted."""
    try:
        while True:
            progress = next(task)
            yield None if progress is None else convert(progress)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        task.close()
