"""Times other boards: the cost of a node on wide ones, and empty ones on one thread and on two.

The empty boards are also solved by an earlier commit, in a process of its own.
"""

import argparse
import io
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from random import Random
from time import perf_counter

from connect4.engine import MIB, compiled_engine
from connect4.notation import parse_size
from connect4.size import Size

from ..environment import ROOT, ToolError
from ..seeded import random_position

LAST_RELEASE = "f4ae36b"
EMPTY_BOARDS = [Size(8, 5), Size(7, 7), Size(8, 6)]
NARROW_BOARD = Size(8, 7)
WIDE_BOARDS = [Size(8, 8), Size(9, 7), Size(10, 7), Size(10, 10), Size(16, 7)]
POSITIONS, SLICES, PLIES = 30, 10, 12

# It uses only what the last release had, apart from `threads`.
SOLVE_EMPTY = """
import time
from connect4 import Position, Size, engine, solver, tasks
size = {size!r}
search = solver.Solver(engine.compiled_engine(size, {memory} * 2**20), book=False, **{extras})
search.forget()
started = time.perf_counter()
score = tasks.finish(search.score(Position(size)))
print(time.perf_counter() - started, search.nodes, score)
"""


def compare_nodes() -> None:
    """The boards take turns, each searching the first slices of seeded openings."""
    engines = {size: compiled_engine(size, 64 * MIB) for size in (NARROW_BOARD, *WIDE_BOARDS)}
    seconds, nodes, random = dict.fromkeys(engines, 0.0), dict.fromkeys(engines, 0), Random(0)
    for _ in range(POSITIONS):
        for size, engine in engines.items():
            position = random_position(random, PLIES, size)
            engine.forget()
            lower, upper, started = -size.cells, size.cells, perf_counter()
            for _ in range(SLICES):
                lower, upper, used = engine.score(position.mover, position.occupied, lower, upper)
                nodes[size] += used
            seconds[size] += perf_counter() - started
    costs = {size: seconds[size] / nodes[size] for size in engines}
    print(f"| Board | Nanoseconds a node | Cost / {NARROW_BOARD}'s |\n" + "| --- " * 3 + "|")
    for size, cost in costs.items():
        print(f"| {size} | {cost * 1e9:.0f} | {cost / costs[NARROW_BOARD]:.2f} |", flush=True)


def solve_empty(source: Path, size: Size, memory: int, **extras: int) -> tuple[float, int, int]:
    """Seconds, nodes and the score, by the package in this folder."""
    script = SOLVE_EMPTY.format(size=size, memory=memory, extras=extras)
    output = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True)
    seconds, nodes, score = output.split()
    return float(seconds), int(nodes), int(score)


def compare_empty(sizes: list[Size], commit: str, memory: int) -> None:
    """Print three rows for each board."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        raise ToolError(f"this checkout's history does not reach {commit}")
    print(
        f"\n| Board | Solver | Seconds | Million nodes | Time / {commit}'s |\n" + "| --- " * 5 + "|"
    )
    with tempfile.TemporaryDirectory() as earlier:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(earlier)
        for size in sizes:
            runs = {
                commit: solve_empty(Path(earlier, "py"), size, memory),
                "one thread": solve_empty(ROOT / "py", size, memory, threads=1),
                "two threads": solve_empty(ROOT / "py", size, memory, threads=2),
            }
            if len({score for _, _, score in runs.values()}) > 1:
                raise ToolError(f"the scores of the empty {size} board differ: {runs}")
            for name, (seconds, nodes, _) in runs.items():
                ratio = seconds / runs[commit][0]
                print(
                    f"| {size} | {name} | {seconds:.1f} | {nodes / 1e6:,.0f} | {ratio:.2f} |",
                    flush=True,
                )


def main(argv: list[str]) -> int:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(prog="python build.py bench boards", description=__doc__)
    add = parser.add_argument
    add("--empty", nargs="*", type=parse_size, default=EMPTY_BOARDS, metavar="SIZE")
    add("--against", default=LAST_RELEASE, metavar="COMMIT")
    add("--memory", type=int, default=2000, metavar="MIB")
    options = parser.parse_args(argv)
    compare_nodes()
    if options.empty:
        compare_empty(options.empty, options.against, options.memory)
    return 0
