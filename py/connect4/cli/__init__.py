"""Connect Four at the terminal: play, solve and review, or race, rank and train bots."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence

from ..errors import Connect4Error, SizeError
from ..size import STANDARD, Size
from . import dataset, grade, match, play, review, solve, tournament
from .terminal import complain

INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `connect4` command, and return its exit status."""
    options = _parser().parse_args(argv)
    try:
        status: int = options.run(options, Size(options.width, options.height, options.connect))
        sys.stdout.flush()
    except Connect4Error as error:
        complain(str(error))
        return 2 if isinstance(error, SizeError) else 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # Python flushes standard output as it exits, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad name for a file."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="connect4", description=__doc__)
    commands = parser.add_subparsers(title="commands", required=True)
    for module in (play, solve, review, match, grade, tournament, dataset):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(
            name, help=module.__doc__, description=module.__doc__, allow_abbrev=False
        )
        command.set_defaults(run=module.run)
        module.add_arguments(command)
        board = command.add_argument_group("board")
        for flag, default, meaning in (
            ("--width", STANDARD.width, "columns"),
            ("--height", STANDARD.height, "rows"),
            ("--connect", STANDARD.connect, "discs in a winning line, 3 to 5"),
        ):
            help_text = f"{meaning} (default: {default})"
            board.add_argument(flag, type=int, default=default, metavar="N", help=help_text)
    return parser
