"""Opponents of every strength.

Below Perfect, a level is weak the way a person is: it looks only so far ahead, overlooks some
lines, and cannot tell close moves apart. It never throws in a random move.
"""

from operator import index
from random import Random
from typing import NamedTuple

from ..errors import LevelError
from ..position import Position
from ..solver import win_score
from ..tasks import Task
from ..wording import say
from .novice import Novice
from .perfect import Master, Perfect
from .planner import Planner
from .player import Clock, Move, Player

__all__ = ["LEVELS", "PERFECT", "REPLY_SECONDS", "Level", "Move", "choose_move", "find_level"]

REPLY_SECONDS = 1.0


class Level(NamedTuple):
    """An opponent that people can choose."""

    number: int
    name: str
    player: Player


LEVELS = (
    Level(1, "Beginner", Novice(sight=1, diagonals=0.0, ambition=-0.6, doubt=2)),
    Level(2, "Easy", Novice(sight=2, diagonals=0.2, ambition=0.3, doubt=4)),
    Level(3, "Medium", Novice(sight=4, diagonals=0.7, ambition=1.0, doubt=4)),
    Level(4, "Hard", Planner(depth=3, doubt=5)),
    Level(5, "Expert", Planner(depth=8, doubt=3)),
    Level(6, "Master", Master(Planner(depth=9, doubt=2), opening=10)),
    Level(7, "Perfect", Perfect()),
)
PERFECT = LEVELS[-1]


def find_level(name: int | str) -> Level:
    """The level with this number or name."""
    for level in LEVELS:
        if str(name).strip().lower() in (str(level.number), level.name.lower()):
            return level
    names = ", ".join(level.name.lower() for level in LEVELS)
    raise LevelError(say("rules.no-such-level", name=repr(name), last=len(LEVELS), names=names))


def seed_for(position: Position, seed: int) -> int:
    """A number that differs with the seed and with the position."""
    return index(seed) << max(64, position.size.width * position.size.stride) | position.key


def choose_move(
    position: Position,
    level: Level,
    *,
    seed: int | None = None,
    time_limit: float | None = REPLY_SECONDS,
) -> Task[Move]:
    """A level's move. A seed and a position fix it, unless the time limit cuts thinking short."""
    position.require_ongoing()
    clock = Clock.start(time_limit)
    chance = Random(None if seed is None else seed_for(position, seed))

    # Every level takes a win in one, and otherwise blocks one. Mistakes are made before that.
    if wins := position.winning_columns(position.player):
        return Move(chance.choice(wins), win_score(position))
    blocks = position.winning_columns(1 - position.player)
    return (
        yield from level.player.choose(position, blocks or position.legal_moves(), chance, clock)
    )
