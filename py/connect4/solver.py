"""Exact answers about positions, from the book and the search. Everything slow is a Task."""

import atexit
import os
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from operator import index
from typing import NamedTuple

from . import book as opening_book
from .compiler.lock import building
from .engine import LARGEST_TABLE, MIB, SMALLEST_TABLE, Engine, best_engine
from .errors import Connect4Error, GameOverError
from .position import Position
from .size import STANDARD, Size
from .tasks import Task
from .wording import say

PROVEN = 10_000
"""`estimate` gives a forced result as this plus its score; see search/estimate.py."""

OTHER_BOARDS_KEPT = 3
MOST_THREADS = 256


class Progress(NamedTuple):
    """How far a search has got. The score lies from `lower` to `upper`, both included."""

    lower: int
    upper: int
    nodes: int
    """The positions searched so far, by all threads."""


def win_score(position: Position) -> int:
    """The score for winning with the very next disc."""
    return (position.size.cells + 1 - position.ply) // 2


class Solver:
    """Solves positions of one size. Its tasks share a table, and may take turns freely."""

    def __init__(
        self,
        engine: Engine,
        *,
        book: bool = True,
        threads: int = 1,
        report: Callable[[Progress], object] | None = None,
    ) -> None:
        """`report` hears of each score: after every slice, and when it is known."""
        self.engine = engine
        self.compiled = engine.compiled
        self.fallback_reason = engine.fallback_reason
        self.nodes = 0
        """How many positions it has searched."""
        self._use_book = book
        self._threads = threads if engine.compiled and sys.platform != "emscripten" else 1
        self._report = report
        self._paused_at = 0

    def forget(self) -> None:
        """Empty the table."""
        self.engine.forget()

    def score(self, position: Position, *, weak: bool = False) -> Task[int]:
        """The exact score for the side to move; or, if `weak`, just 1, 0 or -1."""
        limit = 1 if weak else position.size.cells
        return self._score_within(position, -limit, limit)

    def at_least(self, position: Position, score: int) -> Task[bool]:
        """Whether the side to move scores this or more: cheaper than finding the score."""
        return (yield from self._score_within(position, score - 1, score)) == score

    def column_score(self, position: Position, column: int, *, weak: bool = False) -> Task[int]:
        """The score of one move, for the side that makes it."""
        after = position.play(column)
        limit = 1 if weak else position.size.cells
        if after.winner is not None:
            score = min(limit, win_score(position))
            self._tell(score, score)
            return score
        return -(yield from self._score_within(after, -limit, limit, side=-1))

    def column_scores(self, position: Position, *, weak: bool = False) -> Task[list[int | None]]:
        """The score of each column; None for a full one."""
        _refuse_if_won(position)
        scores: list[int | None] = [None] * position.size.width
        for column in position.size.centre_first(position.legal_moves()):
            scores[column] = yield from self.column_score(position, column, weak=weak)
        return scores

    def best_moves(self, position: Position) -> Task[tuple[int, list[int]]]:
        """The score, and every column that keeps it."""
        score = yield from self.score(position)
        columns = position.winning_columns(position.player)
        if not columns:
            for column in position.size.centre_first(position.legal_moves()):
                if not (yield from self.at_least(position.play(column), 1 - score)):
                    columns.append(column)
        return score, sorted(columns)

    def estimate(self, position: Position, depth: int) -> Task[int]:
        """A guess at the value for the side to move, looking `depth` moves ahead."""
        _refuse_if_won(position)
        return (yield from self._estimate(position, depth, -2 * PROVEN, 2 * PROVEN))

    def _estimate(self, position: Position, depth: int, alpha: int, beta: int) -> Task[int]:
        if position.winning_columns(position.player):
            return PROVEN + win_score(position)
        value, nodes = self.engine.estimate(position.mover, position.occupied, depth, alpha, beta)
        self.nodes += nodes
        if value is not None:
            return value
        # Estimates are not remembered, so one that is too big for a slice is split by move.
        best = -2 * PROVEN
        for column in position.size.centre_first(position.legal_moves()):
            yield from self._pause_if_due()
            reply = self._estimate(position.play(column), depth - 1, -beta, -max(alpha, best))
            best = max(best, -(yield from reply))
            if best >= beta:
                break
        return best

    def _score_within(self, position: Position, lower: int, upper: int, side: int = 1) -> Task[int]:
        """The score, or the nearer of `lower` and `upper` if it lies beyond them.

        Reports are for the opponent if `side` is -1.
        """
        _refuse_if_won(position)
        known = opening_book.lookup(position) if self._use_book else None
        if known is not None:
            lower = upper = max(lower, min(known, upper))
        mover, occupied, slices = position.mover, position.occupied, 0
        while lower < upper:
            yield from self._pause_if_due()
            if slices and self._threads > 1:  # Most questions are answered before threads start.
                return (yield from self._score_together(position, lower, upper, side))
            lower, upper, nodes = self.engine.score(mover, occupied, lower, upper)
            self.nodes += nodes
            slices += 1
            self._tell(lower, upper, side)
        if not slices:
            self._tell(lower, upper, side)
        return lower

    def _score_together(self, position: Position, lower: int, upper: int, side: int) -> Task[int]:
        from .parallel import Team

        team = Team(self.engine, position.mover, position.occupied, lower, upper)
        slices = team.slices(self._threads)
        try:
            for lower, upper, nodes in slices:
                self.nodes += nodes
                self._tell(lower, upper, side)
                yield None
        finally:
            slices.close()
        return lower

    def _tell(self, lower: int, upper: int, side: int = 1) -> None:
        if self._report:
            least, most = sorted((side * lower, side * upper))
            self._report(Progress(least, most, self.nodes))

    def _pause_if_due(self) -> Task[None]:
        """Yield after a slice's worth of nodes, whether one search used them or many."""
        if self.nodes - self._paused_at >= self.engine.slice_nodes:
            self._paused_at = self.nodes
            yield None


