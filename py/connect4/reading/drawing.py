"""A board drawn as text:  caption* (labels | rule | row)+ caption*"""

import re
from functools import partial

from ..errors import NotationError
from ..forms import agreed, matches
from ..notation import visible
from ..size import MIN_SIDE, Size, column_letter
from ..wording import say
from .grid import Grid, from_flat, from_rows
from .layouts import layouts
from .symbols import EMPTY, Cells, is_known, symbol

WIDEST = 26

_DECORATION = re.compile(r"\x1b\[[0-9;]*m|[\ufe0f\u20e3]|```\w*|`|\"\"\"|'''")
"""Terminal colours, the invisible parts of emoji, and the quotes around a block of code."""

_PLAINLY = str.maketrans(dict.fromkeys("│┃║¦", "|") | {"🔟": "10", "\xa0": " ", "…": "..."})
_PREFIX = re.compile(r"^ *(?:> ?|# |// )")
_BRACKETED = re.compile(r"(?:[\[(].[\])] ?){4,}")
_MARKUP = re.compile(r"(?i)<td[ >]|\\begin\{|(?:&[^&\n]{0,20}){3}\\\\")
_RULE = re.compile(r"(?=.*[^|\s])[-=+_*:|~#‾¯/\\\s\u2500-\u259f]+")
_DISCS_AND_SPACES = re.compile(r"(?i)(?=.*[xory])[ xoryb]+")
_MARKDOWN_RULE = re.compile(r"[ |:]*-[ :-]*\|[ |:-]*")
_ROW_ENDS = (";", r"\|", ",", " ", r"(?<![|,; ])\s+(?![|,; ])")
_ROW_LABELS = (r"(?i) *\|? *(?:row ?)?{}(?:[:),;\t]|\.(?= ))?(.*)", r"(?i)(.*[\s|]){}\s*")
_ANY_LABEL = ("", r"(?i)^ *(?:row ?)?\w+[:).]? ", r"(?<=[ |])\w+$")
_KEYCAPS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COLUMN_LABELS = {
    "".join(str(label(column)) for column in range(width)): width
    for width in range(MIN_SIDE, WIDEST + 1)
    for label in (column_letter, int, lambda n: n + 1, lambda n: n % 10, lambda n: (n + 1) % 10)
}


def board_lines(text: str) -> tuple[list[str], list[str]]:
    """The lines without decoration and captions, and a note for each caption."""
    text = _DECORATION.sub("", visible(text)).translate(_PLAINLY).replace("\\n", "\n")
    text = _BRACKETED.sub(lambda row: re.sub(r".(.). ?", r"|\1", row[0]) + "|", text)
    text = re.sub(r"""\A\s*(["'])([^"']*)\1\s*\Z""", r"\2", text)
    lines = [line for line in text.splitlines() if line]
    if all(_PREFIX.match(line) for line in lines if line.strip()):  # A quotation, or a comment.
        lines = [_PREFIX.sub("", line) for line in lines]
    inside = [n for n, line in enumerate(lines) if line.strip(" ") and not is_caption(line)] or [0]
    captions = [line for line in lines[: inside[0]] + lines[inside[-1] + 1 :] if line.strip(" ")]
    notes = [say("grid.caption", text=repr(line.strip(" \t,;"))) for line in captions]
    return [line for line in lines if line not in captions], notes


def read_drawing(lines: list[str], size: Size) -> Grid | None:
    """Where the lines fit boards of several sizes, the expected one is meant."""
    if _MARKUP.search("\n".join(lines)):  # Its cells may be told apart by their style alone.
        raise NotationError(say("grid.markup"))
    labels, rows = set(filter(None, map(_labelled_width, lines))), _rows(lines, size)
    tables = [cells for each in _unlabelled(rows) for cells in layouts(each, size)]
    tables = sorted(filter(_is_near, tables), key=_nearness, reverse=True)
    grids = matches(("grid", partial(_grid, cells, size, labels)) for cells in tables)
    if not grids and len(rows) > 1 and _DISCS_AND_SPACES.fullmatch("".join(rows)):
        raise NotationError(say("grid.spaces"))
    if not grids and sum("...." in row for row in rows) > 1:
        raise NotationError(say("grid.unclear"))
    for expected in (size, Size(connect=size.connect)):
        if fitting := [each for each in grids if each[1].size == expected]:
            grid = agreed(fitting, str, Grid.picture)
            is_widened = rows[-1].endswith("|") and any(g.size.width < size.width for _, g in grids)
            return grid.noting(say("grid.assumed", size=expected)) if is_widened else grid
    return agreed(grids, str, Grid.picture) if grids else None


def is_caption(line: str) -> bool:
    """It has a word that neither discs nor a slip of the finger would make, and few cells."""
    words = re.findall(r"(?<![\w.:])[^\W\d_]{3,}(?!\w|\.\.[^.]|\.{4})", line.lower())
    is_wordy = any(len({*w}) > 2 and len({*w} - {*"xoryb"}) > 1 and not is_known(w) for w in words)
    cells = sum(map(is_known, re.findall(r"[^\s,;\"']+", line)))
    is_code = re.search(r"(?i)[|\[\]{}<]|['\"]:|\($|^\s*dtype=|^row ?\d", line)
    return is_wordy and cells < MIN_SIDE and not is_code and not _labelled_width(line)


