"""Exact answers about positions, from the book and the search. Everything slow is a Task."""

import atexit
from functools import cache, lru_cache

from . import book as opening_book
from .engine import Engine, best_engine
from .errors import GameOverError
from .position import Position
from .size import STANDARD, Size
from .tasks import Task
from .wording import say

PROVEN = 10_000
"""`estimate` gives a forced result as this plus its score; see search/estimate.py."""

# A slice lasts some hundredths of a second either way.
COMPILED_SLICE_NODES = 100_000
INTERPRETED_SLICE_NODES = 400

OTHER_BOARDS_KEPT = 3


def win_score(position: Position) -> int:
    """The score for winning with the very next disc."""
    return (position.size.cells + 1 - position.ply) // 2


class Solver:
    """Solves positions of one size. Its tasks share a table, and may take turns freely."""

    def __init__(self, engine: Engine, *, book: bool = True) -> None:
        self.compiled = engine.compiled
        self.fallback_reason = engine.fallback_reason
        self.nodes = 0
        """How many positions it has searched."""
        self._search = engine.exports
        self._use_book = book
        self._slice_nodes = COMPILED_SLICE_NODES if engine.compiled else INTERPRETED_SLICE_NODES
        self._nodes_per_age = 4 * engine.table_bytes
        self._aged_at = self._paused_at = 0

    def forget(self) -> None:
        """Empty the table."""
        self._search["forget_all"]()
        self._aged_at = self.nodes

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
        if after.winner is not None:
            return 1 if weak else win_score(position)
        return -(yield from self.score(after, weak=weak))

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
        value = self._slice("estimate", position, depth, alpha, beta)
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

    def _score_within(self, position: Position, lower: int, upper: int) -> Task[int]:
        """The score, or the nearer of `lower` and `upper` if it lies beyond them."""
        _refuse_if_won(position)
        score = opening_book.lookup(position) if self._use_book else None
        if position.winning_columns(position.player):
            score = win_score(position)
        while score is None:
            yield from self._pause_if_due()
            score = self._slice("score", position, lower, upper)
        return max(lower, min(score, upper))

    def _pause_if_due(self) -> Task[None]:
        """Yield after a slice's worth of nodes, whether one search used them or many."""
        if self.nodes - self._paused_at >= self._slice_nodes:
            self._paused_at = self.nodes
            yield None

    def _slice(self, function: str, position: Position, *arguments: int) -> int | None:
        """Search for one slice; None if that was not enough."""
        if self.nodes - self._aged_at > self._nodes_per_age:
            self._search["age_entries"]()
            self._aged_at = self.nodes
        nodes = self._slice_nodes
        result = self._search[function](nodes, position.mover, position.occupied, *arguments)
        left = self._search["fuel_left"]()
        self.nodes += nodes - left
        return result if left >= 0 else None


def solver_for(size: Size = STANDARD, *, book: bool = True) -> Solver:
    """The shared solver for a size. Only a few are kept, since each has a table."""
    return _standard_solver(book) if size == STANDARD else _other_solver(size)


@cache
def _standard_solver(book: bool) -> Solver:
    return Solver(best_engine(STANDARD), book=book)


@lru_cache(OTHER_BOARDS_KEPT)
def _other_solver(size: Size) -> Solver:
    return Solver(best_engine(size), book=False)


@atexit.register
def _let_go() -> None:
    """wasmtime cannot free an engine once Python has begun to dismantle its modules."""
    _standard_solver.cache_clear()
    _other_solver.cache_clear()


def _refuse_if_won(position: Position) -> None:
    if position.winner is not None:
        raise GameOverError(say("rules.already-won"))
