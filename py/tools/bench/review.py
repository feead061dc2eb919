"""How long the page waits for the review of a whole game, in Chromium.

Games are between levels drawn at random. Each is reviewed by the request that the page
makes, with the book, and with the table emptied first as if the game had been pasted.
"""

import argparse
import statistics
import sys

from connect4.app.analysis.review import grade
from connect4.app.game.line import Line
from connect4.coach.review import UNKNOWN

from ..browser import shipped_python
from ..tournament import mixed_games

FORGET = "from connect4.solver import solver_for; solver_for().forget()"


def read_game_options(
    argv: list[str], benchmark: str, description: str | None, games: int
) -> argparse.Namespace:
    parser = argparse.ArgumentParser(f"build.py bench {benchmark}", description=description)
    parser.add_argument("--games", type=int, default=games, help=f"how many (default: {games})")
    parser.add_argument("--seed", type=int, default=1, help="chooses the games (default: 1)")
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    return options


def main(argv: list[str]) -> int:
    options = read_game_options(argv, "review", __doc__, games=40)
    print(f"Playing {options.games} games to review...", file=sys.stderr)
    games = mixed_games(options.games, options.seed)
    times, ungraded = [], 0
    with shipped_python() as python:
        for game in games:
            python.run(FORGET)
            graded, seconds = python.request(grade, Line.of(game), 0, None)
            ungraded += sum(move.grade == UNKNOWN for move in graded.review.moves)
            times.append(seconds)

    moves = statistics.mean(len(game.moves) for game in games)
    print(f"{len(games)} games of {moves:.0f} moves on average; {ungraded} moves left ungraded")
    print(
        f"median {statistics.median(times):.2f} s (target: under 3 s),"
        f" mean {statistics.mean(times):.2f} s, worst {max(times):.2f} s"
    )
    return 0
