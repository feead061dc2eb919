"""The verdict on a move in a puzzle, an exercise or a trial of a plan, and the answer to it.

Each function returns whether the last move of `line` is right, a remark, and the defence's reply.
"""

from random import Random
from typing import Any

from ..coach import puzzles
from ..coach.plans import Plan, find_plan
from ..coach.reasons import faults
from ..errors import Connect4Error
from ..levels import PERFECT, choose_move
from ..position import Position
from ..solver import solver_for
from ..tasks import Task, within
from ..wording import alternatives, say
from .line import Line
from .playing import THINKING_SECONDS

Judgement = dict[str, Any]

TESTING_SECONDS = 1.5


def fastest(line: Line, start: int, win_in: int) -> Task[Judgement]:
    puzzle = puzzles.Puzzle(tuple(line.columns[:start]), line.board, win_in, difficulty=1)
    judgement = yield from puzzles.judge(puzzle, line.columns[start:])
    return _judgement(judgement.reply is not None, judgement.text, judgement.reply)


def keeping(line: Line, start: int, is_last: bool) -> Task[Judgement]:
    """Any move that keeps the win, or the draw, is right."""
    solver, before = solver_for(line.board), line.at(line.moves[:-1]).position
    wanted = yield from solver.score(line.at(line.moves[:start]).position, weak=True)
    result = -(yield from solver.score(line.position, weak=True))
    if result < wanted:
        if reasons := faults(before, line.columns[-1]):
            return _judgement(False, puzzles.fault_text(reasons[0]))
        return _judgement(False, say(f"practice.{'draws' if result == 0 else 'loses'}"))
    reply = None if is_last else (yield from _best_defence(line.position))
    return _judgement(True, say(f"practice.keeps-{'win' if wanted else 'draw'}"), reply)


def following(line: Line, trial: dict[str, Any]) -> Task[Judgement]:
    """Only the plan's own moves are right: after any other, its marks would mean nothing."""
    plan = yield from plan_of(line, trial)
    allowed = plan.choices(line.at(line.moves[:-1]).position)
    if line.columns[-1] not in allowed:
        columns = alternatives([column + 1 for column in sorted(allowed)])
        return _judgement(False, say("practice.off-plan", columns=columns))
    return _judgement(True, "", (yield from _best_defence(line.position)))


def plan_of(line: Line, trial: dict[str, Any]) -> Task[Plan]:
    position = line.at(trial["moves"]).position
    plan = yield from find_plan(position, columns=[trial["column"]], outcome=trial["outcome"])
    if not plan:
        raise Connect4Error(say("practice.no-plan"))
    return plan


def opening(line: Line, is_last: bool, seed: int) -> Task[Judgement]:
    before = line.at(line.moves[:-1]).position
    if (yield from solver_for().at_least(line.position, 0)):
        columns = alternatives([column + 1 for column in (yield from _winning_moves(before))])
        return _judgement(False, say("trainer.slip", column=line.columns[-1] + 1, columns=columns))
    reply = (
        None
        if is_last
        else (yield from _testing_reply(line.position, Random(seed << 64 | before.key)))
    )
    return _judgement(True, say("practice.keeps-win"), reply)


def _testing_reply(position: Position, chance: Random) -> Task[int]:
    """Any reply may come, and the fewer winning answers it leaves, the likelier it is."""
    if blocks := position.winning_columns(1 - position.player):
        return blocks[0]
    columns = position.legal_moves()
    chance.shuffle(columns)
    weights: dict[int, float] = {}

    def weigh() -> Task[None]:
        for column in columns:
            after = position.play(column)
            if not after.winning_columns(after.player):
                weights[column] = len((yield from _winning_moves(after))) ** -2

    yield from within(weigh(), TESTING_SECONDS)
    return chance.choices(list(weights), list(weights.values()))[0] if weights else columns[0]


def _winning_moves(position: Position) -> Task[list[int]]:
    scores = yield from solver_for().column_scores(position, weak=True)
    return [column for column, score in enumerate(scores) if score == 1]


def _best_defence(position: Position) -> Task[int]:
    return (yield from choose_move(position, PERFECT, seed=0, time_limit=THINKING_SECONDS)).column


def _judgement(is_right: bool, text: str, reply: int | None = None) -> Judgement:
    return {"is_right": is_right, "text": text, "reply": reply}
