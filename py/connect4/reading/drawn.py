"""From a board drawn as text to rows of cells. What the cells mean is left to `symbols`."""

import re
from typing import NamedTuple

from ..notation import visible
from ..size import MIN_SIDE, Size
from .cutting import BAR, cells_of, cut, spaced_out
from .margins import (
    labelled_width,
    without_captions,
    without_row_labels,
    without_rules,
    without_table_head,
)
from .symbols import EMPTY, Cells, is_known

_DECORATION = re.compile(r"\x1b\[[0-9;]*m|[\ufe0f\u20e3]|```\w*|`|\"\"\"|'''")
"""Terminal colours, the invisible parts of emoji, and the quotes around a block of code."""

_PREFIX = re.compile(r"(?m)^ *(?:> ?|# |// )")
_NUMPY_SCALAR = re.compile(r"\b(?:np|numpy)\.\w+\(([^()\[\]]*)\)")
_QUOTED = re.compile(r"(['\"])([^'\"\n]*)\1")
_FRAMES = {ord(bar): BAR for bar in "│┃║¦"} | {ord("🔟"): "10"}


class Drawing(NamedTuple):
    """What is left of a text without its frames and labels."""

    cells: Cells
    captions: list[str]
    """Lines of words above or below the board."""
    labelled_width: int | None
    """How many column labels there were."""


def split(text: str, size: Size) -> Drawing:
    """Find the cells. `size` settles only what the text leaves open. Nothing is refused here."""
    text = _DECORATION.sub("", visible(text)).translate(_FRAMES).replace("\\n", "\n")
    if all(_PREFIX.match(line) for line in text.splitlines() if line.strip()):
        text = _PREFIX.sub("", text)  # Quoted in a message, or copied from a comment.
    if cells := spaced_out(text.splitlines(), size):
        return Drawing(cells, [], None)
    lines = _lines(text)
    widths = [width for line in lines if (width := labelled_width(line))]
    lines, captions = without_captions(lines)
    lines = [line for line in without_table_head(lines, size) if not labelled_width(line)]
    lines = without_row_labels(without_rules(lines, size), size)
    if len(lines) == 1:
        lines = _rows_on_one_line(lines[0])
    return Drawing(cut(lines, size), captions, max(widths, default=None))


def _lines(text: str) -> list[str]:
    """A row ends with its list, or else with its line. In text of few lines, `/` ends one too."""
    text = _NUMPY_SCALAR.sub(r"\1", text)
    # `'R'` is R, and `' '` is an empty cell that would vanish without its quotes.
    text = _QUOTED.sub(lambda quoted: quoted[2] if quoted[2].strip() else EMPTY, text)
    row_end = r"[\r\n/]" if len(text.strip().splitlines()) < MIN_SIDE else r"/?(?:[\r\n]|$)"
    lines = _bracketed_rows(text) or re.split(row_end, _brackets_as_bars(text))
    lines = [re.sub(r"[\[\]\"“”]|^\s*'|'\s*$", "", line) for line in lines]
    return [line for line in lines if line.strip(" ") and (cells_of(line) or BAR in line)]


def _bracketed_rows(text: str) -> list[str]:
    """The innermost lists of a program's output, without the `array(` and such around them."""
    pieces = re.split(r"\[([^\[\]]*)\]" if "[" in text else r"[({]([^(){}]*)[)}]", text)
    lists, around = pieces[1::2], re.split(r"[\r\n]", "\n".join(pieces[::2]))
    if not any(len(cells_of(each)) >= MIN_SIDE for each in lists) or any(map(_is_row, around)):
        return []
    # A single list may be laid out a row to a line. Any other line break is only wrapping.
    lines = [line.strip(", ") for line in lists[0].splitlines() if line.strip()]
    widths = {len(cells_of(line)) for line in lines}
    if len(lists) == len(widths) == 1 and max(widths) >= MIN_SIDE:
        return lines
    return [" ".join(each.split()).rstrip(",") for each in lists]


def _brackets_as_bars(text: str) -> str:
    """`[ ][X]` is `| |X|`."""
    return re.sub(r"[\[(](.)[\])] ?", r"|\1|", text).replace("||", BAR)


def _is_row(line: str) -> bool:
    return len(cells := cells_of(line)) >= MIN_SIDE and all(map(is_known, cells)) and any(cells)


def _rows_on_one_line(line: str) -> list[str]:
    """A separator parts rows, and not cells, if every piece is long enough to be a row."""
    for separator in (";", r"\|", ",", r"\s+"):
        rows = [row for row in re.split(separator, line.strip()) if row.strip()]
        if len(rows) > 1 and all(
            len(cells_of(row)) >= MIN_SIDE and not is_known(row) for row in rows
        ):
            return rows
    return [line]
