"""Players who ask the solver."""

from random import Random
from typing import NamedTuple

from .. import book
from ..position import Position
from ..size import STANDARD
from ..solver import solver_for
from ..tasks import Task, within
from .planner import Planner
from .player import LAST_CALL, Clock, Move

# The share of the time spent on an exact answer, before settling for an estimate. The standard
# board nearly always has one in reach; on a bigger one, the estimate needs its time.
STANDARD_SOLVING_SHARE = 0.75
OTHER_SOLVING_SHARE = 0.4

BEST_GUESS = Planner(depth=64, doubt=0.5)


class Perfect:
    """Wins as fast as possible, and loses as slowly."""

    def choose(
        self, position: Position, columns: list[int], chance: Random, clock: Clock
    ) -> Task[Move]:
        """The best move that there is time to prove, else the best guess."""
        share = STANDARD_SOLVING_SHARE if position.size == STANDARD else OTHER_SOLVING_SHARE
        proven: list[Move] = []
        yield from within(_prove_best(position, columns, proven), clock.until(share))
        if not proven:
            return (yield from BEST_GUESS.choose(position, columns, chance, clock))
        chance.shuffle(proven)
        columns, score = [move.column for move in proven], proven[0].score or 0
        choosing = hardest_to_answer(position, columns, score)
        hardest = yield from within(choosing, clock.until(LAST_CALL))
        return Move((hardest or columns)[0], score)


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


def perfect_replies(position: Position) -> Task[list[int]]:
    """Every move that Perfect may make, given time, where it has no win at once."""
    score, best = yield from solver_for(position.size).best_moves(position)
    blocks = position.winning_columns(1 - position.player)
    return (yield from hardest_to_answer(position, blocks or best, score))


def likeliest_first(position: Position, columns: list[int]) -> list[int]:
    """The order in which to look for a best move: those that the book follows, then the centre."""
    central = position.size.centre_first(columns)
    return sorted(central, key=lambda column: book.lookup(position.play(column)) is None)


def _prove_best(position: Position, columns: list[int], proven: list[Move]) -> Task[None]:
    """Add each best move to `proven` as soon as it is known, since time may run out."""
    solver = solver_for(position.size)
    score = yield from solver.score(position)
    columns = likeliest_first(position, columns)
    for column in columns:
        is_the_one_left = column == columns[-1] and not proven
        if is_the_one_left or not (yield from solver.at_least(position.play(column), 1 - score)):
            proven.append(Move(column, score))


def hardest_to_answer(position: Position, columns: list[int], score: int) -> Task[list[int]]:
    """Of moves that all have this score, those that leave the fewest good replies.

    A good reply keeps the opponent's win or draw. Between moves that are level on those, and
    when the opponent is lost anyway, it is one that keeps their exact score.
    """
    if score < 0:
        columns = yield from leaving_fewest_replies(position, columns, 1)
    return (yield from leaving_fewest_replies(position, columns, -score))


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
