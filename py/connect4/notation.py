"""Games as people write them. Columns count from 1 here, or are letters from a.

These are all the same game:

    4453    4 4 5 3    4,4,5,3    ddec    d1 d2 e1 c1    1. d1 d2 2. e1 c1    ?moves=4453
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from operator import index

from .errors import (
    ColumnFullError,
    IllegalMoveError,
    NoSuchColumnError,
    NotationError,
    SizeError,
    ZeroColumnError,
)
from .game import Game
from .position import Position, has_line
from .size import STANDARD, Bitboard, Cell, Size, column_letter
from .wording import say

MAX_LENGTH = 10_000
LAST_DIGIT = 9

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_WRAPPERS = "\"'`[](){}<>“”„«»\u2018\u2019 "
_COMMENT = re.compile(r'(?<=[\w!?])\s*\{[^{}]*[^\W\d][^{}]*\}|\[\w+ "[^"]*"\]')
_RESULT = re.compile(r"\s(1-0|0-1|1/2-1/2|½-½|\*)$")
_WINNERS = {"1-0": 0, "0-1": 1}
_TOKEN = re.compile(
    r"""
      (?P<gap> [\s,;]+ | (?<=\w)[-\u2013](?=\w) | -> | → )
    | (?P<remark> (?: (?<=\w) [!+\#] | (?<=\w) (?<![0-9]{2}) \? ) [!?]* (?![^\s,;]) )
    | (?P<count> [0-9]{1,3} ) (?: \.+ | [):] )
    | (?P<letter> [A-Za-z] ) (?P<row> [0-9]{1,2} )?
    | (?P<digits> [0-9]+ )
    | (?P<stray> . )
    """,
    re.VERBOSE,
)


def parse_game(text: str, size: Size = STANDARD, *, from_zero: bool = False) -> Game:
    """Read a game. A link brings its own board; anything else is played on `size`.

    Raises a NotationError or an IllegalMoveError that names the move and the cause.
    """
    text = _COMMENT.sub(" ", tidy(text)).strip().strip(_WRAPPERS)
    first = 0 if from_zero else 1
    if is_link(text):
        (text, size), first = _open_link(text), 1
    if result := _RESULT.search(text):
        text = text[: result.start()]
    if not re.match(r"1[.)]", text):
        text = text.removesuffix(".").strip(_WRAPPERS)  # A full stop, and not a move number.
    game = Game(size=size)
    text = _with_move_numbers_marked(text, size)
    tokens = [token for token in _TOKEN.finditer(text) if not (token["gap"] or token["remark"])]
    runs = [token["digits"] for token in tokens if token["digits"]]
    for token in tokens:
        if token["count"]:
            _check_count(game, int(token["count"]))
        elif token["letter"]:
            _play_letter(game, token["letter"], token["row"])
        elif token["digits"]:
            for number in _column_numbers(token["digits"], runs, size, first, len(tokens) == 1):
                _play_number(game, number, first)
        else:
            raise NotationError(_refusal("notation.stray", game, first, text=repr(token[0])))
    if result and result[1] != "*" and game.is_over and game.winner != _WINNERS.get(result[1]):
        raise NotationError(say("notation.result", result=result[1]))
    return game


def plain_position(text: str, size: Size = STANDARD) -> Position | None:
    """The position after an unfinished game as `format_moves` writes it; None for other text.

    This is `parse_game` for the commonest case, many times faster. A line or an overfull column
    never goes away, so it is enough to look for them once, at the end.
    """
    if len(text) > size.cells:
        return None
    bottoms = _STANDARD_BOTTOMS if size is STANDARD else _bottoms(size)
    mover = occupied = 0
    try:
        for move in text:
            mover ^= occupied
            occupied |= occupied + bottoms[move]
    except KeyError:
        return None
    if occupied & ~size.all_cells or has_line(mover, size):
        return None
    position = Position(size, mover, occupied)
    return None if position.is_over else position


def format_moves(columns: Iterable[int], size: Size = STANDARD, *, from_zero: bool = False) -> str:
    """A game in its shortest form: digits, or letters on a board too wide for them."""
    if size.width > LAST_DIGIT:
        return "".join(column_letter(index(column)) for column in columns)
    return "".join(str(column + (not from_zero)) for column in columns)


@lru_cache(16)
def _bottoms(size: Size) -> dict[str, Bitboard]:
    return {format_moves([column], size): size.bit(column, 0) for column in range(size.width)}


_STANDARD_BOTTOMS = _bottoms(STANDARD)


def score_doubt(text: str) -> str:
    """A note if the last move could be a score, as in `44532 5`."""
    found = re.fullmatch(r"[0-9]{3,}[ \t]([1-9])", tidy(text))
    return say("notation.move-or-score", number=found[1]) if found else ""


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
    return visible(text).strip()


def visible(text: str) -> str:
    """Like `tidy`, but the spaces at either end stay: in a grid they may be cells."""
    if len(text) > MAX_LENGTH:
        raise NotationError(
            say("notation.too-long", length=f"{len(text):,}", limit=f"{MAX_LENGTH:,}")
        )
    return text.translate(_INVISIBLE)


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


def _with_move_numbers_marked(text: str, size: Size) -> str:
    """Lines that begin 1, 2, 3 may be numbered without a dot, or may be pairs of moves."""
    if re.match(r"1\s+[A-Za-z][0-9]", text):  # Among cells, a bare number is no column.
        return re.sub(r"(?<!\S)[0-9]+(?=\s+[A-Za-z])", r"\g<0>.", text)
    lines = [re.split(r"[\s,;]+", line.strip(" \t,;")) for line in text.splitlines()]
    lines = [words for words in lines if any(words)]
    starts = [words[0] for words in lines]
    is_counted = any(starts == [str(n + first) for n in range(len(lines))] for first in (0, 1))
    if len(lines) < 2 or not is_counted or min(map(len, lines)) < 2:
        return text
    is_pairs = all(len(words) == 2 and words[1].isdigit() for words in lines)
    has_letters = any(map(str.isalpha, text))
    if len(lines) <= size.width and (is_pairs or not has_letters):
        raise NotationError(say("notation.numbered"))
    return " ".join(f"{n}. {' '.join(words[1:])}" for n, words in enumerate(lines, 1))


def _column_numbers(digits: str, runs: list[str], size: Size, first: int, alone: bool) -> list[int]:
    """Each digit is a column, except that a wide board has columns 10, 11 and so on."""
    wide_columns = range(LAST_DIGIT + 1, first + size.width)
    is_separated = any(
        len(run) == 1 or (len(run) == 2 and int(run) in wide_columns) for run in runs
    )
    if not wide_columns or len(digits) != 2 or not is_separated:
        return [int(digit) for digit in digits]
    if alone and (first == 0 or "0" not in digits):
        one, two = column_letter(int(digits) - first), ",".join(digits)
        raise NotationError(say("notation.one-or-two", digits=digits, one=one, two=two))
    return [int(digits)]


def _play_number(game: Game, number: int, first: int) -> None:
    """Errors name the column as the text does."""
    if number < first:
        raise ZeroColumnError(_refusal("notation.zero", game))
    try:
        game.play(number - first)
    except ColumnFullError:
        raise ColumnFullError(_refusal("rules.column-full", game, column=number)) from None
    except NoSuchColumnError:
        raise NoSuchColumnError(_refusal("notation.number", game, first, column=number)) from None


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


def _refusal(key: str, game: Game, first: int = 1, /, **values: object) -> str:
    """A message about the next move of a game whose columns count from `first`."""
    last = first + game.size.width - 1
    return say(key, move=game.position.ply + 1, first=first, width=last, **values)
