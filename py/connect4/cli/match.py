"""Race a bot against a level, or against another bot."""

import argparse
import json

from ..api import handicaps
from ..app.game.record import DEFAULT_LEVEL
from ..bots.match import GAMES, MatchResult, race
from ..bots.process import ENTRANT
from ..size import Size
from ..status import StatusLine
from ..tasks import finish, reporting
from .entrants import add_time_limit, enter, title
from .terminal import complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 match`."""
    parser.add_argument("bot", help=ENTRANT)
    parser.add_argument(
        "--against", default=str(DEFAULT_LEVEL), help=f"the same (default: {DEFAULT_LEVEL})"
    )
    parser.add_argument("--games", type=int, default=GAMES, metavar="N", help=f"default: {GAMES}")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other games")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_time_limit(parser)


def run(options: argparse.Namespace, size: Size) -> int:
    """Print the result, even of a match cut short. The status is 1 if a game was forfeited."""
    for message in handicaps(size):
        complain(message)
    status, result = StatusLine(), MatchResult()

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
            names = {"bot": title(options.bot), "opponent": title(options.against)}
            if options.json:
                print(json.dumps(names | result.as_dict()))
            elif result.games:
                print(" against ".join(names.values()), result, sep="\n")
    return int(bool(result.faults))
