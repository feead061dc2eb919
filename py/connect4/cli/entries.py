"""Cuts a file for `connect4 solve` into positions:

    file = title* (header row* | (line | list | drawing)*)

What a line is depends on the text alone, never on when it arrives. The next line is waited for
only if this one may be the start of something longer.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from ..errors import Connect4Error, NotationError
from ..forms import matches
from ..notation import MAX_LENGTH, limited
from ..reading import FORMATS, Grid, forms_of, length_limit, shown
from ..reading.drawing import is_caption, is_part, is_trim
from .scored_line import Entry, Reader, Table, table_around, table_under

MOST_AHEAD = 100
_NOTHING = re.compile(r'[\s,;"]*[,;"\t][\s,;"]*|#(\s.*)?|\s*```\w*\s*|sep=.')
"""An empty row of a spreadsheet, a comment, a fence around code, or a hint for Excel."""

_PLAIN = re.compile(r"[1-9]+( -?[0-9]+)?")
_PAIR = re.compile(r'"?[0-9]"?[-,;] ?"?[1-9]((?<=;.),0+|\.0+)?"?[,; ]*')
_EMPTY_CELLS = re.compile(r"   |[,;\t] ?[,;\t]")
_MEANT_AS_MOVES = re.compile(r'[\s"\[]*(\d+(?!\.?\d|.*[a-z]{3})|[a-z]\d|[a-h]+$)|.*(moves|pos)=')


class Lines:
    """A file's lines, none read past its limit. `start` keeps the first few that are taken."""

    def __init__(self, file: TextIO) -> None:
        self.number, self.start = 1, list[str]()
        self._file, self._ahead = file, list[str]()

    def peek(self, skip: int = 0) -> str | None:
        """Waits for the line. None at the end of the file."""
        while len(self._ahead) <= skip and (line := self._file.readline(MAX_LENGTH + 1)):
            if len(line) > MAX_LENGTH and not line.endswith("\n"):
                line += self._file.readline(length_limit(line) + 1 - len(line))
            self._ahead.append(limited(line.removesuffix("\n"), length_limit(line)))
        return self._ahead[skip] if skip < len(self._ahead) else None

    def ahead(self, skip: int = 0) -> Iterator[str]:
        """Some of the lines to come, each waited for in its turn, but for empty rows."""
        while skip < MOST_AHEAD and (line := self.peek(skip)) is not None:
            yield from [line] if line.strip(' \t,;"') else []
            skip += 1

    def take(self) -> str:
        """The line that `peek` has shown."""
        self.start += self._ahead[:1] if self.number <= MOST_AHEAD else []
        self.number += 1
        return self._ahead.pop(0)

    def take_list(self) -> str:
        """Lines up to the one that closes every bracket."""
        depth = _depth(text := self.take())
        while depth > 0 and (line := self.peek()) is not None:
            text += f"\n{self.take()}"
            text, depth = limited(text, length_limit(text)), depth + _depth(line)
        return text


def entries(file: TextIO, reader: Reader) -> Iterator[Entry]:
    """Each position of a file, as soon as it is known."""
    lines, unscored = Lines(file), 0
    try:
        for entry in _file(lines, reader):
            unscored += entry.game is not None and not entry.scores
            yield entry
        if unscored > 1 and lines.number <= MOST_AHEAD:  # Answers cannot wait for a pipe's end.
            _check_apart(lines.start, reader)
    except NotationError as error:
        yield Entry(lines.number, problem=f"{error}; reading ends here")


def _file(lines: Lines, reader: Reader) -> Iterator[Entry]:
    """Words above the first position share one message. That is no failure if they turn out to
    be the title of a table or of a grid."""
    title = 0
    while (line := lines.peek()) is not None and not 0 < title < lines.number - MOST_AHEAD:
        entry = reader.line(number := lines.number, line)
        is_grid = entry.grid or _opens_list(line) or _opens_drawing(line, reader)
        if is_grid and (below := next(lines.ahead(), line)) != line:  # Empty rows, above what?
            is_grid = not (is_caption(below) or table_under(below, reader.size))
        is_nothing = _NOTHING.fullmatch(line) or (title and not line.strip())
        if _PAIR.fullmatch(line) and not reader.format:
            yield Entry(number, note=f"{line} may not be two moves: the next lines will tell")
        table = None if is_grid or is_nothing else _table(line, lines, reader)
        if is_grid or table or ((entry.game or _MEANT_AS_MOVES.match(line)) and not is_nothing):
            yield from [Entry(title, problem="")] if title and not (table or is_grid) else []
            yield from _body(lines, reader, table)
            return
        if not (title or is_nothing):
            cause = f"{line[:40]!r} is no position" if is_caption(line) else entry.problem
            yield Entry(title := number, note=f"{cause} ({MOST_AHEAD} more lines are searched)")
        lines.take()
    yield from [Entry(title, problem="")] if title else []


def _table(first: str, lines: Lines, reader: Reader) -> Table | None:
    """The table that starts with this line, which is its header or its first row."""
    if table := table_under(first, reader.size):  # Two unknown names need a row below them.
        is_sure = not table.note or reader.line(0, next(lines.ahead(1), "?"), table).game
        return table if is_sure else None
    if reader.format or not _PAIR.fullmatch(first):
        return None if reader.format else table_around(first)
    for line in lines.ahead():  # `1,2` is two moves; but above `4453,-2`, a move and its score.
        if not _PAIR.fullmatch(line) and (table_around(line) or reader.line(0, line).game):
            return table_around(line)
    _check_apart([*lines.ahead()], reader)
    return None


