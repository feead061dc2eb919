"""The repertoire: a small tree of the first player's moves, whose every line ends in a plan.

`python build.py repertoire` makes it. Positions are shared between lines, and with their mirror
images, so there are far fewer moves to learn than the lines spell out.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..errors import Connect4Error
from ..position import Position
from ..resources import read_file
from ..size import STANDARD

HEADER = "connect4 repertoire 1"

STAGES = (1, 2, 3, 4)
"""Perfect's favourite line; every first reply; every first two replies; other tough defences."""

_MIRROR = str.maketrans("1234567", "7654321")


class Chapter(NamedTuple):
    """The answer to one defence. Moves are written as in a link: "4453"."""

    stage: int
    defence: str
    """The moves up to the reply that sets it apart. All later replies are Perfect's own."""
    lines: tuple[str, ...]
    """Each runs from the empty board to a position in which the first player has a plan."""


@cache
def chapters() -> tuple[Chapter, ...]:
    """In the order of learning."""
    header, *rows = read_file("data", "repertoire.txt")[1].decode().splitlines()
    if header != HEADER:
        raise Connect4Error(f"the repertoire's file should start with {HEADER!r}")
    return tuple(
        Chapter(int(stage), defence, tuple(lines))
        for stage, defence, *lines in map(str.split, rows)
    )


def column_for(position: Position) -> int | None:
    """The move to know, if the position or its mirror image is in the tree."""
    if position.size != STANDARD or (column := _columns().get(upright(position))) is None:
        return None
    return turned(position, column)


@cache
def turns(line: str) -> tuple[Position, ...]:
    """The upright positions in which a line has a move to know."""
    return tuple(upright(position) for position, _ in _steps(line))


def upright(position: Position) -> Position:
    """One position to stand for itself and its mirror image."""
    return min(position, position.mirrored(), key=lambda each: each.key)


def turned(position: Position, column: int) -> int:
    """A column of a position as a column of the upright one, and the other way round."""
    return column if position == upright(position) else position.size.width - 1 - column


def mirrored(line: str) -> str:
    """The same moves, with left and right swapped."""
    return line.translate(_MIRROR)


@cache
def _columns() -> dict[Position, int]:
    return {
        upright(position): turned(position, column)
        for chapter in chapters()
        for line in chapter.lines
        for position, column in _steps(line)
    }


def _steps(line: str) -> Iterator[tuple[Position, int]]:
    position = Position()
    for column in (int(digit) - 1 for digit in line):
        if position.player == 0:
            yield position, column
        position = position.play(column)
