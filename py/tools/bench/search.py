"""Times the search beside BitBully: no books, one thread each, on the desktop and in Chromium.

The solvers take turns on each position. Each empties its table first, outside the timing.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean

from ..browser import shipped_python
from ..environment import ToolError
from ..peer import Peer
from ..position_sets import SETS, Scored, read_set, seeded_set
from ..timing import Timing, time_compiled, time_interpreted

Solvers = dict[str, Callable[[list[int]], Timing]]

COUNTS = dict.fromkeys(SETS, 200) | {"begin-medium": 60, "begin-hard": 12}
INTERPRETED_SET = "middle-medium"
WARM_UP = [3, 3, 3, 3, 2, 4, 4, 2, 2, 1]
"""Solved once before timing, since a browser optimises code only after it has run a while."""


def compare(name: str, positions: list[Scored], solvers: Solvers) -> None:
    """Print a row for each solver, with its time as a share of the first one's."""
    timings: dict[str, list[Timing]] = {solver: [] for solver in solvers}
    for moves, expected in positions:
        for solver, solve in solvers.items():
            timings[solver].append(solve(moves))
            if (score := timings[solver][-1][2]) != expected:
                raise ToolError(f"{solver} scores {score}, not {expected}, after columns {moves}")
    means = {solver: fmean(timing[0] for timing in timings[solver]) for solver in solvers}
    for solver, mean in means.items():
        seconds, nodes, _ = zip(*timings[solver], strict=True)
        print(
            f"| {name} ({len(positions)}) | {solver} | {mean * 1000:,.2f} "
            f"| {max(seconds) * 1000:,.1f} | {fmean(nodes):,.0f} "
            f"| {mean / next(iter(means.values())):,.2f} |",
            flush=True,
        )


def print_heading(ratio: str) -> None:
    """Start a Markdown table."""
    print(f"\n| Set | Solver | Mean ms | Worst ms | Mean nodes | {ratio} |\n" + "| --- " * 6 + "|")


def main(argv: list[str]) -> int:
    """Run the benchmark. It fails if any solver gets a score wrong."""
    parser = argparse.ArgumentParser(prog="python build.py bench", description=__doc__)
    add = parser.add_argument
    add("folder", nargs="?", type=Path, help="holds <set>.txt files (default: seeded positions)")
    add("--sets", nargs="+", choices=SETS, default=list(SETS), metavar="SET")
    add("--count", type=int, help="positions from the top of each set (default: 12 to 200)")
    add("--interpreted", type=int, default=10, metavar="COUNT", help="positions to interpret")
    options = parser.parse_args(argv)

    def positions(name: str, count: int) -> list[Scored]:
        if options.folder:
            return read_set(options.folder / f"{name}.txt")[:count]
        return seeded_set(name, count)

    sets = {name: positions(name, options.count or COUNTS[name]) for name in options.sets}
    with shipped_python() as browser:
        solvers: Solvers = {
            "BitBully": Peer().time_score,
            "desktop": time_compiled,
            "Chromium": partial(browser.call, time_compiled),
        }
        for solve in solvers.values():
            solve(WARM_UP)
        print_heading("Time / BitBully's")
        for name, chosen in sets.items():
            compare(name, chosen, solvers)
        if options.interpreted:
            print_heading("Time / compiled")
            few = positions(INTERPRETED_SET, options.interpreted)
            slow: Solvers = {
                "desktop": time_interpreted,
                "Chromium": partial(browser.call, time_interpreted),
            }
            for place, solve in slow.items():
                pair = {f"{place}, compiled": solvers[place], f"{place}, interpreted": solve}
                compare(INTERPRETED_SET, few, pair)
    return 0
