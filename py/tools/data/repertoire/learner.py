"""A model of a person who has learnt the moves, and forgotten the plans."""

import connect4
from connect4.position import Position


def wins_from(position: Position, level: str, seed: int) -> bool:
    """Whether a level beats Perfect from here. Perfect never gives a lost win back."""
    while True:
        position = position.play(
            connect4.best_move(position, level, seed=seed, time_limit=None).column
        )
        if position.is_over or connect4.solve(position, weak=True) >= 0:
            return position.winner is not None
        position = position.play(connect4.best_move(position, seed=seed, time_limit=None).column)
