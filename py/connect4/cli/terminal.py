"""What the commands share: messages, a status line, and the drawing of a board."""

import argparse
import math
import os
import sys
from collections.abc import Mapping, Sequence
from typing import TextIO

from ..app.protocol import Mark
from ..position import Position
from ..reading import FORMATS
from ..wording import say

NAMES = ("X", "O")

_COLOURS = ("31", "33")
_SIGNS = {"claim": "*", "concede": "-", "threat": "@"}
_STDIN_DESCRIPTOR = 0
_REVERSED = "7"


def complain(message: str) -> None:
    """Write a message to standard error."""
    print(f"connect4: {message}", file=sys.stderr, flush=True)


def seconds(text: str) -> float:
    """Read the argument of --time-limit."""
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError("must be a number of seconds above 0")
    return float(text)


def add_notation(parser: argparse.ArgumentParser, *formats: str) -> None:
    """The options of every command that reads moves."""
    parser.add_argument(
        "--from-zero", action="store_true", help="the columns in the moves count from 0, not 1"
    )
    parser.add_argument(
        "--format", choices=[*FORMATS, *formats], help="how to read what could mean two things"
    )


def open_text(name: str) -> TextIO:
    """A file, or standard input for `-`. Bytes that are not UTF-8 are refused where they matter."""
    # Not sys.stdin itself: Python cannot exit while a thread is waiting on that.
    source = _STDIN_DESCRIPTOR if name == "-" else name
    return open(source, encoding="utf-8-sig", errors="replace", closefd=name != "-")


def draw_plan(position: Position, marks: Sequence[Mark]) -> str:
    """The board with a plan's marks in its empty cells, and what they mean."""
    signs = {(m["column"], m["row"]): m["label"] or _SIGNS[m["role"]] for m in marks}
    return f"{draw(position, signs)}\n{say('terminal.legend')}"


def draw(position: Position, signs: Mapping[tuple[int, int], str] | None = None) -> str:
    """The board above its column numbers; in colour on a terminal, with winning lines lit."""
    signs = signs or {}
    size = position.size
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    lit = {cell for line in position.winning_lines() for cell in line}
    width = max(len(text) for text in (str(size.width), *signs.values()))

    def mark(column: int, row: int) -> str:
        player = position.player_at(column, row)
        text = (signs.get((column, row), ".") if player is None else NAMES[player]).rjust(width)
        if player is None or not coloured:
            return text
        style = _COLOURS[player] + (f";{_REVERSED}" if (column, row) in lit else "")
        return f"\x1b[1;{style}m{text}\x1b[0m"

    rows = [
        f"| {' '.join(mark(column, row) for column in range(size.width))} |"
        for row in reversed(range(size.height))
    ]
    labels = " ".join(str(column + 1).rjust(width) for column in range(size.width))
    return "\n".join([*rows, f"  {labels}"])
