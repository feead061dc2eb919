"""A tick is an id and a time: a puzzle solved, one made from a missed win, or other practice.

Ticks are only ever added, so those of two devices merge.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ...coach.puzzles import parse_id
from ...errors import PuzzleError
from ...wording import say
from ..game.line import Line
from ..store import Store, require
from .formats import is_time

VERSION = 1
SOLVED = "solved:"
MISTAKES = "mistake:"
PRACTICE = "v2:practice:"
TRIES = "v3:try:"

_PRACTICE_ID = re.compile(
    r"day--?[0-9]{1,9}|lesson-[a-z-]{1,40}-[0-9]{1,2}|(?:held|slip)-([1-7]{0,18})-[0-9]{1,16}"
)
_RECALL_ID = re.compile(r"(?:knew|forgot)-[1-7]{1,42}-[0-9]{1,9}-[0-9]{1,16}")


class Tick(NamedTuple):
    id: str
    time: int
    is_swapped: bool = False
    """Whether the second colour began the game that a puzzle was made from."""

    def written(self) -> dict[str, object]:
        return {"id": self.id, "time": self.time} | (
            {"is_swapped": True} if self.is_swapped else {}
        )


def _read_tick(data: Any) -> Tick:
    require(type(data["id"]) is str and is_time(data["time"]))
    return Tick(data["id"], data["time"], data.get("is_swapped") is True)


def _read_puzzle_tick(data: Any) -> Tick:
    """Its id spells out a game that goes on."""
    tick = _read_tick(data)
    if parse_id(tick.id).is_over:
        raise PuzzleError(say("puzzle.over"))
    return tick


def _read_practice_tick(data: Any) -> Tick:
    """A day of practice, an exercise done, or a round of format 2's opening trainer."""
    tick = _read_tick(data)
    require(form := _PRACTICE_ID.fullmatch(tick.id))
    position = Line(moves=(form and form[1]) or "").position
    require(position.player == 0 and not position.is_over)
    return tick


def _read_try_tick(data: Any) -> Tick:
    """A puzzle missed at the first try, or how a line of the repertoire went."""
    tick = _read_tick(data)
    require(_RECALL_ID.fullmatch(tick.id) or re.fullmatch(r"missed-1[dp]?-[1-7]{1,42}", tick.id))
    return tick


def checker(kind: str) -> Callable[[Any], Tick]:
    return {PRACTICE: _read_practice_tick, TRIES: _read_try_tick}.get(kind, _read_puzzle_tick)


def ticks(store: Store, kind: str, *, replay: bool = False) -> dict[str, Tick]:
    """By id: oldest first, and those from one game in its order."""

    def read(data: Any) -> Tick:
        require(data["version"] == VERSION)
        return checker(kind)(data) if replay or kind in (PRACTICE, TRIES) else _read_tick(data)

    return in_order(filter(None, (store.decode(*item, read) for item in store.texts(kind).items())))


def in_order(found: Iterable[Tick]) -> dict[str, Tick]:
    return {tick.id: tick for tick in sorted(found, key=lambda t: (t.time, len(t.id), t.id))}


def add_ticks(store: Store, kind: str, more: Iterable[Tick]) -> list[str]:
    """The earliest time stands, whichever came first. Returns the keys that are new."""
    known, new = ticks(store, kind), []
    for tick in sorted(more):
        if tick.id not in known:
            new.append(kind + tick.id)
        if tick.id not in known or tick < known[tick.id]:
            known[tick.id] = tick
            store.put(kind + tick.id, {"version": VERSION, **tick.written()})
    return new
