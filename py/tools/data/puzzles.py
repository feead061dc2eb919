"""Make the collection of puzzles from games between the levels."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import connect4
from connect4.coach.analysis import best_line
from connect4.coach.puzzles import COLLECTION_HEADER, DIFFICULTIES, LONGEST_WIN, Puzzle
from connect4.coach.verdict import score_of_win_in
from connect4.game import Game
from connect4.levels import LEVELS, choose_move
from connect4.notation import format_moves
from connect4.position import Position
from connect4.solver import solver_for
from connect4.tasks import finish

from ..tournament import mixed_games

COLLECTION = Path(connect4.__file__).parent / "data" / "puzzles.txt"
LENGTHS = range(2, LONGEST_WIN + 1)
PLAYERS = LEVELS[1:5]
"""Easy to Expert: they play like people, and leave each other wins to find."""

FEWEST_DISCS = 8
FEWEST_CHOICES = 4
TEST_SEEDS = range(3)


def make_puzzles(each: int, seed: int) -> list[Puzzle]:
    """`each` puzzles of every length, easiest first. No two come from the same game."""
    chance = Random(seed)
    found: dict[int, list[Puzzle]] = {win_in: [] for win_in in LENGTHS}
    seen: set[Position] = set()
    while wanted := [win_in for win_in in LENGTHS if len(found[win_in]) < each]:
        (game,) = mixed_games(1, chance.getrandbits(32), PLAYERS)
        fresh = [p for p in _puzzles_in(game) if p.win_in in wanted and p.position not in seen]
        if fresh:
            puzzle = min(fresh, key=lambda puzzle: len(found[puzzle.win_in]))
            found[puzzle.win_in].append(puzzle)
            seen |= {puzzle.position, puzzle.position.mirrored()}
            print(f"\r{sum(map(len, found.values()))} of {each * len(LENGTHS)}", end="", flush=True)
    ranked = sorted((puzzle for group in found.values() for puzzle in group), key=_hardness)
    return [
        puzzle._replace(difficulty=1 + rank * len(DIFFICULTIES) // len(ranked))
        for rank, puzzle in enumerate(ranked)
    ]


def _puzzles_in(game: Game) -> Iterator[Puzzle]:
    for position in game.positions[FEWEST_DISCS:-1]:
        forced = position.winning_columns(0) or position.winning_columns(1)
        if forced or len(position.legal_moves()) < FEWEST_CHOICES:
            continue
        win_in = next((n for n in LENGTHS if _wins_within(position, n)), None)
        if win_in and len(finish(solver_for().best_moves(position))[1]) == 1:
            yield Puzzle(game.moves[: position.ply], game.size, win_in, difficulty=0)


def _wins_within(position: Position, moves: int) -> bool:
    return finish(solver_for().at_least(position, score_of_win_in(position, moves)))


def _hardness(puzzle: Puzzle) -> float:
    """Its length, plus 1 for each quiet move in it, plus up to 3 if the levels miss the first.

    A quiet move neither threatens to win nor blocks, so nothing points to it.
    """
    start = puzzle.position
    line = finish(best_line(start))
    positions = Game((*puzzle.game_moves, *line)).positions[start.ply :]
    quiet = sum(
        not before.winning_columns(after.player) and not after.winning_columns(before.player)
        for before, after in zip(positions[:-2:2], positions[1:-1:2], strict=True)
    )
    misses = [
        finish(choose_move(start, level, seed=seed, time_limit=None)).column != line[0]
        for level in PLAYERS
        for seed in TEST_SEEDS
    ]
    return puzzle.win_in + quiet + 3 * sum(misses) / len(misses)


def main(argv: list[str]) -> int:
    """Write the collection."""
    parser = argparse.ArgumentParser(prog="python build.py puzzles", description=__doc__)
    parser.add_argument("--each", type=int, default=80, help="of each length (default: 80)")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.add_argument("--out", type=Path, default=COLLECTION, help="(default: the package's)")
    options = parser.parse_args(argv)
    lines = [
        f"{format_moves(puzzle.game_moves)} {puzzle.win_in} {puzzle.difficulty}"
        for puzzle in make_puzzles(options.each, options.seed)
    ]
    options.out.write_text("\n".join([COLLECTION_HEADER, *lines, ""]), newline="\n")
    print(f"\nWrote {len(lines)} puzzles to {options.out}")
    return 0
