"""A line of input to `connect4 solve`: moves, perhaps followed by the scores to expect."""

import re
from typing import NamedTuple

from ..errors import NotationError
from ..game import Game
from ..notation import LAST_DIGIT, tidy
from ..reading import parse_game
from ..size import Size

FULL_COLUMN = -1000
NOT_UTF_8 = "this is not UTF-8 text; if it is UTF-16, save it again as UTF-8"

_SCORE = r"[-+]?[0-9]{1,9}"
_GAP = r"[\s,;]+"
_ROW_NUMBER = r"([0-9]{1,2}(?=[\s,;]+[0-9]{3})|[0-9](?=[,;] ?[0-9]{2}(?:$|[,;] ?[-0])))"


class ScoredLine(NamedTuple):
    """A position to solve."""

    game: Game
    expected: list[int]
    """Nothing, the position's score, or a score for each column."""


def parse_line(
    line: str, size: Size, from_zero: bool = False, scores: str | None = None
) -> ScoredLine:
    """Read a game and any scores. Where a table has told them apart, `line` is just the moves."""
    if "\0" in line:
        raise NotationError(NOT_UTF_8)
    if re.match(r"\W*[0-9][.,][0-9]+E\+[0-9]", line, re.IGNORECASE):
        raise NotationError("a spreadsheet has rounded these moves; format their column as text")
    moves, scores = split_line(line, size, from_zero) if scores is None else (line, scores)
    game = parse_game(moves, size, from_zero=from_zero)
    words = scores.replace("\N{MINUS SIGN}", "-").replace(",", " ").replace(";", " ").split()
    if stray := next((word for word in words if not re.fullmatch(_SCORE, word)), None):
        raise NotationError(f"{stray!r} is not a score")
    if game.size != size:
        raise NotationError(
            f"this link is for another board: pass --width {game.size.width} "
            f"--height {game.size.height} --connect {game.size.connect}"
        )
    if len(words) not in (0, 1, size.width):
        raise NotationError(
            f"{len(words)} numbers follow the moves; give one score, or one for each column"
        )
    return ScoredLine(game, list(map(int, words)))


def split_line(line: str, size: Size, from_zero: bool = False) -> tuple[str, str]:
    """The moves and the scores, as text."""
    text = tidy(line).replace("\N{MINUS SIGN}", "-").replace('"', "").rstrip(",;\t ")
    if line.startswith(f" {text}"):
        text = f" {text}"
    if (counted := re.match(_ROW_NUMBER, text)) and size.width <= LAST_DIGIT:
        raise NotationError(
            f"{counted[1]} could be a row number or a move; put a header such as "
            "id,moves,score above the rows, or write the moves without a gap"
        )
    matches = (re.fullmatch(form, text) for form in _forms_with_scores(size, from_zero))
    return next(((match[1], match[2]) for match in matches if match), (text, ""))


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
        rf"(.*[A-Za-z][0-9]{{0,2}}){_GAP}({scores})",  # d1 d2 e1 c1 2
        rf"(.*=\S*|.*,\s*[0-9]+)\s+({scores})",  # ?moves=4453 2, and 4,4,5,3 2
        rf"(.*?){_GAP}(-[0-9]{{1,9}})",  # 4 4 5 3 -2
    ]
