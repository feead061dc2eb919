"""The dimensions of a board, and where each cell lies in a bitboard.

A bitboard is an integer with one bit for each cell. The bits run up each
column, with one spare bit (in brackets) above it. The spare bit is never set,
so no line of discs can wrap from one column into the next:

    (6) (13) (20) (27) (34) (41) (48)
     5   12   19   26   33   40   47
     4   11   18   25   32   39   46
     3   10   17   24   31   38   45
     2    9   16   23   30   37   44
     1    8   15   22   29   36   43
     0    7   14   21   28   35   42
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from operator import index
from typing import NamedTuple

from .errors import SizeError
from .wording import say

Bitboard = int

MIN_SIDE = 4
MAX_BITS = 128
LINE_LENGTHS = (3, 4, 5)


def column_letter(column: int) -> str:
    """The letter of a column: a for the leftmost."""
    return chr(ord("a") + column)


class Cell(NamedTuple):
    """A place on the board. Both numbers count from 0, rows from the bottom."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_letter(self.column)}{self.row + 1}"


class Immutable:
    """A value whose attributes are set once, through `vars(self)`.

    A frozen dataclass would do, but importing `dataclasses` delays a browser's start.
    """

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")


class Size(Immutable):
    """`width` columns of `height` rows, on which `connect` discs in a line win."""

    width: int
    height: int
    connect: int
    cells: int
    stride: int
    """Bits from a cell to its right-hand neighbour."""
    bottom_row: Bitboard
    all_cells: Bitboard
    directions: tuple[int, int, int, int]
    """Bits from a cell to the next one up, across, and along each diagonal."""

    def __init__(self, width: int = 7, height: int = 6, connect: int = 4) -> None:
        width, height = _whole("width", width), _whole("height", height)
        connect = _whole("connect", connect)
        _check(width, height, connect)
        stride = height + 1
        bottom_row = sum(1 << column * stride for column in range(width))
        vars(self).update(
            width=width,
            height=height,
            connect=connect,
            cells=width * height,
            stride=stride,
            bottom_row=bottom_row,
            all_cells=bottom_row * ((1 << height) - 1),
            directions=(1, stride, stride + 1, stride - 1),
        )

    def bit(self, column: int, row: int) -> Bitboard:
        """The bitboard of one cell."""
        return 1 << index(column) * self.stride + index(row)

    def column_mask(self, column: int) -> Bitboard:
        """Every cell of one column."""
        return ((1 << self.height) - 1) << index(column) * self.stride

    def cells_in(self, board: Bitboard) -> list[Cell]:
        """The cells of a bitboard, column by column from the bottom up."""
        return [Cell(*divmod(bit.bit_length() - 1, self.stride)) for bit in bits_of(board)]

    def centre_first(self, columns: Iterable[int]) -> list[int]:
        """Columns from the middle outwards: the middle ones lie in the most lines."""
        return sorted(columns, key=lambda column: abs(2 * column + 1 - self.width))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Size) and vars(self) == vars(other))

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.connect))

    def __repr__(self) -> str:
        return f"Size(width={self.width}, height={self.height}, connect={self.connect})"

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


def _whole(name: str, value: int) -> int:
    """A plain int: NumPy's would overflow in a bitboard."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise SizeError(f"{name} must be a whole number, not {value!r}")
    return index(value)


def _check(width: int, height: int, connect: int) -> None:
    if min(width, height) < MIN_SIDE:
        raise SizeError(say("rules.too-small", width=width, height=height))
    if width * (height + 1) > MAX_BITS:
        raise SizeError(say("rules.too-big", width=width, height=height, bits=MAX_BITS))
    if connect not in LINE_LENGTHS:
        raise SizeError(say("rules.line-length", connect=connect))


def bits_of(board: Bitboard) -> Iterator[Bitboard]:
    """Each of its cells as a bitboard, the lowest first."""
    while board:
        yield (lowest := board & -board)
        board ^= lowest


@cache
def all_lines(size: Size) -> tuple[Bitboard, ...]:
    """Every set of cells that wins: 69 on the standard board."""
    lines = (
        sum(1 << start + step * i for i in range(size.connect))
        for step in size.directions
        for start in range(size.width * size.stride)
    )
    return tuple(line for line in lines if line & size.all_cells == line)


@cache
def lines_through(size: Size) -> dict[Bitboard, list[Bitboard]]:
    """The winning lines that each cell lies in."""
    through: dict[Bitboard, list[Bitboard]] = {cell: [] for cell in bits_of(size.all_cells)}
    for line in all_lines(size):
        for cell in bits_of(line):
            through[cell].append(line)
    return through


STANDARD = Size()
