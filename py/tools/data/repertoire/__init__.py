"""Generate the repertoire. Ctrl-C loses nothing: run it again to go on."""

import argparse
from collections.abc import Iterator

from connect4.coach.repertoire import HEADER, Chapter, turns

from ..puzzles import COLLECTION
from .stages import Builder

REPERTOIRE = COLLECTION.with_name("repertoire.txt")


def _chapters(most: int, effort: int) -> Iterator[Chapter]:
    builder = Builder(effort)
    yield from builder.first_stages()
    yield from builder.likeliest_defences(most)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py repertoire", description=__doc__)
    parser.add_argument("--moves", type=int, default=400, help="to learn in all (default: 400)")
    parser.add_argument(
        "--effort", type=int, default=2000, help="positions that a search may try (default: 2000)"
    )
    options = parser.parse_args(argv)
    rows, learnt = [HEADER], set()
    for stage, defence, lines in _chapters(options.moves, options.effort):
        rows.append(" ".join([str(stage), defence, *lines]))
        learnt |= {position for line in lines for position in turns(line)}
        print(
            f"stage {stage}, {defence}: {len(lines)} lines, {len(learnt)} moves so far", flush=True
        )
    REPERTOIRE.write_bytes("\n".join([*rows, ""]).encode())
    return 0
