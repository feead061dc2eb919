"""A few questions that a compiled search must answer as Python does, before it is trusted.

Some browsers have miscomputed the vector instructions that wide boards use.
"""

from collections.abc import Iterator

from .size import Size

Question = tuple[str, tuple[int, ...]]
"""A function of search/exports.py, and its arguments."""

NODES = 30
ANY_VALUE = -(2**20), 2**20


def questions(size: Size) -> Iterator[Question]:
    """They reach both ends of a bitboard, and leave no trace in the search."""
    # Depth 0 comes first. It has no loop, in which wrong arithmetic could go round for ever.
    for depth in (0, 1):
        for rows in (1, size.height - 2):
            occupied = size.bottom_row * ((1 << rows) - 1)
            yield "estimate", (NODES, *_without_lines(size, occupied), depth, *ANY_VALUE)
    # So late in a game, the big table is not used.
    for columns in ((0, 1, -2, -1), (-4, -3, -2, -1)):
        empty = sum(7 * size.bit(column % size.width, size.height - 3) for column in columns)
        yield "score", (NODES, *_without_lines(size, size.all_cells ^ empty), *ANY_VALUE)
        yield "fuel_left", ()
    yield "forget_own", ()


def _without_lines(size: Size, occupied: int) -> tuple[int, int]:
    """Colours that alternate up a column, and in pairs across, never make three in a row."""
    cells = size.cells_in(occupied)
    return sum(size.bit(x, y) for x, y in cells if (x // 2 + y) % 2), occupied
