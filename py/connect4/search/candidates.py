"""The moves that a node has yet to try.

Each ply has its own list, with one slot for each column. A candidate is one number, its merit
above the index of its cell, so the largest number is the move to try next.
"""

from ..compiler.language import Table
from .board import BITS, CELLS, COLUMNS, STRIDE
from .settings import WIDTH

NO_MOVE = -(2**62)
LAST_OF_ALL, FIRST_OF_ALL = -(2**30), 2**30
"""Beyond any move's merit."""

CANDIDATES = Table(int, CELLS * WIDTH)
COLUMN_OF = Table(int, BITS, (index // STRIDE for index in range(BITS)))


def clear_candidates(ply: int) -> None:
    """Start an empty list."""
    for column in COLUMNS:
        CANDIDATES[ply * WIDTH + column] = NO_MOVE


def add_candidate(ply: int, index: int, merit: int) -> None:
    """List the move into a cell."""
    CANDIDATES[ply * WIDTH + COLUMN_OF[index]] = merit * BITS + index


def take_best_candidate(ply: int) -> int:
    """The cell of the best move left. Sorting would be wasted: the first often settles it."""
    best = NO_MOVE
    for column in COLUMNS:
        best = max(best, CANDIDATES[ply * WIDTH + column])
    CANDIDATES[ply * WIDTH + COLUMN_OF[best % BITS]] = NO_MOVE
    return best % BITS
