"""A line of input to `connect4 solve`: moves, perhaps followed by the scores to expect."""

import re
from typing import NamedTuple

from ..errors import NotationError
from ..game import Game
from ..notation import LAST_DIGIT, parse_game, tidy
from ..size import Size

FULL_COLUMN = -1000

_SCORE = r"[-+]?[0-9]{1,9}"
_GAP = r"[\s,;]+"


class ScoredLine(NamedTuple):
    """A position to solve."""

    game: Game
    expected: list[int]
    """Nothing, the position's score, or a score for each column."""


def parse_line(line: str, size: Size) -> ScoredLine:
    """Split off any scores, and read the rest as a game."""
    if "\0" in line:
        raise NotationError("this is not UTF-8 text; if it is UTF-16, save it again as UTF-8")
    text = tidy(line).replace("\N{MINUS SIGN}", "-").replace('"', "").rstrip(",;")
    if line.startswith(f" {text}"):
        text = f" {text}"
    matches = (re.fullmatch(form, text) for form in _forms_with_scores(size))
    moves, scores = next((match.groups() for match in matches if match), (text, ""))
    game, expected = parse_game(moves, size), [int(score) for score in re.findall(_SCORE, scores)]
    if game.size != size:
        raise NotationError(
            f"this link is for another board: pass --width {game.size.width} "
            f"--height {game.size.height} --connect {game.size.connect}"
        )
    if len(expected) not in (0, 1, size.width):
        raise NotationError(
            f"{len(expected)} numbers follow the moves; give one score, or one for each column"
        )
    return ScoredLine(game, expected)


def _forms_with_scores(size: Size) -> list[str]:
    """The lines that end in scores, as `4453 2` does and `4 4 5 3` does not.

    Each pattern has two groups, the moves and the scores.
    """
    scores = rf"{_SCORE}(?:{_GAP}{_SCORE})*"
    # A zero or a minus sign cannot be a move, and so gives away a whole row of scores.
    row = rf"(?=.*(?:-|\b0)){_SCORE}(?:\s+{_SCORE}){{{size.width - 1}}}"
    run_of_digits = "[0-9]{3,}" if size.width > LAST_DIGIT else "[0-9]{2,}"
    return [
        rf"() (-?[0-9]|{row})",  # What is printed for the empty board.
        r"()\s*(-[0-9]{1,9})",
        rf" ?({run_of_digits}){_GAP}({scores})",  # 4453 2
        rf" ?([0-9])\s+({_SCORE}|{row})",  # 4 -1
        rf"(.*[A-Za-z][0-9]{{0,2}}){_GAP}({scores})",  # d1 d2 e1 c1 2
        rf"(.*=\S*|.*,\s*[0-9]+)\s+({scores})",  # ?moves=4453 2, and 4,4,5,3 2
        rf"(.*?){_GAP}(-[0-9]{{1,9}})",  # 4 4 5 3 -2
    ]
