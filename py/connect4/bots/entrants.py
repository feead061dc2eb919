"""Turns levels, "random" and Kaggle's agents into bots, and bots into agents."""

import inspect
from collections.abc import Callable
from operator import index
from random import Random
from typing import Any

from ..coach.setup import position_of
from ..errors import LevelError
from ..levels import REPLY_SECONDS, Level, choose_move, find_level
from ..position import Position
from ..size import STANDARD, Size
from ..solver import solver_for
from ..tasks import finish
from .referee import Bot, BotError, legal_move

RANDOM = "random"
_KAGGLE_SIZE = ("columns", "rows", "inarow")

Entrant = Callable[..., Any] | int | str
"""A bot, a Kaggle agent, a level's number or name, or "random"."""


def as_bot(entrant: Entrant, seed: int | None, *, on_the_clock: bool = False) -> Bot:
    """The seed fixes the play of a level, and of "random". A level may be held to its second."""
    if callable(entrant):
        return _from_function(entrant)
    seed = None if seed is None else index(seed)
    if is_random(entrant):
        chance = Random(seed)
        return lambda position: chance.choice(position.legal_moves())
    level = _level(entrant)

    def play(position: Position) -> int:
        # With no clock, a seed gives the same moves on any machine.
        is_quick = position.size == STANDARD and solver_for().compiled
        limit = None if is_quick and not on_the_clock else REPLY_SECONDS
        return finish(choose_move(position, level, seed=seed, time_limit=limit)).column

    return play


def as_agent(entrant: Entrant, seed: int | None = None) -> Callable[..., int | None]:
    """A bot or a level, as a function of PettingZoo's or Kaggle's observations."""
    bot = as_bot(entrant, seed, on_the_clock=True)

    def agent(observation: Any, configuration: Any = None) -> int | None:
        sides = [configuration[key] for key in _KAGGLE_SIZE] if configuration else []
        position = position_of(observation, Size(*sides))
        if position.is_over:
            return None  # What PettingZoo wants from a player whose game has ended.
        return legal_move(bot, position)

    return agent


def is_random(entrant: Entrant) -> bool:
    """Whether this names the player who picks any column."""
    return isinstance(entrant, str) and entrant.strip().lower() == RANDOM


def name_of(entrant: int | str) -> str:
    """A level, or "random", as a report calls it."""
    if is_random(entrant):
        return "random play"
    level = _level(entrant)
    return f"level {level.number} ({level.name})"


def _level(entrant: Any) -> Level:
    try:
        return find_level(entrant)
    except LevelError as error:
        raise LevelError(f'{error}; or give "{RANDOM}", or a bot') from None


class _Record(dict[str, Any]):
    """Kaggle's agents read both `observation.board` and `observation["board"]`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _from_function(function: Callable[..., Any]) -> Bot:
    """An agent is told from a bot by its parameters: two, or one that is named `obs...`."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # Some functions written in C have none.
        return function
    first = next(iter(signature.parameters), "")
    takes_one, takes_two = _accepts(signature, 1), _accepts(signature, 2)
    if takes_two and first != "position" and (first.startswith("obs") or not takes_one):
        return lambda position: function(_observation(position), _configuration(position.size))
    if not takes_one:
        name = getattr(function, "__name__", "a bot")
        raise BotError(f"{name}{signature} must take (position), or (observation, configuration)")
    if first.startswith("obs"):
        return lambda position: function(_observation(position))
    return function


def _accepts(signature: inspect.Signature, count: int) -> bool:
    try:
        signature.bind(*range(count))
    except TypeError:
        return False
    return True


def _observation(position: Position) -> _Record:
    board = [0 if player is None else player + 1 for row in position.rows() for player in row]
    return _Record(
        board=board, mark=position.player + 1, step=position.ply, remainingOverageTime=60
    )


def _configuration(size: Size) -> _Record:
    """The times are Kaggle's own, which agents plan by."""
    times = {"actTimeout": 2, "timeout": 2, "agentTimeout": 60, "runTimeout": 1200}
    return _Record(
        columns=size.width, rows=size.height, inarow=size.connect, episodeSteps=1000, **times
    )