def row_cells(line: str, size: Size) -> list[str] | None:
    """The cells of a line that may be one row of a drawing; none for labels or a rule."""
    line = "".join(board_lines(line.strip('"') if line.count('"') == 1 else line)[0])
    if _RULE.fullmatch(line) or _labelled_width(line):
        return []
    rows = _rows([line], size)
    if len(rows) != 1 or "]]" in line:
        return None
    bare = [re.sub(label, "", rows[0]) for label in _ANY_LABEL]
    tables = [cells for row in bare for cells in layouts([row], size) if cells]
    fitting = [cells[0] for cells in tables if _nearness(cells) >= 2 / 3]
    stripped = [*line] if _DISCS_AND_SPACES.fullmatch(line) and len(line) <= WIDEST else None
    return max((r for r in fitting if MIN_SIDE <= len(r) <= WIDEST), key=len, default=stripped)


def _labelled_width(line: str) -> int | None:
    """How many columns this line labels, if that is all that it does."""
    line = re.sub(r"(?:column|col|c)[ _]?(?=[0-9])", "", line.lower())
    line = re.sub(f":({'|'.join(_KEYCAPS)}):", lambda name: str(_KEYCAPS.index(name[1])), line)
    return _COLUMN_LABELS.get(re.sub(r"[\W_]", "", line))


def _rows(lines: list[str], size: Size) -> list[str]:
    """Without a Markdown table's head, column labels, rules, and the brackets of a list."""
    if 3 < len(lines) != size.height + 1 and _MARKDOWN_RULE.fullmatch(lines[1]):
        is_head = _labelled_width(lines[0]) or not lines[0].strip("| ")
        lines = lines[2:] if is_head and not lines[1] == lines[3] != lines[2] else lines
    lines = [re.sub(r"[\[\]“”]|^\s*(['\"])([^'\"]{4,})\1,?\s*$", r"\2", line) for line in lines]
    lines = [line for line in lines if line and not _labelled_width(line)]
    drawn = [line for line in lines if not _RULE.fullmatch(line)]
    if not (marked := [line for line in drawn if line.strip(" ")]):
        return drawn or [line for line in lines if line == max(lines, key=lines.count)]
    empty = {_emptied(marked[0], mark) for mark in "-_*"} - {""}
    above = [line for line in lines[: lines.index(marked[0])] if line.strip() in empty]
    if len(marked) == size.height and not set("-_*") & set(marked[0]):
        above = []
    is_framed = len(above) + len(marked) == size.height + 1 and lines[0] == lines[-1]
    rows = [row for line in above[is_framed:] + drawn for row in line.split("/") if row]
    for mark in _ROW_ENDS if len(rows) == 1 else ():
        pieces = [piece for piece in re.split(mark, rows[0]) if piece.strip()]
        if len(pieces) > 1 and all(len(p.strip()) >= MIN_SIDE and not is_known(p) for p in pieces):
            return pieces
    return rows


def _emptied(row: str, mark: str) -> str:
    """The row with this mark in every cell: so `-------` is a row above `---X---`, and a rule
    above `...X...`."""
    cell = r"[^\s|]+" if re.search("[ |]", row.strip(" |")) else r":\w+:|[^\s|]"
    has_other_blanks = {EMPTY, "0", "white"} & set(map(symbol, re.findall(cell, row)))
    return "" if has_other_blanks and mark not in row else re.sub(cell, mark, row).strip()


def _unlabelled(rows: list[str]) -> list[list[str]]:
    """The rows as they are; and without numbers or letters that count them, on either side."""
    ways, bare = [rows], [row for row in rows if row.strip(" ")]
    upward = [[str(first + n) for n in range(len(bare))] for first in (1, 0)]
    upward.append([column_letter(n) for n in range(len(bare[:WIDEST]))])
    for side in _ROW_LABELS if 1 < len(bare) <= WIDEST else ():
        for labels in [*upward, *(each[::-1] for each in upward)]:
            if all(found := [*map(re.fullmatch, map(side.format, labels), bare)]):
                ways.append(bare := [match[1] for match in found if match])
                break
    return ways


def _nearness(cells: Cells) -> float:
    return sum(is_known(cell) for row in cells for cell in row) / max(1, sum(map(len, cells)))


def _is_near(cells: Cells) -> bool:
    """Whether a fault in these cells is the one to name. One row such as 1-2-1-2 is a game."""
    marks = {cell.lower() for row in cells for cell in row}
    if len(cells) == 1 and len(cells[0]) <= WIDEST and marks <= set("0123456789abcdefg-"):
        return False
    is_box = len(cells) > 1 and len(marks) <= 3 and not all(map(str.isalnum, marks))
    return max(map(len, cells), default=0) >= MIN_SIDE and (is_box or _nearness(cells) >= 3 / 4)


def _grid(cells: Cells, size: Size, labels: set[int]) -> Grid:
    if len(cells) == 1:
        return from_flat(cells[0], size, is_told=bool(labels))
    grid = from_rows(cells, size)
    for width in labels - {grid.size.width}:
        raise NotationError(say("grid.labels", labels=width, width=grid.size.width))
    return grid
