"""Splits a file for `connect4 solve` into positions: lines, rows of a table, or grids."""

import codecs
import io
import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from ..coach.setup import read_position
from ..errors import Connect4Error
from ..notation import MAX_LENGTH
from ..reading import looks_like_grid
from ..reading.drawn import split
from ..reading.symbols import is_blank, is_known
from ..size import MIN_SIDE, Size
from ..tasks import finish
from .scored_line import NOT_UTF_8, ScoredLine, parse_line
from .spreadsheet import Table, find_table

Lines = list[tuple[int, str]]
"""Each with its number."""

MOST_LINES_IN_A_GRID = 80

_NOTHING = re.compile(r'[\s,;"]*[,;"\t][\s,;"]*|#(\s.*)?|```\w*')
"""An empty row of a spreadsheet, a comment, or a fence around code."""

_EMPTY_CELLS = re.compile(r"[,;\t]|.*[,;\t]{2}[12]")
_SCORED = re.compile(r"[0-9]{2,}[\s,;]+-?[0-9]+\s*")


class Entry(NamedTuple):
    """A position to solve, or what is wrong in its place."""

    number: int
    line: ScoredLine | None = None
    problem: str | None = None
    note: str = ""


def entries(file: io.BufferedReader, size: Size, *, from_zero: bool = False) -> Iterator[Entry]:
    """Each position, as soon as it has arrived."""
    reader = _Reader(size, from_zero)
    waiting: Lines = []
    for lines, is_cut in _arrivals(file):
        if lines and lines[0][0] == 1:
            if any("\0" in line for _, line in lines[:2]):
                yield Entry(1, problem=NOT_UTF_8)
                return
            reader.table, skipped, note = find_table([line for _, line in lines], size)
            if note:
                yield Entry(1, note=note)
            lines = lines[skipped:]
        waiting = yield from reader.read(waiting + lines, is_cut)
    yield from reader.read_block(waiting)


def _arrivals(file: io.BufferedReader) -> Iterator[tuple[Lines, bool]]:
    """The lines that are there to be read without waiting, and whether more are on their way.

    A line's neighbours tell what it is, but the next one may be waiting for the answer to this.
    """
    utf_8 = codecs.getincrementaldecoder("utf-8-sig")("replace")
    decoder = io.IncrementalNewlineDecoder(utf_8, translate=True)
    count, text = 0, ""
    while chunk := file.read1(1 << 20):
        text += decoder.decode(chunk)
        is_cut = len(text) >= io.DEFAULT_BUFFER_SIZE
        if text.endswith("\n") or is_cut:
            *lines, text = text.split("\n")
            yield list(enumerate(lines, count + 1)), is_cut
            count += len(lines)
    if text := text + decoder.decode(b"", final=True):
        yield list(enumerate(text.removesuffix("\n").split("\n"), count + 1)), True


