"""A line for `connect4 solve`: moves, and perhaps the scores to expect, bare or in a table."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..coach.setup import set_up_grid
from ..errors import Connect4Error, NotationError
from ..game import Game
from ..notation import LAST_DIGIT, MAX_LENGTH, tidy
from ..reading import FORMATS, Grid, is_json, read
from ..reading.drawing import is_caption
from ..size import Size
from ..tasks import finish

FULL_COLUMN = -1000

_SCORE = r"[-+]?[0-9]{1,9}"
_GAP = r"[\s,;]+"
_SCORES = rf"{_SCORE}(?:{_GAP}{_SCORE})*"
_ROW_NUMBER = r"([0-9]{1,2}(?=[\s,;]+[0-9]{3})|[0-9](?=[,;] ?[0-9]{2}(?:$|[,;] ?[-0])))"
_SEPARATORS = ";\t,"
_MOVES_NAMES = ("moves", "sequence", "position", "pos", "board", "game", "line")
_SCORE_NAMES = ("score", "value", "eval", "evaluation", "expected")
_INDEX_NAME = re.compile(r"\W*|(.*[ _])?(id|index|n|no|nr|number|row|count)\.?|unnamed.*")


class Entry(NamedTuple):
    """A position to solve, or what is wrong in its place."""

    number: int
    game: Game | None = None
    scores: tuple[int, ...] = ()
    grid: Grid | None = None
    problem: str | None = None
    """Empty for a failure that a note has told already."""
    note: str = ""


class Table(NamedTuple):
    """Where the fields of a row are."""

    separator: str
    moves: int = 0
    scores: Sequence[int] = (1,)
    header: tuple[str, ...] = ()
    note: str = ""

    def moves_and_scores(self, line: str) -> tuple[str, str | None]:
        """The two as text. A line that is no row of the table stays whole, with None."""
        fields = _fields(line, self.separator)
        is_other = len(fields) > 2 if not self.header else len(self.header) == 1
        if is_other or (self.separator not in line and self.moves == 0):
            return line, None
        if len(fields) > (width := len(self.header) or 2) or self.separator not in line:
            raise NotationError(f"this row has {len(fields)} fields, but the table has {width}")
        whole = [re.sub(r"^(-?[0-9]+)[.,]0+$", r"\1", field) for field in fields] + [""] * width
        return whole[self.moves].removeprefix("="), " ".join(whole[n] for n in self.scores)


class Reader(NamedTuple):
    """Reads as the command's options say."""

    size: Size
    from_zero: bool = False
    format: str | None = None

    def line(self, number: int, line: str, table: Table | None = None) -> Entry:
        """A line that may end in scores, or a row of a table."""
        try:
            moves, scores = table.moves_and_scores(line) if table else (line, None)
            if scores is None and self.format not in FORMATS and not is_json(line):
                moves, scores = split_line(line, self.size, self.from_zero)
            entry = self.entry(number, moves, scores or "")
        except NotationError as error:
            moves, entry = "", Entry(number, problem=str(error))
        # What was taken for scores may have been the last cells of a board.
        board = entry if entry.game or moves == line else self.entry(number, line, format="grid")
        return board if board.game else entry

    def entry(self, number: int, text: str, scores: str = "", format: str | None = None) -> Entry:
        """A text that is only a game or a board."""
        format = format or (self.format if self.format in FORMATS else None)
        try:
            if re.match(r"(?i)\W*[0-9][.,][0-9]+E\+0?[1-9]", text):
                raise NotationError("a spreadsheet has rounded these moves; format them as text")
            found = read(text, self.size, from_zero=self.from_zero, format=format)
            grid = found if isinstance(found, Grid) else None
            game, note = finish(set_up_grid(found)) if isinstance(found, Grid) else (found, "")
            if (size := game.size) != self.size:
                flags = f"--width {size.width} --height {size.height}"
                flags += f" --connect {size.connect}" if size.connect != self.size.connect else ""
                raise NotationError(f"this is a {size} board: pass {flags}")
            return Entry(number, game, parse_scores(scores, size), grid, note=note)
        except Connect4Error as error:
            return Entry(number, problem=str(error))


def parse_scores(text: str, size: Size) -> tuple[int, ...]:
    """Nothing, the position's score, or a score for each column."""
    words = text.replace(",", " ").replace(";", " ").split()
    if stray := next((word for word in words if not re.fullmatch(_SCORE, word)), None):
        raise NotationError(f"{stray!r} is not a score")
    if len(words) not in (0, 1, size.width):
        raise NotationError(
            f"{len(words)} numbers follow the moves; give one score, or one for each column"
        )
    return tuple(map(int, words))


