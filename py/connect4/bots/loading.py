"""Finds the bot in a file of Python, for the command line and the lab alike."""

import inspect
import random
import sys
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, cast

from ..solver import times_asked
from ..wording import alternatives
from .entrants import FunctionBot, by_value
from .kaggle import Function, Home, has_kaggles_names, is_agent, objections_to, parameters
from .referee import BotError, ForfeitError, own_traceback

NAMES = ("bot", "agent")
MODULE = "__bot__"


def load(source: str | bytes, home: Home, seed: int | None) -> FunctionBot:
    """Run the source as a module, with `random` seeded, and return the bot in it."""
    random.seed(seed)
    path, asked, imported = home.path, times_asked(), set(sys.modules)
    try:
        code = compile(source, path, "exec", dont_inherit=True)
        names = _run(code)
    except (ForfeitError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise BotError(f"{path} could not be loaded:\n{own_traceback(error).rstrip()}") from None
    function = _find_bot(names, path)
    neighbours = [
        n for n in set(sys.modules) - imported if Path(path).with_name(f"{n}.py").exists()
    ]

    def reload() -> Function:
        for name in neighbours:
            sys.modules.pop(name, None)
        return _find_bot(_run(code), path)

    home = home._replace(reload=reload, objections=objections_to(code, names, function))
    bot = FunctionBot(by_value(function) if function is names.get("value") else function, home)
    bot.uses_solver = times_asked() != asked
    return bot


def _run(code: CodeType) -> dict[str, Any]:
    module = sys.modules[MODULE] = ModuleType(MODULE)  # `dataclasses` and `pickle` look there.
    module.__file__ = code.co_filename
    exec(code, vars(module))
    return vars(module)


def _find_bot(names: dict[str, Any], path: str) -> Function:
    """The one that is named so; else the only function of a position; else Kaggle's last one."""
    for name in NAMES:
        if callable(found := names.get(name)):
            return cast(Function, found)
    callables = [each for each in names.values() if callable(each) and not inspect.isclass(each)]
    candidates: list[Function] = [
        each
        for each in callables
        if parameters(each) and (_is_own(each) or (each is callables[-1] and is_agent(each)))
    ]
    if not candidates:
        raise BotError(f"{path} has no bot: write a function `def bot(position):` in it")
    of_position = {id(each): each for each in candidates if parameters(each) == ["position"]}
    if not of_position or (is_agent(candidates[-1]) and has_kaggles_names(candidates[-1])):
        return candidates[-1]
    if len(of_position) > 1:
        choice = alternatives([name for name in names if id(names[name]) in of_position])
        raise BotError(f"the bot in {path} could be {choice}: name it `bot`")
    return of_position.popitem()[1]


def _is_own(function: Function) -> bool:
    """Whether the file defines it, or its class."""
    return getattr(function, "__module__", None) == MODULE
