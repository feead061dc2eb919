"""Race and grade bots. A bot is any function from a Position to a column, counted from 0.

referee.py        asks for a move, and judges it
entrants.py       functions and levels as bots; kaggle.py, Kaggle's agents
process.py        a file as a bot: loading.py finds it there, and child.py keeps it apart
match.py          two bots; round_robin.py, roster.py and standings.py, many
grading.py        the solver's marks for the positions of exam.py; refutation.py, a way to win
data.py           solved positions to learn from
environments.py   the other way round: bots in PettingZoo and on Kaggle
"""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..position import Position
from ..size import STANDARD, Size
from ..tasks import finish
from .data import Dataset, as_arrays, numpy, solved_rows
from .entrants import Entrant, as_bot, by_value, facts_of, is_file
from .environments import as_agent
from .exam import POSITIONS, Exam
from .grading import Grade, examine
from .match import GAMES, MatchResult, race
from .process import enter
from .referee import BotError
from .refutation import SECONDS, Refutation, find_refutation
from .roster import named
from .round_robin import GAMES_A_PAIR, RoundRobin
from .standings import Tournament

__all__ = ["as_agent", "dataset", "grade", "play_match", "refute", "tournament"]


def play_match(
    bot: Entrant,
    opponent: Entrant,
    games: int = GAMES,
    seed: int = 0,
    *,
    size: Size = STANDARD,
    time_limit: float | None = None,
) -> MatchResult:
    """Play each opening from both sides. `time_limit` is for each move of a file's bot."""
    with _entered(bot, time_limit, seed) as one, _entered(opponent, time_limit, seed) as other:
        return finish(race(one, other, games, seed, size))


def grade(
    bot: Entrant | None = None,
    positions: int | Iterable[Any] = POSITIONS,
    seed: int = 0,
    *,
    value: Callable[[Position], Any] | None = None,
    time_limit: float | None = None,
) -> Grade:
    """How often a bot's move keeps the win or the draw that perfect play would.

    In place of a bot, `value` may say how good a position is for the side to move.
    """
    entrant = by_value(value) if value else bot
    if entrant is None or (value and bot is not None):
        raise BotError("grade takes either a bot or a `value` function")
    exam = Exam(positions.moves if isinstance(positions, Dataset) else positions, seed)
    with _entered(entrant, time_limit, seed) as entered:
        result = finish(examine(as_bot(entered, seed), exam))
        if is_file(entrant):
            result.refutation = result.refute()  # While its process lasts.
    return result


def refute(bot: Entrant, time_limit: float | None = SECONDS, seed: int = 0) -> Refutation | None:
    """A short game that the bot loses, if one is found within so many seconds."""
    with _entered(bot, None, seed) as entered:
        return finish(find_refutation(as_bot(entered, seed), time_limit))


def tournament(
    entrants: Iterable[Entrant] | Mapping[str, Entrant] | Entrant,
    games: int = GAMES_A_PAIR,
    seed: int = 0,
    *,
    size: Size = STANDARD,
    positions: int = POSITIONS,
    time_limit: float | None = None,
    progress: bool = True,
) -> Tournament:
    """Grade bots, files, the files in folders and levels, and play each against every other."""
    round_robin = RoundRobin(named(entrants), games, seed, size, Exam(positions, seed))
    return round_robin.play(time_limit, progress=progress)


def dataset(count: int, seed: int = 0, *, progress: bool = True) -> Dataset:
    """Distinct positions with the exact score of each column, as NumPy arrays."""
    numpy()  # If it is missing, say so before the work.
    return as_arrays(list(solved_rows(count, seed, progress=progress)))


@contextmanager
def _entered(entrant: Entrant, time_limit: float | None, seed: int) -> Iterator[Entrant]:
    with enter(entrant, time_limit, seed) as entered:
        yield entered
    for warning in facts_of(entered).warnings:
        warnings.warn(warning, stacklevel=4)
