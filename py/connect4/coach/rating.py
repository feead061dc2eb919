"""A player's puzzle rating, on Elo's scale, and the puzzle that fits it."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from .puzzles import DEFENCE, PLAN, WIN, Puzzle, collection, practice_puzzles

START = 600
SPANS = {WIN: (600, 2200), DEFENCE: (800, 1500), PLAN: (1300, 1900)}
"""The ratings of each kind's easiest and hardest puzzle. The rest are evenly between."""

STEP = 100
"""The most that one puzzle can change a rating. A newcomer soon finds their place."""

COMFORT = 100
"""A puzzle this far below the player's rating is solved about two times in three."""


@cache
def ratings() -> dict[str, int]:
    """Of every numbered puzzle, by its id."""
    found = {}
    for kind, (least, most) in SPANS.items():
        ranked = [each for each in (*collection(), *practice_puzzles()) if each.kind == kind]
        for rank, puzzle in enumerate(ranked):
            found[puzzle.id] = least + (most - least) * rank // (len(ranked) - 1)
    return found


def rating_after(first_tries: Iterable[tuple[str, bool]]) -> int:
    """From each puzzle's id, and whether it was solved at the first try, oldest first."""
    rating = float(START)
    for name, is_solved in first_tries:
        if name in ratings():
            expected = 1 / (1 + 10 ** ((ratings()[name] - rating) / 400))
            rating = max(START, rating + STEP * (is_solved - expected))
    return round(rating)


def fitting(puzzles: Sequence[Puzzle], rating: int, *passed_over: Collection[str]) -> Puzzle:
    """The one nearest to the player. Each set of ids is left out, unless that leaves none."""
    for ids in passed_over:
        puzzles = [puzzle for puzzle in puzzles if puzzle.id not in ids] or puzzles
    return min(puzzles, key=lambda puzzle: abs(ratings()[puzzle.id] - rating + COMFORT))
