"""Finds the bot in a file of Python, for the command line and the lab alike."""

import inspect
import random
import sys
from types import ModuleType
from typing import Any, cast

from ..wording import alternatives
from .entrants import as_bot
from .referee import Bot, BotError, ForfeitError, own_traceback

NAMES = ("bot", "agent")
MODULE = "__bot__"


def load(source: str | bytes, path: str, seed: int | None) -> Bot:
    """Run the source as a module, with `random` seeded, and return the bot in it."""
    random.seed(seed)
    module = sys.modules[MODULE] = ModuleType(MODULE)  # `dataclasses` looks for it there.
    module.__file__ = path
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (ForfeitError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise BotError(f"{path} could not be loaded:\n{own_traceback(error).rstrip()}") from None
    return as_bot(_find_bot(vars(module), path), seed)


def _find_bot(names: dict[str, Any], path: str) -> Bot:
    """The one that is named so; else the only function of a position; else Kaggle's last one."""
    for name in NAMES:
        if callable(found := names.get(name)):
            return cast(Bot, found)
    functions = {
        value: list(inspect.signature(value).parameters)
        for value in names.values()
        if inspect.isfunction(value) and value.__module__ == MODULE
    }
    candidates = [function for function in functions if functions[function]]
    if not candidates:
        raise BotError(f"{path} has no bot: write a function `def bot(position):` in it")
    of_position = [function for function in candidates if functions[function] == ["position"]]
    if not of_position or functions[candidates[-1]][0].startswith("obs"):
        return candidates[-1]
    if len(of_position) > 1:
        choice = alternatives([function.__name__ for function in of_position])
        raise BotError(f"the bot in {path} could be {choice}: name it `bot`")
    return of_position[0]
