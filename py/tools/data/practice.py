"""Give each puzzle its themes, and make the puzzles of the other two kinds."""

import argparse
from collections.abc import Callable
from random import Random

import connect4
from connect4.coach.plans import find_plan
from connect4.coach.puzzles import PRACTICE_HEADER, DefencePuzzle, PlanPuzzle, Puzzle, collection
from connect4.coach.themes import themes_of
from connect4.coach.verdict import verdict
from connect4.position import Position
from connect4.tasks import finish

from ..tournament import mixed_games
from .puzzles import COLLECTION, FEWEST_CHOICES, FEWEST_DISCS, PLAYERS

SLOWEST_LOSS = 4
"""In a defence every other move loses within this, so that a person can see why."""

PLAN_CELLS = range(8, 21)
"""How many cells are empty in a puzzle that is played out to its end."""


def themes(puzzle: Puzzle) -> list[str]:
    """Those of the first plan along the solution that is as fast as the solution."""
    position = puzzle.position
    line = connect4.principal_variation(position)
    for ply in range(0, len(line), 2):
        plan = finish(find_plan(position, columns=[line[ply]], outcome="win"))
        # A chain ends two moves before the game does. Zugzwang ends it with no threat made.
        if plan and plan.kind == "chain" and ply + len(plan.opening) + 2 == len(line):
            return themes_of(plan, is_at_once=ply == 0)
        if plan and plan.kind != "chain" and _ends_in_zugzwang(puzzle.position, line):
            return themes_of(plan, is_at_once=ply == 0)
        if ply + 2 < len(line):
            position = position.play(line[ply]).play(line[ply + 1])
    return ["zugzwang"] if _ends_in_zugzwang(puzzle.position, line) else []


def _ends_in_zugzwang(position: Position, line: list[int]) -> bool:
    """Whether the loser, with no threat to block, had to play under one."""
    for column in line[:-2]:
        position = position.play(column)
    return not position.winning_columns(1 - position.player)


def defence_hardness(position: Position) -> int | None:
    """If just one move does not lose: how long the slowest of the others takes to."""
    scores = [score for score in connect4.analyse(position) if score is not None]
    losses = [verdict(position, score).moves or 0 for score in scores if score < 0]
    is_only = len(scores) >= FEWEST_CHOICES and len(losses) == len(scores) - 1
    return max(losses) if is_only and 1 < max(losses) <= SLOWEST_LOSS else None


def plan_hardness(position: Position) -> int | None:
    """If zugzwang wins, and at least half of the moves do not: how long the game may last."""
    empty = position.size.cells - position.ply
    plan = connect4.plan(position) if empty in PLAN_CELLS else None
    if not plan or plan.outcome != "win" or plan.kind not in ("follow-up", "pairs"):
        return None
    results = [score for score in connect4.analyse(position, weak=True) if score is not None]
    return empty if 2 * results.count(1) <= len(results) else None


def make_kind(
    kind: type[DefencePuzzle | PlanPuzzle],
    hardness: Callable[[Position], int | None],
    count: int,
    seed: int,
) -> list[Puzzle]:
    """Easiest first. No two come from the same game."""
    chance = Random(f"{kind.kind} {seed}")
    found: dict[Position, tuple[int, Puzzle]] = {}
    while len(found) < count:
        (game,) = mixed_games(1, chance.getrandbits(32), PLAYERS)
        positions = list(game.positions[FEWEST_DISCS:-1])
        chance.shuffle(positions)
        for position in positions:
            is_new = position not in found and position.mirrored() not in found
            is_forced = position.winning_columns(0) or position.winning_columns(1)
            if is_new and not is_forced and (rank := hardness(position)):
                found[position] = (
                    rank,
                    kind(game.moves[: position.ply], game.size, 0, 0),
                )
                break
    return [puzzle for _, puzzle in sorted(found.values())]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py practice", description=__doc__)
    parser.add_argument("--each", type=int, default=60, help="of each new kind (default: 60)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(argv)
    lines = [" ".join([puzzle.id, *themes(puzzle)]) for puzzle in collection()]
    for kind, hardness, theme in (
        (DefencePuzzle, defence_hardness, "defence"),
        (PlanPuzzle, plan_hardness, "zugzwang"),
    ):
        lines += [
            f"{puzzle.id} {theme}"
            for puzzle in make_kind(kind, hardness, options.each, options.seed)
        ]
    COLLECTION.with_name("practice.txt").write_bytes(
        "\n".join([PRACTICE_HEADER, *lines, ""]).encode()
    )
    return 0
