"""What the commands that run bots share: naming one, and its time for a move."""

import argparse
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from ..bots.entrants import Entrant, name_of
from ..bots.process import BotProcess
from ..bots.referee import MOVE_SECONDS, BotError
from ..errors import LevelError
from .terminal import seconds

ENTRANT = 'a Python file, a level\'s number or name, or "random"'


def add_time_limit(parser: argparse.ArgumentParser) -> None:
    """The option that limits a bot's move."""
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=MOVE_SECONDS,
        metavar="SECONDS",
        help=f"for each move of a bot from a file (default: {MOVE_SECONDS:g})",
    )


def enter(text: str, options: argparse.Namespace) -> AbstractContextManager[Entrant]:
    """The entrant that an argument names. A file's bot runs for as long as the `with` lasts."""
    if title(text) != text:
        return nullcontext(text)
    if not Path(text).exists():
        raise BotError(f"there is no file or level called {text!r}: give {ENTRANT}")
    return BotProcess(text, options.time_limit, options.seed)


def title(text: str) -> str:
    """What a report calls that entrant."""
    try:
        return name_of(text)
    except LevelError:
        return text
