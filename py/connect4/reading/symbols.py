"""What people and programs write in a cell. A board has three symbols, which are its key."""

import re
from collections import Counter
from functools import lru_cache

from ..errors import NotationError
from ..wording import say

Cells = list[list[str]]
"""A board as it was written, top row first."""

SPACES = [*"._-*·•∙⋅□◻▫\N{EN DASH}\N{EM DASH}", "", "none", "null", "nan", "empty"]
BLANKS = [*SPACES, "0", "white", "black", "blue", "○", "b", "e", "o", "-1"]
"""The signs for an empty cell. Those that are not `SPACES` may be discs on another board."""

PLAYERS = "x:o 1:2 1:-1 0:1 x:0 r:y r:b red:yellow red:black red:blue yellow:blue black:white ●:○"
"""Each pair: the side that starts, then the other."""

_KEYS = [(b, *p.split(":")) for b in BLANKS for p in PLAYERS.split() if b not in p.split(":")]
KNOWN = {symbol for key in _KEYS for symbol in key}

_PICTURES = {"red": "🔴🟥", "yellow": "🟡🟨", "blue": "🔵🟦", "white": "⚪⬜", "black": "⚫⬛"}
_PICTURES |= {"x": "❌\N{MULTIPLICATION SIGN}", "o": "⭕", "○": "◯"}
_NAMES = {picture: name for name, pictures in _PICTURES.items() for picture in pictures}
_WRAPPED = re.compile(r"\+?(-?[0-9])(?:[.,]0*)?(?:e\+00)?|:(?:large_)?([a-z]+)_(?:circle|square):")


@lru_cache(256)
def symbol(cell: str) -> str:
    """One spelling for each symbol: `1.0` is `1`, and both 🔴 and `:red_circle:` are `red`."""
    cell = cell.strip().lower().replace("\N{MINUS SIGN}", "-")
    if found := _WRAPPED.fullmatch(cell):
        return (found[1] or found[2]).replace("-0", "0")
    return _NAMES.get(cell, cell)


def is_known(cell: str) -> bool:
    """Whether this is a disc or an empty cell on any board."""
    return symbol(cell) in KNOWN


def keys_for(cells: Cells) -> list[tuple[str, ...]]:
    """Every (blank, first, second) that explains all the cells, the most even game first."""
    counts = Counter(symbol(cell) for row in cells for cell in row)
    if keys := [key for key in _KEYS if len(counts) <= 3 and counts.keys() <= set(key)]:
        return sorted(keys, key=lambda key: max(1, abs(counts[key[1]] - counts[key[2]])))
    key = max(_KEYS, key=lambda key: (sum(counts[each] for each in key), counts[key[0]]))
    strays = ((n, c) for n, row in enumerate(cells, 1) for c in row if symbol(c) not in key)
    (row, cell), (blank, first, second) = next(strays), (each.title() or "''" for each in key)
    raise NotationError(
        say("grid.stray", row=row, text=repr(cell), first=first, second=second, blank=blank)
    )