class _Reader:
    def __init__(self, size: Size, from_zero: bool) -> None:
        self.table: Table | None = None
        self._size = size
        self._from_zero = from_zero

    def read(self, lines: Lines, is_cut: bool) -> Generator[Entry, None, Lines]:
        """Returns the start of a grid whose other rows are yet to come."""
        block: Lines = []
        for number, line in lines:
            so_far = _text(block[-MOST_LINES_IN_A_GRID:])
            is_in_list = _is_open(line) or (line.strip() and _is_open(so_far))
            if not self.table and (is_in_list or self._could_be_in_grid(line)):
                if _is_closed(block):
                    yield from self.read_block(block)
                    block = []
                block.append((number, line))
                continue
            is_gap = not line.strip(" ")
            if is_gap and self._lacks_lower_rows(block):
                continue
            is_gap_after_grid = is_gap and self._is_grid(block)
            yield from self.read_block(block)
            block = []
            if not is_gap_after_grid:
                yield from self._read_line(number, line)
        is_begun = not _is_closed(block) and any(self._is_top_row(line) for _, line in block)
        if len(block) < MOST_LINES_IN_A_GRID and (is_cut or is_begun):
            return block
        yield from self.read_block(block)
        return []

    def read_block(self, block: Lines) -> Iterator[Entry]:
        """Lines that each could be a row of a grid."""
        if self._is_grid(block):
            yield self._read_grid(block[0][0], _text(block))
        else:
            for number, line in block:
                yield from self._read_line(number, line)

    def _read_line(self, number: int, line: str) -> Iterator[Entry]:
        if _NOTHING.fullmatch(line) or (self.table and self.table.is_filler(line)):
            return
        try:
            line, scores = self.table.moves_and_scores(line) if self.table else (line, None)
            yield Entry(number, parse_line(line, self._size, self._from_zero, scores))
        except Connect4Error as error:
            is_grid = len(line) <= MAX_LENGTH and looks_like_grid(line, self._size)
            yield self._read_grid(number, line) if is_grid else Entry(number, problem=str(error))

    def _read_grid(self, number: int, text: str) -> Entry:
        try:
            game, note = finish(read_position(text, self._size))
        except Connect4Error as error:
            return Entry(number, problem=str(error))
        if (found := game.size) != self._size:
            flags = f"--width {found.width} --height {found.height}"
            return Entry(number, problem=f"this grid is a {found} board: pass {flags}")
        return Entry(number, ScoredLine(game, []), note=note)

    def _could_be_in_grid(self, line: str) -> bool:
        """A row, or a piece of a frame, or labels."""
        if not line.strip(" ") or len(line) > MAX_LENGTH:
            return False
        if len(set(line) & set("3456789")) > 1 and not re.search(r"1\D*2\D*3|int|float", line):
            return False  # The quick answer for nearly every game.
        rows = split(line, self._size).cells
        if len(rows) != 1:
            return not rows
        cells = rows[0]
        is_row_sized = MIN_SIDE <= len(cells) < self._size.cells
        return is_row_sized and 3 * sum(map(is_known, cells)) >= 2 * len(cells)

    def _lacks_lower_rows(self, block: Lines) -> bool:
        """A grid that starts with an empty row is drawn in full, perhaps with gaps."""
        is_begun = self._is_grid(block) or (len(block) == 1 and self._is_top_row(block[0][1]))
        if not is_begun:
            return False
        rows = split(_text(block), self._size).cells
        return 0 < len(rows) < self._size.height and all(map(is_blank, rows[0]))

    def _is_top_row(self, line: str) -> bool:
        cells = [cell for row in split(line, self._size).cells for cell in row]
        is_mostly_empty = 2 * sum(map(is_blank, cells)) > len(cells) >= MIN_SIDE
        return is_mostly_empty and not self._is_game(line)

    def _is_grid(self, block: Lines) -> bool:
        """Short games in the first two columns look like rows of 1 and 2, but are not."""
        lines = [line for _, line in block if not _NOTHING.fullmatch(line)]
        text = _text(block)
        if not lines or len(text) > MAX_LENGTH:
            return False
        if all(self._is_game(line) and not _EMPTY_CELLS.match(line) for line in lines):
            return False
        is_digits = all(line.strip().isdigit() for line in lines)
        if (is_digits and len(set(map(len, lines))) > 1) or any(map(_SCORED.fullmatch, lines)):
            return False
        return looks_like_grid(text, self._size)

    def _is_game(self, line: str) -> bool:
        try:
            parse_line(line, self._size, self._from_zero)
        except Connect4Error:
            return False
        return True


def _text(block: Lines) -> str:
    return "\n".join(line for _, line in block)


def _is_closed(block: Lines) -> bool:
    """Whether it ends as a list of lists does."""
    return bool(block) and "]]" in block[-1][1] and not _is_open(_text(block))


def _is_open(text: str) -> bool:
    """Whether a list has begun that goes on in the next line."""
    return sum(map(text.count, "[({")) > sum(map(text.count, "])}"))
