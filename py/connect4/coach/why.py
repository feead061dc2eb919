"""Why a move was good or bad, and whether a person could have seen it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..position import Position
from ..tasks import Task
from ..wording import say
from .plans import Plan, find_plan
from .reasons import Reason, faults, merits
from .verdict import Verdict
from .ways import Way, columns_in_words, find_way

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
    """The first sentences of the text."""
    better: str = ""
    """The sentence that names the best column."""
    missed: Plan | None = None
    """The quick win that the move passed over, from the position before it."""

    def __repr__(self) -> str:
        return f"<Why: {self.text if len(self.text) <= 60 else self.text[:57] + '...'}>"

    def describe(self, names: Sequence[str]) -> str:
        """The text, with names for the players."""
        if self.missed:
            player = self.missed.start.player
            told = [say("why.missed"), self.missed.tell(names[player], names[1 - player])]
        elif self.plan:
            told = [tell_way(Way(self.line, self.plan), names)]
        else:
            told = []
        return " ".join(filter(None, [*self.remarks, self.better, *told]))


def tell_way(way: Way, names: Sequence[str]) -> str:
    """A way and its plan, for somebody who watches."""
    player = way.plan.start.player
    key = f"why.{'way' if way.line else 'now'}-{way.plan.outcome}"
    heading = say(key, name=names[player], line=columns_in_words(way.line))
    return f"{heading} {way.plan.tell(names[player], names[1 - player])}"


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
    position: Position, column: int, played: Verdict, best: Verdict, best_column: int, breadth: int
) -> Task[Why | None]:
    """With a `breadth`, a plan is looked for: the win that was missed, or else the opponent's."""
    reasons = (merits if played == best else faults)(position, column)
    if played == best and not reasons:
        return None
    remarks = [reason.sentence for reason in reasons]
    level, judgement = severity(played, best)
    if played != best:
        key = f"why.{'slower' if played.outcome == 'win' else 'faster'}"
        remarks.insert(0, judgement or say(key, moves=played.moves, best=best.moves))
    missed = way = None
    after = position.play(column)
    if breadth and level and best.outcome == "win" and (best.moves or 0) <= _sight(played):
        missed = yield from find_plan(position, columns=[best_column], outcome="win")
    if breadth and not missed and played.score <= 0 and not after.is_over:
        way = yield from find_way(after, -played.score, breadth=breadth)
    better = "" if played == best else best_in_words(best, best_column)
    line, plan = way or ((), None)
    why = Why("", tuple(reasons), line, plan, tuple(remarks), better, missed)
    return why._replace(text=why.describe(("X", "O")))


def best_in_words(best: Verdict, column: int) -> str:
    """The move to have played."""
    return say(f"review.best-{best.outcome}", column=column + 1, moves=best.moves)


def _sight(played: Verdict) -> int:
    """The longest missed win that is easier to see than the loss that a move allows."""
    return min(WITHIN_REACH, played.moves or 0) if played.outcome == "loss" else WITHIN_REACH
