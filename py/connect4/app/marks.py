"""The puzzles that a player has solved, those made from their mistakes, and other practice."""

import re
from collections.abc import Mapping
from typing import Any

from ..coach.puzzles import parse_id
from ..errors import PuzzleError
from ..wording import say
from .formats import is_time, require
from .line import Line
from .store import Store

VERSION = 1
SOLVED = "solved:"
MISTAKES = "mistake:"
PRACTICE = "v2:practice:"

_PRACTICE_ID = re.compile(
    r"day--?[0-9]{1,9}|lesson-[a-z-]{1,40}-[0-9]{1,2}|(?:held|slip)-([1-7]{0,18})-[0-9]{1,16}"
)


def read_mark(data: Any) -> tuple[str, int]:
    require(type(data["id"]) is str and is_time(data["time"]))
    return data["id"], data["time"]


def playable_mark(data: Any) -> tuple[str, int]:
    """A mark whose id spells out a game that goes on."""
    name, time = read_mark(data)
    if parse_id(name).is_over:
        raise PuzzleError(say("puzzle.over"))
    return name, time


def practice_mark(data: Any) -> tuple[str, int]:
    """A day of practice, an exercise done, or how a line of the opening trainer went."""
    name, time = read_mark(data)
    require(form := _PRACTICE_ID.fullmatch(name))
    position = Line(moves=(form and form[1]) or "").position
    require(position.player == 0 and not position.is_over)
    return name, time


def marks(store: Store, kind: str, *, replay: bool = False) -> dict[str, int]:
    """When each was made, by id: oldest first, and those from one game in its order."""

    def read(data: Any) -> tuple[str, int]:
        require(data["version"] == VERSION)
        return (practice_mark if kind == PRACTICE else playable_mark if replay else read_mark)(data)

    found = filter(None, (store.decode(*item, read) for item in store.texts(kind).items()))
    return dict(sorted(found, key=lambda mark: (mark[1], len(mark[0]), mark[0])))


def add_marks(store: Store, kind: str, more: Mapping[str, int]) -> int:
    """The earliest time stands, whichever came first. Returns how many were new."""
    known = marks(store, kind)
    for name, time in more.items():
        if name not in known or time < known[name]:
            store.put(kind + name, {"version": VERSION, "id": name, "time": time})
    return len(more.keys() - known.keys())
