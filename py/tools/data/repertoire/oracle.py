"""What the solver and the coach say of a position, kept on disk so that a run can be resumed.

Every position is `upright`, so that mirror images are asked about once.
"""

import json
import sqlite3
from collections.abc import Callable
from functools import cache, wraps
from typing import TypeVar

import connect4
from connect4.coach.plans import find_plan
from connect4.coach.repertoire import upright
from connect4.levels.perfect import perfect_replies
from connect4.position import Position
from connect4.tasks import finish

from ...environment import ROOT
from .learner import wins_from

T = TypeVar("T")

CACHE = ROOT / ".cache" / "repertoire.sqlite"
FORGETFUL_GAMES = 8


@cache
def _answers() -> sqlite3.Connection:
    CACHE.parent.mkdir(exist_ok=True)
    database = sqlite3.connect(CACHE, isolation_level=None)
    database.execute("pragma synchronous = off")
    database.execute("create table if not exists answers (question primary key, answer)")
    return database


def _kept(ask: Callable[[Position], T]) -> Callable[[Position], T]:
    @wraps(ask)
    def recall(position: Position) -> T:
        question = f"{ask.__name__} {position.key}"
        query = "select answer from answers where question = ?"
        if row := _answers().execute(query, [question]).fetchone():
            answer: T = json.loads(row[0])
        else:
            answer = ask(position)
            _answers().execute("insert into answers values (?, ?)", [question, json.dumps(answer)])
        return answer

    return cache(recall)


@_kept
def scores(position: Position) -> list[int | None]:
    return connect4.analyse(position)


@cache
def winning_moves(position: Position) -> list[int]:
    """The fastest first."""
    known = [score or 0 for score in scores(position)]
    columns = position.size.centre_first(position.legal_moves())
    return sorted((c for c in columns if known[c] > 0), key=lambda column: -known[column])


@_kept
def has_plan(position: Position) -> bool:
    """Whether `connect4.plan` wins, also in a mirror. Trying the winning moves alone is quicker."""
    return bool(
        finish(find_plan(position, columns=winning_moves(position), outcome="win"))
    ) and all(finish(find_plan(each, outcome="win")) for each in (position, position.mirrored()))


@_kept
def replies(position: Position) -> list[int]:
    return finish(perfect_replies(position))


@cache
def answered(position: Position, column: int) -> tuple[Position, ...]:
    """Where a move may lead, once Perfect has replied."""
    after = upright(position.play(column))
    return tuple(dict.fromkeys(upright(after.play(reply)) for reply in replies(after)))


@_kept
def forgiveness(position: Position) -> float:
    """How often someone who forgets the plan here, and plays on like Hard, still beats Perfect."""
    return (
        sum(wins_from(position, "Hard", seed) for seed in range(FORGETFUL_GAMES)) / FORGETFUL_GAMES
    )
