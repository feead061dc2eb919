"""A move, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from ..levels import PERFECT, choose_move
from ..position import Position
from ..tasks import Task, within
from ..wording import say
from .analysis import best_line
from .reasons import Reason, describe_line, merits, only_move
from .verdict import Verdict, verdict

HINT_SECONDS = 3.0


class Hint(NamedTuple):
    """Advice for the side to move."""

    column: int
    verdict: Verdict | None
    """None if the move is only an estimate."""
    reasons: tuple[Reason, ...]
    line: tuple[int, ...]
    """Best play from this move on, when no simple reason is true."""
    text: str


def hint(position: Position, *, time_limit: float | None = HINT_SECONDS) -> Task[Hint]:
    """The move that Perfect would play, with the simplest true reason for it."""
    finding, explaining = (time_limit and time_limit * share for share in (0.6, 0.2))
    column, score = yield from choose_move(position, PERFECT, seed=0, time_limit=finding)
    reasons = merits(position, column)
    if score is None:
        return Hint(column, None, tuple(reasons), (), _wording(position, column, None, reasons, ()))
    if not reasons:
        reasons = (yield from within(only_move(position, column, score), explaining)) or []
    line: tuple[int, ...] = ()
    if not reasons:
        line = (column, *(yield from best_line(position.play(column), time_limit=explaining)))
    result = verdict(position, score)
    return Hint(
        column, result, tuple(reasons), line, _wording(position, column, result, reasons, line)
    )


def _wording(
    position: Position,
    column: int,
    result: Verdict | None,
    reasons: Sequence[Reason],
    line: Sequence[int],
) -> str:
    key = "+".join(["hint.play", *(reason.kind for reason in reasons)])
    sentences = [say(key, column=column + 1, length=say(f"length.{position.size.connect}"))]
    if result is None:
        sentences.append(say("hint.estimate"))
    elif not position.wins_with(column):
        sentences.append(say(f"hint.{result.outcome}", moves=result.moves))
    if len(line) > 1:
        sentences.append(say("hint.line", line=describe_line(line)))
    return " ".join(sentences)
