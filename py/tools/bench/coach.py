"""How often the coach has a plan to offer, and how long the page waits for it in Chromium.

Games are between levels 2 to 6, drawn at random. A plan counts only if it gets the position's
true result: a plan to draw in a won position does not.
"""

import statistics
import sys
from collections import Counter

import connect4
from connect4.app.analysis.hints import find_hint
from connect4.app.analysis.review import grade
from connect4.app.game.line import Line
from connect4.coach.ways import LONGEST_WAY
from connect4.levels import LEVELS

from ..browser import shipped_python
from ..tournament import mixed_games
from .review import FORGET, read_game_options

HINTS_IN_A_GAME = 5


def share(label: str, count: int, total: int, target: str = "") -> None:
    goal = f" (target: {target})" if target else ""
    print(f"{label}: {count} of {total}, {count / max(total, 1):.1%}{goal}")


def measure_coverage(games: list[connect4.Game]) -> None:
    kinds: Counter[str] = Counter()
    for position in (p for game in games for p in game.positions if not p.is_over):
        if (result := connect4.solve(position, weak=True)) >= 0:
            plan = connect4.plan(position)
            kinds[plan.kind if plan and (plan.outcome == "win") == (result > 0) else "none"] += 1
    share("Won or drawn positions with a plan", kinds.total() - kinds["none"], kinds.total(), "50%")
    print("  " + ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))

    reviews = [connect4.review(game) for game in games]
    deciding = [review.move(review.deciding_move) for review in reviews if review.deciding_move]
    mistakes = [move for review in reviews for move in review.moves if move.is_mistake]
    for label, moves, target in (
        ("Deciding mistakes", deciding, "80%"),
        ("All mistakes", mistakes, ""),
    ):
        whys = [move.why for move in moves if move.why]
        explained = sum(bool(why.reasons or why.plan or why.missed) for why in whys)
        share(
            f"{label} with a reason or a plan within {LONGEST_WAY} moves",
            explained,
            len(moves),
            target,
        )


def measure_waiting(games: list[connect4.Game]) -> None:
    hints, reviews = [], []
    with shipped_python() as python:
        for line in map(Line.of, games):
            python.run(FORGET)
            reviews.append(python.request(grade, line, 0, None)[1])
            python.run(FORGET)
            for number in range(HINTS_IN_A_GAME):
                before = line.at(
                    line.moves[: len(line.moves) * (2 * number + 1) // (2 * HINTS_IN_A_GAME)]
                )
                hints.append(python.request(find_hint, before, "Yellow", True, False)[1])
    for label, times, target in (("Hint", hints, 0.3), ("Review", reviews, 1)):
        median, worst = statistics.median(times), max(times)
        print(f"{label}: median {median:.2f} s (target: under {target} s), worst {worst:.2f} s")


def main(argv: list[str]) -> int:
    options = read_game_options(argv, "coach", __doc__, games=100)
    print(f"Playing {options.games} games...", file=sys.stderr)
    games = mixed_games(options.games, options.seed, LEVELS[1:6])
    measure_coverage(games)
    measure_waiting(games)
    return 0
