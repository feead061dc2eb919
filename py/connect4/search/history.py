"""How each move has fared elsewhere in the tree, as a hint for ordering.

A move that worked in one line often works in the next. Better still, giving the same answer to
the same move leads different lines into the same positions, which the table then settles.
"""

from ..compiler.language import Table
from .board import BITS, CELLS

NO_CELL = BITS - 1
CERTAIN = 1024
"""A move's record runs from -CERTAIN, if it always fails, to CERTAIN."""

LAST_MOVE = Table(int, CELLS + 1)

# Indexed by a context, which is either a ply or the opponent's last move.
CONTEXTS = BITS + 2 * BITS
LATEST_SUCCESS = Table(int, CONTEXTS)
RECORD = Table(int, CONTEXTS * BITS)


def reply_context(ply: int) -> int:
    """The context of answering the last move. Numbers below BITS are plies."""
    return BITS + ply % 2 * BITS + LAST_MOVE[ply]


def note_outcome(context: int, index: int, worked: bool) -> None:
    """Shift a move's record a quarter of the way towards what just happened."""
    outcome = CERTAIN * (2 * worked - 1)
    RECORD[context * BITS + index] += (outcome - RECORD[context * BITS + index]) // 4
    previous = LATEST_SUCCESS[context]
    LATEST_SUCCESS[context] = index if worked else previous


def forget_history() -> None:
    """Start with no hints."""
    LATEST_SUCCESS.clear()
    RECORD.clear()
