"""Race a bot against a level, or against another bot."""

import argparse

from ..api import handicaps
from ..app.game.record import DEFAULT_LEVEL
from ..bots.match import GAMES, MatchResult, race
from ..size import Size
from ..tasks import finish, reporting
from .entrants import ENTRANT, add_time_limit, enter, title
from .terminal import StatusLine, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 match`."""
    parser.add_argument("bot", help=ENTRANT)
    parser.add_argument(
        "--against", default=str(DEFAULT_LEVEL), help=f"the same (default: {DEFAULT_LEVEL})"
    )
    parser.add_argument("--games", type=int, default=GAMES, metavar="N", help=f"default: {GAMES}")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other games")
    add_time_limit(parser)


def run(options: argparse.Namespace, size: Size) -> int:
    """Print the result, even of a match cut short. The status is 1 if a game was forfeited."""
    for message in handicaps(size):
        complain(message)
    status, result = StatusLine(), MatchResult(0, 0, 0, ())

    def follow(so_far: MatchResult) -> None:
        nonlocal result
        result, number = so_far, len(so_far.games)
        if fault := so_far.games[-1].fault:
            status.clear()
            complain(f"game {number}: {fault.summary}")
        status.show(f"Game {number} of {options.games}. {so_far.summary}")

    with enter(options.bot, options) as bot, enter(options.against, options) as opponent:
        try:
            finish(reporting(race(bot, opponent, options.games, options.seed, size), follow))
        finally:
            status.clear()
            if result.games:
                print(f"{title(options.bot)} against {title(options.against)}\n{result}")
    return int(bool(result.faults))
