"""An exam that the solver marks: does each move keep the result that was there to be had?"""

from functools import lru_cache
from operator import index
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..game import Game
from ..levels import LEVELS, PERFECT
from ..notation import format_moves
from ..position import Position
from ..solver import solver_for
from ..tasks import Task, finish
from ..wording import alternatives
from .entrants import as_bot, name_of
from .referee import Bot, Fault, after, ask, diagram, require_count

POSITIONS = 300
STAGES = {"opening": range(4, 15), "middle": range(15, 29), "end": range(29, 39)}
"""How many discs are on the board."""
MISTAKES_SHOWN = 3
QUESTIONS_KEPT = 1000
"""Setting them is most of the work, and a bot is graded again after every change."""

_RESULTS = {1: "win", 0: "draw", -1: "loss"}


class Question(NamedTuple):
    """A position in which some moves keep the result, and some throw it away."""

    stage: str
    game: Game
    results: dict[int, int]
    """What each column leads to: 1, 0 or -1."""
    best: list[int]
    passed_by: set[int]
    """The levels that play one of those."""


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
        mark, best = "XO"[self.position.player], alternatives(self.best)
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
            parts.append("The worst mistakes. Columns count from 0, but from 1 inside quotes.")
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
    kept: int
    """How many answers so far have kept the result."""


def examine(bot: Bot, positions: int, seed: int) -> Task[Grade]:
    """Reports a Progress for each position."""
    positions = require_count("positions", positions)
    asked: list[Question] = []
    kept: dict[str, list[bool]] = {}
    mistakes, faults = [], []
    for number in range(1, positions + 1):
        asked.append(question := _question(index(seed), number))
        answer = ask(bot, question.game)
        kept.setdefault(question.stage, []).append(answer in question.best)
        if isinstance(answer, Fault):
            faults.append(answer)
        elif answer not in question.best:
            mistakes.append(_mistake(question, answer))
        yield Progress(number, question.game, answer, number - len(mistakes) - len(faults))

    share = sum(map(sum, kept.values())) / positions
    shares = {n: fmean(n in question.passed_by for question in asked) for n, *_ in LEVELS}
    return Grade(
        share=share,
        stages={stage: fmean(marks) for stage, marks in kept.items()},
        level=min(reversed(shares), key=lambda level: abs(shares[level] - share)),
        levels=shares,
        chance=fmean(len(question.best) / len(question.results) for question in asked),
        mistakes=sorted(mistakes, key=_severity),
        faults=faults,
        positions=positions,
    )


@lru_cache(QUESTIONS_KEPT)
def _question(seed: int, number: int) -> Question:
    """From each stage in turn. The levels sit the same exam."""
    chance, stage = Random(f"{seed} {number}"), list(STAGES)[(number - 1) % len(STAGES)]
    results: dict[int, int] = {}
    while len(set(results.values())) < 2:
        game = _careful_game(chance, chance.choice(STAGES[stage]))
        scores = finish(solver_for().column_scores(game.position, weak=True))
        results = {column: score for column, score in enumerate(scores) if score is not None}
    best = [column for column in results if results[column] == max(results.values())]
    passed_by = {
        level.number
        for level in LEVELS
        if level == PERFECT or as_bot(level.number, seed)(game.position) in best
    }
    return Question(stage, game, results, best, passed_by)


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
        list(question.best),
        before=_RESULTS[max(question.results.values())],
        after=_RESULTS[question.results[column]],
        score=finish(solver_for().column_score(position, column)),
    )


def _severity(mistake: Mistake) -> tuple[bool, bool, int]:
    """A win turned into a loss comes first. Of those, the loss that is soonest is plainest."""
    discs_until_lost = 2 * mistake.score - mistake.position.ply
    return mistake.after != "loss", mistake.before != "win", discs_until_lost
