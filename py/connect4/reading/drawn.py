"""From a board drawn as text to rows of cells. What the cells mean is left to `symbols`."""

import re
from typing import NamedTuple

from ..notation import visible
from ..size import MIN_SIDE, Size, column_letter
from .symbols import EMPTY, Cells, is_blank, is_known

BAR = "|"

_DECORATION = re.compile(r"\x1b\[[0-9;]*m|[\ufe0f\u20e3]|```\w*|`|\"\"\"|'''")
_NUMPY_SCALAR = re.compile(r"\b(?:np|numpy)\.\w+\(([^()\[\]]*)\)")
_QUOTED = re.compile(r"(['\"])([^'\"\n]*)\1")
_FRAMES = {ord(bar): BAR for bar in "│┃║¦"} | {ord("🔟"): "10"}
_RULE = re.compile(r"[-=+_*:|~#‾¯/\\\s\u2500-\u259f]+")
_CHARACTER = re.compile(r":\w+:|\S")
_NUMBER_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]

_COLUMN_LABELS = {
    "".join(labels): width
    for width in range(MIN_SIDE, 27)
    for labels in (
        map(column_letter, range(width)),
        *((str(first + column) for column in range(width)) for first in (0, 1)),
        *([str((first + column) % 10) for column in range(width)] for first in (0, 1)),
    )
}


class Drawing(NamedTuple):
    """What is left of a text without its frames and labels."""

    cells: Cells
    captions: list[str]
    """Lines of words above or below the board."""
    labelled_width: int | None
    """How many column labels there were."""


def split(text: str, size: Size) -> Drawing:
    """Find the cells. `size` settles only what the text leaves open. Nothing is refused here."""
    lines = _lines(text)
    widths = [width for line in lines if (width := _labelled_width(line))]
    lines, captions = _without_captions(lines)
    lines = [line for line in _without_table_head(lines, size) if not _labelled_width(line)]
    lines = _without_row_labels(_without_rules(lines, size), size)
    if len(lines) == 1:
        lines = _rows_on_one_line(lines[0])
    return Drawing(_cells(lines, size), captions, max(widths, default=None))


def _lines(text: str) -> list[str]:
    text = _DECORATION.sub("", visible(text)).translate(_FRAMES).replace("\\n", "\n")
    text = _NUMPY_SCALAR.sub(r"\1", text)
    text = _QUOTED.sub(lambda quoted: quoted[2] if quoted[2].strip() else EMPTY, text)
    row_end = r"[\r\n/]" if len(text.strip().splitlines()) < MIN_SIDE else r"/?(?:[\r\n]|$)"
    lines = _bracketed_rows(text) or re.split(row_end, _brackets_as_bars(text))
    lines = [re.sub(r"[\[\]\"“”]|^\s*'|'\s*$", "", line) for line in lines]
    return [line for line in lines if line.strip(" ") and (_cells_of(line) or BAR in line)]


def _bracketed_rows(text: str) -> list[str]:
    """The innermost lists of a program's output, without the `array(` and such around them."""
    pieces = re.split(r"\[([^\[\]]*)\]" if "[" in text else r"[({]([^(){}]*)[)}]", text)
    lists, around = pieces[1::2], re.split(r"[\r\n]", "\n".join(pieces[::2]))
    if not any(len(_cells_of(each)) >= MIN_SIDE for each in lists) or any(map(_is_row, around)):
        return []
    lines = [line.strip(", ") for line in lists[0].splitlines() if line.strip()]
    widths = {len(_cells_of(line)) for line in lines}
    if len(lists) == len(widths) == 1 and max(widths) >= MIN_SIDE:
        return lines
    return [" ".join(each.split()).rstrip(",") for each in lists]


def _brackets_as_bars(text: str) -> str:
    """`[ ][X]` is `| |X|`."""
    return re.sub(r"[\[(](.)[\])] ?", r"|\1|", text).replace("||", BAR)


def _is_row(line: str) -> bool:
    return len(cells := _cells_of(line)) >= MIN_SIDE and all(map(is_known, cells)) and any(cells)


def _labelled_width(line: str) -> int | None:
    """How many columns this line labels, if that is all that it does."""
    line = re.sub(r"(?:column|col|c)[ _]?(?=[0-9])", "", line.lower())
    for digit, name in enumerate(_NUMBER_NAMES):
        line = line.replace(f":{name}:", str(digit))
    return _COLUMN_LABELS.get(re.sub(r"[\W_]", "", line))


def _without_captions(lines: list[str]) -> tuple[list[str], list[str]]:
    """Words among the rows stay, to be refused."""
    inside = [n for n, line in enumerate(lines) if not _is_caption(line)]
    if not inside:
        return lines, []
    first, end = inside[0], inside[-1] + 1
    return lines[first:end], [line.strip(" \t,;") for line in lines[:first] + lines[end:]]


