"""An exam that the solver marks: does each move keep the result that was there to be had?"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from ..game import Game
from ..levels import LEVELS
from ..notation import format_moves
from ..position import Position
from ..solver import solver_for
from ..tasks import Task, finish
from ..wording import alternatives
from .entrants import USES_SOLVER, facts_of, name_of
from .exam import STAGES, Exam, Question
from .referee import Bot, Fault, after, ask, diagram, without_position
from .refutation import NOT_REFUTED, Refutation, find_refutation

MISTAKES_SHOWN = 3

_RESULTS = {1: "win", 0: "draw", -1: "loss"}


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


@dataclass(repr=False)
class Grade:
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
    uses_solver: bool
    refute: Callable[[], Refutation | None] = field(compare=False)

    @cached_property
    def refutation(self) -> Refutation | None:
        """A short game that the bot loses. A loop that wants only `share` never pays for it."""
        return self.refute()

    @property
    def summary(self) -> str:
        """The share, beside others."""
        return (
            f"{self.share:.1%} of {self.positions} moves keep the result. The nearest is "
            f"{name_of(self.level)}, with {self.levels[self.level]:.1%}. "
            f"Random play gets {self.chance:.1%}."
        ) + (f" This bot {USES_SOLVER}." if self.uses_solver else "")

    def as_dict(self) -> dict[str, Any]:
        """For JSON."""
        plain = ("share", "positions", "stages", "level", "levels", "chance", "uses_solver")
        return {
            "version": 1,
            **{name: getattr(self, name) for name in plain},
            "mistakes": [without_position(mistake) for mistake in self.mistakes],
            "faults": [without_position(fault) for fault in self.faults],
            "refutation": self.refutation and self.refutation.as_dict(),
        }

    def __getstate__(self) -> dict[str, Any]:
        """The bot cannot be pickled along, so its game is looked for now."""
        return vars(self) | {"refutation": self.refutation, "refute": None}

    def __str__(self) -> str:
        stages = (f"  {stage:<8}{share:7.1%}" for stage, share in self.stages.items())
        parts = ["\n".join([self.summary, *stages])]
        if self.faults:
            parts.append(f"Without a legal move: {len(self.faults)}. The first:\n{self.faults[0]}")
        parts.append("Columns count from 0, but from 1 inside quotes.")
        parts.append(self.refutation.report if self.refutation else NOT_REFUTED)
        if self.mistakes:
            parts.append("The worst mistakes:")
        return "\n\n".join([*parts, *map(str, self.mistakes[:MISTAKES_SHOWN])])

    def __repr__(self) -> str:
        faults = f", faults=<{len(self.faults)}>" if self.faults else ""
        helped = ", uses_solver=True" if self.uses_solver else ""
        mistakes = f"mistakes=<{len(self.mistakes)}>"
        return f"Grade(share={self.share:.3f}, level={self.level}, {mistakes}{faults}{helped})"


class Progress(NamedTuple):
    """The question that has just been answered."""

    number: int
    game: Game
    answer: int | Fault
    kept: int
    """How many answers so far have kept the result."""


def examine(bot: Bot, exam: Exam) -> Task[Grade]:
    """Reports a Progress for each position."""
    asked: list[Question] = []
    kept: dict[str, list[bool]] = {stage: [] for stage in STAGES}
    mistakes, faults = [], []
    for number in range(1, exam.count + 1):
        asked.append(question := exam.question(number))
        answer = ask(bot, question.game)
        kept[question.stage].append(answer in question.best)
        if isinstance(answer, Fault):
            faults.append(answer)
        elif answer not in question.best:
            mistakes.append(_mistake(question, answer))
        yield Progress(number, question.game, answer, number - len(mistakes) - len(faults))

    share = sum(map(sum, kept.values())) / exam.count
    shares = {n: fmean(n in question.passed_by for question in asked) for n, *_ in LEVELS}
    return Grade(
        share=share,
        stages={stage: fmean(marks) for stage, marks in kept.items() if marks},
        level=min(reversed(shares), key=lambda level: abs(shares[level] - share)),
        levels=shares,
        chance=fmean(len(question.best) / len(question.results) for question in asked),
        mistakes=sorted(mistakes, key=_severity),
        faults=faults,
        positions=exam.count,
        uses_solver=facts_of(bot).uses_solver,
        refute=lambda: finish(find_refutation(bot)),
    )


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
