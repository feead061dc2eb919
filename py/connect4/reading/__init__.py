"""The one reader of games and boards, for the page, the library and the terminal.

JSON and Python's values are read in `values`. Any other text is tried whole as a game (`notation`)
and as a `drawing`, cut by `layouts`. All cells become discs in `grid`, by the keys in `symbols`.
At each step every grammar is tried, and those that match must agree: see `forms`.
"""

import re
from collections.abc import Iterable
from functools import partial

from ..errors import AmbiguousError, NotationError, ZeroColumnError
from ..forms import Form, agreed, matches
from ..game import Game
from ..notation import MAX_LENGTH, TURNS, format_moves, game_forms, limited
from ..size import STANDARD, Size
from ..wording import alternatives, say
from .drawing import read_drawing
from .grid import Grid as Grid
from .values import read_json, read_value

FORMATS = ("moves", *TURNS, "grid")
MAX_JSON_LENGTH = 500_000  # A Kaggle episode repeats the board at every move.

Reading = Game | Grid


def read(
    board: object, size: Size = STANDARD, *, from_zero: bool = False, format: str | None = None
) -> Reading:
    """Text or a Python value. A refusal names the option that settles it: a page has none."""
    if format not in (None, *FORMATS):
        raise NotationError(f"the format must be {alternatives(FORMATS)}, not {format!r}")
    try:
        if isinstance(board, str):
            return read_text(board, size, from_zero, format)
        return read_value(board, size)
    except ZeroColumnError as error:
        advice = "if yours count from 0, pass --from-zero, or from_zero=True in Python"
        raise ZeroColumnError(f"{error}; {advice}") from None
    except AmbiguousError as error:
        advice = f"choose {alternatives(list(error.readings))} with --format, or format= in Python"
        raise AmbiguousError(f"{error}; {advice}", error.readings) from None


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


def read_text(text: str, size: Size, from_zero: bool = False, format: str | None = None) -> Reading:
    """Rows, links and episodes bring their own size."""
    if is_json(text):
        return read_json(limited(text, length_limit(text)), size)
    found = matches(form for form in forms_of(text, size, from_zero) if format in (None, form[0]))
    if not found:
        raise NotationError(say("form.other", format=format))
    is_blank = not re.search(r"[^][()\s,;\ufeff]", text)  # The empty game is the empty board.
    return agreed(found[-1:] if is_blank else found, partial(shown, from_zero=from_zero))


def forms_of(text: str, size: Size, from_zero: bool) -> Iterable[Form[Reading]]:
    """The grammars, the most particular first."""
    if len(text) >= size.cells or not text.strip().isdigit():  # Spares nearly every game this.
        yield "grid", partial(read_drawing, text, size)
    yield from game_forms(text, size, from_zero)


def is_json(start: str) -> bool:
    """Whether a text starts as an object does in JSON or Python, or a list of planes."""
    return bool(re.match(r"""\ufeff?\s*(\{\s*['"]|(\[\s*){3}[\d.]+,)""", start[:200]))


def length_limit(start: str) -> int:
    """How many characters a text that starts like this may have."""
    return MAX_JSON_LENGTH if is_json(start) else MAX_LENGTH


def shown(reading: Reading, from_zero: bool) -> str:
    """In one line."""
    if isinstance(reading, Grid):
        return str(reading)
    return format_moves(reading.moves, reading.size, from_zero=from_zero)
