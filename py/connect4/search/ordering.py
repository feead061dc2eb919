"""Which move to try first. The sooner a good move is found, the less of the tree is searched.

Each ply has its own list of candidates, with one slot for each column. A candidate is one
number, its merit above the index of its cell, so the largest number is the move to try next.
"""

from ..compiler.language import Table, Unsigned
from .board import BOTTOM_ROW, CELLS, COLUMNS, STRIDE, Bitboard
from .settings import HEIGHT, WIDTH

NO_MOVE = -(2**62)
ODD_ROWS = sum(BOTTOM_ROW << row for row in range(0, HEIGHT, 2))

CANDIDATES = Table(int, CELLS * WIDTH)
THREATS_AFTER = Table(Unsigned, CELLS * WIDTH)
COLUMN_OF = Table(int, 64, (index // STRIDE for index in range(64)))
CENTRALITY = Table(int, 64, (WIDTH - abs(2 * (index // STRIDE) + 1 - WIDTH) for index in range(64)))


def slot_of(ply: int, index: int) -> int:
    """Where the move into a cell is kept."""
    return ply * WIDTH + COLUMN_OF[index]


def clear_candidates(ply: int) -> None:
    """Start an empty list."""
    for column in COLUMNS:
        CANDIDATES[ply * WIDTH + column] = NO_MOVE


def add_candidate(ply: int, index: int, merit: int, threats_after: Bitboard) -> None:
    """List a move, with the mover's threats once it is made."""
    slot = slot_of(ply, index)
    CANDIDATES[slot] = merit * 64 + index
    THREATS_AFTER[slot] = threats_after


def drop_candidate(ply: int, index: int) -> None:
    """Take a move off the list."""
    CANDIDATES[slot_of(ply, index)] = NO_MOVE


def best_candidate(ply: int) -> int:
    """The cell of the best move left. Sorting would be wasted: the first often settles it."""
    best = NO_MOVE
    for column in COLUMNS:
        best = max(best, CANDIDATES[ply * WIDTH + column])
    return best & 63


def rule_of_thumb(
    index: int, occupied: Bitboard, own_threats: Bitboard, enemy_threats: Bitboard, ply: int
) -> int:
    """The merit of a move, from the position after it: threats first, then the centre."""
    useful = own_threats & ~(enemy_threats << 1)
    own_rows = ODD_ROWS ^ -(ply % 2)
    stacked = useful & useful >> 1
    worth = 4 * useful.bit_count() + 2 * (useful & own_rows).bit_count() + 4 * stacked.bit_count()
    return 8 * worth + CENTRALITY[index]
