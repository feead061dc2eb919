"""A move, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from ..levels import PERFECT, choose_move
from ..levels.player import Clock
from ..position import Position
from ..solver import solver_for
from ..tasks import Task, within
from ..wording import say
from .analysis import best_line
from .facts import facts, other_moves
from .plans import Plan, find_plan
from .reasons import Reason, merits, only_move
from .repertoire import column_for
from .verdict import Verdict, verdict
from .ways import Way, columns_in_words, find_way

HINT_SECONDS = 3.0
BREADTH = 2


class Hint(NamedTuple):
    """Advice for the side to move."""

    column: int
    verdict: Verdict | None
    """None if the move is only an estimate."""
    reasons: tuple[Reason, ...]
    line: tuple[int, ...]
    """Best play from this move on, when no simple reason is true."""
    text: str
    plan: Plan | None = None
    way: tuple[int, ...] = ()
    """Best play from this move up to the plan; empty if the plan holds now."""

    def __repr__(self) -> str:
        return f"<Hint column={self.column}: {self.verdict.text if self.verdict else 'unproven'}>"


def hint(
    position: Position,
    *,
    time_limit: float | None = HINT_SECONDS,
    opponent: str = "",
    plans: bool = True,
) -> Task[Hint]:
    """A best move, with a plan if one is near, and else the simplest true things about it."""
    finding, explaining = (time_limit and time_limit * share for share in (0.5, 0.125))
    clock = Clock.start(time_limit)
    column, score = yield from choose_move(position, PERFECT, seed=0, time_limit=finding)
    way = None
    if plans and score is not None and score >= 0:
        # A plan gets the time that finding the move left over, which a slow phone needs.
        way = yield from within(_way_from(position, column, score), clock.until(0.625))
    if way:
        column = (*way.line, *way.plan.opening)[0]
    reasons = merits(position, column)
    line: tuple[int, ...] = ()
    if score is not None and not reasons:
        reasons = (yield from within(only_move(position, column, score), explaining)) or []
    if score is not None and not reasons:
        line = (column, *(yield from best_line(position.play(column), time_limit=explaining)))
    result = None if score is None else verdict(position, score)
    others = None
    if score is not None and score >= 0 and not way and not merits(position, column):
        others = yield from within(other_moves(position, column, score), explaining)
    opponent = opponent or say("plan.opponent")
    text = " ".join(_wording(position, column, result, reasons, way, opponent, others or ""))
    return Hint(column, result, tuple(reasons), line, text, *((way.plan, way.line) if way else ()))


def reason_for(played: Sequence[int], column: int) -> Task[str]:
    """A move of the repertoire in words, with something to remember it by."""
    position = Position.from_moves(played)
    reasons = merits(position, column) or (yield from only_move(position, column, 1))
    sentences = [_play(position, column, reasons)]
    if not merits(position, column):
        on_top = [say("hint.on-top")] if column in played[-1:] else []
        sentences += [*facts(position, column), *on_top][:1]
        sentences.append((yield from other_moves(position, column, 1)))
    return " ".join(filter(None, [*sentences, "" if reasons else say("hint.to-a-plan")]))


def as_taught(played: Sequence[int], opponent: str) -> Task[Hint]:
    """The repertoire's move, or else any winning plan, though there may be a faster win."""
    position = Position.from_moves(played)
    if (column := column_for(position)) is not None:
        return Hint(column, None, (), (), (yield from reason_for(played, column)))
    if plan := (yield from within(find_plan(position, outcome="win"), HINT_SECONDS)):
        return Hint(plan.opening[0], None, (), (), plan.describe(opponent), plan)
    return (yield from hint(position, opponent=opponent))


def condition(line: Sequence[int], plan: Plan, opponent: str) -> str:
    """On what a plan depends that is still some moves away. Its rule can wait until it holds."""
    return say(f"hint.way-to-{plan.outcome}", line=columns_in_words(line), opponent=opponent)


def _way_from(position: Position, column: int, score: int) -> Task[Way | None]:
    """Of equally good moves, one that begins a plan is the easiest to understand."""
    _, best = yield from solver_for(position.size).best_moves(position)
    for columns in ([column], [other for other in best if other != column]):
        if plan := (
            yield from find_plan(position, columns=columns, outcome="win" if score else "draw")
        ):
            return Way((), plan)
    return (yield from find_way(position, score, breadth=BREADTH, skip_first=True))


def _play(position: Position, column: int, reasons: Sequence[Reason]) -> str:
    key = "+".join(["hint.play", *(reason.kind for reason in reasons)])
    return say(key, column=column + 1, length=say(f"length.{position.size.connect}"))


def _wording(
    position: Position,
    column: int,
    result: Verdict | None,
    reasons: Sequence[Reason],
    way: Way | None,
    opponent: str,
    others: str,
) -> list[str]:
    is_plain = way and way.plan.kind == "chain" and len(way.plan.opening) == 1 and not way.line
    if way and not way.line and not is_plain:
        return [way.plan.describe(opponent)]
    sentences = [_play(position, column, reasons)]
    if way and way.line:
        return [*sentences, condition(way.line, way.plan, opponent)]
    if not merits(position, column):
        sentences += [*facts(position, column), *filter(None, [others])][:1]
    if result is None:
        sentences.append(say("hint.estimate"))
    elif not position.wins_with(column):
        sentences.append(say(f"hint.{result.outcome}", moves=result.moves))
    return sentences
