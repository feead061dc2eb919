"""Splits a file for `connect4 solve` into positions:

    file = title* (header row* | (line | drawing | printed value)*)

What a line is depends on the text alone, never on when it arrives. The next line is waited for
only if this one may be the start of something longer.
"""

import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import TextIO

from ..errors import NotationError
from ..reading import FORMATS, shown
from ..reading.drawing import is_caption, row_cells
from .lines import MOST_AHEAD, Lines, open_brackets
from .scored_line import Entry, Reader
from .spreadsheet import Table, table_around, table_under

_NOTHING = re.compile(r'[\s,;"]*[,;"\t][\s,;"]*|#(\s.*)?|\s*```\w*\s*|sep=.')
"""An empty row of a spreadsheet, a comment, a fence around code, or a hint for Excel."""

_FOREIGN = re.compile(r"[<{\0\ufffd]|^[^\W\d]{3}.* [=(|]|[0-9]\.[0-9]+\W+[0-9]+\.[0-9]")
"""A sign of markup, code, measurements or another encoding."""

_SEARCH = f"{MOST_AHEAD} more lines are searched for a position"
_PADDING = ' \t,;"'
_PLAIN = re.compile(r"[1-9]+( -?[0-9]+)?")
_PAIR = re.compile(r'"?[0-9]"?[,;] ?"?[0-9]((?<=;.),0+|\.0+)?"?[,; ]*|1-[0-9]')
_NUMBERS = re.compile(r"\W*[0-9][-0-9\s,;]*")


def entries(file: TextIO, reader: Reader) -> Iterator[Entry]:
    """Each position of a file, as soon as it is known."""
    lines, unscored = Lines(file), 0
    try:
        table = yield from _head(lines, reader)
        for entry in _body(lines, reader, table):
            unscored += entry.game is not None and not entry.scores
            yield entry
    except NotationError as error:
        yield Entry(lines.number, problem=f"{error}; the rest is not read")
        return
    # Answers cannot wait for the end of a pipe, so this doubt has to come after them.
    if unscored > 1 and not reader.format and lines.number <= MOST_AHEAD:
        wholes = (reader.entry(1, "\n".join(lines.start), format=each) for each in FORMATS[1:])
        if game := next((whole.game for whole in wholes if whole.game and not whole.note), None):
            moves = shown(game, reader.from_zero)
            doubt = f"these lines were answered one by one, but together they are {moves}"
            yield Entry(1, problem=f"{doubt}; give those moves, or choose with --format")


def _head(lines: Lines, reader: Reader) -> Generator[Entry, None, Table | None]:
    """Words above the first position share one message. That is no failure if they turn out to
    be the title of a table or of a grid."""
    title = 0
    while (line := lines.peek()) is not None:
        entry = reader.line(lines.number, line)
        if entry.grid or _starts_value(line) or _starts_drawing(line, reader):
            return None
        if not entry.game and (table := _table_at(lines, reader)):
            yield from [Entry(entry.number, note=table.note)] if table.note else []
            return table
        if not (_NOTHING.fullmatch(line) or (title and not line.strip())):
            is_foreign = _FOREIGN.search(line)
            is_words = title or is_foreign or _is_title(line)
            if entry.game or _NUMBERS.fullmatch(line) or not is_words:
                break
            if not title and is_foreign:
                yield Entry(title := entry.number, problem=f"{entry.problem} ({_SEARCH})")
            elif not title:
                note = f"{line.strip(_PADDING)[:40]!r} is no position ({_SEARCH})"
                yield Entry(title := entry.number, note=note)
        lines.take()
        if title and lines.number > title + MOST_AHEAD:
            lines.close()
    table = None if reader.format else (yield from _table_without_header(lines, reader))
    if title and not table:
        yield Entry(title, problem="")
    return table


def _is_title(line: str) -> bool:
    """Not a faulty link, nor a faulty row."""
    return is_caption(line) and "=" not in line and not table_around(line)


def _table_at(lines: Lines, reader: Reader) -> Table | None:
    """Two unknown names are a header only if a row follows them."""
    table = table_under(lines.peek() or "", reader.size)
    if table and table.note:
        row = next((line for line in lines.ahead(1) if line.strip(_PADDING)), "")
        return table if row and reader.line(0, row, table).game else None
    return table


