"""The one table of what people and programs write in a cell."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..errors import NotationError
from ..wording import say

Cells = list[list[str]]
"""A board as it was written, top row first."""

Rows = list[list[int | None]]
"""A board as `Position.rows` gives it."""

EMPTY = "."
GAP = "\N{OPEN BOX}"
"""Stands for a space that may be an empty cell or may be layout. No board has it."""

BLANKS = (EMPTY, "0", "white", "black", "blue", "○", "b", "e", "o", "-1")
"""A board uses one of these for its empty cells. Most may be a disc on another board."""

PLAYERS = (
    ("x", "o"),
    ("1", "2"),
    ("1", "-1"),
    ("0", "1"),
    ("x", "0"),
    ("r", "y"),
    ("r", "b"),
    ("red", "yellow"),
    ("red", "black"),
    ("red", "blue"),
    ("yellow", "blue"),
    ("black", "white"),
    ("●", "○"),
)
"""Each pair: the side that starts, then the other."""

_SPELLINGS = {
    EMPTY: ["", "none", "null", "nan", "empty", *"_-*·•∙⋅□◻▫\N{EN DASH}\N{EM DASH}"],
    "red": "🔴🟥",
    "yellow": "🟡🟨",
    "blue": "🔵🟦",
    "white": "⚪⬜",
    "black": "⚫⬛",
    "x": "❌\N{MULTIPLICATION SIGN}",
    "o": "⭕",
    "○": "◯",
}
_SYMBOLS = {spelling: symbol for symbol, each in _SPELLINGS.items() for spelling in each}
_KNOWN = {GAP, *BLANKS, *(symbol for pair in PLAYERS for symbol in pair)}
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9])(?:[.,]0*)?(?:e\+00)?")
_SHORTCODE = re.compile(r":(?:large_)?([a-z]+)_\w*(?:circle|square):")


class Key(NamedTuple):
    """What the symbols of one board stand for."""

    blank: str
    first: str
    second: str

    @property
    def names(self) -> tuple[str, str]:
        """The players, for a message."""
        first, second = (f"player {s}" if s[-1].isdigit() else s.title() for s in self[1:])
        return first, second


_KEYS = [Key(blank, *pair) for blank in BLANKS for pair in PLAYERS if blank not in pair]


def symbol(cell: str) -> str:
    """One spelling for each symbol: `1.0` is `1`, and `:red_circle:` is `red`."""
    cell = cell.strip().lower().replace("\N{MINUS SIGN}", "-")
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return str(int(number[1]))
    if shortcode := _SHORTCODE.fullmatch(cell):
        return shortcode[1]
    return _SYMBOLS.get(cell, cell)


def is_known(cell: str) -> bool:
    """Whether this is a disc or an empty cell on any board."""
    return symbol(cell) in _KNOWN


def is_blank(cell: str) -> bool:
    """Whether this is what most boards mean by an empty cell."""
    return symbol(cell) in (EMPTY, "0", "white", "black")


def decode(cells: Cells) -> tuple[Rows, Key]:
    """Whose disc is in each cell, by the key that makes the most sense of the whole board.

    So `0` is an empty cell beside 1 and 2, the first player beside None and 1, and the second
    beside X and a dot.
    """
    symbols = [[symbol(cell) for cell in row] for row in cells]
    counts = Counter(each for row in symbols for each in row)
    keys = [key for key in _KEYS if counts.keys() <= set(key)]
    if not keys:
        raise _stray(cells, counts)

    def rows(key: Key) -> Rows:
        players = {key.blank: None, key.first: 0, key.second: 1}
        return [[players[each] for each in row] for row in symbols]

    def oddness(key: Key) -> tuple[int, bool]:
        lead = abs(counts[key.first] - counts[key.second])
        return max(lead, 1), not is_settled(rows(key))

    best = min(keys, key=oddness)
    return rows(best), best


def is_settled(rows: Sequence[Sequence[int | None]]) -> bool:
    """Whether every disc rests on another, or on the floor."""
    return not any(
        above is not None and below is None
        for upper, lower in pairwise(rows)
        for above, below in zip(upper, lower, strict=True)
    )


def _stray(cells: Cells, counts: Counter[str]) -> NotationError:
    """Name the first cell that the nearest key leaves unexplained."""
    is_numeric = counts["0"] > counts[EMPTY]
    keys = sorted(_KEYS, key=lambda key: not (is_numeric and key.blank == "0"))
    key = max(keys, key=lambda key: sum(counts[each] for each in key))
    row, cell = next(
        (number, cell)
        for number, row in enumerate(cells, 1)
        for cell in row
        if symbol(cell) not in key
    )
    blank, first, second = map(str.title, key)
    return NotationError(
        say("grid.stray", row=row, text=repr(cell), first=first, second=second, blank=blank)
    )
