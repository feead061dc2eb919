"""The one table of what people and programs write in a cell."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ..errors import NotationError
from ..wording import say

Cells = list[list[str]]
"""A board as it was written, top row first."""

EMPTY = "."

BLANKS = (EMPTY, "0", "white", "black", "blue", "○", "b", "e", "o", "-1")
"""A board uses one of these for its empty cells. Most may be a disc on another board."""

PLAYERS = "x:o 1:2 1:-1 0:1 x:0 r:y r:b red:yellow red:black red:blue yellow:blue black:white ●:○"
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


_PAIRS = [pair.split(":") for pair in PLAYERS.split()]
_KEYS = [Key(blank, *pair) for blank in BLANKS for pair in _PAIRS if blank not in pair]
_KNOWN = {symbol for key in _KEYS for symbol in key}


@lru_cache(256)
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


def keys_for(cells: Cells) -> list[Key]:
    """Every key that explains all the cells. Failing that, name what the nearest leaves out."""
    counts = Counter(symbol(cell) for row in cells for cell in row)
    if keys := [key for key in _KEYS if counts.keys() <= set(key)]:
        return keys
    key = max(_KEYS, key=lambda key: (sum(counts[each] for each in key), counts[key.blank]))
    strays = ((n, c) for n, row in enumerate(cells, 1) for c in row if symbol(c) not in key)
    (row, cell), (blank, first, second) = next(strays), map(str.title, key)
    raise NotationError(
        say("grid.stray", row=row, text=repr(cell), first=first, second=second, blank=blank)
    )
