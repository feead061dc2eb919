"""Verdicts that several kinds of exercise share. Each is on the last move of a line."""

from ...coach import puzzles
from ...coach.plans import Plan, find_plan
from ...coach.reasons import faults
from ...errors import Connect4Error
from ...levels import PERFECT, choose_move
from ...solver import solver_for
from ...tasks import Task
from ...wording import alternatives, say
from ..game.line import Line
from ..game.play import THINKING_SECONDS
from .exercise import Exercise, Judgement


def by_goal(exercise: Exercise, line: Line) -> Task[Judgement]:
    if exercise.plan:
        return _following(exercise.plan, line)
    return _fastest(exercise, line) if exercise.is_race else _keeping(exercise, line)


def _fastest(exercise: Exercise, line: Line) -> Task[Judgement]:
    start = exercise.start.columns
    puzzle = puzzles.Puzzle(tuple(start), line.board, exercise.length, difficulty=1)
    found = yield from puzzles.judge(puzzle, line.columns[len(start) :])
    return Judgement("wrong" if found.reply is None else "solving", found.text, found.reply)


def _keeping(exercise: Exercise, line: Line) -> Task[Judgement]:
    """Any move that keeps the win, or the draw, is right."""
    solver, before = solver_for(line.board), line.at(line.moves[:-1]).position
    wanted = yield from solver.score(exercise.start.position, weak=True)
    result = -(yield from solver.score(line.position, weak=True))
    if result < wanted:
        if reasons := faults(before, line.columns[-1]):
            return Judgement("wrong", puzzles.fault_text(reasons[0]))
        return Judgement("wrong", say("practice.draws" if result == 0 else "practice.loses"))
    if exercise.moves_left(line) == 1:
        return Judgement("solved")
    remark = say("practice.keeps-win" if wanted else "practice.keeps-draw")
    return Judgement("solving", remark, (yield from _best_defence(line)))


def _following(plan: Plan, line: Line) -> Task[Judgement]:
    """Only the plan's own moves are right: after any other, its marks would mean nothing."""
    allowed = plan.choices(line.at(line.moves[:-1]).position)
    if line.columns[-1] not in allowed:
        columns = alternatives([column + 1 for column in sorted(allowed)])
        return Judgement("wrong", say("practice.off-plan", columns=columns))
    return Judgement("solving", "", (yield from _best_defence(line)))


def plan_from(line: Line, column: int, outcome: str | None = None) -> Task[Plan]:
    plan = yield from find_plan(line.position, columns=[column], outcome=outcome)
    if not plan:
        raise Connect4Error(say("practice.no-plan"))
    return plan


def _best_defence(line: Line) -> Task[int]:
    move = yield from choose_move(line.position, PERFECT, seed=0, time_limit=THINKING_SECONDS)
    return move.column
