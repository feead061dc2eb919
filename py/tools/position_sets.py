"""Sets of scored positions: files like those of Pascal Pons's benchmark, or seeded look-alikes."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from connect4.position import Position
from connect4.size import STANDARD
from connect4.solver import solver_for
from connect4.tasks import finish

from .environment import ToolError
from .seeded import random_moves


class Scored(NamedTuple):
    """A game so far, and the score for the side to move."""

    moves: list[int]
    score: int


# For each set: the moves played, and the moves that perfect play has still to go.
SETS = {
    "end-easy": (range(29, 40), range(14)),
    "middle-easy": (range(15, 29), range(14)),
    "middle-medium": (range(15, 29), range(14, 28)),
    "begin-easy": (range(4, 15), range(14)),
    "begin-medium": (range(4, 15), range(14, 28)),
    "begin-hard": (range(2, 9), range(28, 43)),
}


def read_set(path: Path) -> list[Scored]:
    """A file of lines like `4453 -2`, with columns counted from 1."""
    try:
        lines = [line.split() for line in path.read_text().splitlines() if line.strip()]
        return [Scored([int(digit) - 1 for digit in moves], int(score)) for moves, score in lines]
    except (OSError, ValueError) as error:
        raise ToolError(f"cannot read {path} as lines of `<moves> <score>`: {error}") from None


def seeded_set(name: str, count: int) -> list[Scored]:
    """Positions of the same stage and length as the set of that name."""
    plies, lengths = SETS[name]
    random = Random(name)
    found: list[Scored] = []
    while len(found) < count:
        moves = random_moves(random, random.choice(plies))
        score = finish(solver_for().score(Position.from_moves(moves)))
        if STANDARD.cells - len(moves) - 2 * max(abs(score) - 1, 0) in lengths:
            found.append(Scored(moves, score))
    return found
