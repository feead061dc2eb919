"""The plan of a careful player: take a win, block a threat, and play under no winning cell.

Among the moves that are left, the columns go in a fixed order. Such a rule is guessed and then
checked against every defence, as in 2swap's WeakC4. With the planner's moves fixed, that is cheap.
"""

from collections.abc import Iterator

from ..position import Position, completing_cells
from ..size import Bitboard, Size

MOST_EMPTY_CELLS = 30
MOST_POSITIONS = 1500

Order = tuple[int, ...]


def waiting_move(position: Position, order: Order) -> Bitboard:
    """The cell that the rule gives the side to move, who has no win at once."""
    ours, theirs = position.threats(position.player), position.threats(1 - position.player)
    return _choose(position.playable, ours, theirs, [position.size.column_mask(c) for c in order])


def orders(after: Position) -> Iterator[Order]:
    """The guesses: one column first, and the others from the centre outwards."""
    columns = after.size.centre_first(after.legal_moves())
    if after.size.cells - after.ply <= MOST_EMPTY_CELLS:
        for first in columns:
            yield (first, *(column for column in columns if column != first))


class Threats(dict[Bitboard, Bitboard]):
    """The cells that would complete a line, worked out once for each set of discs."""

    def __init__(self, size: Size) -> None:
        self._size = size

    def __missing__(self, discs: Bitboard) -> Bitboard:
        cells = 0
        for step in self._size.directions:
            cells |= completing_cells(discs, step, self._size.connect)
        self[discs] = cells
        return cells


def waiting_works(after: Position, order: Order, threats: Threats, *, to_win: bool) -> bool:
    """Whether the rule wins, or else at least draws, for the side that has just moved."""
    bottom_row, all_cells = after.size.bottom_row, after.size.all_cells
    columns = [after.size.column_mask(column) for column in order]
    seen: set[tuple[Bitboard, Bitboard]] = set()
    stack = [(after.waiter, after.mover)]  # In each of these the opponent is to move.
    while stack:
        ours, theirs = stack.pop()
        moves = (ours | theirs) + bottom_row & all_cells
        if moves & threats[theirs] or (to_win and not moves) or len(seen) > MOST_POSITIONS:
            return False
        while moves:
            replied = theirs | moves & -moves
            moves &= moves - 1
            playable = (ours | replied) + bottom_row & all_cells
            if to_win and not playable:
                return False
            if playable and not playable & threats[ours]:
                answer = _choose(
                    playable, threats[ours] & all_cells, threats[replied] & all_cells, columns
                )
                if (state := (ours | answer, replied)) not in seen:
                    seen.add(state)
                    stack.append(state)
    return True


def _choose(
    playable: Bitboard, ours: Bitboard, theirs: Bitboard, columns: list[Bitboard]
) -> Bitboard:
    safe = playable & ~(theirs >> 1)
    allowed = playable & theirs or safe & ~(ours >> 1) or safe or playable
    return next(allowed & column for column in columns if allowed & column)
