"""Why a move was good or bad, and whether a person could have seen it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..position import Position
from ..tasks import Task
from ..wording import say
from .facts import facts
from .plans import Plan
from .reasons import Reason, faults, merits
from .verdict import Verdict
from .ways import find_way

BLUNDER, MISTAKE, SUBTLE = "blunder", "mistake", "subtle"

IN_PLAIN_SIGHT = 2
WITHIN_REACH = 6
"""Both count the winner's moves."""


class Why(NamedTuple):
    """The explanation of one move."""

    text: str
    reasons: tuple[Reason, ...]
    line: tuple[int, ...] = ()
    """Best play from the position after the move, up to the plan."""
    plan: Plan | None = None
    """For the side to move at the end of the line."""
    remarks: tuple[str, ...] = ()
    """The sentences of the text that come before the plan."""

    def __repr__(self) -> str:
        return f"<Why: {self.text if len(self.text) <= 60 else self.text[:57] + '...'}>"

    def describe(self, names: Sequence[str]) -> str:
        """The text, with names for the players."""
        if not self.plan:
            return " ".join(self.remarks)
        player = self.plan.start.player
        key = f"why.{'way' if self.line else 'now'}-{self.plan.outcome}"
        heading = say(key, name=names[player], count=len(self.line))
        return " ".join([*self.remarks, heading, self.plan.describe(names[1 - player])])


def severity(played: Verdict, best: Verdict) -> tuple[str | None, str]:
    """How bad a move was for a person, who sees only so far ahead; and the same in a sentence."""
    if played == best:
        return None, ""
    ends = [(best.moves, "missed")] if best.outcome == "win" else []
    if played.outcome == "loss" and (best.outcome != "loss" or (best.moves or 0) > WITHIN_REACH):
        ends.append((played.moves, "allowed"))
    moves, kind = min(((moves or 0, kind) for moves, kind in ends), default=(0, ""))
    changes_result = played.outcome != best.outcome
    if kind and moves <= IN_PLAIN_SIGHT:
        level = BLUNDER
    elif kind and moves <= WITHIN_REACH and (changes_result or kind == "allowed"):
        level = MISTAKE
    elif changes_result:
        level = SUBTLE
        moves, kind = ends[0][0] or 0, ends[0][1]
    else:
        return None, ""
    return level, say(f"why.{level}-{kind}", moves=moves)


def explain(
    position: Position, column: int, played: Verdict, best: Verdict, breadth: int
) -> Task[Why | None]:
    """With a `breadth`, the way to the opponent's plan is looked for."""
    reasons = (merits if played == best else faults)(position, column)
    if played == best and not reasons:
        return None
    _, judgement = severity(played, best)
    if played != best and not judgement:
        judgement = say(
            f"why.{'slower' if played.outcome == 'win' else 'faster'}",
            moves=played.moves,
            best=best.moves,
        )
    remarks = [
        sentence for sentence in (judgement, *(reason.sentence for reason in reasons)) if sentence
    ]
    way, after = None, position.play(column)
    if breadth and played.score <= 0 and not after.is_over:
        way = yield from find_way(after, -played.score, breadth=breadth)
    if not way and not reasons:
        remarks += facts(position, column)
    line, plan = way or ((), None)
    why = Why("", tuple(reasons), line, plan, tuple(remarks))
    return why._replace(text=why.describe(("X", "O")))
