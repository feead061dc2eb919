"""Solved positions to learn from. Only the arrays need NumPy."""

import csv
from collections.abc import Generator, Iterable
from contextlib import ExitStack
from itertools import count as numbers_from
from itertools import cycle
from math import inf
from operator import index
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TextIO
from zipfile import ZipFile

from ..book import book_key
from ..notation import format_moves
from ..size import STANDARD
from ..solver import solver_for
from ..status import StatusLine
from ..tasks import finish
from .child import Child, cores
from .exam import careful_game, is_reserved, usual_keys
from .kaggle import Record
from .referee import BotError, require_count

FORMAT = b"connect4 dataset 1"
"""The archive's comment. As an array it would be in the way of a loop over the others."""
MOST = 5_000_000
FULL = -1000
"""The score of a full column, as `connect4 solve` has it. So `argmax` is a best move."""
WORTH_A_PROCESS = 100
"""Starting one takes as long as solving about so many positions."""


class Row(NamedTuple):
    """One position."""

    moves: str
    scores: list[int]
    key: int
    """The same for its mirror image."""
    discs: tuple[int, int]
    """Of the side to move, and of the other."""


class Dataset(Record):
    """The arrays `planes`, `scores`, `legal` and `moves`."""

    def save(self, path: str | PathLike[str]) -> None:
        """As .npz or .csv, by the file's name."""
        if is_npz(path):
            with Path(path).open("wb") as binary:
                numpy().savez_compressed(binary, **self)
            with ZipFile(path, "a") as archive:
                archive.comment = FORMAT
        else:
            with Path(path).open("w", encoding="ascii", newline="") as file:
                write_csv(zip(self.moves, self.scores, strict=True), file)


def solved_rows(count: int, seed: int, *, progress: bool = True) -> Generator[Row]:
    """The same on any number of cores, and the start of those for any greater count."""
    if require_count("count", count) > MOST:
        raise BotError(f"count must be {MOST:,} at most, not {count:,}")
    seed, status = index(seed), StatusLine(logs=True)
    jobs = min(cores(), count // WORTH_A_PROCESS)
    with ExitStack() as stack:
        stack.callback(status.clear)
        rows = (_row(seed, number) for number in numbers_from())
        if jobs > 1:
            children = []
            for first in range(jobs):
                children.append(child := Child(_send_rows, seed, first, jobs))
                stack.callback(child.end)
            rows = (child.receive(inf) for child in cycle(children))
        seen = set(usual_keys())
        for done in range(1, count + 1):
            row = next(row for row in rows if row.key not in seen)
            seen.add(row.key)
            if progress:
                status.show(f"Solved {done:,} of {count:,} positions")
            yield row


def _send_rows(pipe: Any, seed: int, first: int, step: int) -> None:
    for number in numbers_from(first, step):
        pipe.send(_row(seed, number))


def _row(seed: int, number: int) -> Row:
    chance = Random(f"data {seed} {number}")
    while True:
        game = careful_game(chance, chance.randrange(1, STANDARD.cells))
        position = game.position
        if not is_reserved(key := book_key(position)):
            found = finish(solver_for().column_scores(position))
            scores = [FULL if score is None else score for score in found]
            return Row(format_moves(game.moves), scores, key, (position.mover, position.waiter))


def as_arrays(rows: list[Row]) -> Dataset:
    """A plane has its top row first, as `numpy.asarray(position)` does."""
    np, width = numpy(), STANDARD.width
    cells = [[STANDARD.bit(c, r) for c in range(width)] for r in reversed(range(STANDARD.height))]
    discs = np.array([row.discs for row in rows], np.int64).reshape(-1, 2, 1)
    planes = np.stack([(discs & np.array(each, np.int64)) != 0 for each in cells], axis=2)
    scores = np.array([row.scores for row in rows], np.int16)
    moves = np.array([row.moves for row in rows])
    return Dataset(planes=planes.astype(np.int8), scores=scores, legal=scores != FULL, moves=moves)


def write_csv(rows: Iterable[tuple[Any, ...]], file: TextIO) -> None:
    """Each row starts with the moves and their scores."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["moves", *(f"score_{n}" for n in range(1, STANDARD.width + 1))])
    writer.writerows([moves, *scores] for moves, scores, *_ in rows)


def is_npz(path: str | PathLike[str]) -> bool:
    """Or else it is CSV."""
    if (suffix := Path(path).suffix.lower()) not in (".npz", ".csv"):
        raise BotError(f"the file's name must end in .npz or .csv, unlike {str(path)!r}")
    return suffix == ".npz"


def numpy() -> Any:
    """The module, which the package does not require."""
    try:
        import numpy
    except ImportError:
        raise BotError("arrays need NumPy: pip install numpy. A .csv file does not") from None
    return numpy
