"""How threads that search the same position divide the work.

A node's first move usually settles it, so all threads should try the same one: whoever begins it
marks it JOIN. Once it has failed, probably every move must be refuted, and they can take one each:
a later move is marked AVOID, and the others put it off until they can find its answer in the table.

This builds on Jean-Christophe Weill's ABDADA. Marks change only the order of moves, so one that is
lost or stale does no harm.
"""

from ..compiler.language import Table
from .board import BITS, CELLS, Bitboard
from .table import hash_of

NO_MARK, JOIN, AVOID = 0, 1, 2

LAST_SHARED_PLY = CELLS - 24
"""Later on, a move is searched too quickly to be worth marking."""

MARK_BITS = 12
MARKS = Table(Bitboard, 1 << MARK_BITS, shared=True)


def has_mark(mover: Bitboard, occupied: Bitboard, move: Bitboard, ply: int, mark: Bitboard) -> bool:
    """Whether some thread has put this mark on the position after a move."""
    if ply > LAST_SHARED_PLY:
        return False
    hashed = hash_of(mover ^ occupied, occupied | move, ply + 1)
    return MARKS[hashed >> BITS - MARK_BITS] == hashed ^ mark


def set_mark(mover: Bitboard, occupied: Bitboard, move: Bitboard, ply: int, mark: Bitboard) -> None:
    """Tell the other threads about the position after a move."""
    if ply <= LAST_SHARED_PLY:
        hashed = hash_of(mover ^ occupied, occupied | move, ply + 1)
        MARKS[hashed >> BITS - MARK_BITS] = hashed ^ mark


def forget_marks() -> None:
    """Leave no trace of earlier searches."""
    MARKS.clear()
