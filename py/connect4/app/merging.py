"""One history from any pile of records: those of two tabs, two devices, or last year's file.

A game is known by when it started, and its log only grows. So one record is an earlier state
of another if its log is the beginning of the other's. The history is the records that are no
earlier state of any, which does not depend on the order in which they came, or how often:

    d ── dd ── dde ── ddec        one game: ddec
          └─── dda                played on differently elsewhere, and so a game of its own
"""

from collections.abc import Mapping
from typing import NamedTuple

from .record import Record


class Entry(NamedTuple):
    """A game of the history."""

    record: Record
    keys: list[str]
    """Where it is stored: its own key first, then those of its earlier states."""


def merge(records: Mapping[str, Record]) -> list[Entry]:
    """The games among these records, newest first."""
    entries: list[Entry] = []
    # In this order a record comes right after one that covers it, if any does.
    previous = None
    for key in sorted(records, key=lambda key: (_rank(records[key]), key), reverse=True):
        record = records[key]
        if previous and covers(previous, record):
            entries[-1].keys.append(key)
        else:
            entries.append(Entry(record, [key]))
            previous = record
    return sorted(entries, key=lambda entry: entry.record["updated"], reverse=True)


def covers(later: Record, earlier: Record) -> bool:
    """Whether `later` is `earlier`, or what became of it. A finished game becomes nothing else."""
    if _origin(later) != _origin(earlier):
        return False
    if later["log"] == earlier["log"]:
        return _rank(later) >= _rank(earlier)
    return earlier["result"] is None and later["log"].startswith(earlier["log"])


def _origin(record: Record) -> tuple[int, str, int]:
    return record["started"], record["size"], record["connect"]


def _rank(record: Record) -> tuple[object, ...]:
    """Of two records with one log, the finished, the more helped or else the newer one wins."""
    return (
        _origin(record),
        record["log"],
        record["result"] or "",
        len(record["help"]),
        record["sent"],
        record["updated"],
        (record["moves"], record["by"], record["seats"], record["help"], record["reopened"]),
        (record["set_up"], record["is_swapped"], record["names"]),
    )
