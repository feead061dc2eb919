"""Seeded positions, for fitting, benchmarks and checks."""

from random import Random

from connect4.position import Position
from connect4.size import STANDARD, Size


def random_moves(random: Random, plies: int, size: Size = STANDARD) -> list[int]:
    """A game of this length in which nobody has a win at once, by players of random taste.

    Some games are spread evenly over the board, and some crowd the centre as real ones do.
    """
    while True:
        position, pull = Position(size), random.choice((1.0, 1.0, 1.3, 1.8))
        moves: list[int] = []
        while len(moves) < plies:
            columns = position.legal_moves()
            weights = [pull ** -abs(column - (size.width - 1) / 2) for column in columns]
            for column in random.choices(columns, weights, k=2 * size.width):
                after = position.play(column)
                if not after.winning_columns(after.player):
                    position = after
                    moves.append(column)
                    break
            else:
                break
        else:
            return moves


def random_position(random: Random, plies: int, size: Size = STANDARD) -> Position:
    """The position that such a game reaches."""
    return Position.from_moves(random_moves(random, plies, size), size)
