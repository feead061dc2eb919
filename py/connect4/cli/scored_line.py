"""A line of input to `connect4 solve`: moves, perhaps followed by the scores to expect."""

import re
from typing import NamedTuple

from ..errors import NotationError
from ..game import Game
from ..notation import parse_game, tidy
from ..size import Size

FULL_COLUMN = -1000

_SCORE = re.compile(r"[-+]?[0-9]{1,9}(\.0*)?")


class ScoredLine(NamedTuple):
    """A position to solve."""

    game: Game
    expected: list[int]
    """Nothing, the position's score, or a score for each column."""


def parse_line(line: str, size: Size) -> ScoredLine:
    """Split off any scores, and read the rest as a game."""
    text = tidy(line).replace("\N{MINUS SIGN}", "-")
    fields = [field for field in re.split(r"[\s,;\"]+", text) if field]
    count = _count_scores(fields, line, size)
    moves = " ".join(fields[: len(fields) - count]) if count else text
    game = parse_game(moves, size)
    if game.size != size:
        raise NotationError(
            f"this link is for another board: pass --width {game.size.width} "
            f"--height {game.size.height} --connect {game.size.connect}"
        )
    return ScoredLine(game, [int(float(field)) for field in fields[len(fields) - count :]])


def _count_scores(fields: list[str], line: str, size: Size) -> int:
    """How many of the last fields are scores: `4453 2` ends in one, and `4 4 5 3` does not."""
    if not fields or not _SCORE.fullmatch(fields[-1]):
        return 0
    first, *rest = fields
    # The answer for the empty board has no moves, and so starts with its separator.
    if re.fullmatch(r" -?[0-9]\s*", line) or (first.startswith("-") and not rest):
        return 1
    numbers = all(_SCORE.fullmatch(field) for field in rest)
    has_minus = any(field.startswith("-") for field in fields)
    if numbers and len(fields) == size.width and line.startswith(" ") and has_minus:
        return size.width
    if re.fullmatch(r"[0-9]{1,2}[.)]", first) or not numbers:
        # Numbered moves or cells. Only the first are ever followed by a bare column number.
        in_digits = rest and _SCORE.fullmatch(rest[0])
        return int(fields[-1].startswith("-") or (bool(rest) and not in_digits))

    # Moves written as one word are all of the moves; a lone digit may be the first of a list.
    one_word = len(first) > (2 if size.width > 9 else 1) or not first.isdigit()
    if len(rest) == 1:
        return int(one_word or not re.search("[,;]", line) or has_minus)
    if len(rest) == size.width and (one_word or any(f.startswith("-") for f in rest[:-1])):
        return size.width
    if rest and len(first) > 2 and first.isdigit():
        raise NotationError(
            f"{len(rest)} numbers follow the moves; give one score, or one for each column"
        )
    return int(fields[-1].startswith("-"))
