"""Positions saved from a spreadsheet: which field is the moves, and which the score."""

import csv
import re
from typing import NamedTuple

from ..errors import NotationError
from ..size import Size

_SEPARATORS = ";\t,"
_MOVES_NAMES = ("moves", "sequence", "position", "pos", "board", "game", "line")
_SCORE_NAMES = ("score", "value", "eval", "evaluation", "expected")
_INDEX_NAMES = {"", "id", "index", "n", "no", "nr", "number", "row", "count", "unnamed"}


class Table(NamedTuple):
    """Where the fields of a row are."""

    separator: str
    moves: int = 0
    scores: tuple[int, ...] = (1,)
    header: tuple[str, ...] = ()
    note: str = ""

    def is_header(self, line: str) -> bool:
        return bool(self.header) and _fields(line, self.separator) == self.header

    def moves_and_scores(self, line: str) -> tuple[str, str | None]:
        """The two as text. A line that is no row of the table stays whole, with None."""
        fields = _fields(line, self.separator)
        is_other = len(fields) > 2 if not self.header else len(self.header) == 1
        if is_other or (self.separator not in line and self.moves == 0):
            return line, None
        if len(fields) > (width := len(self.header) or 2) or self.separator not in line:
            raise NotationError(f"this row has {len(fields)} fields, but the table has {width}")
        moves, *scores = (
            re.sub(r"^(-?[0-9]+)[.,]0+$", r"\1", "".join(fields[n : n + 1]))
            for n in (self.moves, *self.scores)
        )
        return moves.removeprefix("="), " ".join(scores)


def table_under(line: str, size: Size) -> Table | None:
    """The table of which this line is the header."""
    separator = max(_SEPARATORS, key=line.count)
    header = _fields(line, separator)
    names = [re.findall(r"[^\W_]+", name.lower()) or [""] for name in header]
    if not re.search(r"[^\W\d_]{3}", line) or any(
        re.match(r"[-\d]{2}|.*[=/{<]", n) for n in header
    ):
        return None
    if len(names) == 1 and names[0][1:2] and names[0][1] in _SCORE_NAMES:
        names = [names[0][:1]]  # The words of `moves score` are not fields.
    columns = [n for n, words in enumerate(names) if words[0] not in _INDEX_NAMES]
    if (moves := _column_named(names, _MOVES_NAMES)) is not None:
        others = [n for n in columns if n != moves]
        score = _column_named(names, _SCORE_NAMES)
        scores = others if len(others) == size.width else [] if score is None else [score]
        return Table(separator, moves, tuple(scores), header)
    if len(columns) == 2 and not any(names[n][0].isdigit() for n in columns):
        moves, score = columns
        note = f"{header[moves]!r} is taken for the moves, and {header[score]!r} for the score"
        return Table(separator, moves, (score,), header, note)
    return None


def table_around(line: str) -> Table | None:
    """The table without a header that a row such as `4453,-2` belongs to."""
    for separator in _SEPARATORS:
        row = "|".join(_fields(line, separator))
        if re.fullmatch(r"([^|]{2,}\|-?|[^|]?\|-|[^|]?\|(?=0))[0-9]{1,2}([.,]0+)?", row):
            return Table(separator)
    return None


def _column_named(names: list[list[str]], wanted: tuple[str, ...]) -> int | None:
    """By its whole name if possible, else by a word of it, as in "Move sequence"."""
    places = [(n, name, words) for name in wanted for n, words in enumerate(names)]
    exact = [n for n, name, words in places if words in ([name], [f"{name}s"])]
    partial = [
        n
        for n, name, words in places
        if name in words and len(words) < 4 and len(names) > 1 and not _INDEX_NAMES & set(words)
    ]
    return next(iter(exact + partial), None)


def _fields(line: str, separator: str) -> tuple[str, ...]:
    """Without the empty ones that pad a row to the width of the sheet."""
    row = line.replace("\N{MINUS SIGN}", "-").replace("\ufeff", "").rstrip(f"{separator} ")
    fields = next(
        csv.reader([row[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True), []
    )
    while fields and not fields[-1].strip():
        fields.pop()
    return tuple(field.strip() for field in fields)
