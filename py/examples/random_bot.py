"""The simplest bot: any column that has room."""

import random

from connect4 import Position


def bot(position: Position) -> int:
    return random.choice(position.legal_moves())


# Things to try:
# - print(position) shows the board.
# - position.wins_with(column) says whether a move wins at once.
# - position.winning_columns(1 - position.player) lists the columns to block.
# - position.play(column) gives the position after a move.
