"""The slow checks of the solver: whole sets of scored positions, empty boards, and the book."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import perf_counter

from connect4.position import Position
from connect4.size import Size
from connect4.solver import solver_for, solver_with
from connect4.tasks import finish

from .data.book.opening import layers
from .environment import ToolError
from .peer import load_bitbully
from .position_sets import Scored, read_set

# Who wins from the empty board, as published by John Tromp: 1 is the first player, -1 the second.
EMPTY_BOARDS = {
    **dict.fromkeys([(4, 4), (5, 4), (7, 4), (4, 5), (5, 5), (6, 5), (4, 6), (5, 6)], 0),
    **dict.fromkeys([(6, 4), (6, 6)], -1),
}

# The same for larger boards, with the move that ends a perfect game (also Christophe Steininger).
PERFECT_GAMES = {
    (8, 5): (1, 39),
    (6, 7): (1, 41),
    (7, 7): (0, 49),
    (6, 8): (-1, 48),
    (8, 6): (-1, 48),
    (9, 5): (1, 41),
}


def mistake_in(line: Scored, *, book: bool) -> str | None:
    """What is wrong with the solver's score, if anything."""
    score = finish(solver_for(book=book).score(Position.from_moves(line.moves)))
    moves = "".join(str(column + 1) for column in line.moves)
    return None if score == line.score else f"{moves} scores {line.score}, not {score}"


def mistake_on_empty(sides: tuple[int, int]) -> str | None:
    """What is wrong with the solver's result for an empty board, if anything."""
    size = Size(*sides)
    result = finish(solver_for(size).score(Position(size), weak=True))
    return None if result == EMPTY_BOARDS[sides] else f"{size} is not {result}"


def mistake_in_perfect_game(sides: tuple[int, int], memory: int) -> str | None:
    """What is wrong with the winner or the last move of a perfect game, if anything."""
    size = Size(*sides)
    solver = solver_with(size, threads=os.cpu_count() or 1, memory=memory)
    score = finish(solver.score(Position(size)))
    winner = (score > 0) - (score < 0)
    turns = range(0 if score > 0 else 1, size.cells, 2)
    winning = (ply + 1 for ply in turns if (size.cells + 1 - ply) // 2 == abs(score))
    found = winner, next(winning, size.cells)
    return None if found == PERFECT_GAMES[sides] else f"{size} has the winner and last move {found}"


def mistakes_in_opening() -> list[str | None]:
    """Compare every position through 8 moves with BitBully and its book."""
    bitbully = load_bitbully()
    agent = bitbully.BitBully()
    found: list[str | None] = []
    for position in (position for layer in layers(Position(), 8) for position in layer):
        cells = [[position.player_at(column, row) for row in range(6)] for column in range(7)]
        board = bitbully.Board([[0 if p is None else p + 1 for p in column] for column in cells])
        theirs, ours = agent.mtdf(board), finish(solver_for().score(position))
        found.append(None if ours == theirs else f"{position!r} scores {theirs}, not {ours}")
    return found


def main(argv: list[str]) -> int:
    """Run the checks. The status is 1 if any answer is wrong."""
    parser = argparse.ArgumentParser(prog="python build.py verify", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of .txt files of `<moves> <score>`")
    parser.add_argument("--opening", action="store_true", help="compare the book with BitBully's")
    parser.add_argument("--boards", action="store_true", help="solve six larger empty boards")
    parser.add_argument("--memory", type=int, default=2000, metavar="MIB", help="for each of those")
    options = parser.parse_args(argv)
    files = sorted(options.folder.glob("*.txt")) if options.folder else []
    if options.folder and not files:
        raise ToolError(f"there are no .txt files in {options.folder}")

    wrong, started = 0, perf_counter()

    def report(title: str, outcomes: list[str | None]) -> None:
        nonlocal wrong, started
        mistakes = [outcome for outcome in outcomes if outcome]
        right, seconds = len(outcomes) - len(mistakes), perf_counter() - started
        print(
            f"{title}: {right} of {len(outcomes)} right in {seconds:.0f} s",
            *mistakes,
            sep="\n  ",
            flush=True,
        )
        wrong, started = wrong + len(mistakes), perf_counter()

    with ProcessPoolExecutor() as pool:
        report("empty boards", list(pool.map(mistake_on_empty, EMPTY_BOARDS)))
        for path in files:
            for book in (True, False):
                outcomes = list(pool.map(partial(mistake_in, book=book), read_set(path)))
                report(f"{path.stem}, {'with' if book else 'without'} the book", outcomes)
    if options.boards:
        for sides in PERFECT_GAMES:
            report(
                f"a perfect game on {Size(*sides)}",
                [mistake_in_perfect_game(sides, options.memory)],
            )
    if options.opening:
        report("through 8 moves, against BitBully", mistakes_in_opening())
    return 1 if wrong else 0
