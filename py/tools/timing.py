"""Timed questions to the solver. They run alike on the desktop and in the browser's worker."""

from functools import cache
from time import perf_counter

from connect4.engine import interpreted_engine
from connect4.levels import PERFECT, choose_move
from connect4.position import Position
from connect4.size import STANDARD
from connect4.solver import Solver, solver_for
from connect4.tasks import finish

Timing = tuple[float, int, int]
"""Seconds, nodes and the score."""


def time_compiled(moves: list[int]) -> Timing:
    """Solve a position with no book, from an empty table."""
    solver = solver_for(book=False)
    if not solver.compiled:
        raise RuntimeError(f"the search did not compile: {solver.fallback_reason}")
    return _time_score(solver, moves)


def time_interpreted(moves: list[int]) -> Timing:
    """The same, run by Python."""
    return _time_score(_interpreted_solver(), moves)


def time_analysis(moves: list[int]) -> list[float]:
    """Seconds to score all columns, with the book, at each position of a game in turn."""
    solver_for().forget()
    seconds = []
    for ply in range(len(moves)):
        position, started = Position.from_moves(moves[:ply]), perf_counter()
        finish(solver_for().column_scores(position))
        seconds.append(perf_counter() - started)
    return seconds


def time_replies(moves: list[int], player: int) -> list[tuple[float, bool]]:
    """At each turn of one player in a game: Perfect's seconds, and whether its move is proven."""
    solver_for().forget()
    replies = []
    for ply in range(player, len(moves), 2):
        position, started = Position.from_moves(moves[:ply]), perf_counter()
        move = finish(choose_move(position, PERFECT, seed=0))
        replies.append((perf_counter() - started, move.exact))
    return replies


def _time_score(solver: Solver, moves: list[int]) -> Timing:
    position = Position.from_moves(moves)
    solver.forget()
    nodes, started = solver.nodes, perf_counter()
    score = finish(solver.score(position))
    return perf_counter() - started, solver.nodes - nodes, score


@cache
def _interpreted_solver() -> Solver:
    return Solver(interpreted_engine(STANDARD), book=False)
