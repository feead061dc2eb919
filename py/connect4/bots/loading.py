"""Finds the bot in a file of Python, for the command line and the lab alike."""

import inspect
import random
import sys
from types import ModuleType

from .entrants import as_bot
from .referee import Bot, BotError, ForfeitError, own_traceback

NAMES = ("bot", "agent")
MODULE = "__bot__"


def load(source: str | bytes, path: str, seed: int | None) -> Bot:
    """Run the source, and take its `bot` or `agent`; or else, as Kaggle does, its last function."""
    random.seed(seed)
    module = sys.modules[MODULE] = ModuleType(MODULE)  # `dataclasses` looks for it there.
    module.__file__ = path
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (ForfeitError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise BotError(f"{path} could not be loaded:\n{own_traceback(error).rstrip()}") from None

    named = [vars(module)[name] for name in NAMES if callable(vars(module).get(name))]
    functions = [
        value
        for value in reversed(vars(module).values())
        if inspect.isfunction(value)
        and value.__module__ == MODULE
        and inspect.signature(value).parameters
    ]
    if not named + functions:
        raise BotError(f"{path} has no bot: write a function `def bot(position):` in it")
    return as_bot((named + functions)[0], seed)
