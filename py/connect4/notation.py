"""Games as people write them. Columns count from 1 here, or are letters from a.

These are all the same game:

    4453    4 4 5 3    4,4,5,3    ddec    d1 d2 e1 c1    1. d1 d2 2. e1 c1    ?moves=4453
"""

import re
from collections.abc import Iterable

from .errors import IllegalMoveError, NoSuchColumnError, NotationError, SizeError
from .game import Game
from .size import STANDARD, Cell, Size, column_letter
from .wording import say

MAX_LENGTH = 10_000
LAST_DIGIT = 9

_INVISIBLE = dict.fromkeys(map(ord, "\N{BYTE ORDER MARK}\N{ZERO WIDTH SPACE}"))
_WRAPPERS = "\"'`[]()<>"
_TOKEN = re.compile(
    r"""
      (?P<gap> [\s,;]+ | (?<=\w)-(?=\w) )
    | (?P<count> [0-9]{1,2} ) (?: \.+ | \) )
    | (?P<letter> [A-Za-z] ) (?P<row> [0-9]{1,2} )?
    | (?P<digits> [0-9]+ )
    | (?P<stray> . )
    """,
    re.VERBOSE,
)


def parse_game(text: str, size: Size = STANDARD) -> Game:
    """Read a game. A link brings its own board; anything else is played on `size`.

    Raises a NotationError or an IllegalMoveError that names the move and the cause.
    """
    text = tidy(text).strip(_WRAPPERS)
    if is_link(text):
        text, size = _open_link(text)
    if not re.match(r"1[.)]", text):
        text = text.removesuffix(".")  # A full stop, and not a move number.
    game = Game(size=size)
    tokens = [token for token in _TOKEN.finditer(text) if not token["gap"]]
    for token in tokens:
        if token["count"]:
            _check_count(game, int(token["count"]))
        elif token["letter"]:
            _play_letter(game, token["letter"], token["row"])
        elif token["digits"]:
            for number in _column_numbers(token["digits"], size, alone=len(tokens) == 1):
                _play_number(game, number)
        else:
            raise NotationError(_refusal("notation.stray", game, text=repr(token[0])))
    return game


def format_moves(columns: Iterable[int], size: Size = STANDARD) -> str:
    """A game in its shortest form: digits, or letters on a board too wide for them."""
    if size.width > LAST_DIGIT:
        return "".join(map(column_letter, columns))
    return "".join(str(column + 1) for column in columns)


def parse_column(text: str, size: Size = STANDARD) -> int:
    """Read the number of one column, as typed at a prompt."""
    text = tidy(text)
    if text in (str(column + 1) for column in range(size.width)):
        return int(text) - 1
    if text == "0":
        raise NotationError(say("notation.typed-zero", width=size.width))
    key = "notation.typed-other" if text else "notation.typed-nothing"
    raise NotationError(say(key, text=repr(text), width=size.width))


def parse_size(text: str, connect: int | str = STANDARD.connect) -> Size:
    """Read a size such as "8x7": columns, then rows."""
    sides = re.fullmatch(r"([0-9]{1,3})\s*[x\u00d7]\s*([0-9]{1,3})", tidy(text).lower())
    if not sides:
        raise SizeError(say("notation.size", text=repr(text)))
    if not re.fullmatch("[0-9]{1,3}", str(connect)):
        raise SizeError(say("rules.line-length", connect=repr(connect)))
    return Size(int(sides[1]), int(sides[2]), int(connect))


def tidy(text: str) -> str:
    """The text without what editors and clipboards add. Refuses one that is too long."""
    if len(text) > MAX_LENGTH:
        raise NotationError(
            say("notation.too-long", length=f"{len(text):,}", limit=f"{MAX_LENGTH:,}")
        )
    return text.translate(_INVISIBLE).strip()


def is_link(text: str) -> bool:
    """Whether this is a URL, or the query of one."""
    return re.search(r"://|(^|[?&#])(moves|pos)=", text) is not None


def link_parameters(text: str) -> dict[str, str]:
    """What a link asks for, by name."""
    pairs = re.findall(r"(?:^|[?&#])(\w+)=([^&#\s]*)", tidy(text).strip(_WRAPPERS))
    return {name: _unescape(value) for name, value in pairs}


def _open_link(link: str) -> tuple[str, Size]:
    """The moves in a link, and the board that they are played on."""
    query = link_parameters(link)
    moves = query.get("moves", query.get("pos"))
    if moves is None:
        raise NotationError(say("notation.empty-link"))
    return moves, parse_size(
        query.get("size", str(STANDARD)), query.get("connect", STANDARD.connect)
    )


def _unescape(value: str) -> str:
    """`urllib.parse.unquote_plus` for ASCII; importing that would slow a browser's start."""
    return re.sub("%([0-7][0-9A-Fa-f])", lambda x: chr(int(x[1], 16)), value.replace("+", " "))


def _check_count(game: Game, count: int) -> None:
    """Moves may be numbered singly or in pairs. Any other number means that some are missing."""
    ply = game.position.ply
    if count not in (ply + 1, ply // 2 + 1):
        raise NotationError(_refusal("notation.move-number", game, number=count))


def _column_numbers(digits: str, size: Size, *, alone: bool) -> list[int]:
    """Each digit is a column, except that a wide board has columns 10, 11 and 12."""
    if size.width <= LAST_DIGIT or len(digits) != 2 or not LAST_DIGIT < int(digits) <= size.width:
        return [int(digit) for digit in digits]
    if alone and "0" not in digits:
        one, two = column_letter(int(digits) - 1), ",".join(digits)
        raise NotationError(say("notation.one-or-two", digits=digits, one=one, two=two))
    return [int(digits)]


def _play_number(game: Game, number: int) -> None:
    if number == 0:
        raise NotationError(_refusal("notation.zero", game))
    game.play(number - 1)


def _play_letter(game: Game, letter: str, row: str | None) -> None:
    column = ord(letter.lower()) - ord("a")
    if column >= game.size.width:
        last = column_letter(game.size.width - 1)
        raise NoSuchColumnError(_refusal("notation.letter", game, letter=repr(letter), last=last))
    landing = Cell(column, game.position.height(column))
    game.play(column)
    if row is not None and int(row) != landing.row + 1:
        raise IllegalMoveError(
            say("notation.row", move=game.position.ply, landing=landing, cell=letter + row)
        )


def _refusal(key: str, game: Game, **values: object) -> str:
    """A message about the next move of a game."""
    return say(key, move=game.position.ply + 1, width=game.size.width, **values)
