"""Times other boards: the cost of a node on wide ones, and empty ones on one thread and on two.

The empty boards can also be solved by another commit. Each solve has a process of its own.
"""

import argparse
import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple

from connect4.engine import MIB, compiled_engine
from connect4.notation import parse_size
from connect4.size import Size

from ..environment import ROOT, ToolError
from ..seeded import random_position

EMPTY_BOARDS = [Size(9, 4), Size(8, 5), Size(7, 6), Size(6, 7), Size(7, 7), Size(8, 6)]
NARROW_BOARD = Size(8, 7)
WIDE_BOARDS = [Size(8, 8), Size(9, 7), Size(10, 7), Size(10, 10), Size(16, 7)]
POSITIONS, SLICES, PLIES = 30, 10, 12

# It uses only what every release has, apart from `threads`.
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


class Run(NamedTuple):
    """One solve of an empty board."""

    seconds: float
    nodes: int
    score: int


def compare_nodes(sizes: list[Size]) -> None:
    """The boards take turns, each searching the first slices of seeded openings."""
    engines = {size: compiled_engine(size, 64 * MIB) for size in (NARROW_BOARD, *sizes)}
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


def solve_empty(source: Path, size: Size, memory: int, **extras: int) -> Run:
    """Solve it with the package in this folder."""
    script = SOLVE_EMPTY.format(size=size, memory=memory, extras=extras)
    output = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True)
    seconds, nodes, score = output.split()
    return Run(float(seconds), int(nodes), int(score))


def compare_empty(size: Size, solvers: dict[str, Callable[[Size], Run]], runs: int) -> None:
    """The solvers take turns. Print the medians of each, beside those of the one before."""
    rounds = [[solve(size) for solve in solvers.values()] for _ in range(runs)]
    if len({run.score for turns in rounds for run in turns}) > 1:
        raise ToolError(f"the scores of the empty {size} board differ: {rounds}")
    before = None
    for name, own in zip(solvers, zip(*rounds, strict=True), strict=True):
        seconds, nodes = median(run.seconds for run in own), median(run.nodes for run in own)
        ratio = f"{seconds / before:.2f}" if before else ""
        print(f"| {size} | {name} | {seconds:.1f} | {nodes / 1e6:,.0f} | {ratio} |", flush=True)
        before = seconds


def check_out(commit: str, folder: str) -> Path:
    """Where that commit's package now lies."""
    command = ["git", "archive", "--format=zip", commit, "py"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise ToolError(f"this checkout's history has no commit {commit}")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return Path(folder, "py")


def main(argv: list[str]) -> int:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(prog="python build.py bench boards", description=__doc__)
    add = parser.add_argument
    add("commit", nargs="?", help="one to compare with, on one thread")
    add("--empty", nargs="*", type=parse_size, default=EMPTY_BOARDS, metavar="SIZE")
    add("--wide", nargs="*", type=parse_size, default=WIDE_BOARDS, metavar="SIZE")
    add("--threads", nargs="+", type=int, default=[1, 2], metavar="N")
    add("--runs", type=int, default=1, help="of each empty board, for a median (default: 1)")
    add("--memory", type=int, default=1024, metavar="MIB")
    options = parser.parse_args(argv)
    if min(options.runs, *options.threads) < 1:
        parser.error("--runs and --threads must be 1 or more")

    with tempfile.TemporaryDirectory() as folder:
        solve = partial(solve_empty, memory=options.memory)
        solvers: dict[str, Callable[[Size], Run]] = {}
        if options.commit:
            solvers[options.commit] = partial(solve, check_out(options.commit, folder))
        for threads in options.threads:
            solvers[f"threads={threads}"] = partial(solve, ROOT / "py", threads=threads)
        if options.wide:
            compare_nodes(options.wide)
        if options.empty:
            print("\n| Board | Solver | Seconds | Million nodes | Time / the row above's |")
            print("| --- " * 5 + "|")
        for size in options.empty:
            compare_empty(size, solvers, options.runs)
    return 0
