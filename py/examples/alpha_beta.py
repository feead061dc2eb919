"""Alpha-beta on bitboards: minimax that skips what cannot matter, on plain integers.

Bit 7 * column + row stands for a cell of the 7x6 board, so a shift moves every disc at once.
"""

from connect4 import STANDARD, Position

DEPTH = 6
WIN = 1000
COLUMNS = {column: STANDARD.column_mask(column) for column in (3, 2, 4, 1, 5, 0, 6)}


def threats(discs: int, occupied: int) -> int:
    """The empty cells that would complete a line of these discs."""
    cells = discs << 1 & discs << 2 & discs << 3  # On top of three.
    for step in (7, 6, 8):  # Across, and along both diagonals.
        left, right = discs << step, discs >> step
        cells |= left & left << step & (left << 2 * step | right)
        cells |= right & right >> step & (right >> 2 * step | left)
    return cells & STANDARD.all_cells & ~occupied


def search(mine: int, occupied: int, depth: int, alpha: int, beta: int) -> tuple[int, int]:
    """A value and its column. I am sure of `alpha` elsewhere; the opponent, of `beta`."""
    theirs, wins = mine ^ occupied, threats(mine, occupied)
    playable = (occupied + STANDARD.bottom_row) & STANDARD.all_cells  # The carry finds the tops.
    if wins & playable:
        return WIN + depth, (wins & playable).bit_length() // 7
    if depth == 0 or not playable:  # A guess: more threats are better.
        return wins.bit_count() - threats(theirs, occupied).bit_count(), -1
    best = -1
    for column, mask in COLUMNS.items():
        if cell := playable & mask:
            value = -search(theirs, occupied | cell, depth - 1, -beta, -alpha)[0]
            if value > alpha:
                alpha, best = value, column
            if alpha >= beta:
                break  # The opponent will not let it come to this.
    return alpha, best


def bot(position: Position) -> int:
    assert position.size == STANDARD, "these bitboards are for the 7x6 board"
    return search(position.mover, position.occupied, DEPTH, -2 * WIN, 2 * WIN)[1]
