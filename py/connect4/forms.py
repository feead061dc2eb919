"""How a text is read: every form tries it whole, and the forms that match must agree."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from .errors import AmbiguousError, Connect4Error, NotationError
from .wording import alternatives, say

T = TypeVar("T")

Form = tuple[str, Callable[[], T | None]]
"""A name, and an attempt. That gives None for a text of another shape, and raises for a text of
its own shape that has a fault."""


def matches(forms: Iterable[Form[T]]) -> list[tuple[str, T]]:
    """The readings, by name. If there are none, the first fault is raised: so list the most
    particular forms first."""
    readings, faults = [], []
    for name, attempt in forms:
        try:
            if (reading := attempt()) is not None:
                readings.append((name, reading))
        except Connect4Error as fault:
            faults.append(fault)
    if faults and not readings:
        raise faults[0]
    return readings


def agreed(readings: list[tuple[str, T]], show: Callable[[T], str] = str) -> T:
    """The first of some readings, if they all mean the same, and so are shown the same."""
    if len(readings) > 1 and len(distinct := {show(one): name for name, one in readings[::-1]}) > 1:
        ways = [say(f"form.{name}", reading=shown) for shown, name in distinct.items()]
        message = say("form.ambiguous", readings=alternatives(ways))
        named = {name: shown for shown, name in distinct.items()}
        raise AmbiguousError(message, named) if len(named) > 1 else NotationError(message)
    return readings[0][1]
