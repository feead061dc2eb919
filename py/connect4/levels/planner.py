"""A player who searches a fixed number of moves ahead, and judges what it finds there."""

from random import Random
from typing import NamedTuple

from ..position import Position
from ..solver import PROVEN, solver_for
from ..tasks import Task, finish, within
from .player import LAST_CALL, Clock, Move, favourite


class Planner(NamedTuple):
    """Its mistakes lie beyond its horizon."""

    depth: int
    """How many moves it searches after its own."""
    doubt: float

    def choose(
        self, position: Position, columns: list[int], chance: Random, clock: Clock
    ) -> Task[Move]:
        """Look deeper and deeper, so that there is an answer whenever time runs out."""
        if len(columns) == 1:
            return Move(columns[0])
        values = finish(_values(position, columns, 0))
        deepest = min(self.depth, position.size.cells - position.ply)
        # Two at a time: a search that ends on a side's own move flatters that side.
        for depth in reversed(range(deepest, 0, -2)):
            deeper = yield from within(_values(position, columns, depth), clock.until(LAST_CALL))
            if deeper is None:
                break
            values = deeper
            if max(values.values()) > PROVEN:
                break
        # There is no doubt about a forced result: the fastest win, or the slowest loss.
        doubt = 0 if abs(max(values.values())) > PROVEN else self.doubt
        return Move(favourite(values, doubt, chance))


def _values(position: Position, columns: list[int], depth: int) -> Task[dict[int, int]]:
    solver, values = solver_for(position.size), {}
    for column in columns:
        values[column] = -(yield from solver.estimate(position.play(column), depth))
        yield None
    return values