def _check_apart(lines: list[str], reader: Reader) -> None:
    """Lines that are games by themselves must not also be one board, or one numbered game."""
    wholes = []
    with suppress(Connect4Error):
        wholes = matches(forms_of("\n".join(lines), reader.size, reader.from_zero))
    for name, whole in wholes:
        if not (name == "moves" or reader.format or (isinstance(whole, Grid) and whole.notes)):
            doubt = f"each line is a game, but together they are {shown(whole, reader.from_zero)}"
            raise NotationError(f"{doubt}; choose with --format")


def _body(lines: Lines, reader: Reader, table: Table | None) -> Iterator[Entry]:
    has_header, entry = table and table.header, Entry(0)
    while (line := lines.peek()) is not None:
        number, above = lines.number, entry
        if not has_header and _opens_list(line):
            yield (entry := reader.entry(number, lines.take_list()))
        elif not has_header and _opens_drawing(line, reader):
            for entry in _drawing(lines, reader, above):
                yield entry
        elif _NOTHING.fullmatch(lines.take()) or (not line.strip() and (table or above.grid)):
            continue
        elif above.grid and is_caption(line) and not reader.line(number, line).game:
            yield Entry(number, note=f"{line.strip()!r} is left out")
        elif table and has_header and table == table_under(line, reader.size):  # It may recur.
            yield Entry(number, note=table.note)
        else:
            if reader.format == "scored" and not has_header:
                table = Table(max(",;", key=line.count))
            elif not (table or reader.format or _PLAIN.fullmatch(line)):
                table = table_around(line)
            yield (entry := reader.line(number, line, table))


def _opens_list(line: str) -> bool:
    """Whether a printed value starts here and goes on. `[4, 4` is only a faulty game."""
    start = r"(?![-\[({\d\s,;]*[3-9][-\d\s,;]*$)(.*= *|\W*[\w.]*)[\[({]"
    return _depth(line) > 0 and bool(re.match(start, line))


def _depth(line: str) -> int:
    """How many more brackets it opens than it closes. The codes of terminal colours have none."""
    return sum(map(line.count, "[({")) - sum(map(line.count, "])}")) - line.count("\x1b[")


def _opens_drawing(line: str, reader: Reader) -> bool:
    """A row that is also a plain game is answered at once, so that a program can converse."""
    is_scored = line.rstrip('"')[-1:].isdigit() and (_PAIR.fullmatch(line) or table_around(line))
    is_line = is_scored or _PLAIN.fullmatch(line) or reader.format in FORMATS
    if (is_line and reader.format != "grid") or not is_part(line):
        return False
    entry = reader.line(0, line)
    is_odd = entry.grid or entry.scores or is_trim(line) or _EMPTY_CELLS.search(line)
    return _may_be_row(line, reader) and bool(is_odd or not (entry.game and entry.game.moves))


def _may_be_row(line: str, reader: Reader) -> bool:
    """A game is a row too if it has empty cells, or a number for each column."""
    entry, size = reader.line(0, line), reader.size
    if entry.grid:
        return entry.grid.missing == size.height - 1
    numbers = len([*entry.game.moves, *entry.scores]) if entry.game else 0
    return is_part(line) and bool(not 0 < numbers < size.width or _EMPTY_CELLS.search(line))


def _drawing(lines: Lines, reader: Reader, above: Entry) -> list[Entry]:
    """Lines that may be rows are a whole board; or else lines after all; or a board's bottom."""
    number, taken = lines.number, [lines.take()]
    while (line := lines.peek()) is not None and _goes_on(taken, line, reader):
        taken.append(lines.take())
    board = reader.entry(number, text := "\n".join(taken), format="grid")
    if board.grid and not board.grid.missing:
        return [board]
    rest = [(n, line) for n, line in enumerate(taken, number) if line.strip()]
    each = [reader.line(n, line) for n, line in rest if not _NOTHING.fullmatch(line)]
    if all(e.scores or (e.game and ("" in taken or not (e.grid or board.grid))) for e in each):
        return each
    is_cut = above.problem or (above.game and set(above.game.moves) <= {0, 1})
    if board.grid and above.number == number - 1 and is_cut:
        return [Entry(number, problem="the line above may be a row too; give the whole board")]
    return [reader.entry(number, text)]


def _goes_on(taken: list[str], line: str, reader: Reader) -> bool:
    """Until a board has all its rows, neither a slip of the finger nor a gap cuts it in two."""
    rows = [row for row in taken if row and not is_trim(row)]
    is_short = len(rows) < reader.size.height
    if not line:  # Unless these may be the lowest rows. A Markdown table's head is one more.
        if len(taken) % 2 == 1 and not any(taken[1::2]):
            return len(rows) < reader.size.height + any(map(is_trim, taken[2:3]))
        return is_short and any(len({*top} - {*" |,;"}) < 2 for top in rows[:1])
    is_slip = is_short and not is_caption(line) and not reader.line(0, line).game
    return len(taken) < MOST_AHEAD and (is_slip or _may_be_row(line, reader))
