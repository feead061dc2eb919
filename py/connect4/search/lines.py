"""Which winning lines each side has discs in, kept up as the search goes down.

Here a bit stands for a line and not for a cell, so "my open lines through this cell" is two
ANDs. Only move ordering reads these sets, so they can leave out what does not fit in a bitboard:
the vertical lines, and on big boards the outermost ones.
"""

from ..compiler.language import Table
from .board import ALL_CELLS, BITS, CELLS, SIDEWAYS, STRIDE, Bitboard, index_of, lowest
from .settings import CONNECT, WIDTH


def _lines_through_each_cell() -> list[int]:
    lines = [
        range(start, start + CONNECT * step, step)
        for step in SIDEWAYS
        for start in range(WIDTH * STRIDE)
        if all(ALL_CELLS >> start + place * step & 1 for place in range(CONNECT))
    ]
    lines.sort(key=lambda line: abs(line[0] + line[-1] - WIDTH * STRIDE))
    through = [0] * BITS
    for number, line in enumerate(lines[:BITS]):
        for index in line:
            through[index] |= 1 << number
    return through


LINES_THROUGH = Table(Bitboard, BITS, _lines_through_each_cell())

# By ply, for the side to move then. The other side's sets are at ply + 1.
WITH_ONE_DISC = Table(Bitboard, CELLS + 2)
WITH_TWO_DISCS = Table(Bitboard, CELLS + 2)


def note_disc(ply: int, index: int) -> None:
    """Work out the mover's sets for its next turn."""
    add_disc(ply, ply + 2, index)


def note_position(mover: Bitboard, occupied: Bitboard) -> None:
    """Work out both sides' sets from scratch, at the root."""
    note_side(occupied.bit_count(), mover)
    note_side(occupied.bit_count() + 1, mover ^ occupied)


def note_side(ply: int, discs: Bitboard) -> None:
    """Work out one side's sets from scratch."""
    WITH_ONE_DISC[ply] = 0
    WITH_TWO_DISCS[ply] = 0
    while discs:
        add_disc(ply, ply, index_of(lowest(discs)))
        discs ^= lowest(discs)


def add_disc(before: int, after: int, index: int) -> None:
    """The lines through the cell gain a disc. "One" and "two" mean at least that many."""
    WITH_TWO_DISCS[after] = WITH_TWO_DISCS[before] | WITH_ONE_DISC[before] & LINES_THROUGH[index]
    WITH_ONE_DISC[after] = WITH_ONE_DISC[before] | LINES_THROUGH[index]
