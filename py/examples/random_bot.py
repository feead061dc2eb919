"""The simplest bot: any column that has room.

A bot is a function from a Position to a column, counted from 0. Things to try:

    print(position)                               the board, as X and O
    position.wins_with(column)                    whether that move wins at once
    position.winning_columns(1 - position.player) where the opponent would win
    position.play(column)                         the position after a move
"""

import random

from connect4 import Position


def bot(position: Position) -> int:
    return random.choice(position.legal_moves())
