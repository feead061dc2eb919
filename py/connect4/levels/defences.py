"""Other ways for Perfect to begin a lost game, so that beating it once is no recipe.

A defence is its first two replies to the winning first move, whichever way round the board is.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product
from random import Random

from ..position import Position
from ..size import STANDARD
from ..solver import solver_for
from ..tasks import Task
from .perfect import hardest_to_answer

Defence = tuple[int, int]

CENTRE = STANDARD.width // 2


def _defence(first: int, second: int) -> Defence:
    return min((first, second), (2 * CENTRE - first, 2 * CENTRE - second))


DEFENCES = sorted({_defence(*replies) for replies in product(range(STANDARD.width), repeat=2)})


def defence_in(columns: Sequence[int]) -> Defence | None:
    """That of a game on the standard board, if it has got so far."""
    return _defence(columns[1], columns[3]) if columns[3:] and columns[0] == CENTRE else None


def fresh_reply(columns: Sequence[int], beaten: Collection[Defence], seed: int) -> Task[int | None]:
    """The toughest reply towards a defence that is not beaten; any, once they all are.

    None leaves the move to Perfect: later on, and wherever it has a draw or a win to keep.
    """
    position, solver = Position.from_moves(columns), solver_for()
    if not beaten or len(columns) not in (1, 3) or (yield from solver.at_least(position, 0)):
        return None
    fresh = [defence for defence in DEFENCES if defence not in beaten]
    chance = Random(f"{seed} {len(columns)}")
    if not fresh:
        return chance.choice(position.legal_moves())
    if len(columns) == 1:
        # Every first reply comes round once before any comes again.
        wins = Counter(first for first, _ in beaten)
        fewest = min(wins[first] for first, _ in fresh)
        firsts = {first for first, _ in fresh if wins[first] == fewest}
        allowed = [c for c in position.legal_moves() if min(c, 2 * CENTRE - c) in firsts]
    else:
        allowed = [c for c in position.legal_moves() if _defence(columns[1], c) in fresh]
    if not allowed:
        return None
    scores = {}
    for column in allowed:
        scores[column] = yield from solver.column_score(position, column)
    best = max(scores.values())
    longest = [column for column in allowed if scores[column] == best]
    return chance.choice((yield from hardest_to_answer(position, longest, best)))
