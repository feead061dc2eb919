"""Fits the weights that order the search's moves, and writes them in data/ordering/.

Boards whose width and height are odd or even alike share a file. The four are fitted on 7x6, 8x6,
7x7 and 8x5.

The aim is fewer nodes, so nodes are what is measured. Each trial shakes all the weights one way
and then the opposite way, and solves one seeded position under both; the weights then move a
little towards the cheaper side. That is Spall's simultaneous perturbation (SPSA).

Fitting to the best move of each position alone gives a slower search: it cannot see that moves
which suit each other lead to the same positions, which the table then answers.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

import connect4
from connect4 import engine
from connect4.compiler.desktop import Loaded
from connect4.compiler.language import Table
from connect4.compiler.linker import Linker
from connect4.compiler.program import Program
from connect4.notation import parse_size
from connect4.search.ordering import AIMS, FEATURES, PLACES, ROW_LENGTH, SITUATIONS, STAGES
from connect4.size import STANDARD, Size

from ..seeded import random_position

Weights = NDArray[np.float64]
Bitboards = tuple[int, int]

WEIGHTS_FOLDER = Path(connect4.__file__).parent / "data" / "ordering"
HEADING = (
    "# Weights for search/ordering.py, a row for each situation. From `python build.py fit {}`."
)

EMPTY_CELLS = range(24, 37)
FEWEST_NODES, MOST_NODES = 6_000, 120_000
SHARES, TRIALS_PER_SHARE = 4, 50

# How hard each weight is shaken: less for features that count many things.
SHAKE = np.array([12, 30, 30, 14, 30, 24, 14, 30, 5, 8, 5, 8, 4] + [22] * 5 + [12] * PLACES)


class Trials:
    """A search whose weights can be changed without compiling it again."""

    def __init__(self, size: Size) -> None:
        self._limit = size.cells
        table = Table(int, SITUATIONS * ROW_LENGTH)
        constants = engine.overrides(size, engine.SMALLEST_TABLE, {})
        constants["connect4.search.ordering"] = {"WEIGHTS": table}
        linker = Linker(Program(engine.read_search, constants), engine.EXPORTS)
        self._search, self._write = Loaded(linker.link()).start_open()
        self._address = linker.layout.address_of(table)

    def nodes(self, weights: Weights, position: Bitboards, limit: int) -> int:
        """The nodes needed to solve a position from an empty table; more than `limit` if so."""
        self._write(np.rint(weights).astype("<i8").tobytes(), self._address)
        self._search["forget_all"]()
        self._search["score"](limit, *position, -self._limit, self._limit)
        return limit - self._search["fuel_left"]()


_trials = cache(Trials)


def suitable_positions(seed: str, size: Size, count: int, weights: Weights) -> list[Bitboards]:
    """Positions that are neither trivial nor slow to try."""
    random = Random(seed)
    found: list[Bitboards] = []
    while len(found) < count:
        position = random_position(random, size.cells - random.choice(EMPTY_CELLS), size)
        bitboards = position.mover, position.occupied
        if FEWEST_NODES < _trials(size).nodes(weights, bitboards, MOST_NODES) < MOST_NODES:
            found.append(bitboards)
    return found


def random_shake(random: np.random.Generator) -> Weights:
    """A change to every row that varies smoothly with the stage, the aim and the side to move."""
    axes = np.meshgrid(*(np.linspace(-1, 1, n) for n in (STAGES, AIMS, 2)), indexing="ij")
    trends = np.stack([np.ones(SITUATIONS), *(0.8 * axis.ravel() for axis in axes)], axis=1)
    signs = random.choice((-1.0, 1.0), (trends.shape[1], ROW_LENGTH))
    signs[1:3, FEATURES:] = 0  # The worth of a place depends only on the side.
    shake: Weights = trends @ signs * SHAKE
    return shake


def downhill(seed: int, positions: list[Bitboards], size: Size, weights: Weights) -> Weights:
    """The sum of some shakes, each weighted by how much it helped."""
    random, total = np.random.default_rng(seed), np.zeros_like(weights)
    for position in positions:
        shake = random_shake(random)
        plus, minus = (
            _trials(size).nodes(weights + sign * shake, position, 3 * MOST_NODES)
            for sign in (1, -1)
        )
        total += shake * np.clip(np.log(minus / plus), -1, 1) / 2
    return total


def main(argv: list[str]) -> int:
    """Improve on the weights in use."""
    parser = argparse.ArgumentParser(prog="python build.py fit", description=__doc__)
    parser.add_argument("size", nargs="?", type=parse_size, default=STANDARD, help="such as 8x6")
    parser.add_argument("--steps", type=int, default=200, help="of 200 trials each")
    parser.add_argument("--positions", type=int, default=3000)
    parser.add_argument("--rate", type=float, default=0.04, help="at the start; it falls to 0")
    parser.add_argument("--seed", default="fit")
    parser.add_argument("--output", type=Path)
    options = parser.parse_args(argv)

    random, size = Random(options.seed), options.size
    output = options.output or WEIGHTS_FOLDER / engine.ordering_file(size)
    weights = np.array(engine.ordering_weights(size), dtype=float).reshape(SITUATIONS, ROW_LENGTH)
    with ProcessPoolExecutor() as pool:
        find = partial(
            suitable_positions, size=size, count=-(-options.positions // SHARES), weights=weights
        )
        seeds = [f"{options.seed} {share}" for share in range(SHARES)]
        positions = [position for share in pool.map(find, seeds) for position in share]
        for step in range(options.steps):
            shares = [random.choices(positions, k=TRIALS_PER_SHARE) for _ in range(SHARES)]
            shakes = [random.getrandbits(64) for _ in shares]
            slope = sum(pool.map(partial(downhill, size=size, weights=weights), shakes, shares))
            weights = weights + options.rate * (1 - step / options.steps) * slope
            np.savetxt(output, np.rint(weights), "%4d", header=HEADING.format(size), comments="")
            print(f"step {step + 1} of {options.steps}", end="\r", flush=True)
    print(f"\nWrote {output}. Compare with `python build.py bench`.")
    return 0
