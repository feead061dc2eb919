"""The rules, on two bitboards. See size.py for the layout of the bits."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module
from operator import index
from typing import Any

from . import svg
from .errors import ColumnFullError, GameOverError, IllegalMoveError, NoSuchColumnError
from .size import STANDARD, Bitboard, Cell, Size, lines_through
from .wording import say


def line_starts(discs: Bitboard, step: int, connect: int) -> Bitboard:
    """The discs at which a line begins, going `step` bits at a time.

    Shifting slides each disc onto its neighbour, and AND keeps what was there every time:

        discs        . x x x x . x
        discs >> 1   x x x x . x .
        discs >> 2   x x x . x . .
        discs >> 3   x x . x . . .
        all four     . x . . . . .
    """
    starts = discs
    for i in range(1, connect):
        starts &= discs >> step * i
    return starts


def has_line(discs: Bitboard, size: Size) -> bool:
    """Whether these discs hold a winning line."""
    for step in size.directions:
        # Few pairs grow into lines, so most directions end here.
        pairs = discs & discs >> step
        if pairs & pairs >> step * (size.connect - 2) and line_starts(discs, step, size.connect):
            return True
    return False


def completing_cells(discs: Bitboard, step: int, connect: int) -> Bitboard:
    """The bits, empty or not, that would complete a line in one direction."""
    # behind[n] marks the cells with n discs in a row behind them; -1 is every cell.
    behind = [-1]
    for n in range(1, connect):
        behind.append(behind[-1] & discs << step * n)
    cells, ahead = behind.pop(), -1
    for n in range(1, connect):
        ahead &= discs >> step * n
        cells |= ahead & behind.pop()
    return cells


def last_gaps(discs: Bitboard, lines: Iterable[Bitboard]) -> Bitboard:
    """The cells, empty or not, that would complete one of these lines."""
    cells = 0
    for line in lines:
        if (missing := line & ~discs).bit_count() == 1:
            cells |= missing
    return cells


class _Tables:
    """What the positions of one size would otherwise work out at every move."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.bottoms = [size.bit(column, 0) for column in range(size.width)]
        self.top_row = size.bottom_row << size.height - 1
        self.lines_through = lines_through(size)
        self.columns_of = lru_cache(1024)(self._columns_of)

    def _columns_of(self, cells: Bitboard) -> tuple[int, ...]:
        return tuple(cell.column for cell in self.size.cells_in(cells))


_tables = lru_cache(64)(_Tables)
_STANDARD_TABLES = _tables(STANDARD)


