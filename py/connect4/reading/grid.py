"""A board in any form, as rows of players: first its cells, then its shape, then its symbols."""

import re
from collections import Counter
from typing import NamedTuple

from ..errors import Connect4Error, NotationError
from ..notation import is_link, parse_game, visible
from ..size import MIN_SIDE, STANDARD, Size
from ..wording import say
from .drawn import split
from .held import printed_planes, unpack
from .symbols import Cells, Rows, decode, is_blank, is_known, symbol

_OUTCOMES = ("win", "loss", "draw")
_MARKUP = re.compile(r"(?i)<td[ >]|\\begin\{|(?:&[^&\n]{0,20}){3}\\\\")
_CELL_NAMES = re.compile(r"(?i)\s*(?:(?:[a-g][1-9]|[0-9]+[.)])[\s,]*)+")


class Grid(NamedTuple):
    """The discs of a board. Whether any game leads to them is for `coach.setup` to find."""

    rows: Rows
    names: tuple[str, str]
    """What the source calls players 0 and 1."""
    notes: list[str]
    """What had to be assumed, in sentences."""
    turn: int | None = None
    """The side to move, where the source tells. Then either side may have started."""


def read_grid(board: object, size: Size = STANDARD) -> Grid:
    """Read text or a Python value. Rows bring their own size; a flat list is of `size`."""
    turn, labelled_width, notes = None, None, []
    if isinstance(board, str):
        # A table's cells may be told apart by their style alone, so it is not read.
        if _MARKUP.search(visible(board)):
            raise NotationError(say("grid.markup"))
        board = printed_planes(board) or board
    if isinstance(board, str):
        cells, captions, labelled_width = split(board, size)
        notes += [say("grid.caption", text=repr(caption)) for caption in captions]
    else:
        cells, turn = unpack(board)
    if not any(cells):
        raise NotationError(say("grid.empty"))
    if len(cells) == 1 and len(cells[0]) not in (size.width, STANDARD.width):
        cells = _folded(cells[0], size)
    width = _width(cells)
    if labelled_width not in (None, width):
        raise NotationError(say("grid.labels", labels=labelled_width, width=width))
    rows, key = decode(cells)
    if len(rows) < MIN_SIDE and (whole := whole_board(rows, size)):
        notes.append(say("grid.padded", size=whole))
        rows = padded(rows, whole)
    if (width, len(rows)) != (size.width, size.height):
        notes.append(say("grid.size", size=f"{width}x{len(rows)}"))
    players = {key.first: 0, key.second: 1}
    return Grid(rows, key.names, notes, None if turn is None else players.get(symbol(turn)))


def whole_board(rows: Rows, size: Size) -> Size | None:
    """The board that these may be the lowest rows of: the expected one, or the standard one."""
    if (len(rows[0]), len(rows)) == (size.width, size.height):
        return None
    fitting = (each for each in (size, STANDARD) if each.width == len(rows[0]))
    return next((each for each in fitting if len(rows) < each.height), None)


def padded(rows: Rows, size: Size) -> Rows:
    """With empty rows on top."""
    empty: Rows = [[None] * size.width for _ in range(size.height - len(rows))]
    return empty + rows


def looks_like_grid(text: str, size: Size = STANDARD) -> bool:
    """Whether text is meant as a grid, faulty or not, and not as a list of moves."""
    if printed_planes(text) or _MARKUP.search(text):
        return True
    rows = [] if is_link(text) else split(text, size).cells
    cells = [cell for row in rows for cell in row]
    if not cells or max(map(len, rows)) < MIN_SIDE:
        return False
    is_digits = all(cell.isdigit() for cell in cells if cell)
    is_box = len(rows) >= MIN_SIDE and len(set(map(len, rows))) == 1
    if 4 * sum(map(is_known, cells)) < 3 * len(cells):
        return is_box and len(set(cells)) <= 3 and not all(map(str.isalnum, cells))
    marks = {symbol(cell) for cell in cells}
    # `e1 e2` and `1. 2 1` are made of symbols that cells have too.
    is_table = is_digits and (is_box or (len(rows) > 1 and "" in rows[0][:2]))
    if not is_table and (_CELL_NAMES.fullmatch(text) or _is_game(text, size)):
        return False
    if len(rows) > 1 and not is_digits:
        # Numbered moves have dots and the digits 1 and 2 as well.
        is_numbered = all(row[:2] == [str(number), "."] for number, row in enumerate(rows, 1))
        return not is_numbered or rows[0].count(".") > 1
    if len(rows) > 1:
        has_blanks = bool(marks & {".", "0"})
        is_as_wide = len(rows[0]) in (size.width, STANDARD.width) and has_blanks
        return is_as_wide or (len(rows) >= MIN_SIDE and (is_box or has_blanks))
    # No game that long stays in three columns.
    if sum(map(bool, cells)) > 3 * size.height or len(cells) == size.cells:
        return len(cells) == size.cells or bool(marks & {".", "0", "b", "white", "black"})
    is_row = len(cells) == size.width and all(cells) and all(map(is_known, cells))
    return is_row and any(map(is_blank, cells)) and not any(map(str.isdigit, cells))


def _is_game(text: str, size: Size) -> bool:
    try:
        return bool(parse_game(text, size).moves)
    except Connect4Error:
        return False


def _folded(cells: list[str], size: Size) -> Cells:
    """A flat list runs row by row from the top.

    The exception is the UCI data set, with b for a blank: it runs up each column in turn, and
    ends with the outcome.
    """
    if cells[-1].lower() in _OUTCOMES:
        cells = cells[:-1]
    if len(cells) == STANDARD.cells != size.cells:
        size = STANDARD
    if len(cells) != size.cells:
        raise NotationError(say("grid.flat", cells=len(cells), size=size, wanted=size.cells))
    if "b" in (marks := set(map(symbol, cells))) and marks <= set("xob"):
        upright = [cells[row :: size.height] for row in reversed(range(size.height))]
        columns = ("".join(column).lower() for column in zip(*upright, strict=True))
        if not any("b" in column.lstrip("b") for column in columns):
            return upright
    return [cells[start : start + size.width] for start in range(0, size.cells, size.width)]


def _width(cells: Cells) -> int:
    widths = Counter(map(len, cells))
    width = max(widths, key=widths.__getitem__)
    for number, row in enumerate(cells, 1):
        if len(row) != width:
            raise NotationError(say("grid.ragged", row=number, cells=len(row), width=width))
    return width
