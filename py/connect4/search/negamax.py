"""The exact search.

`search` answers one question: does the side to move score at least `target`? That is alpha-beta
negamax with the narrowest window there is. A yes needs only one move that is good enough, and
a no needs every move refuted. `find_score` asks again and again until one score is left.

The mover must never be able to win at once. `find_score` sees to that at the root, and playing
only safe moves keeps it true.
"""

from ..compiler.language import Table
from .board import (
    BITS,
    CELL_AT,
    CELLS,
    Bitboard,
    index_of,
    lowest,
    playable_cells,
    safe_moves,
    several,
    threats,
    win_score,
)
from .candidates import (
    FIRST_OF_ALL,
    LAST_OF_ALL,
    add_candidate,
    clear_candidates,
    take_best_candidate,
)
from .follow_up import follow_up_bound
from .fuel import count_node, fuel_left, ran_dry
from .history import LAST_MOVE, NO_CELL, note_outcome, reply_context
from .lines import note_disc, note_position
from .ordering import merit, weights_for
from .settings import (
    HEIGHT,
    TACTICAL_TURNS,
    USE_CHILD_PROBES,
    USE_DOUBLE_THREATS,
    USE_FOLLOW_UP,
    WIDTH,
)
from .sharing import AVOID, JOIN, NO_MARK, has_mark, set_mark
from .table import (
    choose_mirroring,
    hash_of,
    lower_bound,
    recall,
    remember,
    upper_bound,
    without_twins,
)
from .tactics import can_escape, can_trap, turns_to_trap

UNPROVEN = -CELLS

FIRST_TARGET = 1 if WIDTH % 2 or HEIGHT % 2 else 0
"""The slowest win, as having the move usually helps. With both sides even it does not: a draw."""

# By ply and cell: the mover's threats after each move. They are found once, and used three times.
THREATS_AFTER = Table(Bitboard, CELLS * BITS)

UPPER_SO_FAR = Table(int, 1)


def find_score(mover: Bitboard, occupied: Bitboard, lower: int, upper: int) -> int:
    """The score, or the nearer of `lower` and `upper` if it lies beyond them.

    If the fuel runs out it is only a lower bound, and UPPER_SO_FAR has the upper one.
    """
    ply = occupied.bit_count()
    own_threats = threats(mover, occupied)
    enemy_threats = threats(mover ^ occupied, occupied)
    if own_threats & playable_cells(occupied):
        return max(lower, min(win_score(ply), upper))
    upper = max(lower, min(win_score(ply), upper))
    lower = min(upper, max(-win_score(ply + 1), lower))
    note_position(mover, occupied)
    choose_mirroring(mover, occupied)
    LAST_MOVE[ply] = NO_CELL
    while lower < upper:
        # Work outwards. An answer often overshoots its target, skipping questions.
        target = max(lower + 1, min(upper, FIRST_TARGET))
        bound = search(mover, occupied, own_threats, enemy_threats, target)
        if must_unwind(ply, target):
            break
        if bound >= target:
            lower = min(bound, upper)
        else:
            upper = max(bound, lower)
    UPPER_SO_FAR[0] = upper
    return lower


