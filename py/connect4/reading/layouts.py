"""The ways in which a row is written. Each cuts all the rows into cells, or gives none."""

import re

from ..size import MIN_SIDE, Size
from .symbols import EMPTY, Cells, is_known, symbol

_SPACINGS = ((0, 1, 0), (0, 2, 0), (0, 2, 1), (1, 2, 1), (1, 3, 1))
"""The margin before the first cell, the step to the next, and the margin after the last."""


def layouts(lines: list[str], size: Size) -> list[Cells]:
    """The cells, in every layout that these lines fit."""
    rows = [line for line in lines if line.strip(" ")]
    for mark in "|;\t,":
        if any(row.count(mark) >= MIN_SIDE - 1 for row in rows):
            return _between_bars(rows) if mark == "|" else [_fields(rows, mark, size)]
    insides = [re.sub(r"^\s*\||\|\s*$|[,;\t]+$", "", row) for row in rows if row.strip(",;\t")]
    is_framed = bool(rows) and all(row.count("|") == 2 for row in rows)
    return [_by_place(insides if is_framed else lines, size, is_framed), _marked(insides)]


def _between_bars(rows: list[str]) -> list[Cells]:
    """`| X | O |` or `X | O`. Where the outer columns are empty, the two look alike."""
    fields = [row.rstrip(",;").split("|") for row in rows]
    joined = [[field.strip() for field in row] for row in fields]
    left, right = any(row[0] for row in joined), any(row[-1] for row in joined)
    framed = [row[0 if left else 1 : None if right else -1] for row in joined]
    first, second, *_, last = max(reversed(fields), key=len)
    has_room = left or right or (first and (last or len(first) <= len(second)))
    return [framed, joined] if has_room and any("" in row[1:-1] for row in joined) else [framed]


def _fields(rows: list[str], mark: str, size: Size) -> Cells:
    """`,,X,O`. Empty fields around the board are padding, if it has a sign for its empty cells."""
    cells = [[field.strip(" \t\"'") for field in row.split(mark)] for row in rows]
    filled = [[n for n, cell in enumerate(row) if cell] for row in cells]
    start = min((places[0] for places in filled if places), default=0)
    inner = [row[start : at[-1] + 1] for row, at in zip(cells, filled, strict=True) if at]
    if inner and all(len(row) == 1 and not is_known(row[0]) for row in inner):
        return _marked([row[0] for row in inner])  # Each row is in one field.
    signs = [symbol(cell) for row in inner for cell in row]
    is_solid = all(all(row) and len(row) >= MIN_SIDE for row in inner)
    is_marked = {EMPTY, "0", "white", "black"} & set(signs) or len(signs) == size.cells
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
    if EMPTY not in map(symbol, marks) and any(" " in line for line in lines):
        for start, step, end in _SPACINGS:
            length = start + step * (size.width - 1) + 1 + end
            rows = [line[start::step] for line in lines if len(line) == length]
            is_all = len(rows) == len(lines) if is_framed else bool(rows)
            if is_all and (is_intact or step > 1) and "".join(rows).replace(" ", "") == marks:
                return [[mark.strip() for mark in row] for row in rows]
    return []


def _marked(rows: list[str]) -> Cells:
    """`. . X O` or `..XO`. With nothing but discs, a wider gap may be an empty cell."""
    gaps = {gap for row in rows for gap in re.findall(r"\s+", row.strip())}
    is_discs = not set("".join(rows).upper()) - set(" XORY12")
    spaced = [] if is_discs and len(gaps) > 1 else [row.split() for row in rows]
    return spaced if gaps else [re.findall(r":\w+:|\S", row) for row in rows]
