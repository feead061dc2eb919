"""A game: the positions so far, with undo and redo."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index
from typing import Any

from .errors import IllegalMoveError
from .position import Position
from .size import STANDARD, Cell, Size
from .wording import say


class Game:
    """Moves played from the empty board. Columns count from 0."""

    def __init__(self, moves: Iterable[int] = (), size: Size = STANDARD) -> None:
        if isinstance(moves, str):
            raise TypeError("a Game takes column numbers; for text, use parse_game")
        self._positions = [Position(size)]
        self._moves: list[int] = []
        self._undone: list[int] = []
        for column in moves:
            self.play(column)

    @property
    def size(self) -> Size:
        """The board that it is played on."""
        return self.position.size

    @property
    def position(self) -> Position:
        """The position now."""
        return self._positions[-1]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The empty board, then the position after each move."""
        return tuple(self._positions)

    @property
    def moves(self) -> tuple[int, ...]:
        """The columns played."""
        return tuple(self._moves)

    @property
    def winner(self) -> int | None:
        """0 if the first player has won, 1 if the second has, else None."""
        return self.position.winner

    @property
    def is_draw(self) -> bool:
        """Whether the board is full without a line."""
        return self.position.is_draw

    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
        return self.position.is_over

    def legal_moves(self) -> list[int]:
        """The columns that can be played."""
        return self.position.legal_moves()

    def winning_lines(self) -> list[tuple[Cell, ...]]:
        """Every line that the winner has made."""
        return self.position.winning_lines()

    def play(self, column: int) -> None:
        """Drop a disc. An illegal move raises an IllegalMoveError and changes nothing."""
        self._advance(column)
        self._undone.clear()

    def undo(self) -> int:
        """Take back the last move, and return its column."""
        if not self._moves:
            raise IllegalMoveError(say("rules.no-undo"))
        self._positions.pop()
        self._undone.append(self._moves.pop())
        return self._undone[-1]

    def redo(self) -> int:
        """Play again the move that was last taken back, and return its column."""
        if not self._undone:
            raise IllegalMoveError(say("rules.no-redo"))
        self._advance(self._undone.pop())
        return self._moves[-1]

    def _advance(self, column: int) -> None:
        self._positions.append(self.position.play(column))
        self._moves.append(index(column))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self.position.__array__(dtype, copy)

    def _repr_svg_(self) -> str:
        """Each disc bears the number of its move."""
        played = zip(self._moves, self._positions, strict=False)
        cells = (Cell(column, before.height(column)) for column, before in played)
        return self.position._repr_svg_({cell: number for number, cell in enumerate(cells, 1)})

    def __repr__(self) -> str:
        size = "" if self.size == STANDARD else f", {self.size!r}"
        return f"Game({self._moves}{size})"

    def __str__(self) -> str:
        return str(self.position)