def _is_caption(line: str) -> bool:
    """A mistyped row is no caption: it has no word, or it has empty cells."""
    if re.match(r"# +[^\W\d]{2}|sep=", line):
        return True
    words = re.findall(r"[^\W\d]*[^\W\dA-Z][^\W\d]+", re.sub(r":\w+:", "", line))
    is_wordy = any(set(word.lower()) - set("xoryb_") and not is_known(word) for word in words)
    is_spaced_out = re.search(r"\w[ :=]+\w|:$", line.strip()) or line.strip(" \t,;").istitle()
    cells = _cells_of(line.strip(" \t,;"))
    is_mostly_cells = 2 * sum(map(is_known, cells)) > len(cells) and not re.search(r"\w \w\w", line)
    return is_wordy and bool(is_spaced_out) and not is_mostly_cells and not _labelled_width(line)


def _without_table_head(lines: list[str], size: Size) -> list[str]:
    """A Markdown table starts with a header and a rule, either of which may look like a row."""
    if len(lines) < 3 or not re.fullmatch(r"[ |:]*-[ :-]*\|[ |:-]*", lines[1]):
        return lines
    if _labelled_width(lines[0]):
        return lines if len(lines) == size.height + 1 else lines[2:]
    is_blank_header = not lines[0].strip("| ") and "-" not in lines[3 % len(lines)]
    return lines[2:] if is_blank_header and len(lines) == size.height + 2 else lines


def _without_rules(lines: list[str], size: Size) -> list[str]:
    """`-------` is a row on a board whose empty cells are dashes, and a rule on any other."""
    sure = [n for n, line in enumerate(lines) if not _RULE.fullmatch(line)]
    rows = [_cells_of(lines[n]) for n in sure]
    used = {cell for row in rows for cell in row}
    shows_blanks = any(is_blank(cell) for row in rows for cell in row[1:-1])
    may_be_blank = used if shows_blanks or len(rows) == size.height else used | set("-_*")
    widths = [len(row) for row in rows] or [len(_cells_of(line)) for line in lines[1:2]]

    def is_rule(n: int) -> bool:
        cells = _cells_of(lines[n])
        marks = set(cells) - {""}
        if n in sure or not marks:
            return False
        if sure and n > sure[-1]:
            return True
        if marks == {"_"} and lines[n].count(BAR) > 2:
            return False
        is_as_wide = any(width - len(cells) in (0, 1) for width in widths)  # 1 for a row label.
        return not (is_as_wide and marks <= may_be_blank)

    return [line for n, line in enumerate(lines) if not is_rule(n)]


def _without_row_labels(lines: list[str], size: Size) -> list[str]:
    """Numbers or letters that count the rows, either way, on the left or the right."""
    count = len(lines)
    if count < MIN_SIDE and any(len(_cells_of(line)) != size.width + 1 for line in lines):
        return lines
    upward = [list(map(str, range(first, first + count))) for first in (1, 0)]
    upward.append([column_letter(row % 26) for row in range(count)])
    for labels in [*(each[::-1] for each in upward), *upward] if count > 1 else []:
        for form in (r"(?i) *\|? *{}(?:[:),;\t]|\.(?= ))?(.*)", r"(?i)(.*[\s|]){}\s*"):
            found = list(map(re.fullmatch, map(form.format, labels), lines))
            if all(found):
                lines = [match[1] for match in found if match]
    return lines


def _rows_on_one_line(line: str) -> list[str]:
    for separator in (";", r"\|", ",", r"\s+"):
        rows = [row for row in re.split(separator, line.strip()) if row.strip()]
        if len(rows) > 1 and all(
            len(_cells_of(row)) >= MIN_SIDE and not is_known(row) for row in rows
        ):
            return rows
    return [line]


def _cells(lines: list[str], size: Size) -> Cells:
    if lines and all(line.count(BAR) > 2 for line in lines):
        return _unframed([line.split(BAR) for line in lines], size)
    return _spaced_in_frame(lines, size) or _unpadded([*filter(None, map(_cells_of, lines))], size)


def _cells_of(line: str) -> list[str]:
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
    """`|   X   |`, where only its place tells which column a disc is in."""
    insides = [line.strip()[1:-1] for line in lines if re.fullmatch(r"\s*\|[^|]*\|\s*", line)]
    if len(insides) < len(lines) or any(is_blank(mark) for mark in "".join(insides) if mark != " "):
        return []
    for start, step, end in ((0, 1, 0), (0, 2, 0), (1, 2, 1), (1, 3, 1)):
        length = start + step * (size.width - 1) + 1 + end
        rows = [inside[start::step] for inside in insides]
        is_all_there = "".join(rows).replace(" ", "") == "".join(insides).replace(" ", "")
        if is_all_there and all(len(inside) == length for inside in insides):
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
