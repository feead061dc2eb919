"""The ways to write a row. Each layout cuts all the rows of a board into cells, or gives none."""

import csv
import re
from collections.abc import Iterator

from ..size import Size
from .symbols import KNOWN, SPACES, Cells, symbol

_NAME = "|".join([r":\w+:", *sorted(name for name in KNOWN if name[1:].isalpha())])
MARK = re.compile(rf"(?i){_NAME}|-1|[0-9]\.0+(?:e\+00)?|\S")
"""One cell, among others that may touch it."""

_AROUND = re.compile(r"Out\[\d+\]:|^[^\[({]*[=:]|,\s*\w+=[^,)]+|(?<![\w.])[\w.]+(?=\()|;\s*$")
"""What Python and NumPy print around a list."""

_SCALAR = re.compile(r"\b(?:np|numpy)\.\w+\(([^()\[\]]*)\)")
_INNERMOST = re.compile(r"[\[({]([^][(){}]*)[\])}]")
_ITEM = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,]+)""")
_SPACINGS = ((0, 1, 0), (0, 2, 0), (0, 2, 1), (1, 2, 1), (1, 3, 1))
"""The margin before the first cell, the step to the next, and the margin after the last."""


def layouts(lines: list[str], size: Size) -> Iterator[Cells]:
    """The cells, in every layout that these lines fit."""
    rows = [line for line in lines if line.strip(" ")]
    if any(row.count("|") > 2 for row in rows):
        yield from _between_bars(rows)
        return
    for separator in ";\t,":
        if any(separator in row for row in rows):
            yield from _fields(rows, separator, size)
    insides = [re.sub(r"^\s*\||\|\s*$", "", row) for row in rows]
    is_framed = bool(rows) and all(row.count("|") == 2 for row in rows)
    yield from _by_place(insides if is_framed else lines, size, is_framed)
    yield from _marked([row.rstrip(",;\t") for row in insides if row.strip(",;\t")])


def in_brackets(lines: list[str], size: Size) -> Iterator[Cells]:
    """`[0, 1]`, `(0 1)` or `{0, 1}`: a closing bracket ends a row. Or each row is a string."""
    text = _AROUND.sub("", _SCALAR.sub(r"\1", "\n".join(lines)))
    if re.fullmatch(r"[][(){},\s]*", _INNERMOST.sub("", text)):
        yield (rows := [[*map("".join, _ITEM.findall(row))] for row in _INNERMOST.findall(text)])
        yield from layouts(rows[0], size) if len(rows) == 1 else ()


def _between_bars(rows: list[str]) -> Iterator[Cells]:
    """`| X | O |` or `X | O`. Where the outer columns are empty, the two look alike."""
    fields = [row.rstrip(",;").split("|") for row in rows]
    joined = [[field.strip() for field in row] for row in fields]
    left, right = any(row[0] for row in joined), any(row[-1] for row in joined)
    yield [row[0 if left else 1 : None if right else -1] for row in joined]
    first, second, *_, last = max(reversed(fields), key=len)
    has_room = left or right or (first and (last or len(first) <= len(second)))
    if (has_room or len(last) > 1) and any("" in row[1:-1] for row in joined):
        yield joined


def _fields(rows: list[str], separator: str, size: Size) -> Iterator[Cells]:
    """`,,X,O`. Empty fields around a board are padding, if it has a sign for its empty cells."""
    table = csv.reader(rows, delimiter=separator, skipinitialspace=True)
    cells = [[field.strip(" \t'") for field in row] for row in table]
    inner = [row for line in cells if (row := "|".join(line).strip("|").split("|")) != [""]]
    signs = [symbol(cell) for row in inner for cell in row]
    if all(signs) and ({*SPACES, "0", "white", "black"} & {*signs} or len(signs) == size.cells):
        yield inner
    # Tabs at the ends of lines get lost, and the board would shrink.
    if separator != "\t" or len(cells[0]) >= size.width or any(not row[-1] for row in cells):
        yield cells


def _by_place(lines: list[str], size: Size, is_framed: bool) -> Iterator[Cells]:
    """`  XO   `. Only its place tells a disc's column, so each line is as wide as the board."""
    marks = "".join(lines).replace(" ", "")
    # Stripped of its last spaces, a widely spaced board could pass for a narrow one.
    is_intact = is_framed or any(re.search(r"\S\S| $", line) for line in lines)
    for start, step, end in _SPACINGS if set(marks).isdisjoint(SPACES) else ():
        length = start + step * (size.width - 1) + 1 + end
        rows = [line[start::step] for line in lines if len(line) == length]
        is_all = len(rows) == len(lines) if is_framed else bool(rows)
        if is_all and (is_intact or step > 1) and "".join(rows).replace(" ", "") == marks:
            yield [[mark.strip() for mark in row] for row in rows]


def _marked(rows: list[str]) -> Iterator[Cells]:
    """`. . X O` or `..XO`. With nothing but discs, a wider gap may be an empty cell."""
    gaps = {gap for row in rows for gap in re.findall(r"\s+", row.strip())}
    if not gaps:  # `-1` is one cell, or an empty one and a disc.
        yield [re.findall(rf"(?i){_NAME}|\S", row) for row in rows]
        yield [MARK.findall(row) for row in rows]
    elif len(gaps) == 1 or set("".join(rows).upper()) - set(" \tXORY12"):
        yield [row.split() for row in rows]
