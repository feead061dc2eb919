"""Proof without search: what the mover can get if the opponent only ever answers on top.

This is Victor Allis's claimeven, widened a little. When an even number of cells is empty, the
side that has just moved (the waiter) can pair them off, and answer each move with its partner:

    w w w w w w w      w   the waiter's share: every second row, from the top down
    m m m m m m m      m   the mover's share
    w w m w w m w
    m m X m m O m      A column with an odd number of empty cells has one left over, the
    w m O w w X w      playable one. Those are paired with each other. Either side may get
    m X O m m X m      any of them, so all count as the mover's,
                       but never both of the first two, which is Allis's baseinverse.

If the mover's share holds no line, the mover cannot win. If the waiter's does, the waiter wins.

When an odd number is empty, the same works if the waiter has a threat on one of the other rows.
In that column the waiter takes those rows instead, and the game ends before its top is reached.
Without such a threat, answering on top still stops every line up a column.
"""

from .board import (
    ALL_CELLS,
    BOTTOM_ROW,
    CELLS,
    SPARE_ROW,
    Bitboard,
    at_or_above,
    has_line,
    lowest,
    playable_cells,
    sideways_starts,
    win_score,
)
from .settings import HEIGHT

TOP_AND_EVERY_SECOND_ROW = sum(BOTTOM_ROW << row for row in range(HEIGHT - 1, -1, -2))
UNBOUNDED = CELLS


def follow_up_bound(mover: Bitboard, occupied: Bitboard, enemy_threats: Bitboard, ply: int) -> int:
    """The most that the mover can score, or UNBOUNDED if following up proves nothing.

    The mover must not be able to win at once.
    """
    empty = ALL_CELLS ^ occupied
    unplayable = empty ^ playable_cells(occupied)
    rows: Bitboard = TOP_AND_EVERY_SECOND_ROW
    if (CELLS - ply) % 2:
        other_row_threats = enemy_threats & unplayable & ~rows
        if not other_row_threats:
            return UNBOUNDED if sideways_starts(mover | empty) else 0
        rows ^= column_of(lowest(other_row_threats))
    waiters_share = rows & unplayable

    # Play in a column ends at the first threat in the waiter's share.
    out_of_reach = at_or_above(enemy_threats & waiters_share)
    movers_share = mover | empty & ~(waiters_share | out_of_reach)
    left_over = rows & playable_cells(occupied)
    first = lowest(left_over)
    if has_line(movers_share & ~first) or has_line(movers_share & ~lowest(left_over ^ first)):
        return UNBOUNDED
    if out_of_reach:
        # The mover puts off playing under a threat for as long as any other cell is left.
        left_empty = (out_of_reach | out_of_reach >> 1).bit_count()
        return -win_score(CELLS - left_empty + 1)
    return -1 if has_line(mover ^ occupied | waiters_share) else 0


def column_of(cell: Bitboard) -> Bitboard:
    """Every cell in the same column as this one."""
    spare_bit = (at_or_above(cell) + cell) & SPARE_ROW
    return (spare_bit - (spare_bit >> HEIGHT)) & ALL_CELLS
