"""The one reader of boards, for the page, the library and the terminal.

`drawn` finds the cells in text, with `margins` and `cutting`, and `held` finds them in Python's
values. `symbols` says what they mean, and `grid` puts the steps together.
"""

from .grid import Grid, looks_like_grid, read_grid
from .moves import parse_game

__all__ = ["Grid", "looks_like_grid", "parse_game", "read_grid"]
