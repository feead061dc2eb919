"""Have the solver mark a bot's moves, and find a game that it loses. On the standard board."""

import argparse
import json
import re

from ..api import handicaps
from ..bots.entrants import as_bot
from ..bots.exam import POSITIONS, Exam
from ..bots.grading import Progress, examine
from ..bots.process import ENTRANT
from ..bots.referee import BotError, Fault
from ..bots.refutation import find_refutation
from ..game import Game
from ..size import STANDARD, Size
from ..status import StatusLine
from ..tasks import finish, reporting
from .entrants import add_time_limit, enter
from .entries import entries
from .scored_line import Reader
from .terminal import add_notation, complain, open_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 grade`."""
    parser.add_argument("bot", help=ENTRANT)
    parser.add_argument(
        "--positions",
        default=str(POSITIONS),
        metavar="N|FILE",
        help=f"how many (default: {POSITIONS}); or your own, in a file as for `solve`",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other positions")
    parser.add_argument("--json", action="store_true", help="print the grade as JSON")
    add_time_limit(parser)
    add_notation(parser, "scored")


def run(options: argparse.Namespace, size: Size) -> int:
    """Print the grade. The status is 1 if the bot ever made no legal move."""
    if size != STANDARD:
        raise BotError("only the standard board is graded: use `connect4 match` on others")
    for message in handicaps(size):
        complain(message)
    is_count = re.fullmatch(r"[-+]?[0-9]{1,18}", options.positions)
    exam = Exam(int(options.positions) if is_count else _own_positions(options), options.seed)
    status, grade = StatusLine(), None

    def follow(progress: Progress) -> None:
        if isinstance(progress.answer, Fault):
            status.clear()
            complain(f"position {progress.number}: {progress.answer.summary}")
        status.show(f"Position {progress.number} of {exam.count}: {progress.kept} kept")

    with enter(options.bot, options) as entrant:
        bot = as_bot(entrant, options.seed)
        try:
            grade = finish(reporting(examine(bot, exam), follow))
            grade.refutation = None  # If Ctrl-C ends the search, the grade is still printed.
            search = reporting(find_refutation(bot), lambda _: status.show("Trying to beat it"))
            grade.refutation = finish(search)
        finally:
            status.clear()
            if grade:
                print(json.dumps(grade.as_dict()) if options.json else grade)
    return int(bool(grade.faults))


def _own_positions(options: argparse.Namespace) -> list[Game]:
    """A grade of only some of them would mislead, so one bad line refuses the file."""
    name, games = options.positions, []
    try:
        with open_text(name) as file:
            for entry in entries(file, Reader(STANDARD, options.from_zero, options.format)):
                place = f"{name}, line {entry.number}"
                if entry.note:
                    complain(f"{place}: {entry.note}")
                if entry.problem is not None:
                    raise BotError(f"{place}: {entry.problem or 'there is no position here'}")
                if entry.game and entry.game.is_over:
                    raise BotError(f"{place}: this game is over, so there is no move to grade")
                games += [entry.game] if entry.game else []
    except OSError as error:
        raise BotError(f"cannot read {name}: {error.strerror}") from None
    if not games:
        raise BotError(f"{name} holds no position")
    return games
