"""One position for `connect4 solve`, perhaps followed by the scores to expect."""

import re
from typing import NamedTuple

from ..coach.setup import set_up_grid
from ..errors import Connect4Error, NotationError
from ..game import Game
from ..notation import LAST_DIGIT, tidy
from ..reading import FORMATS, Grid, read
from ..size import Size
from ..tasks import finish
from .spreadsheet import Table

FULL_COLUMN = -1000

_SCORE = r"[-+]?[0-9]{1,9}"
_GAP = r"[\s,;]+"
_ROW_NUMBER = r"([0-9]{1,2}(?=[\s,;]+[0-9]{3})|[0-9](?=[,;] ?[0-9]{2}(?:$|[,;] ?[-0])))"


class Entry(NamedTuple):
    """A position to solve, or what is wrong in its place."""

    number: int
    game: Game | None = None
    scores: tuple[int, ...] = ()
    grid: Grid | None = None
    problem: str | None = None
    """Empty for a failure that a note has told already."""
    note: str = ""


class Reader(NamedTuple):
    """Reads as the command's options say."""

    size: Size
    from_zero: bool = False
    format: str | None = None

    def line(self, number: int, line: str, table: Table | None = None) -> Entry:
        """A line that may end in scores, or a row of a table."""
        try:
            moves, scores = table.moves_and_scores(line) if table else (line, None)
            if re.match(r"(?i)\W*[0-9][.,][0-9]+E\+0?[1-9]", moves):
                raise NotationError("a spreadsheet has rounded these moves; format them as text")
            if scores is None and self.format not in FORMATS and not line.lstrip().startswith("{"):
                moves, scores = split_line(line, self.size, self.from_zero)
            entry = self.entry(number, moves, scores or "")
        except Connect4Error as error:
            moves, entry = "", Entry(number, problem=str(error))
        if entry.game or moves == line:
            return entry
        board = self.entry(number, line, format="grid")  # Its last cells were taken for scores.
        return board if board.game else entry

    def entry(self, number: int, text: str, scores: str = "", format: str | None = None) -> Entry:
        """A text that is only a game or a board."""
        format = format or (self.format if self.format in FORMATS else None)
        try:
            found = read(text, self.size, from_zero=self.from_zero, format=format)
            game, note = finish(set_up_grid(found)) if isinstance(found, Grid) else (found, "")
            if (size := game.size) != self.size:
                flags = f"--width {size.width} --height {size.height}"
                flags += f" --connect {size.connect}" if size.connect != self.size.connect else ""
                raise NotationError(f"this is a {size} board: pass {flags}")
            grid = found if isinstance(found, Grid) else None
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
    """The moves and the scores, as text. A line that has no scores stays as it is."""
    text = tidy(line).replace("\N{MINUS SIGN}", "-").replace('"', "").rstrip(",;\t ")
    if line.startswith(f" {text}"):
        text = f" {text}"
    if (counted := re.match(_ROW_NUMBER, text)) and size.width <= LAST_DIGIT:
        raise NotationError(
            f"{counted[1]} could be a row number or a move; put a header such as "
            "id,moves,score above the rows, or write the moves without a gap"
        )
    matches = (re.fullmatch(form, text) for form in _forms_with_scores(size, from_zero))
    return next(((match[1], match[2]) for match in matches if match), (line, ""))


def _forms_with_scores(size: Size, from_zero: bool) -> list[str]:
    """The lines that end in scores, as `4453 2` does and `4 4 5 3` does not.

    Each pattern has two groups, the moves and the scores.
    """
    scores = rf"{_SCORE}(?:{_GAP}{_SCORE})*"
    # A zero or a minus sign cannot be a move, and so gives away a whole row of scores.
    giveaway = "-" if from_zero else r"-|\b0"
    row = rf"(?=.*(?:{giveaway})){_SCORE}(?:\s+{_SCORE}){{{size.width - 1}}}"
    run_of_digits = "[0-9]{3,}" if size.width > LAST_DIGIT else "[0-9]{2,}"
    return [
        rf"() (-?[0-9]|{row})",  # What is printed for the empty board.
        r"()\s*(-[0-9]{1,9})",
        # Pascal Pons's solver adds the nodes and the microseconds that it took.
        rf" ?({run_of_digits}){_GAP}({_SCORE})(?:{_GAP}[0-9]+){{2}}",
        rf"([0-9]| ?)\s+(?=.*(?:[0-9]{{2}}|{giveaway}))({_SCORE})(?:\s+[0-9]+){{2}}",
        rf" ?({run_of_digits}){_GAP}({scores})",  # 4453 2
        rf" ?([0-9])\s+({_SCORE}|{row})",  # 4 -1
        rf"(.*[A-Za-z][0-9]{{0,2}}[!?]*){_GAP}({scores})",  # d1 d2 e1 c1 2
        rf"(.*=\S*|.*,\s*[0-9]+)\s+({scores})",  # ?moves=4453 2, and 4,4,5,3 2
        rf"(.*?){_GAP}(-[0-9]{{1,9}})",  # 4 4 5 3 -2
    ]
