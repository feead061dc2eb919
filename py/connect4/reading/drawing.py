"""A board drawn as text:  caption* (labels | rule | row)+ caption*"""

import re
from functools import partial

from ..errors import NotationError
from ..forms import agreed, matches
from ..notation import visible
from ..size import MIN_SIDE, Size, column_letter
from ..wording import say
from .grid import Grid, from_flat, from_rows
from .layouts import cuts
from .symbols import Cells, is_known

WIDEST = 26

_DECORATION = re.compile(r"\x1b\[[0-9;]*m|[\ufe0f\u20e3]|```\w*|`|\"\"\"|'''")
"""Terminal colours, the invisible parts of emoji, and the quotes around a block of code."""

_FRAMES = {ord(bar): "|" for bar in "│┃║¦"} | {ord("🔟"): "10", 0xA0: " "}
_PREFIX = re.compile(r" *(?:> ?|# |// )")
_BRACKETED = re.compile(r"(?:[\[(].[\])] ?){4,}")
_MARKUP = re.compile(r"(?i)<td[ >]|\\begin\{|(?:&[^&\n]{0,20}){3}\\\\")
_RULE = re.compile(r"(?=.*[^|\s])[-=+_*:|~#‾¯/\\\s\u2500-\u259f]+")
_ROW_LABELS = (r"(?i) *\|? *{}(?:[:),;\t]|\.(?= ))?(.*)", r"(?i)(.*[\s|]){}\s*")
_KEYCAPS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_COLUMN_LABELS = {
    "".join(str(label(column)) for column in range(width)): width
    for width in range(MIN_SIDE, WIDEST + 1)
    for label in (column_letter, int, (1).__add__, lambda n: n % 10, lambda n: (n + 1) % 10)
}


def board_lines(text: str) -> tuple[list[str], list[str]]:
    """The lines without decoration and captions, and a note for each caption."""
    text = _DECORATION.sub("", visible(text)).translate(_FRAMES).replace("\\n", "\n")
    text = _BRACKETED.sub(lambda row: re.sub(r".(.). ?", r"|\1", row[0]) + "|", text)
    lines = [line for line in text.splitlines() if line]
    if all(_PREFIX.match(line) for line in lines if line.strip()):  # A quotation, or a comment.
        lines = [_PREFIX.sub("", line, count=1) for line in lines]
    inside = [n for n, line in enumerate(lines) if line.strip(" ") and not is_caption(line)]
    start, end = (inside[0], inside[-1] + 1) if inside else (0, 0)
    captions = [line for line in lines[:start] + lines[end:] if line.strip(" ")]
    notes = [say("grid.caption", text=repr(line.strip(" \t,;"))) for line in captions]
    return [line for n, line in enumerate(lines) if start <= n < end or line not in captions], notes


def is_caption(line: str) -> bool:
    """It has a word that neither discs nor a slip of the finger would make, and few cells."""
    words = re.findall(r"(?<![\w.:])[^\W\d_]{3,}(?!\w|\.\.[^.]|\.{4})", line.lower())
    is_wordy = any(len({*w}) > 2 and len({*w} - {*"xoryb"}) > 1 and not is_known(w) for w in words)
    cells = sum(map(is_known, re.findall(r"[^\s,;\"']+", line)))
    is_code = re.search(r"[|\[\]{}<]|['\"]:|\($|^\s*dtype=", line)
    return is_wordy and cells < MIN_SIDE and not is_code and not labelled_width(line)


def labelled_width(line: str) -> int | None:
    """How many columns this line labels, if that is all that it does."""
    line = re.sub(r"(?:column|col|c)[ _]?(?=[0-9])", "", line.lower())
    line = re.sub(f":({'|'.join(_KEYCAPS)}):", lambda name: str(_KEYCAPS.index(name[1])), line)
    return _COLUMN_LABELS.get(re.sub(r"[\W_]", "", line))


def read_drawing(lines: list[str], size: Size, notes: list[str]) -> Grid | None:
    """Where the lines fit boards of several sizes, the expected one is meant."""
    if _MARKUP.search("\n".join(lines)):  # Its cells may be told apart by their style alone.
        raise NotationError(say("grid.markup"))
    labels = {width for line in lines if (width := labelled_width(line))}
    rows = _rows(lines, size)
    tables = [cells for each in _unlabelled(rows) for cells in cuts(each, size) if _is_board(cells)]
    tables.sort(key=_known_share, reverse=True)
    grids = matches(("grid", partial(_grid, cells, size, labels)) for cells in tables)
    if not grids:
        if len(rows) > 1 and re.fullmatch(r"(?i)(?=.*[xory])[ xoryb]+", "".join(rows)):
            raise NotationError(say("grid.spaces"))
        return None
    for expected in (size, Size(connect=size.connect)):
        if fitting := [each for each in grids if each[1].size == expected]:
            is_widened = any(grid.size.width < expected.width for _, grid in grids)
            if is_widened and all(row.endswith("|") for row in rows):
                notes = [*notes, say("grid.assumed", size=expected)]
            grids = fitting
            break
    return agreed(grids, str, Grid.picture).noting(*notes)


