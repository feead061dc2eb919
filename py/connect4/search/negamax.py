"""The exact search: does the side to move score at least `target`?

This is alpha-beta negamax with the narrowest window there is. A yes needs only one move that
is good enough, and a no needs every move refuted. The solver finds a score by asking again.
"""

from .board import (
    CELLS,
    Bitboard,
    cell_at,
    index_of,
    lowest,
    safe_moves,
    several,
    threats,
    win_score,
)
from .follow_up import follow_up_bound
from .fuel import count_node, fuel_left, ran_dry
from .ordering import (
    THREATS_AFTER,
    add_candidate,
    best_candidate,
    clear_candidates,
    drop_candidate,
    rule_of_thumb,
    slot_of,
)
from .settings import PROBE, USE_CHILD_PROBES, USE_DOUBLE_THREATS, X
from .table import hash_of, lower_bound, recall, remember, upper_bound

LAST_PROBING_PLY = CELLS - PROBE


def search(
    mover: Bitboard, occupied: Bitboard, own_threats: Bitboard, enemy_threats: Bitboard, target: int
) -> int:
    """A lower bound on the score if that reaches the target, else an upper bound.

    The mover must not be able to win at once. Playing only safe moves keeps that true.
    """
    count_node()
    ply = occupied.bit_count()
    waiter = mover ^ occupied

    moves = safe_moves(occupied, enemy_threats)
    if not moves:
        return -win_score(ply + 1)
    if ply >= CELLS - 2:
        return 0

    lower = -win_score(ply + 3)
    upper = win_score(ply + 2)
    if lower >= target:
        return lower
    if upper < target:
        return upper

    if X & 1:
        bound = follow_up_bound(mover, occupied, enemy_threats, ply)
        if bound < target:
            return bound

    if not several(moves):
        after = occupied | moves
        made = threats(mover | moves, after)
        if X & 2:
            bound = -follow_up_bound(waiter, after, made, ply + 1)
            if bound >= target:
                return bound
        return -search(waiter, after, enemy_threats & ~moves, made, 1 - target)

    hashed = hash_of(mover, occupied, ply)
    known = recall(hashed, ply)
    lower = max(lower, lower_bound(known))
    upper = min(upper, upper_bound(known))
    if lower >= target:
        return lower
    if upper < target:
        return upper

    clear_candidates(ply)
    best = lower
    unlisted = moves
    while unlisted:
        move = lowest(unlisted)
        unlisted ^= move
        after = occupied | move
        made = threats(mover | move, after)
        if USE_DOUBLE_THREATS and not safe_moves(after, made):
            return win_score(ply + 2)
        if X & 2 and target <= 1 + X // 16:
            bound = -follow_up_bound(waiter, after, made, ply + 1)
            if bound >= target:
                return bound
        index = index_of(move)
        add_candidate(ply, index, rule_of_thumb(index, after, made, enemy_threats, ply), made)
    if USE_DOUBLE_THREATS and win_score(ply + 4) < target:
        return win_score(ply + 4)

    if USE_CHILD_PROBES and ply <= LAST_PROBING_PLY:
        unlisted = moves
        while unlisted:
            move = lowest(unlisted)
            unlisted ^= move
            child = recall(hash_of(waiter, occupied | move, ply + 1), ply + 1)
            if -upper_bound(child) >= target:
                return -upper_bound(child)

    fuel_before = fuel_left()
    while moves and best < target:
        index = best_candidate(ply)
        drop_candidate(ply, index)
        move = cell_at(index)
        moves ^= move
        made = THREATS_AFTER[slot_of(ply, index)]
        best = max(best, -search(waiter, occupied | move, enemy_threats & ~move, made, 1 - target))
        if ran_dry():
            return 0

    if best >= target:
        lower = best
    else:
        upper = best
    remember(hashed, ply, lower, upper, fuel_before - fuel_left())
    return best
