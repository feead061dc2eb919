"""The ways in which a row is written. Each cuts rows into cells, or gives none."""

import re

from ..size import MIN_SIDE, Size
from .symbols import Cells, is_known, symbol

_SPACINGS = ((0, 1, 0), (0, 2, 0), (0, 2, 1), (1, 2, 1), (1, 3, 1))
"""The margin before the first cell, the step to the next, and the margin after the last."""


def cuts(lines: list[str], size: Size) -> list[Cells]:
    """The cells, in every layout that these lines fit."""
    rows = [line for line in lines if line.strip(" ")]
    mark = next((m for m in "|;\t," if any(row.count(m) >= MIN_SIDE - 1 for row in rows)), None)
    if mark:
        found = _between_bars(rows) if mark == "|" else [_fields(rows, mark, size)]
    else:
        insides = [re.sub(r"^\s*\||\|\s*$|[,;\t]+$", "", row) for row in rows if row.strip(",;\t")]
        is_framed = all(row.count("|") == 2 for row in rows) and bool(rows)
        by_place = _by_place(insides if is_framed else lines, size, is_framed)
        found = [by_place, _spaced(insides), _packed(insides)]
    return [cells for cells in found if cells]


def _between_bars(rows: list[str]) -> list[Cells]:
    """`| X | O |` or `X | O`. Where the outer columns are empty, the two look alike."""
    fields = [row.rstrip(",;").split("|") for row in rows]
    cells = [[field.strip() for field in row] for row in fields]
    left, right = any(row[0] for row in cells), any(row[-1] for row in cells)
    has_gaps = any("" in row[1:-1] for row in cells)
    framed = [row[0 if left else 1 : None if right else -1] for row in cells]
    first, *inner, last = fields[-1] if len(fields[-1]) > 2 else ("", "", "")
    has_room = left or right or (first and (last or len(first) <= len(inner[0])))
    return [framed, cells] if has_gaps and has_room else [framed]


def _fields(rows: list[str], mark: str, size: Size) -> Cells:
    """`,,X,O`. Empty fields around the board are padding, if it has a sign for its empty cells."""
    cells = [[field.strip(" \t\"'") for field in row.split(mark)] for row in rows]
    filled = [[n for n, cell in enumerate(row) if cell] for row in cells]
    start = min((places[0] for places in filled if places), default=0)
    inner = [row[start : at[-1] + 1] for row, at in zip(cells, filled, strict=True) if at]
    signs = [symbol(cell) for row in inner for cell in row]
    if signs and all(len(row) == 1 and not is_known(row[0]) for row in inner):
        return next(iter(cuts([row[0] for row in inner if mark not in row[0]], size)), [])
    is_solid = all(all(row) and len(row) >= MIN_SIDE for row in inner)
    is_marked = {".", "0", "white", "black"} & set(signs) or len(signs) == size.cells
    if is_solid and is_marked and len(inner) >= min(MIN_SIDE, len(cells)):
        return inner
    # Tabs at the ends of lines get lost, and the board would shrink.
    is_stripped = mark == "\t" and not any(row.endswith(mark) for row in rows)
    return [] if is_stripped and len(cells[0]) < size.width and not is_solid else cells


def _by_place(lines: list[str], size: Size, is_framed: bool) -> Cells:
    """`  XO   `. Only its place tells a disc's column, so each line is as wide as the board."""
    marks = "".join(lines).replace(" ", "")
    # Stripped of its last spaces, a widely spaced board could pass for a narrow one.
    is_intact = is_framed or any(re.search(r"\S\S| $", line) for line in lines)
    if "." not in map(symbol, marks) and any(" " in line for line in lines):
        for start, step, end in _SPACINGS:
            length = start + step * (size.width - 1) + 1 + end
            rows = [line[start::step] for line in lines if len(line) == length]
            if rows and (is_intact or step > 1) and "".join(rows).replace(" ", "") == marks:
                return [[mark.strip() for mark in row] for row in rows]
    return []


def _spaced(rows: list[str]) -> Cells:
    """`. . X O`. With nothing but discs, a wider gap may be an empty cell."""
    gaps = {gap for row in rows for gap in re.findall(r"\s+", row.strip())}
    is_discs = not set("".join(rows).upper()) - set(" XORY12")
    return [row.split() for row in rows] if gaps and not (is_discs and len(gaps) > 1) else []


def _packed(rows: list[str]) -> Cells:
    """`..XO`."""
    is_packed = not any(" " in row.strip() for row in rows)
    return [re.findall(r":\w+:|\S", row) for row in rows] if is_packed else []
