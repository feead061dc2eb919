"""Generates the opening book. Stop it at any time; run it again and it goes on from there."""

import argparse
import os
from pathlib import Path

import connect4
from connect4.engine import MIB, SMALLEST_TABLE
from connect4.errors import Connect4Error
from connect4.notation import parse_game

from ...environment import ROOT, ToolError
from .beyond import follow_games, follow_perfect, step_beyond
from .crew import Crew
from .journal import Journal
from .opening import back_up, layers, solve_opening

BOOK = Path(connect4.__file__).parent / "data" / "book.bin"
MOST_MEMORY_MIB = 4000  # WebAssembly addresses 4 GiB.


def main(argv: list[str]) -> int:
    """Run the stages in turn, and write the book with whatever is done when they stop."""
    options = _parse(argv)
    try:
        start = parse_game(options.start).position
        journal = Journal(options.output, options.journal)
    except Connect4Error as error:
        raise ToolError(str(error)) from None
    crew = Crew(journal, options.jobs, options.memory * MIB)
    opening = layers(start, options.plies)
    try:
        solve_opening(crew, journal.scores, opening)
        back_up(journal.scores, opening)
        journal.write_book()
        follow_perfect(crew, journal.scores, start, options.floor)
        journal.write_book()
        step_beyond(crew, journal.scores, opening[-1])
        journal.write_book()
        follow_games(crew, journal.scores, start, options.games)
    finally:
        back_up(journal.scores, opening)
        size = journal.write_book()
        print(f"Wrote {len(journal.scores)} positions in {size} bytes to {options.output}")
        crew.dismiss()
    return 0


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python build.py book",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--jobs", type=int, default=os.cpu_count() or 1, help="worker processes")
    add("--memory", type=int, default=1024, help="MiB for each worker's table")
    add("--plies", type=int, default=8, help="cover every position through this many moves")
    add("--floor", type=int, default=2_000_000, help="nodes below which Perfect's lines are left")
    add("--games", type=int, default=5000, help="games in which to look for common positions")
    add("--start", default="", help="the moves to begin from")
    add("--output", type=Path, default=BOOK, help="the book to extend or create")
    add("--journal", type=Path, default=ROOT / ".cache" / "book.jsonl", help="the work so far")
    options = parser.parse_args(argv)
    if options.jobs < 1 or not SMALLEST_TABLE // MIB <= options.memory <= MOST_MEMORY_MIB:
        parser.error(f"--jobs must be at least 1, and --memory from 2 to {MOST_MEMORY_MIB}")
    return options
