"""Write positions with the exact score of each column, to train a network on."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from ..api import handicaps
from ..bots.data import Row, as_arrays, is_npz, numpy, solved_rows, write_csv
from ..bots.referee import BotError
from ..size import STANDARD, Size
from .entrants import require_writable
from .terminal import complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 dataset`."""
    parser.add_argument("count", type=int, help="how many positions")
    parser.add_argument(
        "-o", "--out", metavar="FILE", help="ending in .npz or .csv (default: print CSV)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other positions")


def run(options: argparse.Namespace, size: Size) -> int:
    """After Ctrl-C, write those that have been solved."""
    if size != STANDARD:
        raise BotError("there are data sets only for the standard board")
    if options.out:
        if is_npz(options.out):
            numpy()
        require_writable(options.out)
    for message in handicaps(size):
        complain(message)
    rows: list[Row] = []
    try:
        with closing(solved_rows(options.count, options.seed)) as coming:
            rows.extend(coming)
    finally:
        if rows:
            _write(rows, options.out)
        if 0 < len(rows) < options.count:
            complain(f"only the first {len(rows):,} positions were written")
    return 0


def _write(rows: list[Row], name: str | None) -> None:
    if not name:
        write_csv(rows, sys.stdout)
    elif is_npz(name):
        as_arrays(rows).save(name)
    else:
        with Path(name).open("w", encoding="ascii", newline="") as file:
            write_csv(rows, file)