def row_cells(line: str, size: Size) -> list[str] | None:
    """The cells of a line that may be one row of a drawing; none for labels or a rule."""
    try:
        lines = board_lines(line)[0]
    except NotationError:
        return None
    if len(lines) == 1 and (_RULE.fullmatch(lines[0]) or labelled_width(lines[0])):
        return []
    if len(rows := _rows(lines, size)) != 1 or "]]" in line:
        return None
    bare = [re.sub(label, "", rows[0]) for label in ("", r"^ *\w+[:).]? ", r"(?<=[ |])\w+$")]
    tables = [each for row in bare for each in cuts([row], size) if len(each[0]) >= MIN_SIDE]
    best: Cells = max(tables, key=lambda cells: (_known_share(cells), len(cells[0])), default=[[]])
    return best[0] if _known_share(best) >= 2 / 3 and len(best[0]) <= WIDEST else None


def _rows(lines: list[str], size: Size) -> list[str]:
    """Without a Markdown table's head, column labels, rules, and the brackets of a list."""
    if len(lines) > 3 and re.fullmatch(r"[ |:]*-[ :-]*\|[ |:-]*", lines[1]):
        is_head = labelled_width(lines[0]) or not lines[0].strip("| ")
        is_boxed = lines[1] == lines[3] != lines[2]
        lines = lines[2:] if is_head and not is_boxed and len(lines) != size.height + 1 else lines
    lines = [re.sub(r"[\[\]“”]|^\s*(['\"])([^'\"]{4,})\1,?\s*$", r"\2", line) for line in lines]
    lines = [line for line in lines if line and not labelled_width(line)]
    drawn = [line for line in lines if not _RULE.fullmatch(line)]
    marked = [line for line in drawn if line.strip(" ")]
    if not marked:
        return drawn or [line for line in lines if line == max(lines, key=lines.count)]
    # `-------` is a row where it is the highest row of discs with its discs taken out.
    empty = {re.sub(r"[^\W_0]|[●○🔴🟡]", mark, marked[0]).strip() for mark in "-_*"}
    is_full = len(marked) == size.height and not set("-_*") & set(marked[0])
    above = [line for line in lines[: lines.index(marked[0])] if line.strip() in empty]
    if len(above) + len(marked) == size.height + 1 and lines[0] == lines[-1]:
        above = above[1:]
    rows = [row for line in ([] if is_full else above) + drawn for row in line.split("/") if row]
    for mark in (
        (";", r"\|", ",", r"(?<![|,; ])\s+(?![|,; ])") if len(marked) == len(rows) == 1 else ()
    ):
        pieces = [piece for piece in re.split(mark, rows[0].strip(" ")) if piece.strip()]
        if len(pieces) > 1 and all(len(p.strip()) >= MIN_SIDE and not is_known(p) for p in pieces):
            return pieces
    return rows


def _unlabelled(rows: list[str]) -> list[list[str]]:
    """The rows as they are; and without numbers or letters that count them, on either side."""
    bare = [row for row in rows if row.strip(" ")]
    upward = [list(map(str, range(first, first + len(bare)))) for first in (1, 0)]
    upward.append([column_letter(row) for row in range(min(len(bare), WIDEST))])
    choices = [rows]
    for form in _ROW_LABELS if 1 < len(bare) <= WIDEST else ():
        for labels in [*upward, *(each[::-1] for each in upward)]:
            found = list(map(re.fullmatch, map(form.format, labels), bare))
            if all(found):
                choices.append(bare := [match[1] for match in found if match])
                break
    return choices


def _is_board(cells: Cells) -> bool:
    """Whether these are meant as a board, faulty or not. One row such as 1-2-1-2 is a game."""
    marks = {cell.lower() for row in cells for cell in row}
    if len(cells) == 1 and len(cells[0]) <= WIDEST and marks <= set("0123456789abcdefg-"):
        return False
    is_box = len(cells) > 1 and len(marks) <= 3 and not all(map(str.isalnum, marks))
    return max(map(len, cells)) >= MIN_SIDE and (is_box or _known_share(cells) >= 3 / 4)


def _known_share(cells: Cells) -> float:
    return sum(is_known(cell) for row in cells for cell in row) / max(1, sum(map(len, cells)))


def _grid(cells: Cells, size: Size, labels: set[int]) -> Grid:
    if len(cells) == 1:
        return from_flat(cells[0], size, is_told=bool(labels))
    grid = from_rows(cells, size)
    for width in labels - {grid.size.width}:
        raise NotationError(say("grid.labels", labels=width, width=grid.size.width))
    return grid
