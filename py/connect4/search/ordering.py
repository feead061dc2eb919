"""Which move to try first. The sooner a good move is found, the less of the tree is searched.

A move's merit is a weighted sum of things that a player would notice about it. The weights are
fitted to this search's node counts by `python build.py fit`, with a row of them for each kind of
situation. They change only how long the search takes, never its answer.
"""

from ..compiler.language import Table
from .board import (
    ALL_CELLS,
    BITS,
    CELLS,
    STRIDE,
    Bitboard,
    at_or_above,
    index_of,
    playable_cells,
    safe_moves,
)
from .follow_up import TOP_AND_EVERY_SECOND_ROW
from .history import CERTAIN, LAST_MOVE, LATEST_SUCCESS, RECORD, reply_context
from .lines import LINES_THROUGH, WITH_ONE_DISC, WITH_TWO_DISCS
from .settings import HEIGHT, ORDERING_WEIGHTS, WIDTH

OTHER_ROWS = ALL_CELLS ^ TOP_AND_EVERY_SECOND_ROW

FEATURES = 18
PLACES = 4 * 6
ROW_LENGTH = FEATURES + PLACES
STAGES, AIMS = 4, 4
SITUATIONS = STAGES * AIMS * 2
WEIGHTS = Table(int, SITUATIONS * ROW_LENGTH, ORDERING_WEIGHTS)


def _place(column: int, row: int) -> int:
    """Which of the standard board's cells, left and right alike, a cell is most like."""
    from_centre = min(abs(2 * column + 1 - WIDTH) // 2, 3)
    from_top = max(HEIGHT - 1 - row, 0)
    return from_centre * 6 + min(from_top, 4 + from_top % 2)


PLACE = Table(int, BITS, (FEATURES + _place(*divmod(index, STRIDE)) for index in range(BITS)))


def weights_for(ply: int, target: int) -> int:
    """Where the row starts that suits the stage of the game, the aim, and whose turn it is."""
    stage = (CELLS - ply < 28) + (CELLS - ply < 23) + (CELLS - ply < 16)
    aim = (target > -2) + (target > 0) + (target > 2)
    return ((stage * AIMS + aim) * 2 + (CELLS - ply) % 2) * ROW_LENGTH


def own_rows(player: int) -> Bitboard:
    """The rows that a player tends to get: whoever would fill the board gets the top one."""
    return TOP_AND_EVERY_SECOND_ROW if (CELLS - player) % 2 else OTHER_ROWS


def merit(
    row: int,
    ply: int,
    move: Bitboard,
    occupied: Bitboard,
    old_threats: Bitboard,
    threats: Bitboard,
    enemy_threats: Bitboard,
) -> int:
    """How promising a move is, by the weights that start at `row`."""
    index = index_of(move)
    after = occupied | move
    lasting = threats & ~playable_cells(after)
    useful = threats & ~(enemy_threats << 1)
    rows = own_rows(ply % 2)
    reachable = lasting & ~at_or_above(enemy_threats & ~rows)

    open_for_me = ~WITH_ONE_DISC[ply + 1]
    open_for_them = ~WITH_ONE_DISC[ply]
    here = LINES_THROUGH[index]
    above = LINES_THROUGH[index + 1]
    reply = reply_context(ply)
    return (
        WEIGHTS[row + PLACE[index]]
        # How many replies it leaves, and whether it spends a threat to force one.
        + WEIGHTS[row] * safe_moves(after, threats).bit_count()
        + WEIGHTS[row + 1] * (threats != lasting)
        + WEIGHTS[row + 2] * (old_threats & move << 1 != 0)
        # Threats that stay, lie on top of each other, have the right parity, or come first.
        + WEIGHTS[row + 3] * (useful & lasting).bit_count()
        + WEIGHTS[row + 4] * (useful & useful >> 1).bit_count()
        + WEIGHTS[row + 5] * (useful & rows != 0)
        + WEIGHTS[row + 6] * reachable.bit_count()
        + WEIGHTS[row + 7] * (old_threats & at_or_above(move) != 0)
        # Lines that it builds, lines that it spoils, and lines through the cell that it uncovers.
        + WEIGHTS[row + 8] * (here & open_for_me & WITH_ONE_DISC[ply]).bit_count()
        + WEIGHTS[row + 9] * (here & open_for_me & WITH_TWO_DISCS[ply]).bit_count()
        + WEIGHTS[row + 10] * (here & open_for_them & WITH_ONE_DISC[ply + 1]).bit_count()
        + WEIGHTS[row + 11] * (above & open_for_me & WITH_TWO_DISCS[ply]).bit_count()
        + WEIGHTS[row + 12] * (above & open_for_them).bit_count()
        # Whether it follows up, and how it has fared as this reply or at this ply.
        + WEIGHTS[row + 13] * (index == LAST_MOVE[ply] + 1)
        + WEIGHTS[row + 14] * (index == LATEST_SUCCESS[reply])
        + WEIGHTS[row + 15] * (index == LATEST_SUCCESS[ply])
        + WEIGHTS[row + 16] * RECORD[reply * BITS + index] // CERTAIN
        + WEIGHTS[row + 17] * RECORD[ply * BITS + index] // CERTAIN
    )