def _table_without_header(lines: Lines, reader: Reader) -> Generator[Entry, None, Table | None]:
    """`1,2` is two moves; but above `4453,-2` it is one move and its score."""
    if not _PAIR.fullmatch(first := lines.peek() or ""):
        return table_around(first)
    yield Entry(lines.number, note=f"{first} may not be two moves: the next lines will tell")
    pairs = 0
    for line in lines.ahead():
        if _PAIR.fullmatch(line) or re.fullmatch("[0-9]+-[0-9]", line):
            pairs += 1
        elif table_around(line) or (line.strip(_PADDING) and reader.line(0, line).game):
            return table_around(line)
    if pairs > 1:
        doubt = "each line could be two moves, a move and its score, or a numbered move of one game"
        raise NotationError(f"{doubt}; pass --format moves or scored, or leave out move numbers")
    return None


def _body(lines: Lines, reader: Reader, table: Table | None) -> Iterator[Entry]:
    has_header, entry = bool(table and table.header), Entry(0)
    while (line := lines.peek()) is not None:
        number, is_after_grid = lines.number, entry.grid is not None
        if not has_header and _starts_value(line):
            yield (entry := reader.entry(number, lines.take_brackets()))
        elif not has_header and _starts_drawing(line, reader):
            for entry in _drawing(lines, reader):
                yield entry
        elif _NOTHING.fullmatch(lines.take()) or (not line.strip() and (table or is_after_grid)):
            continue
        elif is_after_grid and is_caption(line) and not reader.line(number, line).game:
            yield Entry(number, note=f"{line.strip()!r} is left out")
        elif not (table and table.is_header(line)):  # Files may be joined end to end.
            if reader.format == "scored" and not has_header:
                table = Table(max(",;", key=line.count))
            elif not (table or reader.format or _PLAIN.fullmatch(line)):
                table = table_around(line)
            yield (entry := reader.line(number, line, table))


def _starts_value(line: str) -> bool:
    """Whether a list goes on in the next line. `[4, 4` is only a faulty game."""
    is_game = _NUMBERS.fullmatch(line) and re.search("[3-9]", line)
    is_list = re.match(r"(.*= *|[\w.]*|\W*)[\[({]", line)
    return open_brackets(line) > 0 and bool(is_list) and not is_game


def _starts_drawing(line: str, reader: Reader) -> bool:
    """A row that is also a game is answered at once, unless it has empty cells."""
    is_line = _PLAIN.fullmatch(line) or (line[-1:].isdigit() and table_around(line))
    if reader.format != "grid" and (reader.format in FORMATS or is_line):
        return False
    if not (cells := _cells(line, reader)) or "" in cells:
        return cells is not None
    entry = reader.line(0, line)
    return bool(not entry.game or entry.grid or len(entry.scores) > 1)


def _cells(line: str, reader: Reader) -> list[str] | None:
    with suppress(NotationError):
        return row_cells(line, reader.size)
    return None


def _drawing(lines: Lines, reader: Reader) -> list[Entry]:
    """Lines that may be rows. They are a board, or else they are lines after all."""
    number, taken, rows, size = lines.number, list[str](), list[list[str]](), reader.size
    while len(taken) < MOST_AHEAD and (line := lines.peek()) is not None:
        cells, is_open = _cells(line, reader), len(rows) < size.height
        if cells is None and not line.strip():
            # Under an empty top row the board is drawn in full, so a gap is not its end.
            is_double = len(taken) % 2 == 1 and not "".join(taken[1::2]).strip()
            goes_on = is_open and (is_double or any(len({*top}) == 1 for top in rows[:1]))
        elif cells is None:  # A slip of the finger must not cut a board in two.
            goes_on = is_open and any(rows) and not (is_caption(line) or reader.line(0, line).game)
        else:
            goes_on = not (taken and 0 < len(cells) < size.width and reader.line(0, line).game)
        if not goes_on:
            break
        taken.append(lines.take())
        rows += [cells] if cells else []
    text = "\n".join(taken)
    board = reader.entry(number, text, format="grid")
    each = [reader.line(n, line) for n, line in enumerate(taken, number) if line.strip(_PADDING)]
    if not each:  # A spreadsheet's empty rows, unless they are a whole board.
        return [board] if board.game and not board.note else []
    if board.game:
        return [reader.entry(number, text) if board.note else board]  # It may be a game too.
    are_lines = len(each) == len(taken) and all(line.game and not line.grid for line in each[1:])
    return each if are_lines else [board]
