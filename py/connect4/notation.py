"""Games as people write them. Columns count from 1 here, or are letters from a.

These are all the same game:

    4453    4 4 5 3    4,4,5,3    ddec    d1 d2 e1 c1    1. d1 d2 2. e1 c1    ?moves=4453
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from itertools import pairwise
from operator import index

from .errors import (
    ColumnFullError,
    IllegalMoveError,
    NoSuchColumnError,
    NotationError,
    SizeError,
    ZeroColumnError,
)
from .forms import Form, agreed, matches
from .game import Game
from .position import Position, has_line
from .size import STANDARD, Bitboard, Cell, Size, column_letter
from .urls import ELLIPSES, find_link, moves_in
from .wording import say

MAX_LENGTH = 10_000
LAST_DIGIT = 9

TURNS = {
    "players": ("#pm", "pm", "mp"),
    "numbered-pairs": ("#mm",),
    "numbered": ("#m",),
    "cells": ("mr", "rm"),
}
"""The forms in which not every number is a move, and what one turn holds in each: its own number
(#), the player's (p), the row's (r), and moves (m)."""

Word = re.Match[str]

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_WRAPPERS = "\"'`[](){}<>“”„«»\u2018\u2019 "
_COMMENT = re.compile(r'(?<=[\w!?])\s*\{[^{}]*[^\W\d][^{}]*\}|\[\w+ "[^"]*"\]')
_RESULT = re.compile(r"\s(1-0|0-1|1/2-1/2|½-½|\*)$")
_EMPTY_CELLS = re.compile(r"(?m)^ *[,;]|\t|([,;]) *\1|^ {4,}\r?$|\n +[12]|  [12].*\n|[12] {3}")
"""Among nothing but 0, 1 and 2, these gaps are the empty cells of a board."""

_WINNERS = {"1-0": 0, "0-1": 1}
_TOKEN = re.compile(
    r"""
      (?P<gap> [\s,;]+ | (?<=\w)[-\u2013](?=\w) | -> | → )
    | (?P<remark> (?: (?<=\w) [!+\#] | (?<=\w) (?<![0-9]{2}) \? ) [!?]* (?![^\s,;]) )
    | (?P<count> [0-9]{1,3} ) (?: \.{1,3} | [):] )
    | (?P<letter> [A-Za-z] ) (?P<row> [0-9]{1,2} )?
    | (?P<digits> [0-9]+ )
    | (?P<junk> . )
    """,
    re.VERBOSE,
)


def parse_game(text: str, size: Size = STANDARD, *, from_zero: bool = False) -> Game:
    """Read a game. A link brings its own board; anything else is played on `size`.

    Raises a NotationError or an IllegalMoveError that names the move and the cause.
    """
    return agreed(matches(game_forms(text, size, from_zero)), lambda g: format_moves(g.moves, size))


def game_forms(text: str, size: Size, from_zero: bool) -> list[Form[Game]]:
    """The ways to read a text as a game. The last, "moves", reads it or names a fault."""
    whole, first = visible(text), 0 if from_zero else 1
    text = _COMMENT.sub(" ", whole.strip()).strip().strip(_WRAPPERS)
    if (link := find_link(text)) is not None:
        return [("moves", partial(linked_game, link))]
    if result := _RESULT.search(text):
        text = text[: result.start()]
    if not re.match(r"1[.)]", text):
        text = text.removesuffix(".").strip(_WRAPPERS)  # A full stop, and not a move number.
    tokens = list(_TOKEN.finditer(text))
    words = [token for token in tokens if not (token["gap"] or token["remark"])]

    def attempt(turn: str | None) -> Game | None:
        if re.fullmatch(r"[012\s,;]+", text) and _EMPTY_CELLS.search(whole.rstrip(",;\t \r\n")):
            raise NotationError(say("notation.empty-cells"))
        if (moves := _moves_of_turns(words, turn, size, first) if turn else words) is None:
            return None
        game = _played(moves, size, first)
        if result and result[1] != "*" and game.is_over and game.winner != _WINNERS.get(result[1]):
            raise NotationError(say("notation.result", result=result[1]))
        return game

    # One mark between every two words, as in 1,4,2,4, makes a plain list.
    gaps = {token[0].strip() for token in tokens if token["gap"]}
    is_list = len(gaps) == 1 and "" not in gaps and not re.search("[a-z\n]", text)
    turns = {} if is_list or len(words) < 2 else TURNS
    labelled = [(name, partial(attempt, turn)) for name in turns for turn in turns[name]]
    return [*labelled, ("moves", partial(attempt, None))]


def linked_game(link: Mapping[str, str]) -> Game:
    """The game in a link's parameters, on the board that they name."""
    if (moves := moves_in(link)) is None:
        raise NotationError(say("notation.empty-link"))
    if moves.endswith(ELLIPSES):
        raise NotationError(say("notation.broken-link"))
    if find_link(moves) is not None:
        raise NotationError(say("notation.two-links"))
    return parse_game(moves, linked_size(link, STANDARD))


def linked_size(link: Mapping[str, str], usual: Size) -> Size:
    """What a link leaves out is as usual."""
    return parse_size(link.get("size") or str(usual), link.get("connect") or usual.connect)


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
    found = re.fullmatch(r"\W*[0-9]{3,}[ \t]([1-9])\s*", text)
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
    if "\0" in limited(text) or "\N{REPLACEMENT CHARACTER}" in text:
        raise NotationError(say("notation.not-utf-8"))
    return text.translate(_INVISIBLE)


def limited(text: str, limit: int = MAX_LENGTH) -> str:
    """The text, unless it is too long."""
    if len(text) > limit:
        raise NotationError(say("notation.too-long", limit=f"{limit:,}"))
    return text


def _moves_of_turns(words: list[Word], turn: str, size: Size, first: int) -> list[Word] | None:
    """The moves, if the words are turns of this shape and every line starts with one."""
    step, count = len(turn), -(-len(words) // len(turn))
    moves = [word for n, word in enumerate(words) if turn[n % step] == "m"]
    gaps = [one.string[one.end() : other.start()] for one, other in pairwise(words)]
    within = {gap for n, gap in enumerate(gaps, 1) if n % step}
    is_whole = len(words) % step == 0 or (turn == "#mm" and len(words) % step == 2)
    if not is_whole or "\n" in "".join(within) or any(move["count"] for move in moves):
        return None
    # Any short list of numbers fits some shape, so it takes a few turns to make one a form.
    is_grouped = within.isdisjoint(gaps[step - 1 :: step])
    is_usual = turn in ("#m", "#mm") or (turn in ("pm", "mp") and is_grouped)
    least = 1 if moves[0]["letter"] and turn[0] != "m" else 2 if is_usual else 3
    if count < least or (turn in ("mp", "mr", "rm") and not is_grouped):
        return None
    starts = (1, 0) if first == 0 or count > 2 else (1,)
    below = [sum(one[0] == move[0] for one in moves[:n]) for n, move in enumerate(moves[:200])]
    allowed = {
        "#": [[start + n for n in range(count)] for start in starts],
        "p": [[start + (n + odd) % 2 for n in range(count)] for start in starts for odd in (0, 1)],
        "r": [[s + abs(top - n) for n in below] for s in starts for top in (0, size.height - 1)],
    }
    for place, role in enumerate(turn):
        labels = [int(word["count"] or (word["digits"] or "-1")[:4]) for word in words[place::step]]
        if role != "m" and labels not in allowed[role]:
            return None
    return moves


def _played(words: list[Word], size: Size, first: int) -> Game:
    """The columns are all letters or all numbers: a number among letters is something else."""
    game = Game(size=size)
    runs = [word["digits"] for word in words if word["digits"]]
    kinds = ("letter" if word["letter"] else word.lastgroup for word in words)
    kind = next((each for each in kinds if each in ("letter", "digits")), "junk")
    for word in words:
        if count := word["count"]:  # Singly or in pairs. Any other means that moves are missing.
            if int(count) - 1 not in (game.position.ply, game.position.ply // 2):
                raise NotationError(_refusal("notation.move-number", game, number=int(count)))
        elif word["junk"]:
            raise NotationError(_refusal("notation.stray", game, first, text=repr(word[0])))
        elif not word[kind]:
            raise NotationError(_refusal("notation.mixed", game, text=repr(word[0])))
        elif word["letter"]:
            _play_letter(game, word["letter"], word["row"])
        else:
            for number in _column_numbers(word["digits"], runs, size, first, len(words) == 1):
                _play_number(game, number, first)
    return game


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
