"""A plain search, for when a win has to come within a few turns.

A high score is an early win, so every target sets one side a deadline. Close to it the tree is so
small that looking things up and ordering moves would cost more than they save.

A trap is a move that leaves no safe reply: it wins on the next turn.
"""

from .board import Bitboard, lowest, safe_moves, threats, win_score
from .fuel import count_node


def turns_to_trap(ply: int, target: int) -> int:
    """The moves that the attacker has in which to spring a trap.

    The mover attacks if the target is a win. Otherwise it has only to hold out.
    """
    attacking = win_score(ply) - target
    defending = win_score(ply + 1) - (1 - target)
    return attacking if target > 0 else defending


def can_trap(mover: Bitboard, occupied: Bitboard, moves: Bitboard, turns: int) -> bool:
    """Whether the mover, with these safe moves, can force a trap in so many turns."""
    count_node()
    while moves:
        move = lowest(moves)
        moves ^= move
        replies = safe_replies(mover, occupied, move)
        if not replies:
            return True
        if turns > 1 and not can_escape(
            mover ^ occupied, occupied | move, replies, turns - 1, move
        ):
            return True
    return False


def can_escape(
    mover: Bitboard, occupied: Bitboard, moves: Bitboard, turns: int, last: Bitboard
) -> bool:
    """Whether the mover can avoid a trap for so many of the opponent's turns."""
    count_node()
    # Answering on top of the last move is the likeliest to work.
    on_top = last << 1
    while moves:
        move = lowest(moves & on_top if moves & on_top else moves)
        moves ^= move
        replies = safe_replies(mover, occupied, move)
        if not can_trap(mover ^ occupied, occupied | move, replies, turns):
            return True
    return False


def safe_replies(mover: Bitboard, occupied: Bitboard, move: Bitboard) -> Bitboard:
    """The opponent's safe moves after this one."""
    return safe_moves(occupied | move, threats(mover | move, occupied | move))
