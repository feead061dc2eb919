"""The one reader of games and boards, for the page, the library and the terminal.

A text is tried as a game (`notation`), as a printed value (`values`) and as a drawing (`drawing`,
with `layouts`). `grid` and `symbols` say what cells mean. The readings must agree: see `forms`.
"""

import json
import re
from contextlib import suppress
from functools import partial

from ..errors import AmbiguousError, Connect4Error, NotationError, ZeroColumnError
from ..forms import Form, agreed, matches
from ..game import Game
from ..notation import MAX_LENGTH, TURNS, format_moves, game_forms, too_long
from ..size import STANDARD, Size
from ..wording import alternatives, say
from .drawing import board_lines, read_drawing
from .grid import Grid
from .values import read_printed, read_value

__all__ = [
    "FORMATS",
    "Grid",
    "advised",
    "is_json",
    "length_limit",
    "parse_game",
    "read",
    "read_text",
]

FORMATS = ("moves", *TURNS, "grid")
MAX_JSON_LENGTH = 500_000
"""A Kaggle episode repeats the board at every move."""


def read(
    board: object, size: Size = STANDARD, *, from_zero: bool = False, format: str | None = None
) -> Game | Grid:
    """Text or a Python value. Rows, links and episodes bring their own size."""
    if format not in (None, *FORMATS):
        raise NotationError(f"the format must be {alternatives(FORMATS)}, not {format!r}")
    try:
        if isinstance(board, str):
            return read_text(board, size, from_zero, format)
        return read_value(board, size)
    except (AmbiguousError, ZeroColumnError) as error:
        raise advised(error) from None


def parse_game(
    text: str, size: Size = STANDARD, *, from_zero: bool = False, format: str | None = None
) -> Game:
    """Read a game. A link or an episode brings its own board; anything else is played on `size`.

    Columns count from 1, unless `from_zero`. Raises a Connect4Error that names the cause.
    """
    if isinstance(game := read(text, size, from_zero=from_zero, format=format), Grid):
        raise NotationError(
            "this is a board, which does not tell the order of its moves; give it to "
            "`connect4 solve` or `connect4 play --moves`, or in Python to `set_up` or `solve`"
        )
    return game


def read_text(
    text: str, size: Size, from_zero: bool = False, format: str | None = None
) -> Game | Grid:
    """Like `read`, with errors that suit a page too."""
    if len(text) > (limit := length_limit(text)):
        raise too_long(limit)
    if limit > MAX_LENGTH:
        with suppress(json.JSONDecodeError, RecursionError):
            return read_value(json.loads(text.lstrip("\ufeff"), parse_int=str), size)
    forms: list[Form[Game | Grid]] = [*game_forms(text, size, from_zero)]
    if len(text) >= size.cells or not text.strip().isdigit():  # Spares nearly every game the rest.
        lines, notes = board_lines(text)
        forms[:0] = [("grid", partial(f, lines, size, notes)) for f in (read_printed, read_drawing)]
    if not (readings := matches(form for form in forms if format in (None, form[0]))):
        raise NotationError(say("form.other", format=format))
    readings.sort(key=lambda each: len(each[1].notes) if isinstance(each[1], Grid) else -1)
    return agreed(readings, partial(_shown, from_zero=from_zero), _meaning)


def length_limit(start: str) -> int:
    """How many characters a text that starts like this may have."""
    return MAX_JSON_LENGTH if is_json(start) else MAX_LENGTH


def is_json(start: str) -> bool:
    """Whether a text starts as a JSON object does."""
    return bool(re.match(r'\ufeff?\s{0,99}\{\s{0,99}"', start))


def advised(error: Connect4Error) -> Connect4Error:
    """With the option that settles the matter, for a program or a terminal."""
    if isinstance(error, ZeroColumnError):
        advice = "if yours count from 0, pass --from-zero, or from_zero=True in Python"
        error.args = (f"{error}; {advice}",)
    elif isinstance(error, AmbiguousError) and len(error.readings) > 1:
        names = alternatives(list(error.readings))
        error.args = (f"{error}; choose {names} with --format, or format= in Python",)
    return error


def _shown(reading: Game | Grid, from_zero: bool) -> str:
    if isinstance(reading, Grid):
        return str(reading)
    return format_moves(reading.moves, reading.size, from_zero=from_zero)


def _meaning(reading: Game | Grid) -> str:
    return str(reading.position) if isinstance(reading, Game) else reading.picture()
