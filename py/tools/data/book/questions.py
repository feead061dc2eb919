"""What a worker process is asked about a position. Nothing here reads a book."""

from collections.abc import Callable
from functools import cache

from connect4.book import book_key
from connect4.engine import MIB, compiled_engine
from connect4.position import Position
from connect4.size import STANDARD
from connect4.solver import Solver
from connect4.tasks import finish

from .journal import Finding

Question = Callable[[Position, int], Finding]
"""Takes a position, and the memory that a worker may use."""

WORTH_STORING = 150_000
"""Nodes. A browser searches this many in about a fiftieth of a second."""
PLAYERS_TABLE = 32 * MIB


def score(position: Position, memory: int) -> Finding:
    """Its score, with a big table that is never emptied: neighbours share much of their work."""
    solver = _solver(memory)
    before = solver.nodes
    entry = book_key(position), finish(solver.score(position))
    return Finding(score.__name__, entry[0], solver.nodes - before, [], [entry])


def best_moves(position: Position, memory: int) -> Finding:
    """What Perfect has to know, and what finding it would cost a player with an empty table."""
    solver = _solver(min(memory, PLAYERS_TABLE))
    solver.forget()
    before = solver.nodes
    value, columns = finish(solver.best_moves(position))
    nodes, key = solver.nodes - before, book_key(position)
    entries = [(key, value), *((book_key(position.play(column)), -value) for column in columns)]
    return Finding(best_moves.__name__, key, nodes, columns, entries * (nodes >= WORTH_STORING))


def score_if_costly(position: Position, memory: int) -> Finding:
    """Its score, kept only if a player with an empty table would have to wait for it."""
    solver = _solver(min(memory, PLAYERS_TABLE))
    solver.forget()
    before = solver.nodes
    value = finish(solver.score(position))
    nodes, key = solver.nodes - before, book_key(position)
    entries = [(key, value)] * (nodes >= WORTH_STORING)
    return Finding(score_if_costly.__name__, key, nodes, [], entries)


def every_column(position: Position, memory: int) -> Finding:
    """What analysis has to know: the score after each move, stored where it is costly."""
    solver = _solver(min(memory, PLAYERS_TABLE))
    solver.forget()
    entries, start = [], solver.nodes
    for column in STANDARD.centre_first(position.legal_moves()):
        before = solver.nodes
        value = finish(solver.column_score(position, column))
        if solver.nodes - before >= WORTH_STORING:
            entries.append((book_key(position.play(column)), -value))
    return Finding(every_column.__name__, book_key(position), solver.nodes - start, [], entries)


@cache
def _solver(table_bytes: int) -> Solver:
    # Many searches share this table, and among them mirror images do meet later on.
    return Solver(compiled_engine(STANDARD, table_bytes, LAST_MIRRORED_PLY=23), book=False)
