"""A board and the moves played on it, as text. One move is one character."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...game import Game
from ...notation import format_moves, parse_game, parse_size
from ...position import Position
from ...size import STANDARD, Size

board_of = lru_cache(16)(parse_size)


class Line(NamedTuple):
    """Since moves are text, "leads to" is `startswith`, and undo is a slice."""

    size: str = str(STANDARD)
    connect: int = STANDARD.connect
    moves: str = ""

    @classmethod
    def of(cls, game: Game) -> Line:
        return cls(str(game.size), game.size.connect, format_moves(game.moves, game.size))

    @classmethod
    def read(cls, moves: str, size: str, connect: int | str) -> Line:
        """A game as someone wrote it."""
        return cls.of(parse_game(moves, board_of(size, connect)))

    @property
    def board(self) -> Size:
        return board_of(self.size, self.connect)

    @property
    def columns(self) -> list[int]:
        return [column_of(move) for move in self.moves]

    @property
    def position(self) -> Position:
        return _position(self)

    @property
    def game(self) -> Game:
        return Game(self.columns, self.board)

    def at(self, moves: str) -> Line:
        """Other moves on the same board."""
        return Line(self.size, self.connect, moves)

    def then(self, column: int) -> Line:
        """One move longer. Raises an IllegalMoveError."""
        self.position.play(column)
        return self.at(self.moves + format_moves([column], self.board))


def column_of(move: str) -> int:
    return ord(move) - ord("1" if move.isdigit() else "a")


def shared_moves(one: str, other: str) -> int:
    """How many moves two lines have in common before they part."""
    pairs = zip(one, other, strict=False)
    return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))


@lru_cache(256)
def _position(line: Line) -> Position:
    if not line.moves:
        return Position(line.board)
    return _position(line.at(line.moves[:-1])).play(column_of(line.moves[-1]))


def is_standard(line: Line, *_: object) -> bool:
    """Whether a job about this line can use the opening book."""
    return line.board == STANDARD