class Position:
    """The discs on a board. Players are 0 (who starts) and 1; columns count from 0.

    It never changes, so whether the game goes on is worked out once, when it is made.
    """

    __slots__ = ("__weakref__", "_is_won", "_legal", "_mover", "_occupied", "_tables")

    def __init__(self, size: Size = STANDARD, mover: Bitboard = 0, occupied: Bitboard = 0) -> None:
        self._tables = tables = _STANDARD_TABLES if size is STANDARD else _tables(size)
        self._mover = mover = index(mover)  # NumPy's integers would overflow in a bitboard.
        self._occupied = occupied = index(occupied)
        self._is_won = has_line(mover ^ occupied, size)
        self._legal = () if self._is_won else tables.columns_of(tables.top_row & ~occupied)

    @classmethod
    def from_moves(cls, columns: Iterable[int], size: Size = STANDARD) -> Position:
        """The position after these columns are played on an empty board."""
        position = cls(size)
        for column in columns:
            position = position.play(column)
        return position

    @property
    def size(self) -> Size:
        """The board."""
        return self._tables.size

    @property
    def mover(self) -> Bitboard:
        """The discs of the side to move."""
        return self._mover

    @property
    def occupied(self) -> Bitboard:
        """The discs of both sides."""
        return self._occupied

    @property
    def ply(self) -> int:
        """How many discs have been played."""
        return self._occupied.bit_count()

    @property
    def player(self) -> int:
        """The side to move."""
        return self._occupied.bit_count() % 2

    @property
    def waiter(self) -> Bitboard:
        """The discs of the side that has just moved."""
        return self._mover ^ self._occupied

    @property
    def key(self) -> int:
        """A number that no other position of this size has."""
        return self._mover + self._occupied

    @property
    def playable(self) -> Bitboard:
        """The lowest empty cell of each column: its bottom bit carries up through its discs."""
        return (self._occupied + self.size.bottom_row) & self.size.all_cells

    @property
    def winner(self) -> int | None:
        """The player with a line, if any. Only the last to move can have one."""
        return 1 - self.player if self._is_won else None

    @property
    def is_draw(self) -> bool:
        """Whether the board is full without a line."""
        return not self._legal and not self._is_won

    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
        return not self._legal

    def discs(self, player: int) -> Bitboard:
        """The discs of one player."""
        return self._mover if player == self.player else self.waiter

    def height(self, column: int) -> int:
        """How many discs a column holds, which is the row that the next one lands in."""
        return (self._occupied & self.size.column_mask(index(column))).bit_count()

    def player_at(self, column: int, row: int) -> int | None:
        """Whose disc is in a cell. Row 0 is the bottom one."""
        cell = self.size.bit(index(column), index(row))
        if not self._occupied & cell:
            return None
        return self.player if self._mover & cell else 1 - self.player

    def rows(self) -> list[list[int | None]]:
        """Whose disc is in each cell, top row first, as one sees the board."""
        return [
            [self.player_at(column, row) for column in range(self.size.width)]
            for row in reversed(range(self.size.height))
        ]

    def legal_moves(self) -> list[int]:
        """The columns with room, or none once the game is over."""
        return [*self._legal]

    def require_ongoing(self) -> None:
        """Raise a GameOverError unless there is a move to make."""
        if self.is_over:
            raise GameOverError(say("rules.already-drawn" if self.is_draw else "rules.already-won"))

    def landing(self, column: int) -> Bitboard:
        """The cell in which a disc dropped into this column comes to rest; 0 if it is full."""
        return self.playable & self.size.column_mask(index(column))

    def wins_with(self, column: int) -> bool:
        """Whether the side to move completes a line by playing this column."""
        return has_line(self._mover | self.landing(column), self.size)

    def threats(self, player: int) -> Bitboard:
        """The empty cells, playable now or not, that would complete a line for a player."""
        discs, cells = self.discs(player), 0
        for step in self.size.directions:
            cells |= completing_cells(discs, step, self.size.connect)
        return cells & self.size.all_cells & ~self._occupied

    def winning_columns(self, player: int) -> list[int]:
        """The columns in which a disc of this player would win at once."""
        return [cell.column for cell in self.size.cells_in(self.threats(player) & self.playable)]

    def play(self, column: int) -> Position:
        """The position after a move. Raises an IllegalMoveError that names the move and cause."""
        if column not in self._legal:
            raise self._refusal(index(column))
        tables, before = self._tables, self._occupied
        occupied = before | before + tables.bottoms[column]
        cell = occupied ^ before
        discs = self._mover | cell

        # Bots call this millions of times. Unlike `__init__`, it looks only at what has changed.
        after = object.__new__(Position)
        after._tables = tables
        after._mover = discs ^ occupied
        after._occupied = occupied
        after._is_won = False
        after._legal = self._legal
        if cell & tables.top_row:
            after._legal = tables.columns_of(tables.top_row & ~occupied)
        for line in tables.lines_through.get(cell, ()):
            if discs & line == line:
                after._is_won, after._legal = True, ()
        return after

    def _refusal(self, column: int) -> IllegalMoveError:
        move, width = self.ply + 1, self.size.width
        if self.is_over:
            key = "rules.move-after-draw" if self.is_draw else "rules.move-after-win"
            return GameOverError(say(key, move=move))
        if not 0 <= column < width:
            return NoSuchColumnError(
                say("rules.no-such-column", move=move, column=column + 1, width=width)
            )
        return ColumnFullError(say("rules.column-full", move=move, column=column + 1))

    def winning_lines(self) -> list[tuple[Cell, ...]]:
        """Every winning line, end to end: five in a row is one line of five cells."""
        discs, lines = self.waiter, []
        for step in self.size.directions:
            starts = line_starts(discs, step, self.size.connect) & ~(discs << step)
            for start in self.size.cells_in(starts):
                line, cell = 0, self.size.bit(*start)
                while cell & discs:
                    line |= cell
                    cell <<= step
                lines.append(tuple(self.size.cells_in(line)))
        return lines

    def mirrored(self) -> Position:
        """The same position with left and right swapped."""
        size = self.size
        mover = occupied = 0
        first_column = size.column_mask(0)
        for shift in range(0, size.width * size.stride, size.stride):
            mover = mover << size.stride | self._mover >> shift & first_column
            occupied = occupied << size.stride | self._occupied >> shift & first_column
        return Position(size, mover, occupied)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self.key, self.size) == (other.key, other.size)

    def __hash__(self) -> int:
        return hash(self.key)

    def __getstate__(self) -> dict[str, Any]:
        return {"size": self.size, "mover": self._mover, "occupied": self._occupied}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Position.__init__(self, state["size"], state["mover"], state["occupied"])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """For `numpy.asarray`: top row first, 0 for an empty cell, and 1 and 2 for the players."""
        if copy is False:
            raise ValueError("a Position holds no array, so one must be made")
        cells = [[0 if player is None else player + 1 for player in row] for row in self.rows()]
        return import_module("numpy").array(cells, dtype or "int8")

    def _repr_svg_(self, numbers: dict[Cell, int] | None = None) -> str:
        lit = [cell for line in self.winning_lines() for cell in line]
        return svg.board(self.rows(), self._status(("Red (X)", "Yellow (O)")), lit, numbers)

    def _status(self, names: tuple[str, str] = ("X", "O")) -> str:
        if self.winner is not None:
            return f"{names[self.winner]} has won"
        return "a draw" if self.is_draw else f"{names[self.player]} to move"

    def __repr__(self) -> str:
        rows = "/".join(row for row in str(self).split() if row.strip(".")) or "empty"
        return f"<Position {self.size} {rows}, {self._status()}>"

    def __str__(self) -> str:
        marks = {None: ".", 0: "X", 1: "O"}
        return "\n".join("".join(marks[player] for player in row) for row in self.rows())
