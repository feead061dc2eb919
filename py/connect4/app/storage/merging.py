"""One history from any pile of records: those of two tabs, two devices, or last year's file.

A game keeps its id, and its log only grows. So one record is an earlier state of another if its
log is the beginning of the other's. The history is the records that are no earlier state of any,
which does not depend on the order in which they came, or how often:

    d ── dd ── dde ── ddec        one game: ddec
          └─── dda                played on differently elsewhere, and so a game of its own

Two friends who answer one invitation alike have the same log, but each has begun another match.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..game.record import Record, Seat


class Entry(NamedTuple):
    """A game of the history."""

    record: Record
    keys: list[str]
    """Where it is stored: its own key first, then those of its earlier states."""


def merge(records: Mapping[str, Record]) -> list[Entry]:
    """The games among these records, newest first."""
    entries: list[Entry] = []
    last: dict[int, Entry] = {}
    # In this order a record comes right after one that covers it, if any of its pairing does.
    for key in sorted(records, key=lambda key: (_rank(records[key]), key), reverse=True):
        record = records[key]
        if (entry := last.get(_pairing(record))) and covers(entry.record, record):
            entry.keys.append(key)
        else:
            entries.append(Entry(record, [key]))
            last[0] = last[_pairing(record)] = entries[-1]
    return sorted(entries, key=lambda entry: entry.record.updated, reverse=True)


def covers(later: Record, earlier: Record) -> bool:
    """Whether `later` is `earlier`, or what became of it.

    A finished game becomes nothing else, except that a move may have crossed with a resignation.
    """
    if _origin(later) != _origin(earlier) or _pairing(earlier) not in (0, _pairing(later)):
        return False
    if later.log == earlier.log:
        return _rank(later) >= _rank(earlier)
    is_open = not earlier.ending or (earlier.resigned is not None and later.ending is not None)
    return is_open and later.log.startswith(earlier.log)


def _pairing(record: Record) -> int:
    """Which friend it is with. 0 goes with any."""
    return record.match if record.opponent is Seat.FRIEND else 0


def _origin(record: Record) -> tuple[int, str, int]:
    return record.id, record.line.size, record.line.connect


def _rank(record: Record) -> tuple[object, ...]:
    """Of two records with one log, the finished, the more helped or else the newer one wins."""
    return (
        _origin(record),
        record.log,
        _pairing(record),
        bool(record.ending),
        record.resigned == 0,
        len(record.help),
        record.sent,
        record.updated,
        record._replace(ending=None),
    )
