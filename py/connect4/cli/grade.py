"""Have the solver mark a bot's moves, on the standard board."""

import argparse

from ..api import handicaps
from ..bots.entrants import as_bot
from ..bots.grading import POSITIONS, Progress, examine
from ..bots.referee import BotError, Fault
from ..size import STANDARD, Size
from ..tasks import finish, reporting
from .entrants import ENTRANT, add_time_limit, enter
from .terminal import StatusLine, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 grade`."""
    parser.add_argument("bot", help=ENTRANT)
    parser.add_argument(
        "--positions", type=int, default=POSITIONS, metavar="N", help=f"default: {POSITIONS}"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other positions")
    add_time_limit(parser)


def run(options: argparse.Namespace, size: Size) -> int:
    """Print the grade. The status is 1 if the bot ever made no legal move."""
    if size != STANDARD:
        raise BotError("only the standard board is graded: use `connect4 match` on others")
    for message in handicaps(size):
        complain(message)
    status = StatusLine()

    def follow(progress: Progress) -> None:
        if isinstance(progress.answer, Fault):
            status.clear()
            complain(f"position {progress.number}: {progress.answer.summary}")
        status.show(f"Position {progress.number} of {options.positions}: {progress.kept} kept")

    with enter(options.bot, options) as bot:
        exam = examine(as_bot(bot, options.seed), options.positions, options.seed)
        try:
            grade = finish(reporting(exam, follow))
        finally:
            status.clear()
    print(grade)
    return int(bool(grade.faults))
