"""Spaced repetition: a line that is known comes back after ever longer gaps."""

from collections.abc import Iterable
from typing import NamedTuple

GAPS = (1, 3, 7, 16, 35, 90)
"""In days, after each time in a row that a line was known when it was due."""


class Memory(NamedTuple):
    """Of one line of the repertoire."""

    run: int = 0
    """How many times in a row it was known when it was due."""
    due: int = 0
    was_known: bool = False

    def after(self, day: int, is_known: bool) -> "Memory":
        """Playing a line before its day shows little, so that moves nothing."""
        if not is_known:
            return self._replace(run=0, due=day)
        if day < self.due:
            return self
        return Memory(self.run + 1, day + GAPS[min(self.run, len(GAPS) - 1)], was_known=True)


def recall_id(line: str, is_known: bool, day: int, time: int) -> str:
    return f"{'knew' if is_known else 'forgot'}-{line}-{day}-{time}"


def memories(ids: Iterable[str]) -> dict[str, Memory]:
    """Of the lines that have been learnt, from the ids of ticks, oldest first."""
    found: dict[str, Memory] = {}
    for kind, line, day, _ in (each.split("-") for each in ids if not each.startswith("missed-")):
        found[line] = found.get(line, Memory()).after(int(day), kind == "knew")
    return {line: memory for line, memory in found.items() if memory.was_known}
