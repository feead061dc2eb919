"""What the commands that run bots share: naming one, its time for a move, and files to write."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..bots import process
from ..bots.entrants import Entrant, facts_of, is_file, name_of
from ..bots.referee import MOVE_SECONDS, BotError
from .terminal import complain, seconds


def add_time_limit(parser: argparse.ArgumentParser) -> None:
    """The option that limits a bot's move."""
    parser.add_argument(
        "--time-limit",
        type=seconds,
        metavar="SECONDS",
        help=f"for each move of a file's bot (default: {MOVE_SECONDS:g}, or Kaggle's for an agent)",
    )


@contextmanager
def enter(text: str, options: argparse.Namespace) -> Iterator[Entrant]:
    """The entrant that an argument names. What it prints stays out of any JSON."""
    output = sys.stderr.fileno() if getattr(options, "json", False) else None
    with process.enter(text, options.time_limit, options.seed, output) as entrant:
        try:
            yield entrant
        finally:
            for warning in facts_of(entrant).warnings:
                complain(f"warning: {text}: {warning}")


def title(text: str) -> str:
    """What a report calls that entrant."""
    return text if is_file(text) else name_of(text)


def require_writable(name: str) -> None:
    """Find out before the work, and leave the file as it is."""
    path = Path(name)
    try:
        is_new = not path.exists()
        path.open("a").close()
    except OSError as error:
        raise BotError(f"cannot write {name}: {error.strerror}") from None
    if is_new:
        path.unlink()
