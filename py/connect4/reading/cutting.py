"""Cuts the rows of a drawn board into cells."""

import re

from ..size import MIN_SIDE, Size
from .symbols import GAP, Cells, is_blank, is_known

BAR = "|"
WIDEST = 26

_CHARACTER = re.compile(r":\w+:|\S")


def cut(lines: list[str], size: Size) -> Cells:
    """The cells of lines that are all rows."""
    if lines and all(line.count(BAR) > 2 for line in lines):
        return _unframed([line.split(BAR) for line in lines], size)
    return _spaced_in_frame(lines, size) or _unpadded([*filter(None, map(cells_of, lines))], size)


def cells_of(line: str) -> list[str]:
    """Between separators if there are enough, else between spaces, else each character."""
    if line.count(BAR) > 2:
        return [cell.strip() for cell in line.strip().strip(",;").split(BAR)]
    line = line.replace(BAR, " ")
    for separator in ";\t,":
        if line.count(separator) >= MIN_SIDE - 1:
            cells = [cell.strip() for cell in line.split(separator)]
            # A whole row in one field, with a spreadsheet's padding after it, is not one cell.
            if any(cells[1:]) or len(cells[0]) < MIN_SIDE or is_known(cells[0]):
                return cells
    words = re.sub("[,;]", " ", line).split()
    is_spaced = len(words) >= MIN_SIDE and all(len(word) < 2 or is_known(word) for word in words)
    has_numbers = len(words) >= MIN_SIDE and any(re.match(r"-?[0-9]\.[0-9]", w) for w in words)
    return words if is_spaced or has_numbers else _CHARACTER.findall(" ".join(words))


def spaced_out(lines: list[str], size: Size) -> Cells:
    """Discs and spaces alone. Unless the lines are just as wide as the board, nothing is sure."""
    lines = [line for line in lines if line]
    marks = set("".join(lines).upper())
    if len(lines) < 2 or " " not in marks or not marks & set("XORY") or marks - set(" XORYB"):
        return []
    rows = [line.strip() for line in lines if line.strip()]
    is_solid = len(set(map(len, rows))) == 1 and all(
        re.fullmatch(r"\S+|\S(?:( +)\S)(?:\1\S)*", row) for row in rows
    )
    if (
        is_solid
        and len(rows) == len(lines) >= MIN_SIDE
        and len(rows[0].replace(" ", "")) >= MIN_SIDE
    ):
        return []  # A full board.
    width = min(max(size.width, *map(len, lines)), WIDEST)
    unsure = [list(line.ljust(width)[:width].replace(" ", GAP)) for line in lines]
    return _by_place(lines, size) or unsure


def _unframed(rows: Cells, size: Size) -> Cells:
    """What lies outside the outer bars is nothing, unless bars stand only between the cells."""
    cells = [[cell.strip() for cell in row] for row in rows]
    has_edges = any(row[0] or row[-1] for row in cells) or all(row[0] and row[-1] for row in rows)
    if has_edges and len(rows[0]) == size.width and any("" in row[1:-1] for row in cells):
        return cells
    start = 0 if any(row[0] for row in cells) else 1
    end = None if any(row[-1] for row in cells) else -1
    return [row[start:end] for row in cells]


def _spaced_in_frame(lines: list[str], size: Size) -> Cells:
    """`|   X   |`."""
    insides = [line.strip()[1:-1] for line in lines if re.fullmatch(r"\s*\|[^|]*\|\s*", line)]
    if len(insides) < len(lines) or any(is_blank(mark) for mark in "".join(insides) if mark != " "):
        return []
    return _by_place(insides, size)


def _by_place(lines: list[str], size: Size) -> Cells:
    """Where empty cells are spaces, only its place tells which column a disc is in."""
    for start, step, end in ((0, 1, 0), (0, 2, 0), (0, 2, 1), (1, 2, 1), (1, 3, 1)):
        length = start + step * (size.width - 1) + 1 + end
        rows = [line[start::step] for line in lines]
        is_all_there = "".join(rows).replace(" ", "") == "".join(lines).replace(" ", "")
        if is_all_there and all(len(line) == length for line in lines):
            return [[mark.strip() for mark in row] for row in rows]
    return []


def _unpadded(cells: Cells, size: Size) -> Cells:
    """A spreadsheet's empty fields are padding if the board has a mark for its empty cells."""
    filled = [row for row in cells if any(row)]
    start = min((next(n for n, cell in enumerate(row) if cell) for row in filled), default=0)
    rows = [row[start : max(n for n, cell in enumerate(row) if cell) + 1] for row in filled]
    is_solid = all(all(row) and len(row) >= MIN_SIDE for row in rows)
    is_marked = any(is_blank(cell) for row in rows for cell in row)
    is_full = sum(map(len, rows)) == size.cells
    is_board = len(rows) >= MIN_SIDE or filled == cells
    return rows if is_solid and is_board and (is_marked or is_full) else cells
