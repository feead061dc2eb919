"""Times analysis and Perfect's replies in Chromium, with the book, over seeded games.

The table is emptied before each game and kept from move to move, as it is for a player.
"""

import argparse
from statistics import quantiles

from ..browser import shipped_python
from ..timing import time_analysis, time_replies
from ..tournament import mixed_games


def summary(seconds: list[float]) -> str:
    """The spread of some timings."""
    centiles = quantiles(seconds, n=100, method="inclusive")
    return (
        f"{len(seconds)} positions, median {centiles[49] * 1000:.1f} ms, "
        f"99th percentile {centiles[98] * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms"
    )


def main(argv: list[str]) -> int:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(prog="python build.py bench book", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="between levels drawn at random")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(argv)

    games = [list(game.moves) for game in mixed_games(options.games, options.seed)]
    with shipped_python() as browser:
        analysis = [seconds for moves in games for seconds in browser.call(time_analysis, moves)]
        print("All seven columns:", summary(analysis), flush=True)
        replies = [
            reply
            for number, moves in enumerate(games)
            for reply in browser.call(time_replies, moves, number % 2)
        ]
    unproven = sum(not exact for _, exact in replies)
    print("Perfect's reply:", summary([seconds for seconds, _ in replies]), end="")
    print(f"; {unproven} not proven in time")
    return 0