def search(
    mover: Bitboard, occupied: Bitboard, own_threats: Bitboard, enemy_threats: Bitboard, target: int
) -> int:
    """A lower bound on the score if that reaches the target, else an upper bound."""
    count_node()
    ply = occupied.bit_count()

    # Step 1. With no safe move, the opponent wins next. With one, and two cells left, nobody does.
    moves = safe_moves(occupied, enemy_threats)
    if not moves:
        return -win_score(ply + 1)
    if ply >= CELLS - 2:
        return 0

    # Step 2. Neither side wins with its next disc, which limits the score both ways.
    lower = -win_score(ply + 3)
    upper = win_score(ply + 2)
    if lower >= target:
        return lower
    if upper < target:
        return upper

    # Step 3. If the target leaves time for only a few more moves, simply try them all.
    turns = turns_to_trap(ply, target)
    if turns <= TACTICAL_TURNS:
        if target > 0:
            reached = can_trap(mover, occupied, moves, turns)
        else:
            reached = can_escape(mover, occupied, moves, turns, CELL_AT[LAST_MOVE[ply]])
        return target if reached else target - 1

    # Step 4. A forced move needs no ordering, and making it costs less than asking the table.
    if not several(moves):
        made = threats(mover | moves, occupied | moves)
        proven = follow_up_gain(mover, occupied, moves, made, ply, target)
        if proven >= target:
            return proven
        return try_move(mover, occupied, moves, made, enemy_threats, ply, target)

    # Step 5. Another order of moves may have led here before.
    hashed = hash_of(mover, occupied, ply)
    known = recall(hashed, ply)
    lower = max(lower, lower_bound(known))
    upper = min(upper, upper_bound(known))
    if lower >= target:
        return lower
    if upper < target:
        return upper

    # Step 6. Before searching any move, see whether one is good enough at a glance.
    proven = glance_at_moves(mover, occupied, moves, ply, target)
    if proven >= target:
        return proven

    # Step 7. The table may know that a move is good enough, unless the moves all lead to step 3.
    if USE_CHILD_PROBES and turns_to_trap(ply + 1, 1 - target) > TACTICAL_TURNS:
        proven = recall_moves(mover, occupied, moves, ply)
        if proven >= target:
            return proven

    # Step 8. Search the moves, most promising first, until one reaches the target.
    moves = without_twins(mover, occupied, moves, ply)
    list_moves(mover, occupied, moves, own_threats, enemy_threats, ply, target)
    fuel_before = fuel_left()
    best = lower
    seen: Bitboard = 0
    while moves and best < target:
        index = take_best_candidate(ply)
        move = CELL_AT[index]
        if not seen & move and has_mark(mover, occupied, move, ply, AVOID):
            add_candidate(ply, index, LAST_OF_ALL)  # Another thread is busy with it.
            seen |= move
            continue
        set_mark(mover, occupied, move, ply, AVOID if seen else JOIN)
        made = THREATS_AFTER[ply * BITS + index]
        best = max(best, try_move(mover, occupied, move, made, enemy_threats, ply, target))
        if must_unwind(ply, target):
            # A first move stays marked, which leads the next slice back into it.
            set_mark(mover, occupied, move, ply, NO_MARK if seen else JOIN)
            return 0
        set_mark(mover, occupied, move, ply, NO_MARK)
        note_outcome(ply, index, best >= target)
        note_outcome(reply_context(ply), index, best >= target)
        seen |= move
        moves ^= move

    # Step 9. One good move proves a lower bound; refuting all of them proves an upper one.
    remember(hashed, ply, best, best >= target, fuel_before - fuel_left())
    return best


def must_unwind(ply: int, target: int) -> bool:
    """Step 3 stores nothing, so a slice that stopped just above it could never get further."""
    return ran_dry() and turns_to_trap(ply, target) > TACTICAL_TURNS + 1


def try_move(
    mover: Bitboard,
    occupied: Bitboard,
    move: Bitboard,
    made: Bitboard,
    enemy_threats: Bitboard,
    ply: int,
    target: int,
) -> int:
    """Search one move. It reaches the target unless the opponent scores 1 - target or more."""
    note_disc(ply, index_of(move))
    LAST_MOVE[ply + 1] = index_of(move)
    return -search(mover ^ occupied, occupied | move, enemy_threats & ~move, made, 1 - target)


def glance_at_moves(
    mover: Bitboard, occupied: Bitboard, moves: Bitboard, ply: int, target: int
) -> int:
    """A score that reaches the target without a search, or UNPROVEN. Fills in THREATS_AFTER."""
    while moves:
        move = lowest(moves)
        moves ^= move
        made = threats(mover | move, occupied | move)
        THREATS_AFTER[ply * BITS + index_of(move)] = made
        if USE_DOUBLE_THREATS and not safe_moves(occupied | move, made):
            return win_score(ply + 2)
        proven = follow_up_gain(mover, occupied, move, made, ply, target)
        if proven >= target:
            return proven
    return UNPROVEN


def follow_up_gain(
    mover: Bitboard, occupied: Bitboard, move: Bitboard, made: Bitboard, ply: int, target: int
) -> int:
    """What the mover is sure of by making this move, and then only following up."""
    # Without a threat, following up wins no sooner than with the last disc.
    if USE_FOLLOW_UP and (target <= 1 or made):
        return -follow_up_bound(mover ^ occupied, occupied | move, made, ply + 1)
    return UNPROVEN


def recall_moves(mover: Bitboard, occupied: Bitboard, moves: Bitboard, ply: int) -> int:
    """The most that the table promises for any move. Unbroken by tests, the reads overlap."""
    best = UNPROVEN
    while moves:
        move = lowest(moves)
        moves ^= move
        known = recall(hash_of(mover ^ occupied, occupied | move, ply + 1), ply + 1)
        best = max(best, -upper_bound(known))
    return best


def list_moves(
    mover: Bitboard,
    occupied: Bitboard,
    moves: Bitboard,
    own_threats: Bitboard,
    enemy_threats: Bitboard,
    ply: int,
    target: int,
) -> None:
    """Make each move a candidate, with its merit."""
    clear_candidates(ply)
    weights = weights_for(ply, target)
    while moves:
        move = lowest(moves)
        moves ^= move
        made = THREATS_AFTER[ply * BITS + index_of(move)]
        worth = merit(weights, ply, move, occupied, own_threats, made, enemy_threats)
        is_begun = has_mark(mover, occupied, move, ply, JOIN)
        add_candidate(ply, index_of(move), FIRST_OF_ALL if is_begun else worth)
