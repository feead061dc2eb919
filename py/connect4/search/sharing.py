"""How threads that search the same position keep out of each other's way.

They all try a node's first move together, since it usually settles the matter. Once it has failed,
probably every move must be refuted, and they can take one each: a thread puts off any move that
another is busy with, and later finds its answer in the table. This is Jean-Christophe Weill's
ABDADA. It changes only the order of moves, so a mark that is lost or wrong does no harm.
"""

from ..compiler.language import Table
from .board import BITS, CELLS, Bitboard

LAST_SHARED_PLY = CELLS - 24
"""Later on, a move is searched too soon to be worth marking."""

BUSY_BITS = 12
BUSY = Table(Bitboard, 1 << BUSY_BITS, shared=True)


def is_busy(hashed: Bitboard, index: int, ply: int) -> bool:
    """Whether some thread is searching this move of this position."""
    return ply <= LAST_SHARED_PLY and BUSY[mark_of(hashed, index)] == hashed


def set_busy(hashed: Bitboard, index: int, ply: int, busy: bool) -> None:
    """Tell the other threads."""
    if ply <= LAST_SHARED_PLY:
        BUSY[mark_of(hashed, index)] = hashed if busy else 0


def mark_of(hashed: Bitboard, index: int) -> int:
    """Where a move's mark lies."""
    return hashed >> BITS - BUSY_BITS ^ index
