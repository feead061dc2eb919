"""The library's questions, as plain functions. Columns count from 0, except in text.

Inside the package slow work is a Task; here each one is run to its end.
"""

import warnings
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, TypeVar

from . import book as opening_book
from .coach import analysis, hints, plans, setup
from .coach import puzzles as puzzling
from .coach import repertoire as lines
from .coach import review as reviewing
from .errors import NotationError, OutOfTimeError
from .game import Game
from .levels import PERFECT, REPLY_SECONDS, Move, choose_move, find_level
from .notation import plain_position, score_doubt
from .position import Position
from .reading import parse_game, read
from .size import STANDARD, Size
from .solver import Progress, solver_for, solver_with
from .tasks import Task, finish, within
from .wording import say

T = TypeVar("T")

Board = Position | Game | str | Any
"""Also a grid as text, lists, an array or an observation: see `reading`."""


def solve(
    board: Board = "",
    *,
    weak: bool = False,
    book: bool = True,
    time_limit: float | None = None,
    from_zero: bool = False,
    format: str | None = None,
    threads: int = 1,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> int:
    """The exact score for the side to move; if `weak`, just 1, 0 or -1.

    `threads` share a table of `memory` MiB. `progress` is called with the bounds and the nodes so
    far, as the search goes and when it ends.
    """
    position = _prepare(board, from_zero, format, book=book)
    solver = solver_with(position.size, book=book, threads=threads, memory=memory, report=progress)
    return _in_time(solver.score(position, weak=weak), time_limit)


def analyse(
    board: Board = "",
    *,
    weak: bool = False,
    book: bool = True,
    time_limit: float | None = None,
    from_zero: bool = False,
    format: str | None = None,
    threads: int = 1,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> list[int | None]:
    """The exact score of each column, for the side to move; None for a full one."""
    position = _prepare(board, from_zero, format, book=book)
    solver = solver_with(position.size, book=book, threads=threads, memory=memory, report=progress)
    return _in_time(solver.column_scores(position, weak=weak), time_limit)


def best_move(
    board: Board = "",
    level: int | str = PERFECT.name,
    *,
    seed: int | None = None,
    time_limit: float | None = REPLY_SECONDS,
    from_zero: bool = False,
    format: str | None = None,
) -> Move:
    """The move of a level. There always is one in time; `.exact` tells whether it is proven."""
    return finish(
        choose_move(
            _prepare(board, from_zero, format), find_level(level), seed=seed, time_limit=time_limit
        )
    )


def principal_variation(
    board: Board = "",
    *,
    time_limit: float | None = None,
    from_zero: bool = False,
    format: str | None = None,
) -> list[int]:
    """The columns of perfect play by both sides, to the end of the game."""
    return _in_time(analysis.best_line(_prepare(board, from_zero, format)), time_limit)


def hint(
    board: Board = "",
    *,
    time_limit: float | None = hints.HINT_SECONDS,
    from_zero: bool = False,
    format: str | None = None,
) -> hints.Hint:
    """A best move, with a reason in words."""
    return finish(hints.hint(_prepare(board, from_zero, format), time_limit=time_limit))


def plan(
    board: Board = "", *, from_zero: bool = False, format: str | None = None
) -> plans.Plan | None:
    """A rule by which the side to move wins, or at least draws, against every defence."""
    return finish(plans.find_plan(_position(board, from_zero, format)))


def repertoire(
    board: Board = "", *, from_zero: bool = False, format: str | None = None
) -> int | None:
    """The first player's column on the way to beating Perfect.

    None where `plan` takes over, and for a board that the repertoire does not hold.
    """
    return lines.column_for(_position(board, from_zero, format))


def threats(
    board: Board, *, from_zero: bool = False, format: str | None = None
) -> list[analysis.Threat]:
    """The empty cells that would complete a line, for both sides."""
    return analysis.threats(_position(board, from_zero, format))


def review(
    game: Game | str | Any,
    *,
    time_limit: float | None = None,
    start: int = 0,
    from_zero: bool = False,
    format: str | None = None,
) -> reviewing.Review:
    """The moves after the first `start`, graded. Those that there is no time for are "unknown"."""
    if isinstance(game, str):
        _tell("" if format else score_doubt(game), stacklevel=2)
        game = parse_game(game, from_zero=from_zero, format=format)
    elif isinstance(game, Mapping) or hasattr(game, "steps"):  # A Kaggle episode.
        game = read(game)
    if not isinstance(game, Game):
        raise TypeError(
            f"expected a Game, or text such as '4453', not {type(game).__name__}; "
            "a board does not tell the order of its moves, so give it to `analyse` or `set_up`"
        )
    _prepare(game, from_zero, format)
    return finish(reviewing.review(game, time_limit=time_limit, start=start))


def set_up(grid: Board, connect: int = STANDARD.connect, *, format: str | None = None) -> Game:
    """A game that leads to a board, given top row first. Warns of anything that was assumed."""
    if isinstance(grid, str) and not grid.strip():
        raise NotationError(say("grid.empty"))
    game, note = finish(setup.read_position(grid, Size(connect=connect), format=format))
    _tell(note, stacklevel=2)
    return game


def puzzles() -> tuple[puzzling.Puzzle, ...]:
    """The collection of puzzles, easiest first."""
    return puzzling.collection()


def daily_puzzle(day: date | None = None) -> puzzling.Puzzle:
    """The puzzle that the site shows on a day; by default, today."""
    return puzzling.daily_puzzle((day or date.today()).toordinal() - date(1970, 1, 1).toordinal())


def try_puzzle(puzzle: puzzling.Puzzle, played: Sequence[int]) -> puzzling.Judgement:
    """Judge the last of the columns played, by both sides, since the puzzle's start."""
    return finish(puzzling.judge(puzzle, played))


def handicaps(size: Size, *, book: bool = True) -> list[str]:
    """Whatever makes the solver slower than it should be. Its answers are right regardless."""
    messages = []
    if reason := solver_for(size, book=book).fallback_reason:
        messages.append(f"the search could not be compiled, and runs interpreted ({reason})")
    if book and size == STANDARD and (problem := opening_book.problem()):
        messages.append(problem)
    return messages


def _position(board: Board, from_zero: bool, format: str | None, stacklevel: int = 3) -> Position:
    if isinstance(board, str) and not (from_zero or format) and (position := plain_position(board)):
        return position
    if isinstance(board, Position):
        return board
    if isinstance(board, Game):
        return board.position
    game, note = finish(setup.read_position(board, from_zero=from_zero, format=format))
    _tell(note, stacklevel)
    return game.position


def _tell(note: str, stacklevel: int) -> None:
    if note:
        warnings.warn(note, stacklevel=stacklevel + 1)


def _prepare(board: Board, from_zero: bool, format: str | None, *, book: bool = True) -> Position:
    position = _position(board, from_zero, format, stacklevel=4)
    for message in handicaps(position.size, book=book):
        warnings.warn(message, RuntimeWarning, stacklevel=3)
    return position


def _in_time(task: Task[T], seconds: float | None) -> T:
    result = finish(task if seconds is None else within(task, seconds))
    if result is None:
        raise OutOfTimeError(f"no exact answer was found within {seconds} s")
    return result