def split_line(line: str, size: Size, from_zero: bool = False) -> tuple[str, str]:
    """The moves and the scores, as text: `4453 2` ends in a score, and `4 4 5 3` does not."""
    text = tidy(line).replace("\N{MINUS SIGN}", "-").replace('"', "").rstrip(",;\t ")
    text = f" {text}" if line.startswith(f" {text}") else text
    if (counted := re.match(_ROW_NUMBER, text)) and size.width <= LAST_DIGIT:
        raise NotationError(
            f"{counted[1]} could be a row number or a move; put a header such as "
            "id,moves,score above the rows, or write the moves without a gap"
        )
    # A zero or a minus sign cannot be a move, and so gives away a whole row of scores.
    giveaway = "-" if from_zero else r"-|\b0"
    row = rf"(?=.*(?:{giveaway})){_SCORE}(?:\s+{_SCORE}){{{size.width - 1}}}"
    run = "[0-9]{3,}" if size.width > LAST_DIGIT else "[0-9]{2,}"
    forms = [
        rf"() (-?[0-9]|{row})",  # What is printed for the empty board.
        r"()\s*(-[0-9]{1,9})",
        rf" ?({run}){_GAP}({_SCORE})(?:{_GAP}[0-9]+){{2}}",  # Pascal Pons adds nodes and time.
        rf"([0-9]| ?)\s+(?=.*(?:[0-9]{{2}}|{giveaway}))({_SCORE})(?:\s+[0-9]+){{2}}",  # 4 -1 1 3
        rf" ?({run}){_GAP}({_SCORES})",  # 4453 2
        rf" ?([0-9])\s+({_SCORE}|{row})",  # 4 -1
        rf"(.*[A-Za-z][0-9]{{0,2}}[!?]*){_GAP}({_SCORES})",  # d1 d2 e1 c1 2
        rf"(.*=\S*|.*,\s*[0-9]+)\s+({_SCORES})",  # ?moves=4453 2, and 4,4,5,3 2
        rf"(.*?){_GAP}(-[0-9]{{1,9}})",  # 4 4 5 3 -2
    ]
    found = next(filter(None, (re.fullmatch(form, text) for form in forms)), None)
    return (found[1], found[2]) if found else (line, "")


def table_under(line: str, size: Size) -> Table | None:
    """The table of which this line is the header."""
    header = _fields(line, separator := max(_SEPARATORS, key=line.count))
    names = [re.sub(r"^moves? +score$", "moves", name.lower()) for name in header]
    others = [n for n, name in enumerate(names) if not _INDEX_NAME.fullmatch(name)]
    moves, score = _column(names, _MOVES_NAMES), _column(names, _SCORE_NAMES)
    if moves:
        scores = [n for n in others if n not in moves]
        return Table(separator, moves[0], scores if len(scores) == size.width else score, header)
    if len(others) == 2 and is_caption(" ".join(names)) and not re.search(r"[=/{<]|\b\d", line):
        first, second = sorted(others, key=lambda n: n in score)
        note = f"{header[first]!r} is taken for the moves, and {header[second]!r} for the score"
        return Table(separator, first, [second], header, note)
    return None


def table_around(line: str) -> Table | None:
    """The table without a header that a row such as `4453,-2` belongs to."""
    for separator in _SEPARATORS:
        row = "|".join(_fields(line, separator))
        if re.fullmatch(r"(?!.;)([^|]{2,}\|-?|[^|]?\|-|[^|]?\|(?=0))[0-9]{1,2}([.,]0+)?", row):
            return Table(separator)
    return None


def _column(names: list[str], wanted: tuple[str, ...]) -> list[int]:
    """The one that has the best of these names, if any does."""
    return [n for best in wanted for n, name in enumerate(names) if name in (best, f"{best}s")][:1]


def _fields(line: str, separator: str) -> tuple[str, ...]:
    """Without the empty ones that pad a row to the width of the sheet."""
    row = line[:MAX_LENGTH].replace("\N{MINUS SIGN}", "-").replace("\ufeff", "")
    fields = next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
    while fields and not fields[-1].strip():
        fields.pop()
    return tuple(field.strip() for field in fields)
