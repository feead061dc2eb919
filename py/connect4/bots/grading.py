"""An exam that the solver marks: does each move keep the result that was there to be had?"""

from collections.abc import Iterator
from itertools import cycle, islice
from operator import index
from random import Random
from typing import NamedTuple

from ..game import Game
from ..levels import LEVELS, PERFECT
from ..notation import format_moves
from ..position import Position
from ..solver import solver_for
from ..tasks import Task, finish
from .entrants import as_bot, name_of
from .referee import Bot, Fault, after, ask, diagram, require_count

POSITIONS = 300
STAGES = {"opening": range(4, 15), "middle": range(15, 29), "end": range(29, 39)}
"""How many discs are on the board."""
MISTAKES_SHOWN = 3

_RESULTS = {1: "win", 0: "draw", -1: "loss"}


class Question(NamedTuple):
    """A position in which some moves keep the result, and some throw it away."""

    stage: str
    game: Game
    results: dict[int, int]
    """What each column leads to: 1, 0 or -1."""

    @property
    def best(self) -> list[int]:
        """The columns that keep the result."""
        return [c for c, result in self.results.items() if result == max(self.results.values())]


class Mistake(NamedTuple):
    """A move that made the result worse."""

    moves: str
    """The game before it, as text."""
    position: Position
    column: int
    best: list[int]
    """The columns that would have kept the result."""
    before: str
    after: str
    """Each is "win", "draw" or "loss"."""
    score: int
    """The exact score of the move. The lower, the sooner it loses."""

    @property
    def change(self) -> str:
        """What the move did."""
        return f"turns a {self.before} into a {self.after}"

    def __str__(self) -> str:
        mark, best = "XO"[self.position.player], " or ".join(map(str, self.best))
        return (
            f"{after(self.moves)}, {mark} in column {self.column} {self.change}. "
            f"Column {best} keeps it.\n{diagram(self.position)}"
        )


class Grade(NamedTuple):
    """Shares run from 0 to 1."""

    share: float
    """Of all the moves, those that kept the result. A fault keeps nothing."""
    stages: dict[str, float]
    level: int
    """The level whose share of the same positions is nearest."""
    levels: dict[int, float]
    """Those shares."""
    chance: float
    """The share that random play can expect."""
    mistakes: list[Mistake]
    """The worst first."""
    faults: list[Fault]
    positions: int

    @property
    def summary(self) -> str:
        """The share, beside others."""
        return (
            f"{self.share:.1%} of {self.positions} moves keep the result. The nearest is "
            f"{name_of(self.level)}, with {self.levels[self.level]:.1%}. "
            f"Random play gets {self.chance:.1%}."
        )

    def __str__(self) -> str:
        stages = (f"  {stage:<8}{share:7.1%}" for stage, share in self.stages.items())
        parts = ["\n".join([self.summary, *stages])]
        if self.faults:
            parts.append(f"Without a legal move: {len(self.faults)}. The first:\n{self.faults[0]}")
        if self.mistakes:
            parts.append("The worst mistakes, with columns counted from 0:")
        return "\n\n".join([*parts, *map(str, self.mistakes[:MISTAKES_SHOWN])])

    def __repr__(self) -> str:
        faults = f", faults=<{len(self.faults)}>" if self.faults else ""
        mistakes = f"mistakes=<{len(self.mistakes)}>"
        return f"Grade(share={self.share:.3f}, level={self.level}, {mistakes}{faults})"


class Progress(NamedTuple):
    """The question that has just been answered."""

    number: int
    game: Game
    answer: int | Fault


def examine(bot: Bot, positions: int, seed: int) -> Task[Grade]:
    """Reports a Progress for each position. The levels sit the same exam."""
    positions = require_count("positions", positions)
    levels = {level.number: as_bot(level.number, seed) for level in LEVELS if level != PERFECT}
    kept_by_level, kept_by_chance = dict.fromkeys(levels, 0) | {PERFECT.number: positions}, 0.0
    kept: dict[str, list[bool]] = {}
    mistakes, faults = [], []
    for number, question in enumerate(islice(questions(seed), positions), 1):
        answer, best = ask(bot, question.game), question.best
        kept.setdefault(question.stage, []).append(answer in best)
        if isinstance(answer, Fault):
            faults.append(answer)
        elif answer not in best:
            mistakes.append(_mistake(question, answer))
        kept_by_chance += len(best) / len(question.results)
        for level, player in levels.items():
            kept_by_level[level] += player(question.game.position) in best
        yield Progress(number, question.game, answer)

    share = sum(map(sum, kept.values())) / positions
    shares = {level: count / positions for level, count in kept_by_level.items()}
    return Grade(
        share=share,
        stages={stage: sum(marks) / len(marks) for stage, marks in kept.items()},
        level=min(reversed(shares), key=lambda level: abs(shares[level] - share)),
        levels=shares,
        chance=kept_by_chance / positions,
        mistakes=sorted(mistakes, key=_severity),
        faults=faults,
        positions=positions,
    )


def questions(seed: int) -> Iterator[Question]:
    """From each stage in turn, without end."""
    chance, solver = Random(index(seed)), solver_for()
    for stage in cycle(STAGES):
        results: dict[int, int] = {}
        while len(set(results.values())) < 2:
            game = _careful_game(chance, chance.choice(STAGES[stage]))
            scores = finish(solver.column_scores(game.position, weak=True))
            results = {column: score for column, score in enumerate(scores) if score is not None}
        yield Question(stage, game, results)


def _careful_game(chance: Random, plies: int) -> Game:
    """Random moves that give away no win at once. Only the last may, so that some are on offer."""
    game = Game()
    while game.position.ply < plies:
        position = game.position
        chance.shuffle(columns := position.legal_moves())
        is_last = position.ply + 1 == plies
        safe = (c for c in columns if not position.play(c).winning_columns(1 - position.player))
        column = columns[0] if is_last and chance.random() < 0.1 else next(safe, None)
        if column is None:
            game = Game(game.moves[: chance.randrange(position.ply)])  # Trapped: try another way.
        else:
            game.play(column)
    return game


def _mistake(question: Question, column: int) -> Mistake:
    position = question.game.position
    return Mistake(
        format_moves(question.game.moves),
        position,
        column,
        question.best,
        before=_RESULTS[max(question.results.values())],
        after=_RESULTS[question.results[column]],
        score=finish(solver_for().column_score(position, column)),
    )


def _severity(mistake: Mistake) -> tuple[bool, bool, int]:
    """A win turned into a loss comes first. Of those, the loss that is soonest is plainest."""
    discs_until_lost = 2 * mistake.score - mistake.position.ply
    return mistake.after != "loss", mistake.before != "win", discs_until_lost
