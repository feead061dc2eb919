"""Minimax: try every move, every reply, and so on, and expect the best from both sides.

What is good for one side is as bad for the other. So one function serves both, with a minus
sign between turns. This form is called negamax.
"""

from connect4 import Position

DEPTH = 4  # Discs to look ahead. Each one more takes seven times as long.


def value(position: Position, depth: int) -> int:
    """For the side to move: above 0 if it can force a win, below 0 if the opponent can."""
    if position.winner is not None:
        return -1 - depth  # The last disc won. The sooner, the worse.
    if depth == 0 or position.is_draw:
        return 0
    return max(-value(position.play(column), depth - 1) for column in position.legal_moves())


def bot(position: Position) -> int:
    # Of equal moves `max` takes the first, and the middle columns lie in the most lines.
    columns = position.size.centre_first(position.legal_moves())
    return max(columns, key=lambda column: -value(position.play(column), DEPTH - 1))
