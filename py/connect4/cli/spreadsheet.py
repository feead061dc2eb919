"""Positions saved from a spreadsheet: which field is the moves, and which the score."""

import csv
import re
from typing import NamedTuple

from ..errors import Connect4Error, NotationError
from ..notation import MAX_LENGTH, parse_game, tidy, visible
from ..reading import looks_like_grid
from ..size import Size

_SEPARATORS = ";\t,"
_ROWS_TO_GO_BY = 100
_MOVES_NAMES = ("moves", "sequence", "position", "pos", "board", "game", "line")
_SCORE_NAMES = ("score", "value", "eval", "evaluation", "expected")
_INDEX_NAMES = ("", "id", "index", "n", "no", "nr", "number", "row", "count", "unnamed")


class Table(NamedTuple):
    """Where the fields of a row are."""

    separator: str
    moves: int = 0
    scores: tuple[int, ...] = (1,)
    header: tuple[str, ...] = ()

    def is_filler(self, line: str) -> bool:
        """A row of spaces, or the header again, as in files that are joined end to end."""
        return bool(line) and _trimmed(_fields(line, self.separator)) in (self.header, ())

    def moves_and_scores(self, line: str) -> tuple[str, str | None]:
        """The two as text. With no separator it is an ordinary line, and scores are None."""
        fields = _fields(visible(line), self.separator)
        if len(self.header) == 1 or (len(fields) < 2 and self.moves == 0):
            return line, None
        if not self.header and len(_trimmed(fields)) > 2:
            return line, None
        if len(_trimmed(fields)) > (len(self.header) or 2) or len(fields) <= self.moves:
            raise NotationError(
                f"this row has {len(_trimmed(fields))} fields, "
                f"but the table has {len(self.header) or 2}"
            )
        moves, *scores = (
            re.sub(r"^(-?[0-9]+)[.,]0+$", r"\1", fields[n]) if n < len(fields) else ""
            for n in (self.moves, *self.scores)
        )
        return moves.removeprefix("="), " ".join(scores)


def find_table(lines: list[str], size: Size) -> tuple[Table | None, int, str]:
    """The table that a file opens with, if any; how many lines lie above its rows; and a note."""
    guess: tuple[Table | None, int, str] = (None, 0, "")
    titles = 0
    for number, line in enumerate(lines, 1):
        if not line.strip(' \t,;"'):
            continue
        if len(line) > MAX_LENGTH or not _is_words(line, size):
            break
        titles = number
        separator = max(_SEPARATORS, key=line.count)
        header = _trimmed(_fields(line, separator))
        if len(header) == 1 and header[0].lower().split()[:2] in (
            [moves, score] for moves in _MOVES_NAMES for score in _SCORE_NAMES
        ):
            return Table(separator, header=header), number, ""
        columns = [n for n, name in enumerate(header) if _words(name)[0] not in _INDEX_NAMES]
        if (moves := _column_named(header, _MOVES_NAMES)) is not None:
            others = [n for n in columns if n != moves]
            score = _column_named(header, _SCORE_NAMES)
            scores = others if len(others) == size.width else [] if score is None else [score]
            return Table(separator, moves, tuple(scores), header), number, ""
        guess = (None, 0, "")
        if len(columns) == 2:
            moves, score = columns
            note = f"{header[moves]!r} is taken for the moves, and {header[score]!r} for the score"
            guess = (Table(separator, moves, (score,), header), number, note)
    if guess[0]:
        return guess
    rows = [line for line in lines[titles:] if line.strip(' \t,;"')]
    table = _bare_table(rows)
    grid = "\n".join(rows[: size.height])
    if not table and not (titles and len(grid) <= MAX_LENGTH and looks_like_grid(grid, size)):
        return None, 0, ""
    note = "this is taken for a title, and left out" if titles else ""
    return table, lines.index(rows[0], titles) if titles else 0, note


def _bare_table(lines: list[str]) -> Table | None:
    """`1,2` is two moves; but among rows such as `4453,-2` it is one move and its score."""
    for separator in _SEPARATORS:
        rows = [_trimmed(_fields(line, separator)) for line in lines[:_ROWS_TO_GO_BY]]
        is_narrow = all(len(row) <= 2 for row in rows)
        scored = [" ".join(row) for row in rows if len(row) == 2]
        is_sure = any(re.fullmatch(r"(\S\S+ -?|\S? -)[0-9]{1,2}([.,]0+)?", row) for row in scored)
        if is_narrow and is_sure and 2 * len(scored) > len(rows):
            return Table(separator)
    return None


def _is_words(line: str, size: Size) -> bool:
    """A title or a header, and neither a game, a link nor a row of discs."""
    if re.search(r"=.*[0-9]|[0-9]{5}|^\W*[0-9]+\W|[,;\t]-?[0-9]+\W*$|:[a-z_]+:|\[", line):
        return False
    try:
        parse_game(line, size)
    except Connect4Error:
        return bool(re.search(r"[^\W\dXORYxory_]{2}", line))
    return False


def _column_named(header: tuple[str, ...], names: tuple[str, ...]) -> int | None:
    """By its whole name if possible, else by a word of it, as in "Move sequence"."""
    words = [_words(name) for name in header]
    exact = (n for name in names for n, each in enumerate(words) if each in ([name], [f"{name}s"]))
    partial = (
        n
        for name in names
        for n, each in enumerate(words)
        if name in each and len(each) < 4 and len(header) > 1 and not set(each) & set(_INDEX_NAMES)
    )
    return next(exact, next(partial, None))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower()) or [""]


def _fields(line: str, separator: str) -> list[str]:
    rows = csv.reader([line[:MAX_LENGTH]], delimiter=separator, skipinitialspace=True)
    return [tidy(field).replace("\N{MINUS SIGN}", "-") for field in next(rows, [])]


def _trimmed(fields: list[str]) -> tuple[str, ...]:
    """Without the empty fields that pad a row to the width of the sheet."""
    return tuple(fields[: max((n + 1 for n, field in enumerate(fields) if field), default=0)])
