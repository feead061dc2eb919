"""A board drawn as text:

    drawing = caption* (labels | rule | row)+ caption*
    row     = label? cell+ label?

Nothing is guessed from the look of a text. Its rows are cut in every layout, and a cut is a reading
only if all its pieces are cells, of one key, that stand as discs can.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, takewhile

from ..errors import NotationError
from ..forms import agreed, matches
from ..notation import visible
from ..size import MIN_SIDE, Size, column_letter
from ..wording import say
from .grid import OUTCOMES, Grid, from_flat, from_rows
from .layouts import MARK, in_brackets, layouts
from .symbols import Cells, is_known

WIDEST = 26
_DECORATION = re.compile(r"\x1b\[[0-9;]*m|[\ufe0f\u20e3]|```\w*|`|\"\"\"|'''")
"""Terminal colours, the invisible parts of emoji, and the quotes around a block of code."""

_PLAINLY = str.maketrans(dict.fromkeys("│┃║¦", "|") | {"🔟": "10", "\xa0": " ", "…": "..."})
_QUOTATION = re.compile(r"^ *(?:> ?|# |// )")
_BRACKETED_CELLS = re.compile(r"(?:[\[(].[\])] ?){4,}")
_RULE = re.compile(r"(?=.*[^|\s])[-=+_*:|~#‾¯/\\\s\u2500-\u259f]+")
_MARKDOWN_RULE = re.compile(r"[ |:]*-[ :-]*\|[ |:-]*")
_DATA = re.compile(r"[][|{}<]|['\"]:|\($|^\s*dtype=|^(?![^,;\t]+[,;\t ]*$)([^,;\t]*[,;\t]){3}")
_ROW_LABELS = (r"(?i) *\|? *(?:row ?)?{}(?:[:),;\t]|\.(?= ))?(.*)", r"(?i)(.*[\s|]){}\s*")
_KEYCAPS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COLUMN_LABELS = {
    "".join(str(label(column)) for column in range(width)): width
    for width in range(MIN_SIDE, WIDEST + 1)
    for label in (column_letter, int, lambda n: n + 1, lambda n: n % 10, lambda n: (n + 1) % 10)
}


def read_drawing(text: str, size: Size) -> Grid | None:
    """Where the lines fit boards of several sizes, the expected one is meant."""
    lines, notes = _uncaptioned(text)
    labels = set(filter(None, map(_labelled_width, lines)))
    every = chain(in_brackets(lines, size), *(layouts(w, size) for w in _ways(lines, size)))
    cuts = [] if "[[[" in text else [*filter(_has_a_row, every)]  # Planes are no rows.
    cuts.sort(key=lambda cut: sum(not is_known(cell) for row in cut for cell in row))

    def attempt(cut: Cells) -> Grid:
        grid = from_rows(cut, size) if cut[1:] else from_flat(cut[0], size, is_told=bool(labels))
        for width in labels - {grid.size.width}:
            raise NotationError(say("grid.labels", labels=width, width=grid.size.width))
        return grid

    if grids := matches(("grid", partial(attempt, cut)) for cut in cuts):
        widths = {grid.size.width for _, grid in grids if "|" in (lines[-1][0], lines[-1][-1])}
        notes += [say("grid.assumed", size=size)] if {size.width - 2, size.width} <= widths else []
        for expected in (size, Size(connect=size.connect)):
            grids = [each for each in grids if each[1].size == expected] or grids
        return agreed(grids).noting(*notes)
    if len(lines) > 1 and re.fullmatch(r"(?i)(?=.*[xory])[ xoryb]+", "".join(lines)):
        raise NotationError(say("grid.spaces"))
    if sum(bool(re.search(r"\.{4}|<td|&.*&.*\\\\|\[\[", line)) for line in lines) > 1:
        raise NotationError(say("grid.unclear"))
    return None


def _uncaptioned(text: str) -> tuple[list[str], list[str]]:
    """The lines of a board, and a note for each caption that stood above or below it."""
    lines = _undecorated(text)
    inside = [n for n, line in enumerate(lines) if line.strip(" ") and not is_caption(line)] or [0]
    captions = [line for line in lines[: inside[0]] + lines[inside[-1] + 1 :] if line.strip(" ")]
    notes = [say("grid.caption", text=repr(line.strip(" \t,;"))) for line in captions]
    return [line for line in lines if line not in captions], notes


def _undecorated(text: str) -> list[str]:
    """The lines, without what terminals, chats and programs put around a board."""
    text = _DECORATION.sub("", visible(text)).translate(_PLAINLY).replace("\\n", "\n")
    text = _BRACKETED_CELLS.sub(lambda row: re.sub(r".(.). ?", r"|\1", row[0]) + "|", text)
    text = re.sub(r"""\A\s*(["'])([^"']*)\1\s*\Z""", r"\2", text)
    lines = [line for line in text.splitlines() if line]
    is_quoted = all(_QUOTATION.match(line) for line in lines if line.strip())
    return [_QUOTATION.sub("", line) for line in lines] if is_quoted else lines


def is_caption(line: str) -> bool:
    """It has a word that neither discs nor one slip of the finger would make, and no row."""
    runs = re.findall(r":\w+:|[^\W\d_]{3,}", line.lower())
    words = [run for run in runs if len({m for m in MARK.findall(run) if not is_known(m)}) > 1]
    rest = re.sub(r"[^\W\d_]{2,}", lambda run: "" if run[0] in words else run[0], line.lower())
    cells = sum(map(is_known, MARK.findall(re.sub(r"[-*_]{2} | [-*_]{2}|\*\*", "", rest))))
    return bool(words) and cells < MIN_SIDE and not (_DATA.search(line) or _labelled_width(line))


def is_part(line: str) -> bool:
    """Whether a line, seen alone, has only what the lines of a drawing have."""
    with suppress(NotationError):
        line = "".join(_undecorated(line.strip('"') if line.count('"') == 1 else line))
        bare = re.sub(r"(?i)^\W*(row ?)?\w\w?[:).]?[ ,;\t|]|(?<=[ |])\w\w?$", "", line)
        marks = MARK.findall(re.sub(r"[][|,;\"'“”]", " ", bare))
        is_row = len(marks) <= WIDEST and all(map(is_known, marks))
        return (is_row or is_trim(line)) and not re.fullmatch(r'"*([-\d\s,;]"*){,3}', line)
    return False


def is_trim(line: str) -> bool:
    """Whether this is a rule, or the labels of columns."""
    return bool(_RULE.fullmatch(line) or _labelled_width(line))


def _labelled_width(line: str) -> int | None:
    """How many columns this line labels, if that is all that it does."""
    line = re.sub(r"(?:column|col|c)[ _]?(?=[0-9])", "", line.lower())
    line = re.sub(f":({'|'.join(_KEYCAPS)}):", lambda name: str(_KEYCAPS.index(name[1])), line)
    return _COLUMN_LABELS.get(re.sub(r"[\W_]", "", line))


def _ways(lines: list[str], size: Size) -> Iterator[list[str]]:
    """The rows: as they stand, without their labels, or parted from each other in one line."""
    rows = [row for line in _without_trim(lines, size) for row in line.split("/") if row]
    yield rows
    rows = [row for row in rows if row.strip(" ")]
    for end in ";|, " if len(rows) == 1 else "":
        if len(pieces := rows[0].strip(f"{end} ").split(end)) > 1 and all(map(str.strip, pieces)):
            yield pieces
    count = range(len(rows) if 1 < len(rows) <= WIDEST else 0)
    upward = [[n + 1 for n in count], count, [*map(column_letter, count)]]
    for side in _ROW_LABELS if count else ():
        for labels in [*upward, *(each[::-1] for each in upward)]:
            if all(found := [*map(re.fullmatch, map(side.format, labels), rows)]):
                yield (rows := [match[1] for match in found if match])
                break


def _without_trim(lines: list[str], size: Size) -> list[str]:
    """`-------` is a rule; but it is an empty row above `---X---`, if the board lacks one."""
    if 3 < len(lines) != size.height + 1 and _MARKDOWN_RULE.fullmatch(lines[1]):
        is_head = _labelled_width(lines[0]) or not lines[0].strip("| ")
        lines = lines[2:] if is_head and not lines[1] == lines[3] != lines[2] else lines
    lines = [re.sub(r"[\[\]“”]|^\s*(['\"])([^'\"]{4,})\1,?\s*$", r"\2", line) for line in lines]
    lines = [line for line in lines if line and not _labelled_width(line)]
    drawn = [line for line in lines if not _RULE.fullmatch(line)]
    top = [*takewhile(_RULE.fullmatch, filter(str.strip, lines))]
    empty = [line for line in top if line == max(top[::-1], key=top.count)]
    if not (marked := [line for line in drawn if line.strip()]) or not empty:
        return empty or drawn
    if len(empty) + len(marked) == size.height + 1 and lines[0] == lines[-1]:
        empty = empty[1:]  # The top of a frame.
    signs, row = (MARK.findall(line.replace("|", " ")) for line in (top[-1], marked[0]))
    is_full = len(marked) < size.height and not set(row) & set(".0·⚪⚫") and len(row) == len(signs)
    return empty + drawn if len({*signs}) == 1 and (signs[0] in row or is_full) else drawn


def _has_a_row(cut: Cells) -> bool:
    """Whether it has a row of nothing but cells. One short line such as 1-2-1-2 is a game."""
    rows = [set(map(str.lower, row)) - OUTCOMES.keys() for row in cut if len(row) >= MIN_SIDE]
    is_game = len(cut) == 1 and len(cut[0]) <= WIDEST and all(r <= set("012be-") for r in rows)
    return not is_game and any(all(map(is_known, row)) for row in rows)
