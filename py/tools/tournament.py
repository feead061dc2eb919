"""Checks the ladder: each level against the one below, and Perfect against everyone."""

import argparse
from collections.abc import Callable
from itertools import pairwise
from random import Random
from time import perf_counter

from connect4.bots.match import MatchGame, MatchResult
from connect4.bots.referee import BotError
from connect4.game import Game
from connect4.levels import LEVELS, PERFECT, Level, choose_move
from connect4.size import STANDARD
from connect4.tasks import finish

from .peer import load_bitbully

REQUIRED_SHARE = 0.7

Mover = Callable[[Game, int], int]
"""Chooses a column, given the game so far and its seed."""


class Entrant:
    """A player in the tournament, and the longest that it has thought."""

    def __init__(self, name: str, mover: Mover) -> None:
        self.name = name
        self.slowest = 0.0
        self._mover = mover

    def choose(self, game: Game, seed: int) -> int:
        """Its column."""
        started = perf_counter()
        column = self._mover(game, seed)
        self.slowest = max(self.slowest, perf_counter() - started)
        return column


def level_entrant(level: Level, time_limit: float | None) -> Entrant:
    """A level. With no time limit, its games are the same on every machine."""

    def move(game: Game, seed: int) -> int:
        return finish(choose_move(game.position, level, seed=seed, time_limit=time_limit)).column

    return Entrant(f"{level.number} {level.name}", move)


def bitbully_entrant() -> Entrant:
    """BitBully with its book, choosing at random among its best moves."""
    bitbully = load_bitbully()
    agent = bitbully.BitBully()

    def move(game: Game, seed: int) -> int:
        scores = agent.score_all_moves(bitbully.Board(list(game.moves)))
        best = sorted(column for column in scores if scores[column] == max(scores.values()))
        return int(Random(f"{seed} {game.moves}").choice(best))

    return Entrant("BitBully", move)


def child_entrant() -> Entrant:
    """A model of a small child, who stacks discs, and sees only some wins and some dangers."""

    def move(game: Game, seed: int) -> int:
        chance, position = Random(f"{seed} {game.moves}"), game.position
        for player, noticing in ((position.player, 0.8), (1 - position.player, 0.5)):
            if (columns := position.winning_columns(player)) and chance.random() < noticing:
                return chance.choice(columns)
        legal = game.legal_moves()
        near = [column for column in legal for own in game.moves[-2:-1] if abs(column - own) <= 1]
        return chance.choice(near if near and chance.random() < 0.7 else legal)

    return Entrant("Model child", move)


def play_game(one: Entrant, other: Entrant, seed: int, side: int = 0) -> MatchGame:
    """One game from the empty board, which `one` starts if its side is 0."""
    game = MatchGame((), STANDARD, side)
    while not game.outcome:
        game.take_turn(
            {
                "bot": lambda _: one.choose(game, seed),
                "opponent": lambda _: other.choose(game, seed),
            }
        )
    if game.fault:
        raise BotError(str(game.fault))
    return game


def mixed_games(count: int, seed: int, levels: tuple[Level, ...] = LEVELS) -> list[Game]:
    """Games between levels drawn at random."""
    chance = Random(seed)
    entrants = [level_entrant(level, None) for level in levels]
    return [
        play_game(chance.choice(entrants), chance.choice(entrants), chance.getrandbits(32))
        for _ in range(count)
    ]


def match(one: Entrant, other: Entrant, seeds: range, *, alternate: bool = True) -> float:
    """Play a game for each seed, print a row of the table, and return `one`'s share of points."""
    result, one.slowest = MatchResult(), 0.0
    for seed in seeds:
        result = result.plus(play_game(one, other, seed, seed % 2 if alternate else 0))
    cells = (one.name, other.name, result.wins, result.draws, result.losses, f"{result.points:.1%}")
    print_row(*cells, len({game.moves for game in result.games}), f"{one.slowest:.2f} s")
    return result.points


def print_heading(title: str) -> None:
    """Start a Markdown table."""
    names = ("Player", "Against", "Won", "Drawn", "Lost", "Points", "Distinct", "Slowest")
    print(f"\n{title}\n")
    print_row(*names)
    print_row(*["---"] * len(names))


def print_row(*cells: object) -> None:
    """One row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main(argv: list[str]) -> int:
    """Play the tournament. Fails if a level is too close to the next, or Perfect drops a point."""
    parser = argparse.ArgumentParser(prog="python build.py tournament", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in each match (default: 200)")
    parser.add_argument("--seed", type=int, default=0, help="of the first game (default: 0)")
    parser.add_argument(
        "--time-limit", type=float, metavar="SECONDS", help="for a move (default: none)"
    )
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(options.seed, options.seed + options.games)
    ladder = [level_entrant(level, options.time_limit) for level in LEVELS]

    print_heading("Taking turns to start:")
    match(child_entrant(), ladder[0], seeds)
    steps = [match(upper, lower, seeds) for lower, upper in pairwise(ladder)]
    print_heading(f"{PERFECT.name} moving first:")
    rivals = [*ladder[:-1], bitbully_entrant()]
    sweeps = [match(ladder[-1], rival, seeds, alternate=False) for rival in rivals]

    passed = min(steps) >= REQUIRED_SHARE and min(sweeps) == 1
    print(
        f"\n{'Passed' if passed else 'FAILED'}: each level must take {REQUIRED_SHARE:.0%} "
        f"from the one below, and {PERFECT.name} every game that it starts."
    )
    return 0 if passed else 1
