"""What each column leads to, where the threats are, and how perfect play would go on."""

from collections import deque
from typing import Literal, NamedTuple

from ..levels.perfect import likeliest_first
from ..position import Position
from ..solver import solver_for
from ..tasks import Task, within
from .verdict import Verdict, verdict


class Analysis(NamedTuple):
    """What is known of each column so far."""

    verdicts: tuple[Verdict | None, ...]
    """None for a column that is full, or pending."""
    pending: tuple[int, ...]
    best: tuple[int, ...]
    """Empty until no pending column can be better."""


class Threat(NamedTuple):
    """An empty cell that would complete a line."""

    player: int
    column: int
    row: int
    parity: Literal["odd", "even"]
    """Of its row, counting the bottom one as the first."""
    playable: bool


def analyse(position: Position, *, time_limit: float | None = None) -> Task[Analysis]:
    """Solve every column, yielding an Analysis as each answer arrives."""
    scores: dict[int, int] = {}
    yield from within(_solve_columns(position, scores), time_limit)
    return _analysis(position, scores)


def threats(position: Position) -> list[Threat]:
    """The threats of both sides."""
    return [
        Threat(player, column, row, "even" if row % 2 else "odd", row == position.height(column))
        for player in (0, 1)
        for column, row in position.size.cells_in(position.threats(player))
    ]


def best_line(position: Position, *, time_limit: float | None = None) -> Task[list[int]]:
    """Perfect play by both sides to the end, or as much of it as there is time to prove."""
    line: list[int] = []
    yield from within(_extend(line, position), time_limit)
    return line


def move_scoring(position: Position, score: int) -> Task[int]:
    """A best move, given the position's exact score."""
    if wins := position.winning_columns(position.player):
        return wins[0]
    # When every move loses at once, a person would still block one of the threats.
    columns = position.winning_columns(1 - position.player) or position.legal_moves()
    *others, last = likeliest_first(position, columns)
    for column in others:
        if not (yield from solver_for(position.size).at_least(position.play(column), 1 - score)):
            return column
    return last


def _extend(line: list[int], position: Position) -> Task[None]:
    if position.is_over:
        return
    score = yield from solver_for(position.size).score(position)
    while not position.is_over:
        line.append((yield from move_scoring(position, score)))
        position, score = position.play(line[-1]), -score
        yield None


def _solve_columns(position: Position, scores: dict[int, int]) -> Task[None]:
    """The columns take turns, so that a hard one does not keep back the easy ones."""
    solver = solver_for(position.size)
    columns = position.size.centre_first(position.legal_moves())
    turns = deque((column, solver.column_score(position, column)) for column in columns)
    while turns:
        column, task = turns.popleft()
        try:
            next(task)
        except StopIteration as done:
            scores[column] = done.value
            yield _analysis(position, scores)
        else:
            turns.append((column, task))
            yield None


def _analysis(position: Position, scores: dict[int, int]) -> Analysis:
    pending = tuple(column for column in position.legal_moves() if column not in scores)
    verdicts = tuple(
        verdict(position, scores[column]) if column in scores else None
        for column in range(position.size.width)
    )
    top = None if pending else max(scores.values(), default=None)
    return Analysis(verdicts, pending, tuple(c for c in sorted(scores) if scores[c] == top))
