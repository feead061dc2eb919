"""Asks a bot for a move, and says exactly what was wrong if it does not make a legal one."""

import traceback
from collections.abc import Callable
from math import isnan
from operator import index
from reprlib import repr as short_repr
from typing import Any, NamedTuple

from ..errors import Connect4Error
from ..game import Game
from ..levels import Move
from ..notation import format_moves
from ..position import Position

Bot = Callable[[Position], Any]

_OUR_MODULES = ("connect4.bots.", "connect4.web.")

MOVE_SECONDS = 5.0
"""How long the command line and the lab wait for a move."""
LOADING_SECONDS = 60.0


class BotError(Connect4Error):
    """A bot, or a contest, that cannot be started."""


class ForfeitError(Exception):
    """A bot's failure to make a legal move. The cause continues "the bot ..."."""

    def __init__(self, cause: str, trace: str = "") -> None:
        super().__init__(cause, trace)
        self.cause, self.trace = cause, trace


class Fault(NamedTuple):
    """Where and why a bot made no legal move."""

    moves: str
    """The game so far, as text."""
    position: Position
    cause: str
    traceback: str = ""
    who: str = "bot"
    """Or "opponent"."""

    @property
    def summary(self) -> str:
        """In one sentence."""
        return f"{after(self.moves)}, the {self.who} {self.cause}"

    def __str__(self) -> str:
        return f"{self.summary}\n{diagram(self.position)}\n{self.traceback}".rstrip()


def ask(bot: Bot, game: Game) -> int | Fault:
    """The bot's next move in a game."""
    try:
        return legal_move(bot, game.position)
    except ForfeitError as forfeit:
        moves = format_moves(game.moves, game.size)
        return Fault(moves, game.position, forfeit.cause, forfeit.trace)


def legal_move(bot: Bot, position: Position) -> int:
    """The bot's column, or else a ForfeitError. Only Ctrl-C gets past."""
    try:
        column = _column(bot(position), position)  # Reading an answer runs the bot's code too.
    except (ForfeitError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise ForfeitError(f"raised {_headline(error)}", own_traceback(error)) from None
    if not 0 <= column < position.size.width:
        last = position.size.width - 1
        raise ForfeitError(f"returned {short_repr(column)}, but columns run from 0 to {last}")
    if not position.landing(column):
        raise ForfeitError(f"returned {column}, but that column is full")
    return column


def _column(answer: Any, position: Position) -> int:
    """The answer is a column, a level's move, or a policy: a number for each column."""
    if isinstance(answer, Move):
        return answer.column
    plain = answer.tolist() if hasattr(answer, "tolist") else answer
    if hasattr(plain, "__index__") and not isinstance(plain, bool):
        return index(plain)
    if isinstance(plain, list) and len(plain) == 1:
        plain = plain[0]  # A batch of one.
    legal, width = position.legal_moves(), position.size.width
    if not isinstance(plain, list | tuple) or len(plain) != width or list(plain) == legal:
        raise ForfeitError(f"returned {short_repr(answer)}, where a column's int was expected")
    for column in legal:
        if not hasattr(plain[column], "__float__") or isnan(plain[column]):
            raise ForfeitError(f"returned {short_repr(plain[column])} as column {column}'s worth")
    return max(position.size.centre_first(legal), key=lambda column: plain[column])


def too_slow(seconds: float, trace: str = "") -> ForfeitError:
    """The forfeit of a bot that was stopped."""
    return ForfeitError(f"took more than {seconds:.3g} s", trace)


def own_traceback(error: BaseException) -> str:
    """An error's traceback, from where the bot's own code begins."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(_OUR_MODULES):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def after(moves: str) -> str:
    """The start of a sentence about a position."""
    return f'After "{moves}"' if moves else "On the empty board"


def diagram(position: Position) -> str:
    """The board above its columns' numbers as a bot counts them."""
    rows = [*str(position).splitlines(), map(str, range(position.size.width))]
    return "\n".join("  " + "".join(cell.rjust(2) for cell in row) for row in rows)


def without_position(record: Any) -> dict[str, Any]:
    """A fault or a mistake for JSON, where its moves stand for the position."""
    return {name: value for name, value in record._asdict().items() if name != "position"}


def require_count(name: str, count: int) -> int:
    """Refuse a number of games or positions that makes no sense."""
    if isinstance(count, bool) or not hasattr(count, "__index__") or count < 1:
        raise BotError(f"{name} must be a whole number, 1 or more, not {count!r}")
    return index(count)


def _headline(error: BaseException) -> str:
    return traceback.format_exception_only(error)[-1].strip().partition("\n")[0][:200]
