"""Turns functions, Kaggle's agents, levels and "random" into bots."""

import inspect
import os
from collections.abc import Callable
from math import inf
from operator import index
from random import Random
from typing import Any

from ..errors import LevelError
from ..levels import REPLY_SECONDS, Level, choose_move, find_level
from ..position import Position
from ..size import STANDARD
from ..solver import solver_for, times_asked
from ..tasks import finish
from .kaggle import Agent, Function, Home, accepts, is_agent
from .referee import Bot, BotError

RANDOM = "random"
USES_SOLVER = "calls connect4's own solver"

Entrant = Function | int | str | os.PathLike[str]
"""A bot, a Kaggle agent, a level's number or name, "random", or a file."""


class Contestant:
    """Somebody's bot, and what has been found out about it so far."""

    is_agent = False
    uses_solver = False
    warnings: tuple[str, ...] = ()
    """Why it would fail on Kaggle."""

    def __call__(self, position: Position) -> Any:
        raise NotImplementedError


class FunctionBot(Contestant):
    """A function in this process, given what it takes: a position or an observation."""

    def __init__(self, function: Function, home: Home | None = None) -> None:
        kind = is_agent(function)
        if not kind and not accepts(function, 1):
            call = f"{getattr(function, '__name__', 'a bot')}{inspect.signature(function)}"
            raise BotError(f"{call} must take (position), or (observation, configuration)")
        self.is_agent, self._is_sure = bool(kind), kind is not None
        self._function, self._agent = function, Agent(function, home or Home())

    def __call__(self, position: Position) -> Any:
        before = times_asked()
        try:
            if not self._is_sure:
                return self._find_out(position)
            return self._agent(position) if self.is_agent else self._function(position)
        finally:
            self.uses_solver |= times_asked() != before
            if self.is_agent:
                self.warnings = tuple(self._agent.objections)

    def _find_out(self, position: Position) -> Any:
        """It is an agent if it fails on a position, and answers an observation."""
        try:
            answer = self._function(position)
        except Exception as error:
            try:
                answer = self._agent(position)
            except Exception as other:
                # Of the two errors, the bot's author wants the one that is not about the argument.
                is_about_position = "'Position' object" in str(error)
                is_about_observation = "'Record' object" in str(other)
                raise (other if is_about_position and not is_about_observation else error) from None
            self.is_agent = True
        self._is_sure = True
        return answer


def by_value(value: Callable[[Position], Any]) -> Bot:
    """The bot that takes a win, and else leaves the opponent the position of least value."""

    def worth(after: Position) -> float:
        return inf if after.is_over else -float(value(after))

    def bot(position: Position) -> list[float | None]:
        legal, columns = position.legal_moves(), range(position.size.width)
        return [worth(position.play(column)) if column in legal else None for column in columns]

    return bot


def as_bot(entrant: Entrant, seed: int | None, *, on_the_clock: bool = False) -> Bot:
    """The seed fixes the play of a level, and of "random". A level may be held to its second."""
    if callable(entrant):
        return entrant if isinstance(entrant, Contestant) else FunctionBot(entrant)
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


def facts_of(entrant: Entrant) -> Contestant:
    """What is known of an entrant. Of a level there is nothing to tell."""
    return entrant if isinstance(entrant, Contestant) else Contestant()


def is_random(entrant: Entrant) -> bool:
    """Whether this names the player who picks any column."""
    return isinstance(entrant, str) and entrant.strip().lower() == RANDOM


def is_file(entrant: Entrant) -> bool:
    """Whether this is a path. A level's name is not one, even if a file has that name."""
    if not isinstance(entrant, str):
        return isinstance(entrant, os.PathLike)
    try:
        name_of(entrant)
    except LevelError:
        return True
    return False


def name_of(entrant: Entrant) -> str:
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
