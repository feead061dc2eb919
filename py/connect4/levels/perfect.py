"""Players who ask the solver."""

from random import Random
from typing import NamedTuple

from ..position import Position
from ..solver import solver_for
from ..tasks import Task, within
from .planner import Planner
from .player import LAST_CALL, Clock, Move

SOLVING_SHARE = 0.65
"""The share of the time spent on an exact answer, before settling for an estimate."""

BEST_GUESS = Planner(depth=64, doubt=0.5)


class Perfect:
    """Wins as fast as possible, and loses as slowly."""

    def choose(
        self, position: Position, columns: list[int], chance: Random, clock: Clock
    ) -> Task[Move]:
        """Of the best moves, the one that is hardest to answer."""
        solver = solver_for(position.size)
        solved = yield from within(solver.best_moves(position), clock.until(SOLVING_SHARE))
        if solved is None:
            return (yield from BEST_GUESS.choose(position, columns, chance, clock))
        score, best = solved
        best = [column for column in best if column in columns]
        chance.shuffle(best)
        tie_break = _hardest_to_answer(position, best, score)
        hardest = yield from within(tie_break, clock.until(LAST_CALL))
        return Move(best[0] if hardest is None else hardest, score)


class Master(NamedTuple):
    """Plans its way through the opening, and is perfect from then on."""

    planner: Planner
    opening: int
    """How many discs the opening lasts."""

    def choose(
        self, position: Position, columns: list[int], chance: Random, clock: Clock
    ) -> Task[Move]:
        """The move of whichever player is in charge."""
        player = self.planner if position.ply < self.opening else Perfect()
        return player.choose(position, columns, chance, clock)


def _hardest_to_answer(position: Position, columns: list[int], score: int) -> Task[int]:
    """Of moves that all have this score, the one that leaves the fewest good replies.

    A good reply keeps the opponent's win or draw. Between moves that are level on those, and
    when the opponent is lost anyway, it is one that keeps their exact score.
    """
    if score < 0:
        columns = yield from leaving_fewest_replies(position, columns, 1)
    return (yield from leaving_fewest_replies(position, columns, -score))[0]


def leaving_fewest_replies(position: Position, columns: list[int], target: int) -> Task[list[int]]:
    """The moves after which the fewest replies score `target` or more."""
    if len(columns) == 1:
        return columns
    counts = {}
    for column in columns:
        counts[column] = yield from _replies_scoring(position.play(column), target)
    return [column for column in columns if counts[column] == min(counts.values())]


def _replies_scoring(position: Position, target: int) -> Task[int]:
    """How many moves score `target` or more for the side to move."""
    solver, count = solver_for(position.size), 0
    for column in position.legal_moves():
        after = position.play(column)
        if after.winner is not None or not (yield from solver.at_least(after, 1 - target)):
            count += 1
        yield None
    return count
