"""Boards drawn as text, top row first."""

import re

from ..errors import NotationError
from ..notation import is_link, tidy
from ..size import MIN_SIDE
from ..wording import say

Rows = list[list[int | None]]

BLANKS = ".0_-*·\N{MEDIUM WHITE CIRCLE}"
PLAYER_MARKS = ("XO", "12", "RY", "RB", "\N{LARGE RED CIRCLE}\N{LARGE YELLOW CIRCLE}")
"""Each pair: the side that starts, then the other."""

_PADDING = re.compile(r"[\s,;|\[\]\"'`\ufe0f]")
_BLANK_BETWEEN_BARS = re.compile(r"(?<=\|) +(?=\|)")
_RULE_OR_COLUMN_LABELS = re.compile(r"[-=]*\+[-=+]*|=+|0?123[0-9]*|ABCD[A-L]*")


def looks_like_grid(text: str) -> bool:
    """Whether text is meant as a grid, faulty or not, and not as a list of moves."""
    lines = _lines(text)
    if len(lines) < 2 or is_link(text):
        return False
    marks = "".join(lines)
    if set(marks) <= set("012"):
        return "0" in marks or min(len(lines), *map(len, lines)) >= MIN_SIDE
    # Numbered moves have dots and digits too, but fewer marks than other characters.
    alphabet = set(BLANKS + "".join(PLAYER_MARKS)) - set("12")
    return sum(mark in alphabet for mark in marks) > len(marks) / 2 and len(lines[0]) >= MIN_SIDE


def parse_grid(text: str) -> Rows:
    """The cells of a grid, as `Position.rows` gives them. Frames and labels are ignored."""
    lines = _lines(text)
    if not lines:
        raise NotationError(say("grid.empty"))
    players = max(PLAYER_MARKS, key=lambda pair: sum(mark in pair for mark in "".join(lines)))
    for number, line in enumerate(lines, 1):
        if stray := next((mark for mark in line if mark not in BLANKS + players), None):
            raise NotationError(
                say("grid.stray", row=number, text=repr(stray), first=players[0], second=players[1])
            )
        if len(line) != len(lines[0]):
            raise NotationError(
                say("grid.ragged", row=number, cells=len(line), width=len(lines[0]))
            )
    return [[players.index(mark) if mark in players else None for mark in line] for line in lines]


def _lines(text: str) -> list[str]:
    """The rows, with one character for each cell."""
    text = _BLANK_BETWEEN_BARS.sub(".", tidy(text).upper())
    lines = [_PADDING.sub("", line) for line in re.split(r"[\r\n/]|\]\s*,", text)]
    lines = [line for line in lines if line and not _RULE_OR_COLUMN_LABELS.fullmatch(line)]
    labels = [str(row) for row in range(len(lines), 0, -1)]
    if len(lines) >= MIN_SIDE and all(map(str.startswith, lines, labels)):
        return list(map(str.removeprefix, lines, labels))
    return lines