def solver_for(size: Size = STANDARD, *, book: bool = True) -> Solver:
    """The shared solver for a size. Only a few are kept, since each has a table."""
    with building:  # Threads that start together would each make a table.
        return _standard_solver(book) if size == STANDARD else _other_solver(size)


def solver_with(
    size: Size,
    *,
    book: bool = True,
    threads: int = 1,
    memory: int | None = None,
    report: Callable[[Progress], object] | None = None,
) -> Solver:
    """A solver that counts its own nodes. Its table is the shared one, or one of `memory` MiB."""
    threads = _checked("threads", threads, 1, MOST_THREADS)
    if memory is None:
        engine = solver_for(size, book=book).engine
    else:
        memory = _checked("memory, in MiB,", memory, SMALLEST_TABLE // MIB, _most_memory() // MIB)
        with building:
            engine = _engine_with(size, memory)
    return Solver(engine, book=book and size == STANDARD, threads=threads, report=report)


def times_asked() -> int:
    """How often a solver has been asked for. A bot that makes this grow has had help."""
    return sum(sum(kept.cache_info()[:2]) for kept in (_standard_solver, _other_solver))


@cache
def _standard_solver(book: bool) -> Solver:
    return Solver(best_engine(STANDARD), book=book)


@lru_cache(OTHER_BOARDS_KEPT)
def _other_solver(size: Size) -> Solver:
    return Solver(best_engine(size), book=False)


@lru_cache(1)
def _engine_with(size: Size, memory: int) -> Engine:
    engine = best_engine(size, memory * MIB)
    if engine.compiled and engine.table_bytes < memory * MIB:
        raise Connect4Error(f"there is no room for a table of {memory} MiB: ask for less memory")
    return engine


@atexit.register
def _let_go() -> None:
    """wasmtime cannot free an engine once Python has begun to dismantle its modules."""
    for kept in (_standard_solver, _other_solver, _engine_with):
        kept.cache_clear()


def _most_memory() -> int:
    """Unix grants more than it has, and then ends the process that uses it."""
    if sys.platform in ("win32", "emscripten"):
        return LARGEST_TABLE
    return min(LARGEST_TABLE, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))


def _checked(name: str, value: int, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value <= most:
        raise Connect4Error(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return index(value)


def _refuse_if_won(position: Position) -> None:
    if position.winner is not None:
        raise GameOverError(say("rules.already-won"))
