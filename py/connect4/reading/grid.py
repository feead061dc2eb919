"""From rows of cells to the discs of a board."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ..errors import NotationError, SetupError
from ..forms import T, agreed, matches
from ..size import MIN_SIDE, STANDARD, Cell, Size
from ..wording import say
from .symbols import Cells, keys_for, symbol

Rows = Sequence[Sequence[int | None]]
"""A board as `Position.rows` gives it."""

OUTCOMES = {"win": 1, "draw": 0, "loss": -1}


class Grid(NamedTuple):
    """The discs of a board. Whether any game leads to them is for `coach.setup` to find."""

    rows: Rows
    size: Size
    names: Sequence[str]
    """What the source calls players 0 and 1."""
    notes: tuple[str, ...] = ()
    """What had to be assumed, in sentences."""
    missing: int = 0
    """How many empty rows had to be put on top."""
    turn: int | None = None
    """The side to move, where the source tells. Then either side may have started."""
    outcome: int | None = None
    """1, 0 or -1 for the side to move, where the source claims to know."""

    def noting(self, *notes: str) -> "Grid":
        return self._replace(notes=(*self.notes, *notes))

    def __str__(self) -> str:
        """The same for the same position, whatever its symbols: the side with more discs is X."""
        marks = "OX" if lead(self.rows) < 0 else "XO"
        rows = ("".join("." if n is None else marks[n] for n in row) for row in self.rows)
        return f"{self.size} {'/'.join(row for row in rows if row.strip('.'))}"


def from_rows(cells: Cells, size: Size, turn: str = "") -> Grid:
    """Rows bring their own size. `turn` is the symbol of the side to move."""
    widths = list(map(len, cells))
    width = max(widths, key=widths.count)
    for number, found in enumerate(widths, 1):
        if found != width:
            raise NotationError(say("grid.ragged", row=number, cells=found, width=width))
    keys = keys_for(cells)
    whole = whole_board(width, len(cells), size) if len(cells) < MIN_SIDE else None
    own = whole or Size(width, len(cells), size.connect)
    notes = [say("grid.padded", size=own)] if whole else []
    notes += [say("grid.size", size=own)] if own != size else []

    def with_key(key: tuple[str, ...]) -> Grid:
        players = dict(zip(key, (None, 0, 1), strict=True))
        names = [f"player {each}" if each[-1].isdigit() else each.title() for each in key[1:]]
        rows = padded([[players[symbol(cell)] for cell in row] for row in cells], own)
        check_discs(rows, names)
        return Grid(rows, own, names, (*notes,), own.height - len(cells), players.get(symbol(turn)))

    # So `0` is an empty cell beside 1 and 2, and a disc beside X and a dot.
    return agreed(matches(("grid", partial(with_key, key)) for key in keys))


def from_flat(cells: list[str], size: Size, turn: str = "", *, is_told: bool) -> Grid:
    """Row by row from the top; but the UCI data set, of x, o and b, runs up each column."""
    if len(cells) in (size.width, STANDARD.width):
        return from_rows([cells], size, turn)
    outcome = OUTCOMES.get(cells[-1].lower())
    cells = cells if outcome is None else cells[:-1]
    own = Size(connect=size.connect) if len(cells) == STANDARD.cells != size.cells else size
    if len(cells) != own.cells:
        raise NotationError(say("grid.flat", cells=len(cells), size=size, wanted=size.cells))
    if "b" in (marks := set(map(symbol, cells))) and marks <= set("xob"):
        grid = from_rows([cells[row :: own.height] for row in range(own.height)][::-1], size)
    else:
        grid = from_rows(folded(cells, own.width), size, turn)
        discs = [cell for row in grid.rows for cell in row]
        widths = {n for n in range(MIN_SIDE, own.cells // MIN_SIDE + 1) if own.cells % n == 0}
        if not is_told and not all(floating(folded(discs, n)) for n in widths - {own.width}):
            grid = grid.noting(say("grid.assumed", size=own))
    # The outcome is the first player's.
    return grid._replace(outcome=outcome and (-outcome if lead(grid.rows) > 0 else outcome))


def whole_board(width: int, height: int, size: Size) -> Size | None:
    """The board of which these may be the lowest rows: the expected one, or the standard one."""
    boards = (each for each in (size, Size(connect=size.connect)) if each.width == width)
    is_expected = (width, height) == (size.width, size.height)
    return next((each for each in boards if height < each.height and not is_expected), None)


def padded(rows: Rows, size: Size) -> Rows:
    """With empty rows on top."""
    return [*([None] * size.width for _ in range(size.height - len(rows))), *rows]


def lead(rows: Rows) -> int:
    """How many more discs player 0 has than player 1."""
    return sum(row.count(0) - row.count(1) for row in rows)


def floating(rows: Rows) -> list[Cell]:
    """The discs that have an empty cell below them, lowest first."""
    return [
        Cell(column, row)
        for row, (lower, upper) in enumerate(pairwise(rows[::-1]), 1)
        for column, (below, above) in enumerate(zip(lower, upper, strict=True))
        if below is None and above is not None
    ]


def check_discs(rows: Rows, names: Sequence[str]) -> None:
    """The discs must rest on each other, and the players must have had their turns."""
    for cell in floating(rows):
        cause = say("grid.floating", cell=cell, column=cell.column + 1, row=cell.row + 1)
        columns = list(zip(*rows, strict=True))
        # Many programs keep the bottom row first, or a list of columns.
        if not floating(rows[::-1]):
            raise SetupError(say("grid.upside-down", cause=cause))
        is_turned = not floating(columns) or not floating(columns[::-1])
        raise SetupError(say("grid.on-its-side", cause=cause) if is_turned else cause)
    if abs(lead(rows)) > 1:
        one, other = (sum(row.count(player) for row in rows) for player in (0, 1))
        counts = {"first_discs": one, "second_discs": other}
        raise SetupError(say("grid.counts", first=names[0], second=names[1], **counts))


def folded(cells: Sequence[T], width: int) -> list[list[T]]:
    """Cut into rows."""
    return [list(cells[start : start + width]) for start in range(0, len(cells), width)]
