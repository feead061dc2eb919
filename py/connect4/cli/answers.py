"""Turns a line of input to `connect4 solve` into its answer."""

import argparse
from collections.abc import Callable
from threading import Event
from typing import NamedTuple

from ..errors import Connect4Error
from ..notation import format_moves
from ..position import Position
from ..size import Size
from ..solver import Progress, Solver, solver_with
from ..tasks import Task, finish, within
from .scored_line import FULL_COLUMN, Entry

_OUTCOMES = {1: "a win", 0: "a draw", -1: "a loss"}


class Answer(NamedTuple):
    """What to print for a line, on standard output and on standard error."""

    text: str | None = None
    problem: str | None = None
    note: str = ""


class Answerer:
    """Answers lines, from any number of threads: the compiled search runs outside the GIL."""

    def __init__(self, options: argparse.Namespace, size: Size) -> None:
        self._options = options
        self._size = size
        self._stopped = Event()
        self._solver(None)  # A table that cannot be had is refused before any line is read.

    def stop(self) -> None:
        """End every search after its current slice."""
        self._stopped.set()

    def answer(self, entry: Entry, report: Callable[[Progress], object]) -> Answer:
        """Solve a position, and check any scores that it carries."""
        if (game := entry.game) is None:
            return Answer(problem=entry.problem, note=entry.note)
        expected = list(entry.scores)
        try:
            scores = self._solve(game.position, self._solver(report), each_column=len(expected) > 1)
        except Connect4Error as error:
            return Answer(problem=str(error), note=entry.note)
        if scores is None:
            problem = f"no exact answer within {self._options.time_limit:g} s"
            return Answer(problem=problem, note=entry.note)
        shown = scores if self._options.analyse else [_best(scores)]
        moves = format_moves(game.moves, game.size, from_zero=self._options.from_zero)
        mismatch = self._mismatch(expected, scores, len(game.moves))
        label, found = entry.grid.outcome if entry.grid else None, _sign(_best(scores))
        if label is not None and label != found:
            mismatch = (
                f"the label means {_OUTCOMES[label]} for the side to move, "
                f"but it is {_OUTCOMES[found]}"
            )
        return Answer(f"{moves} {_spaced(shown)}", mismatch, entry.note)

    def _solver(self, report: Callable[[Progress], object] | None) -> Solver:
        book, threads, memory = (
            not self._options.no_book,
            self._options.threads,
            self._options.memory,
        )
        return solver_with(self._size, book=book, threads=threads, memory=memory, report=report)

    def _solve(self, position: Position, solver: Solver, *, each_column: bool) -> list[int] | None:
        task = self._scores(solver, position, each_column or self._options.analyse)
        return finish(self._until_stopped(within(task, self._options.time_limit)))

    def _scores(self, solver: Solver, position: Position, each_column: bool) -> Task[list[int]]:
        if not each_column:
            return [(yield from solver.score(position, weak=self._options.weak))]
        scores = yield from solver.column_scores(position, weak=self._options.weak)
        return [FULL_COLUMN if score is None else score for score in scores]

    def _until_stopped(self, task: Task[list[int] | None]) -> Task[list[int] | None]:
        try:
            while not self._stopped.is_set():
                yield next(task)
        except StopIteration as done:
            scores: list[int] | None = done.value
            return scores
        task.close()
        return None

    def _mismatch(self, expected: list[int], scores: list[int], moves: int) -> str | None:
        found = [_best(scores)] if len(expected) == 1 else scores
        wanted = expected
        if self._options.weak:
            wanted = [s if s == FULL_COLUMN else _sign(s) for s in expected]
        if not expected or wanted == found:
            return None
        message = f"the line gives the score {_spaced(expected)}, but it is {_spaced(found)}"
        if moves <= 2 and len(expected) == 1 and expected[0] > 0:
            message += " (if that is a move and not a score, leave out the space before it)"
        return message


def _best(scores: list[int]) -> int:
    """A position scores as its best column does; a full board is a draw."""
    return max((score for score in scores if score != FULL_COLUMN), default=0)


def _sign(score: int) -> int:
    return (score > 0) - (score < 0)


def _spaced(scores: list[int]) -> str:
    return " ".join(map(str, scores))
