"""A search that looks a fixed number of moves ahead, and then judges by eye."""

from .board import (
    ALL_CELLS,
    CELL_AT,
    CELLS,
    DIRECTIONS,
    PLACES_IN_LINE,
    Bitboard,
    index_of,
    lowest,
    safe_moves,
    threats,
    win_score,
)
from .candidates import add_candidate, clear_candidates, take_best_candidate
from .fuel import count_node, ran_dry
from .lines import LINES_THROUGH
from .ordering import own_rows

PROVEN = 10_000
"""A forced result is worth this plus its score, which no judgement reaches."""

THREAT = 12
THREAT_ON_OWN_ROW = 20


def look_ahead(mover: Bitboard, occupied: Bitboard, depth: int, alpha: int, beta: int) -> int:
    """Alpha-beta: the value for the mover, or a bound on it if it lies outside alpha to beta.

    The mover must not be able to win at once.
    """
    count_node()
    ply = occupied.bit_count()
    waiter = mover ^ occupied
    enemy_threats = threats(waiter, occupied)
    moves = safe_moves(occupied, enemy_threats)
    if not moves and ply < CELLS:
        return -PROVEN - win_score(ply + 1)
    if ply >= CELLS - 2:
        return 0
    if depth <= 0:
        return promise(mover, occupied, ply % 2) - promise(waiter, occupied, 1 - ply % 2)

    clear_candidates(ply)
    unlisted = moves
    while unlisted:
        move = lowest(unlisted)
        unlisted ^= move
        made = threats(mover | move, occupied | move)
        index = index_of(move)
        add_candidate(ply, index, THREAT * made.bit_count() + LINES_THROUGH[index].bit_count())

    best = -2 * PROVEN
    while moves and best < beta and not ran_dry():
        index = take_best_candidate(ply)
        moves ^= CELL_AT[index]
        value = -look_ahead(waiter, occupied | CELL_AT[index], depth - 1, -beta, -max(alpha, best))
        best = max(best, value)
    return best


def promise(discs: Bitboard, occupied: Bitboard, player: int) -> int:
    """How good one side's discs look: those in lines that are still open, and its threats."""
    usable = discs | ALL_CELLS ^ occupied
    worth = 0
    for step in DIRECTIONS:
        open_lines = usable
        for place in PLACES_IN_LINE:
            open_lines &= usable >> place * step
        for place in PLACES_IN_LINE:
            worth += (open_lines & discs >> place * step).bit_count()
    cells = threats(discs, occupied)
    on_own_rows = cells & own_rows(player)
    return worth + THREAT * cells.bit_count() + THREAT_ON_OWN_ROW * on_own_rows.bit_count()
