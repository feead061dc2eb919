"""Splits a file for `connect4 solve` into positions:

    file = title* (header row* | (line | drawing | printed value)*)

What a line is depends on the text alone, never on when it arrives. The next line is waited for
only if this one may be the start of something longer.
"""

import re
from collections.abc import Generator, Iterator
from typing import TextIO

from ..errors import NotationError
from ..reading import FORMATS
from ..reading.drawing import is_caption, row_cells
from .lines import MOST_AHEAD, Lines, open_brackets
from .scored_line import Entry, Reader
from .spreadsheet import Table, table_around, table_under

_NOTHING = re.compile(r'[\s,;"]*[,;"\t][\s,;"]*|#(\s.*)?|\s*```\w*\s*|sep=.')
"""An empty row of a spreadsheet, a comment, a fence around code, or a hint for Excel."""

_FOREIGN = re.compile(r"[<{\0\ufffd]|^[^\W\d]{3}.* [=(|]|[0-9]\.[0-9]+\W+[0-9]+\.[0-9]")
"""A sign of markup, code, measurements or another encoding."""

_PLAIN = re.compile(r"[1-9]+( -?[0-9]+)?")
_PAIR = re.compile(r'"?[0-9]"?([,;] ?"?|-)[0-9]((?<=;.),0+|\.0+)?"?[,; ]*')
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
    # Answers cannot wait for the end of a pipe, so this doubt has to come after them.
    if unscored > 1 and not reader.format and lines.number <= MOST_AHEAD:
        wholes = (reader.entry(1, "\n".join(lines.start), format=each) for each in FORMATS[1:])
        if game := next((whole.game for whole in wholes if not whole.note and whole.game), None):
            doubt = (
                f"these lines were answered one by one, but together they are {reader.show(game)}"
            )
            yield Entry(1, problem=f"{doubt}; give those moves, or choose with --format")


def _head(lines: Lines, reader: Reader) -> Generator[Entry, None, Table | None]:
    """Whatever else stands above the first position shares one message. That is no failure if it
    turns out to be the title of a table or of a grid."""
    table, stranger = None, 0
    while (line := lines.peek()) is not None:
        entry = reader.line(lines.number, line, table)
        if entry.grid or _starts_value(line) or _starts_drawing(line, reader):
            return None
        if _NOTHING.fullmatch(line) or (not line.strip() and (table or stranger)):
            lines.take()
            continue
        if not reader.line(0, line).game and (header := table_under(line, reader.size)):
            table = header
            if not header.note:
                lines.take()
                return table
        elif entry.game or _NUMBERS.fullmatch(line):
            break
        elif not stranger:
            if not (
                (is_foreign := _FOREIGN.search(line)) or (is_caption(line) and "=" not in line)
            ):
                break
            stranger, ahead = lines.number, f"{MOST_AHEAD} more lines are searched for a position"
            title = f"{line.strip(' ,;')[:40]!r} is no position ({ahead})"
            fault = f"{entry.problem} ({ahead})"
            yield Entry(stranger, problem=fault) if is_foreign else Entry(stranger, note=title)
        lines.take()
        if stranger and lines.number > stranger + MOST_AHEAD:
            lines.close()
    if table and line is not None:
        yield Entry(lines.number, note=table.note)
        return table
    bare = yield from _bare_table(lines, reader)
    if (stranger or table) and not bare:
        yield Entry(stranger or 1, problem="" if stranger else "there is no position here")
    return bare


def _bare_table(lines: Lines, reader: Reader) -> Generator[Entry, None, Table | None]:
    """`1,2` is two moves; but above `4453,-2` it is one move and its score."""
    line = lines.peek() or ""
    if reader.format or not _PAIR.fullmatch(line) or re.match("[2-9]-", line):
        return None if reader.format else table_around(line)
    yield Entry(lines.number, note=f"{line} may not be two moves: the next lines will tell")
    ahead = pairs = 0
    while (after := lines.peek(ahead)) is not None:
        if _PAIR.fullmatch(after):
            pairs += 1
        elif table_around(after) or (after.strip(' \t,;"') and reader.line(0, after).game):
            return table_around(after)
        ahead += 1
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
    return (
        open_brackets(line) > 0
        and not is_game
        and bool(re.match(r"(.*= *|[\w.]*|\W*)[\[({]", line))
    )


def _starts_drawing(line: str, reader: Reader) -> bool:
    """A row that is also a game is answered at once, unless it has empty cells."""
    if reader.format != "grid" and (reader.format in FORMATS or _PLAIN.fullmatch(line)):
        return False
    if not (cells := row_cells(line, reader.size)) or "" in cells:
        return cells is not None
    entry = reader.line(0, line)
    return bool(not entry.game or entry.grid or len(entry.scores) > 1)


def _drawing(lines: Lines, reader: Reader) -> list[Entry]:
    """Lines that may be rows. They are a board, or else they are lines after all."""
    number, taken, rows, size = lines.number, list[str](), list[list[str]](), reader.size
    while len(taken) < MOST_AHEAD and (line := lines.peek()) is not None:
        cells = row_cells(line, size)
        # After an empty top row the board is drawn in full, perhaps with gaps.
        is_gap = not line.strip() and 0 < len(rows) < size.height and len({*rows[0]}) == 1
        is_short = taken and 0 < len(cells or ()) < size.width
        if (cells is None and not is_gap) or (is_short and reader.line(0, line).game):
            break
        taken.append(lines.take())
        rows += [cells] if cells else []
    text = "\n".join(taken)
    board = reader.entry(number, text, format="grid")
    each = [reader.line(n, line) for n, line in enumerate(taken, number) if line.strip(' \t,;"')]
    if not each:  # A spreadsheet's empty rows, unless they are a whole board.
        return [board] if board.game and not board.note else []
    if board.game:
        return [reader.entry(number, text) if board.note else board]  # It may be a game too.
    are_lines = len(each) == len(taken) and all(line.game and not line.grid for line in each[1:])
    return each if are_lines else [board]
