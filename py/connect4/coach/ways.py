"""The way to a plan: best play by both sides, up to a position in which the mover has one.

Unlike the plan at its end, a way is no proof. It is one line, and the defence may choose another.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..position import Position
from ..solver import solver_for
from ..tasks import Task
from .analysis import best_line
from .plans import Plan, find_plan

LONGEST_WAY = 8


class Way(NamedTuple):
    line: tuple[int, ...]
    plan: Plan

    def moves_kept(self, played: Sequence[int]) -> int:
        """How many of the moves played since its start keep to the line, and then to the plan."""
        position = self.plan.start
        for count, column in enumerate(played):
            if count < len(self.line):
                if column != self.line[count]:
                    return count
                continue
            if position.player == self.plan.start.player and column not in self.plan.choices(
                position
            ):
                return count
            position = position.play(column)
        return len(played)


def find_way(
    position: Position, score: int, *, breadth: int, skip_first: bool = False
) -> Task[Way | None]:
    """For the side to move, whose exact score is 0 or more. `breadth` lines are tried abreast."""
    outcome = "win" if score > 0 else "draw"
    lines: dict[Position, tuple[int, ...]] = {position: ()}
    for depth in range(0, LONGEST_WAY + 1, 2):
        for end, line in lines.items() if depth or not skip_first else ():
            if plan := (yield from find_plan(end, outcome=outcome)):
                return Way(line, plan)
        if depth < LONGEST_WAY:
            lines = yield from _extend(lines, score, breadth)
            lines = yield from _extend(lines, -score, breadth)
    return None


def refutation(position: Position) -> Task[tuple[list[int], Plan | None]]:
    """How the side to move, who is not lost, punishes the last move: the moves to play out.

    They run to the end of the game, or else to the start of a rule that settles it.
    """
    line = yield from best_line(position)
    is_won = yield from solver_for(position.size).at_least(position, 1)
    for count, column in enumerate(line):
        if count % 2 == 0:
            plan = yield from find_plan(
                position, columns=[column], outcome="win" if is_won else "draw"
            )
            if plan and plan.kind != "chain":
                return [*line[:count], *plan.opening], plan
        position = position.play(column)
    return line, None


def _extend(
    lines: dict[Position, tuple[int, ...]], score: int, breadth: int
) -> Task[dict[Position, tuple[int, ...]]]:
    """Each line one best move longer. Those that make a threat come nearer to a plan."""
    longer: dict[Position, tuple[int, ...]] = {}
    for end, line in lines.items():
        solver = solver_for(end.size)
        children = {column: end.play(column) for column in end.size.centre_first(end.legal_moves())}
        for column in sorted(children, key=lambda c: -children[c].threats(end.player).bit_count()):
            after = children[column]
            if len(longer) == breadth:
                return longer
            if not after.is_over and not (yield from solver.at_least(after, 1 - score)):
                longer[after] = (*line, column)
    return longer


def columns_in_words(line: Sequence[int]) -> str:
    """A line of play: "4, 4, 5, 3"."""
    return ", ".join(str(column + 1) for column in line)
