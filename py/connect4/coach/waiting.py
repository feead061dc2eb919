"""The plan of a careful player: take a win, block a threat, and play under no winning cell.

Among the moves that are left, the columns go in a fixed order. Such a rule is guessed and then
checked against every defence, as in 2swap's WeakC4. With the planner's moves fixed, that is cheap.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from ..position import Position, last_gaps
from ..size import Bitboard, Size, lines_through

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


class Threats:
    """The threats that a new disc makes.

    They lie on the lines through its cell, so only the discs on those matter. The same few
    patterns keep coming back, and each is worked out once.
    """

    def __init__(self, size: Size) -> None:
        self._lines = lines_through(size)
        self._near = {cell: reduce(or_, lines, 0) for cell, lines in self._lines.items()}
        self._known: dict[Bitboard, dict[Bitboard, Bitboard]] = {cell: {} for cell in self._lines}

    def made_by(self, cell: Bitboard, discs: Bitboard) -> Bitboard:
        known, near = self._known[cell], discs & self._near[cell]
        if near not in known:
            known[near] = last_gaps(near | cell, self._lines[cell])
        return known[near]


def waiting_works(after: Position, order: Order, threats: Threats, *, to_win: bool) -> bool:
    """Whether the rule wins, or else at least draws, for the side that has just moved."""
    bottom_row, all_cells, made_by = after.size.bottom_row, after.size.all_cells, threats.made_by
    columns = [after.size.column_mask(column) for column in order]
    seen: set[tuple[Bitboard, Bitboard]] = set()
    # In each of these the opponent is to move.
    stack = [(after.waiter, after.mover, *map(after.threats, (1 - after.player, after.player)))]
    while stack:
        ours, theirs, our_threats, their_threats = stack.pop()
        moves = (ours | theirs) + bottom_row & all_cells
        if moves & their_threats or (to_win and not moves) or len(seen) > MOST_POSITIONS:
            return False
        while moves:
            reply = moves & -moves
            moves ^= reply
            replied = theirs | reply
            playable = (ours | replied) + bottom_row & all_cells
            if to_win and not playable:
                return False
            if playable and not playable & our_threats:
                dangers = their_threats | made_by(reply, theirs)
                answer = _choose(playable, our_threats, dangers, columns)
                if (state := (ours | answer, replied)) not in seen:
                    seen.add(state)
                    stack.append((*state, our_threats | made_by(answer, ours), dangers))
    return True


def _choose(
    playable: Bitboard, ours: Bitboard, theirs: Bitboard, columns: list[Bitboard]
) -> Bitboard:
    safe = playable & ~(theirs >> 1)
    allowed = playable & theirs or safe & ~(ours >> 1) or safe or playable
    for column in columns:
        if allowed & column:
            break
    return allowed & column
