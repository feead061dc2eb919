"""The rules, on two bitboards. See size.py for the layout of the bits."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index

from .errors import ColumnFullError, GameOverError, NoSuchColumnError
from .size import STANDARD, Bitboard, Cell, Immutable, Size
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
    return any(line_starts(discs, step, size.connect) for step in size.directions)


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


class Position(Immutable):
    """The discs on a board. Players are 0 (who starts) and 1; columns count from 0."""

    size: Size
    mover: Bitboard
    """The discs of the side to move."""
    occupied: Bitboard
    """The discs of both sides."""
    ply: int
    """How many discs have been played."""

    def __init__(self, size: Size = STANDARD, mover: Bitboard = 0, occupied: Bitboard = 0) -> None:
        vars(self).update(size=size, mover=mover, occupied=occupied, ply=occupied.bit_count())

    @classmethod
    def from_moves(cls, columns: Iterable[int], size: Size = STANDARD) -> Position:
        """The position after these columns are played on an empty board."""
        position = cls(size)
        for column in columns:
            position = position.play(column)
        return position

    @property
    def player(self) -> int:
        """The side to move."""
        return self.ply % 2

    @property
    def waiter(self) -> Bitboard:
        """The discs of the side that has just moved."""
        return self.mover ^ self.occupied

    @property
    def key(self) -> int:
        """A number that no other position of this size has."""
        return self.mover + self.occupied

    @property
    def playable(self) -> Bitboard:
        """The lowest empty cell of each column: its bottom bit carries up through its discs."""
        return (self.occupied + self.size.bottom_row) & self.size.all_cells

    @property
    def winner(self) -> int | None:
        """The player with a line, if any. Only the last to move can have one."""
        return 1 - self.player if has_line(self.waiter, self.size) else None

    @property
    def is_draw(self) -> bool:
        """Whether the board is full without a line."""
        return self.ply == self.size.cells and self.winner is None

    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
        return self.ply == self.size.cells or self.winner is not None

    def discs(self, player: int) -> Bitboard:
        """The discs of one player."""
        return self.mover if player == self.player else self.waiter

    def height(self, column: int) -> int:
        """How many discs a column holds, which is the row that the next one lands in."""
        return (self.occupied & self.size.column_mask(column)).bit_count()

    def player_at(self, column: int, row: int) -> int | None:
        """Whose disc is in a cell. Row 0 is the bottom one."""
        cell = self.size.bit(column, row)
        if not self.occupied & cell:
            return None
        return self.player if self.mover & cell else 1 - self.player

    def rows(self) -> list[list[int | None]]:
        """Whose disc is in each cell, top row first, as one sees the board."""
        return [
            [self.player_at(column, row) for column in range(self.size.width)]
            for row in reversed(range(self.size.height))
        ]

    def legal_moves(self) -> list[int]:
        """The columns with room, or none once the game is over."""
        if self.is_over:
            return []
        return [cell.column for cell in self.size.cells_in(self.playable)]

    def require_ongoing(self) -> None:
        """Raise a GameOverError unless there is a move to make."""
        if self.is_over:
            raise GameOverError(say("rules.already-drawn" if self.is_draw else "rules.already-won"))

    def landing(self, column: int) -> Bitboard:
        """The cell in which a disc dropped into this column comes to rest; 0 if it is full."""
        return self.playable & self.size.column_mask(column)

    def wins_with(self, column: int) -> bool:
        """Whether the side to move completes a line by playing this column."""
        return has_line(self.mover | self.landing(column), self.size)

    def threats(self, player: int) -> Bitboard:
        """The empty cells, playable now or not, that would complete a line for a player."""
        discs, cells = self.discs(player), 0
        for step in self.size.directions:
            cells |= completing_cells(discs, step, self.size.connect)
        return cells & self.size.all_cells & ~self.occupied

    def winning_columns(self, player: int) -> list[int]:
        """The columns in which a disc of this player would win at once."""
        return [cell.column for cell in self.size.cells_in(self.threats(player) & self.playable)]

    def play(self, column: int) -> Position:
        """The position after a move. Raises an IllegalMoveError that names the move and cause."""
        column = index(column)  # NumPy's integers would overflow in a bitboard.
        move, width = self.ply + 1, self.size.width
        if self.is_over:
            key = "rules.move-after-draw" if self.is_draw else "rules.move-after-win"
            raise GameOverError(say(key, move=move))
        if not 0 <= column < width:
            raise NoSuchColumnError(
                say("rules.no-such-column", move=move, column=column + 1, width=width)
            )
        cell = self.landing(column)
        if not cell:
            raise ColumnFullError(say("rules.column-full", move=move, column=column + 1))
        return Position(self.size, self.waiter, self.occupied | cell)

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
            mover = mover << size.stride | self.mover >> shift & first_column
            occupied = occupied << size.stride | self.occupied >> shift & first_column
        return Position(size, mover, occupied)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self.key, self.size) == (other.key, other.size)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Position({self.size!r}, mover={self.mover:#x}, occupied={self.occupied:#x})"

    def __str__(self) -> str:
        marks = {None: ".", 0: "X", 1: "O"}
        return "\n".join("".join(marks[player] for player in row) for row in self.rows())
