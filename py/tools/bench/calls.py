"""Times what a bot's author feels, beside BitBully: small questions, and random playouts.

The two take turns over several rounds, and each figure is the median round's.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import connect4
from connect4.solver import solver_for

from ..environment import ToolError
from ..peer import load_bitbully
from ..position_sets import read_set, seeded_set

ROUNDS = 9
POSITIONS = 500
PLAYOUTS = 1000
FROM_ZERO = str.maketrans("1234567", "0123456")

Work = Callable[[], list[int]]


def compare(name: str, ours: Work, theirs: Work, prepare: Callable[[], None]) -> None:
    """Print a row. Both must come to the same results."""
    seconds: dict[Work, list[float]] = {ours: [], theirs: []}
    for _ in range(ROUNDS):
        results = []
        for work in (ours, theirs):
            prepare()
            started = perf_counter()
            results.append(work())
            seconds[work].append((perf_counter() - started) / len(results[-1]))
        if results[0] != results[1]:
            raise ToolError(f"{name}: the results differ from BitBully's")
    own, peer = (median(each) * 1e6 for each in seconds.values())
    print(f"| {name} | {own:.1f} | {peer:.1f} | {own / peer:.2f} |", flush=True)


def compare_solving(texts: list[str]) -> None:
    """From text to score. The tables are emptied before each round."""
    bitbully = load_bitbully()
    agent = bitbully.BitBully(opening_book=None)

    def forget() -> None:
        solver_for().forget()
        agent.reset_transposition_table()

    compare(
        f"`solve(text)` on end-easy ({len(texts)})",
        lambda: [connect4.solve(text) for text in texts],
        lambda: [agent.mtdf(bitbully.Board(text.translate(FROM_ZERO))) for text in texts],
        forget,
    )


def compare_playouts() -> None:
    """The same seeded games, from the empty board to the end."""
    bitbully, random = load_bitbully(), Random()

    def ours() -> int:
        position = connect4.Position()
        while not position.is_over:
            position = position.play(random.choice(position.legal_moves()))
        return position.ply

    def theirs() -> int:
        board = bitbully.Board()
        while not board.is_game_over():
            board.play(random.choice(board.legal_moves()))
        return int(board.count_tokens())

    compare(
        f"A random playout ({PLAYOUTS})",
        lambda: [ours() for _ in range(PLAYOUTS)],
        lambda: [theirs() for _ in range(PLAYOUTS)],
        lambda: random.seed(0),
    )


def main(argv: list[str]) -> int:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(prog="python build.py bench calls", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="holds end-easy.txt (default: seeded)")
    folder = parser.parse_args(argv).folder
    lines = read_set(folder / "end-easy.txt") if folder else seeded_set("end-easy", POSITIONS)
    print("| Work | Microseconds | BitBully's | Time / BitBully's |\n" + "| --- " * 4 + "|")
    compare_solving([connect4.format_moves(line.moves) for line in lines])
    compare_playouts()
    return 0
