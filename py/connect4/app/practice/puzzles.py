"""A puzzle, as an embedded board has it. collection.py adds what the page puts around one."""

from ...coach import puzzles
from ...notation import format_moves
from ...tasks import Task
from ...wording import say
from ..context import App, button
from ..game.line import Line
from ..protocol import Button
from ..store import Store
from .exercise import Attempt, Exercise, Judgement
from .judges import by_goal

DAILY = "daily"
TASKS = {puzzles.WIN: "puzzle.task", puzzles.DEFENCE: "puzzle.defend", puzzles.PLAN: "puzzle.plan"}


class Puzzle(Exercise):
    def __init__(self, puzzle: puzzles.Puzzle, day: int | None) -> None:
        size, moves = puzzle.size, format_moves(puzzle.game_moves, puzzle.size)
        length = 1 if puzzle.kind == puzzles.DEFENCE else puzzle.win_in
        super().__init__(puzzle.id, Line(str(size), size.connect, moves), length)
        self.puzzle, self.is_race = puzzle, puzzle.kind == puzzles.WIN
        self.day = day
        """When it was asked for as the daily puzzle."""

    def judge(self, line: Line) -> Task[Judgement]:
        return by_goal(self, line)

    def task(self, player: str) -> str:
        return say(TASKS[self.puzzle.kind], name=player)

    def praise(self, app: App, attempt: Attempt) -> str:
        if self.is_race:
            return say("puzzle.fastest", moves=self.length)
        return say("puzzle.defended" if self.length else "practice.plan-worked")

    def ending(self) -> str:
        return say("puzzle.solved")

    def buttons(self, attempt: Attempt, can_move: bool) -> list[Button]:
        *others, restart = super().buttons(attempt, can_move)
        solution = button(say("puzzle.solution"), "practice.solution.show")
        return [*others, solution, restart] if self.is_race else [*others, restart]

    def name_to_resume(self, is_under_way: bool) -> str:
        """Yesterday's daily puzzle gives way to today's, unless it is half solved."""
        return self.name if self.day is None or is_under_way else DAILY

    def is_outdated(self, day: int) -> bool:
        return self.day not in (None, day)


def find(name: str, day: int) -> Task[tuple[puzzles.Puzzle, int | None]]:
    """By its id or its number, or the daily one."""
    if name == DAILY:
        return puzzles.daily_puzzle(day), day
    return (yield from puzzles.find_puzzle(name)), None


def load(store: Store, name: str, day: int) -> Task[Exercise]:
    return Puzzle(*(yield from find(name, day)))
