"""The one reader of games and boards, for the page, the library and the terminal.

A text is tried as a game (`notation`), as a printed value (`values`) and as a drawing (`drawing`,
with `layouts`). `grid` and `symbols` say what cells mean. The readings must agree: see `forms`.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from ..errors import AmbiguousError, NotationError, ZeroColumnError
from ..forms import Form, agreed, matches
from ..game import Game
from ..notation import MAX_LENGTH, TURNS, format_moves, game_forms, too_long
from ..size import STANDARD, Size
from ..wording import alternatives, say
from .drawing import board_lines, read_drawing
from .grid import Grid as Grid
from .values import read_printed, read_value

FORMATS = ("moves", *TURNS, "grid")
MAX_JSON_LENGTH = 500_000
"""A Kaggle episode repeats the board at every move."""


def read(
    board: object, size: Size = STANDARD, *, from_zero: bool = False, format: str | None = None
) -> Game | Grid:
    """Text or a Python value, with the option that would settle a refusal."""
    if format not in (None, *FORMATS):
        raise NotationError(f"the format must be {alternatives(FORMATS)}, not {format!r}")
    if not isinstance(board, str):
        return read_value(board, size)
    with advising():
        return read_text(board, size, from_zero, format)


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
    """Rows, links and episodes bring their own size."""
    if len(text) > length_limit(text):
        raise too_long(length_limit(text))
    if is_json(text):
        return _json(text, size)
    forms: list[Form[Game | Grid]] = [*game_forms(text, size, from_zero)]
    if len(text) >= size.cells or not text.strip().isdigit():  # Spares nearly every game the rest.
        forms[:0] = [("grid", partial(_board, text, size, f)) for f in (read_printed, read_drawing)]
    if not (readings := matches(form for form in forms if format in (None, form[0]))):
        raise NotationError(say("form.other", format=format))
    readings.sort(key=lambda each: len(each[1].notes) if isinstance(each[1], Grid) else -1)
    return agreed(readings, partial(shown, from_zero=from_zero), _picture)


def is_json(start: str) -> bool:
    """Whether a text starts as a JSON object does."""
    return bool(re.match(r'\ufeff?\s{0,99}\{\s{0,99}"', start))


def length_limit(start: str) -> int:
    """How many characters a text that starts like this may have."""
    return MAX_JSON_LENGTH if is_json(start) else MAX_LENGTH


@contextmanager
def advising() -> Iterator[None]:
    """Add what a program or a terminal can do about an error. A page has no such options."""
    try:
        yield
    except ZeroColumnError as error:
        advice = "if yours count from 0, pass --from-zero, or from_zero=True in Python"
        raise ZeroColumnError(f"{error}; {advice}") from None
    except AmbiguousError as error:
        advice = f"choose {alternatives(list(error.readings))} with --format, or format= in Python"
        raise AmbiguousError(f"{error}; {advice}", error.readings) from None


def shown(reading: Game | Grid, from_zero: bool) -> str:
    """In one line."""
    if isinstance(reading, Grid):
        return str(reading)
    return format_moves(reading.moves, reading.size, from_zero=from_zero)


def _json(text: str, size: Size) -> Game | Grid:
    try:
        return read_value(json.loads(text.lstrip("\ufeff"), parse_int=str), size)
    except RecursionError:
        raise NotationError(say("grid.too-large")) from None
    except json.JSONDecodeError as error:  # It may yet be a dictionary in a program.
        if len(text) <= MAX_LENGTH and (found := _board(text, size, read_printed)):
            return found
        raise NotationError(say("grid.json", line=error.lineno, column=error.colno)) from None


def _board(text: str, size: Size, form: Callable[..., Game | Grid | None]) -> Game | Grid | None:
    lines, notes = board_lines(text)
    return found.noting(*notes) if isinstance(found := form(lines, size), Grid) else found


def _picture(reading: Game | Grid) -> str:
    return str(reading.position) if isinstance(reading, Game) else reading.picture()
