"""Verdicts that several kinds of exercise share. Each is on the last move of a line."""

from ...coach import puzzles
from ...coach.plans import Plan, find_plan
from ...coach.reasons import faults
from ...errors import Connect4Error
from ...levels import PERFECT, choose_move
from ...solver import solver_for
from ...tasks import Task, within
from ...wording import alternatives, say
from ..game.line import Line
from ..game.play import THINKING_SECONDS
from .exercise import Exercise, Judgement


def by_goal(exercise: Exercise, line: Line) -> Task[Judgement]:
    if exercise.plan:
        return following(exercise.plan, line)
    return _fastest(exercise, line) if exercise.is_race else _keeping(exercise, line)


def following(plan: Plan, line: Line) -> Task[Judgement]:
    """Only the plan's own moves are right: after any other, its marks would mean nothing."""
    allowed = plan.choices(line.at(line.moves[:-1]).position)
    if line.columns[-1] in allowed:
        return Judgement("solving", "", (yield from best_defence(line)))
    columns = alternatives([column + 1 for column in sorted(allowed)])
    result = yield from within(result_of(line), THINKING_SECONDS)
    if result is not None and result < (plan.outcome == "win"):
        return throwing_away(line, result)
    key = "practice.off-plan-but-wins" if result == 1 else "practice.off-plan"
    return Judgement("wrong", say(key, columns=columns))


def result_of(line: Line) -> Task[int]:
    """For the side that has just moved: 1 for a win, 0 for a draw and -1 for a loss."""
    return -(yield from solver_for(line.board).score(line.position, weak=True))


def throwing_away(line: Line, result: int) -> Judgement:
    """Of a move that ends with less than was to be had."""
    if reasons := faults(line.at(line.moves[:-1]).position, line.columns[-1]):
        return Judgement("wrong", puzzles.fault_text(reasons[0]), is_refutable=True)
    remark = say("practice.draws" if result == 0 else "practice.loses")
    return Judgement("wrong", remark, is_refutable=True)


def best_defence(line: Line) -> Task[int]:
    move = yield from choose_move(line.position, PERFECT, seed=0, time_limit=THINKING_SECONDS)
    return move.column


def plan_from(line: Line, column: int | None = None, outcome: str | None = None) -> Task[Plan]:
    columns = None if column is None else [column]
    plan = yield from find_plan(line.position, columns=columns, outcome=outcome)
    if not plan:
        raise Connect4Error(say("practice.no-plan"))
    return plan


def _fastest(exercise: Exercise, line: Line) -> Task[Judgement]:
    start = exercise.start.columns
    puzzle = puzzles.Puzzle(tuple(start), line.board, exercise.length, difficulty=1)
    found = yield from puzzles.judge(puzzle, line.columns[len(start) :])
    if found.reply is not None:
        return Judgement("solving", found.text, found.reply)
    result = yield from within(result_of(line), puzzles.EXPLAINING_SECONDS)
    return Judgement("wrong", found.text, is_refutable=result in (0, -1))


def _keeping(exercise: Exercise, line: Line) -> Task[Judgement]:
    """Any move that keeps the win, or the draw, is right."""
    wanted = yield from solver_for(line.board).score(exercise.start.position, weak=True)
    if (result := (yield from result_of(line))) < wanted:
        return throwing_away(line, result)
    if exercise.moves_left(line) == 1:
        return Judgement("solved")
    remark = say("practice.keeps-win" if wanted else "practice.keeps-draw")
    return Judgement("solving", remark, (yield from best_defence(line)))
