"""Generate the repertoire. Ctrl-C loses nothing: run it again to go on."""

import argparse
from collections.abc import Iterable, Iterator

from connect4.coach.repertoire import HEADER, Chapter, turns, upright
from connect4.notation import parse_game
from connect4.position import Position

from ..puzzles import COLLECTION
from .stages import Builder

REPERTOIRE = COLLECTION.with_name("repertoire.txt")


def _chapters(most: int, effort: int) -> Iterator[Chapter]:
    builder = Builder(effort)
    yield from builder.first_stages()
    yield from builder.likeliest_defences(most)


def without_repeats(chapters: Iterable[Chapter]) -> Iterator[Chapter]:
    """After its first, a chapter keeps only lines with a move or a plan that is new."""
    taught: set[Position] = set()
    for chapter in chapters:
        lines: list[str] = []
        for line in chapter.lines:
            positions = {*turns(line), upright(parse_game(line).position)}
            if not lines or positions - taught:
                lines.append(line)
            taught |= positions
        yield chapter._replace(lines=tuple(lines))


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py repertoire", description=__doc__)
    parser.add_argument("--moves", type=int, default=400, help="to learn in all (default: 400)")
    parser.add_argument(
        "--effort", type=int, default=2000, help="positions that a search may try (default: 2000)"
    )
    options = parser.parse_args(argv)
    rows, learnt = [HEADER], set()
    for stage, defence, lines in without_repeats(_chapters(options.moves, options.effort)):
        rows.append(" ".join([str(stage), defence, *lines]))
        learnt |= {position for line in lines for position in turns(line)}
        print(
            f"stage {stage}, {defence}: {len(lines)} lines, {len(learnt)} moves so far", flush=True
        )
    REPERTOIRE.write_bytes("\n".join([*rows, ""]).encode())
    return 0
