"""Bit tricks. A bitboard has one bit for each cell, with a spare bit above each column:

    (6) (13) (20) (27) (34) (41) (48)
     5   12   19   26   33   40   47
     4   11   18   25   32   39   46
     3   10   17   24   31   38   45
     2    9   16   23   30   37   44
     1    8   15   22   29   36   43
     0    7   14   21   28   35   42

Shifting by 1 moves every disc up a row, and shifting by STRIDE moves it one column across.
The spare bits are never set, so a line cannot wrap round an edge.
"""

from typing import Annotated

from ..compiler.language import Table
from .settings import CONNECT, HEIGHT, WIDTH

CELLS = WIDTH * HEIGHT
STRIDE = HEIGHT + 1

BITS = 64 if WIDTH * STRIDE <= 64 else 128
Bitboard = Annotated[int, BITS]
"""To the compiler, an Unsigned or a Wide."""

ALL_BITS = (1 << BITS) - 1
COLUMNS = tuple(range(WIDTH))
LEFT_COLUMNS = COLUMNS[: (WIDTH + 1) // 2]
FIRST_COLUMN = (1 << HEIGHT) - 1
COLUMN_WITH_SPARE = (1 << STRIDE) - 1
BOTTOM_ROW = sum(1 << column * STRIDE for column in COLUMNS)
SPARE_ROW = BOTTOM_ROW << HEIGHT
ALL_CELLS = BOTTOM_ROW * FIRST_COLUMN
LEFT_HALF = ALL_CELLS % (1 << len(LEFT_COLUMNS) * STRIDE)
CELL_AT = Table(Bitboard, BITS, (1 << index for index in range(BITS)))

UP = 1
SIDEWAYS = (STRIDE, STRIDE + 1, STRIDE - 1)
DIRECTIONS = (UP, *SIDEWAYS)
PLACES_IN_LINE = tuple(range(CONNECT))


def win_score(ply: int) -> int:
    """The score for winning with the next disc when `ply` are down: sooner is higher."""
    return (CELLS + 1 - ply) // 2


def playable_cells(occupied: Bitboard) -> Bitboard:
    """The lowest empty cell of each column.

    Adding a column's bottom bit carries up through its discs:

        . . .     . . .     . 1 .
        . x .  +  . . .  =  1 . .
        x x .     1 1 1     . . 1
    """
    return (occupied + BOTTOM_ROW) & ALL_CELLS


def key_of(mover: Bitboard, occupied: Bitboard) -> Bitboard:
    """A number unique to a position: the mover's discs, and a marker on top of each column."""
    return (mover + occupied + BOTTOM_ROW) & ALL_BITS


def mirrored(key: Bitboard) -> Bitboard:
    """The same columns, from right to left: each changes places with its opposite."""
    result: Bitboard = 0
    for column in LEFT_COLUMNS:
        result |= swapped(key, COLUMN_WITH_SPARE << column * STRIDE, WIDTH - 1 - 2 * column)
    return result


def swapped(key: Bitboard, left: Bitboard, apart: int) -> Bitboard:
    """The column `left`, and the one so many to its right, each in the other's place."""
    return ((key & left) << apart * STRIDE | key >> apart * STRIDE & left) & ALL_BITS


def lowest(cells: Bitboard) -> Bitboard:
    """The lowest set bit: negating a number flips every bit above that one."""
    return cells & -cells


def several(cells: Bitboard) -> bool:
    """Whether more than one bit is set: subtracting 1 clears just the lowest."""
    return cells & (cells - 1) != 0


def index_of(cell: Bitboard) -> int:
    """The number of a cell, which is how many bits lie below it."""
    return cell.bit_length() - 1


def at_or_above(cells: Bitboard) -> Bitboard:
    """These cells, and all that lie above them in their columns."""
    marked = cells | SPARE_ROW
    below = (marked - BOTTOM_ROW) & ~marked
    return ALL_CELLS & ~below


def has_line(discs: Bitboard) -> bool:
    """Whether these discs hold a winning line."""
    return line_starts(discs, UP) | sideways_starts(discs) != 0


def sideways_starts(discs: Bitboard) -> Bitboard:
    """Where a row or a diagonal of these discs starts."""
    starts: Bitboard = 0
    for step in SIDEWAYS:
        starts |= line_starts(discs, step)
    return starts


def line_starts(discs: Bitboard, step: int) -> Bitboard:
    """Where a line starts in one direction: a pair with another pair further along."""
    pairs = discs & discs >> step
    ends = pairs & pairs >> (CONNECT - 2) * step
    return ends & discs >> 2 * step if CONNECT == 5 else ends


def threats(discs: Bitboard, occupied: Bitboard) -> Bitboard:
    """The empty cells, playable or not, where one more of these discs would make a line."""
    cells = beyond_gap(discs, UP, CONNECT - 1)
    for step in SIDEWAYS:
        if CONNECT == 4:
            cells |= completing_four(discs, step)
        else:
            for gap in PLACES_IN_LINE:
                cells |= beyond_gap(discs, step, gap)
    return cells & (ALL_CELLS ^ occupied)


def beyond_gap(discs: Bitboard, step: int, gap: int) -> Bitboard:
    """The bits that have `gap` discs behind them, and the rest of a line ahead of them."""
    cells: Bitboard = ALL_BITS
    for place in PLACES_IN_LINE:
        if place < gap:
            cells &= discs << (gap - place) * step
        elif place > gap:
            cells &= discs >> (place - gap) * step
    return cells


def completing_four(discs: Bitboard, step: int) -> Bitboard:
    """The four gaps of a line of four, in fewer steps: each has a pair on one side of it.

    pair behind   x x x _    x x _ x
    pair ahead    _ x x x    x _ x x
    """
    pairs = discs & discs << step
    pair_behind = pairs << step & (discs << 3 * step | discs >> step)
    pair_ahead = pairs >> 2 * step & (discs >> 3 * step | discs << step)
    return (pair_behind | pair_ahead) & ALL_BITS


def safe_moves(occupied: Bitboard, enemy_threats: Bitboard) -> Bitboard:
    """The moves after which the opponent cannot win at once."""
    playable = playable_cells(occupied)
    blocks = playable & enemy_threats
    only_block = 0 if several(blocks) else blocks
    moves = only_block if blocks else playable
    return moves & ~(enemy_threats >> 1)
