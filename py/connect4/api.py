"""The library's questions, as plain functions. Columns count from 0, except in text.

Inside the package slow work is a Task; here each one is run to its end.
"""

import warnings
from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from . import book as opening_book
from .coach import analysis, hints, plans, setup
from .coach import puzzles as puzzling
from .coach import review as reviewing
from .coach.grid import parse_grid
from .errors import OutOfTimeError
from .game import Game
from .levels import PERFECT, REPLY_SECONDS, Move, choose_move, find_level
from .notation import parse_game
from .position import Position
from .size import STANDARD, Size
from .solver import solver_for
from .tasks import Task, finish, within

T = TypeVar("T")

Board = Position | Game | str
"""Text is a game on the standard board, in any notation that `parse_game` reads."""


def solve(
    board: Board = "", *, weak: bool = False, book: bool = True, time_limit: float | None = None
) -> int:
    """The exact score for the side to move; if `weak`, just 1, 0 or -1."""
    position = _prepare(board, book=book)
    return _in_time(solver_for(position.size, book=book).score(position, weak=weak), time_limit)


def analyse(
    board: Board = "", *, weak: bool = False, book: bool = True, time_limit: float | None = None
) -> list[int | None]:
    """The exact score of each column, for the side to move; None for a full one."""
    position = _prepare(board, book=book)
    solver = solver_for(position.size, book=book)
    return _in_time(solver.column_scores(position, weak=weak), time_limit)


def best_move(
    board: Board = "",
    level: int | str = PERFECT.name,
    *,
    seed: int | None = None,
    time_limit: float | None = REPLY_SECONDS,
) -> Move:
    """The move of a level. There always is one in time; `.exact` tells whether it is proven."""
    return finish(choose_move(_prepare(board), find_level(level), seed=seed, time_limit=time_limit))


def principal_variation(board: Board = "", *, time_limit: float | None = None) -> list[int]:
    """The columns of perfect play by both sides, to the end of the game."""
    return _in_time(analysis.best_line(_prepare(board)), time_limit)


def hint(board: Board = "", *, time_limit: float | None = hints.HINT_SECONDS) -> hints.Hint:
    """A best move, with a reason in words."""
    return finish(hints.hint(_prepare(board), time_limit=time_limit))


def plan(board: Board = "") -> plans.Plan | None:
    """A rule by which the side to move wins, or at least draws, against every defence."""
    return finish(plans.find_plan(_position(board)))


def threats(board: Board) -> list[analysis.Threat]:
    """The empty cells that would complete a line, for both sides."""
    return analysis.threats(_position(board))


def review(
    game: Game | str, *, time_limit: float | None = None, start: int = 0
) -> reviewing.Review:
    """The moves after the first `start`, graded. Those that there is no time for are "unknown"."""
    if isinstance(game, str):
        game = parse_game(game)
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, or text such as '4453', not {type(game).__name__}")
    _prepare(game)
    return finish(reviewing.review(game, time_limit=time_limit, start=start))


def set_up(grid: str, connect: int = STANDARD.connect) -> Game:
    """A game that leads to a board drawn as text, top row first."""
    game, note = finish(setup.set_up(parse_grid(grid), connect))
    if note:
        warnings.warn(note, stacklevel=2)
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


def _position(board: Board) -> Position:
    if isinstance(board, str):
        return parse_game(board).position
    if isinstance(board, Game):
        return board.position
    if isinstance(board, Position):
        return board
    raise TypeError(
        f"expected a Position, a Game, or text such as '4453', not {type(board).__name__}"
    )


def _prepare(board: Board, *, book: bool = True) -> Position:
    position = _position(board)
    for message in handicaps(position.size, book=book):
        warnings.warn(message, RuntimeWarning, stacklevel=3)
    return position


def _in_time(task: Task[T], seconds: float | None) -> T:
    result = finish(within(task, seconds))
    if result is None:
        raise OutOfTimeError(f"no exact answer was found within {seconds} s")
    return result
