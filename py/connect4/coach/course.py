"""The course: from the rules to beating Perfect. Its words are in the catalogue."""

from typing import Literal, NamedTuple

from ..size import STANDARD
from .review import ReviewedMove


class Exercise(NamedTuple):
    moves: str
    goal: Literal["fastest", "keep", "plan"]
    """Win as fast as can be; keep the win or the draw; or follow a plan that is drawn."""
    answers: str
    """Every right first move. For a plan, the one that it begins with."""
    length: int = 1
    """How many moves there are to find; 0 for all until the game ends."""


LESSONS: dict[str, tuple[Exercise, ...]] = {
    "rules": (
        Exercise("112233", "fastest", "4"),
        Exercise("432425223", "fastest", "3"),
        Exercise("43745", "keep", "6"),
    ),
    "centre": (Exercise("", "keep", "4"), Exercise("44", "keep", "4")),
    "open-three": (Exercise("4455", "fastest", "36", 2), Exercise("445", "keep", "36")),
    "double": (
        Exercise("425445365", "fastest", "3", 2),
        Exercise("4463434336", "fastest", "7", 2),
        Exercise("6534433546", "fastest", "5", 2),
    ),
    "under": (
        Exercise("744354543", "keep", "13457"),
        Exercise("45444466661523212226426711155515337", "keep", "7"),
    ),
    "chains": (
        Exercise("617455544", "fastest", "236", 3),
        Exercise("4644556224452", "fastest", "5", 4),
    ),
    "odd-even": (
        Exercise("731453473545442253225547", "plan", "7", 0),
        Exercise("4265446554544225322333523377117", "plan", "7", 0),
    ),
    "zugzwang": (
        Exercise("141536755463446366453453356222211112", "keep", "2", 0),
        Exercise("54454453521521213342141215233736", "plan", "7", 0),
    ),
    "both": (
        Exercise("32223244653315265655354442413111", "plan", "1", 0),
        Exercise("4531343342344455577577371756666611", "plan", "6", 0),
    ),
    "draw": (
        Exercise("33314256122231245444634553552", "plan", "1", 0),
        Exercise("174632644154353322475653215566", "plan", "4", 0),
    ),
    "opening": (
        Exercise("41", "keep", "34567"),
        Exercise("42", "keep", "26"),
        Exercise("43", "keep", "67"),
    ),
    "perfect": (
        Exercise("4444", "keep", "4", 3),
        Exercise("743555434433534774366656", "keep", "6", 0),
    ),
}

LESSONS_WITH_THREATS_SHOWN = ("odd-even", "zugzwang", "both")

THEME_LESSONS = {
    "double-threat": "double",
    "seven": "double",
    "chain": "chains",
    "zugzwang": "zugzwang",
    "defence": "open-three",
}

_REASON_LESSONS = {"missed-win": "rules", "missed-block": "rules", "under-threat": "under"}
OPENING_MOVES = 8


def lesson_for(move: ReviewedMove) -> str:
    """The lesson that would have helped with a bad move."""
    plan = move.why and move.why.plan
    for reason in move.why.reasons if move.why else ():
        if reason.kind in _REASON_LESSONS:
            return _REASON_LESSONS[reason.kind]
    if plan and plan.kind == "chain" and len(plan.opening) == 1:
        is_flat = plan.threats & plan.start.size.bottom_row == plan.threats
        return "open-three" if is_flat else "double"
    if (best := move.best_verdict) and best.outcome == "win" and (best.moves or 0) <= 4:
        return "double" if best.moves == 2 else "chains"
    if plan and plan.kind == "chain":
        return "chains"
    if plan and plan.outcome == "win":
        return "zugzwang"
    if move.number <= OPENING_MOVES:
        return "centre" if move.best_column == STANDARD.width // 2 else "opening"
    return "odd-even"
