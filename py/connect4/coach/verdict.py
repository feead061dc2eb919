"""Scores in words."""

from typing import Literal, NamedTuple

from ..position import Position
from ..solver import win_score
from ..wording import say


class Verdict(NamedTuple):
    """What perfect play leads to, for the side to move."""

    score: int
    outcome: Literal["win", "draw", "loss"]
    moves: int | None
    """How many more discs the winner plays."""
    text: str


def verdict(position: Position, score: int) -> Verdict:
    """The meaning of a score, whether of this position or of one of its moves."""
    if score > 0:
        moves = win_score(position) - score + 1
        return Verdict(score, "win", moves, say("verdict.win", moves=moves))
    if score < 0:
        moves = (position.size.cells - position.ply) // 2 + score + 1
        return Verdict(score, "loss", moves, say("verdict.loss", moves=moves))
    return Verdict(0, "draw", None, say("verdict.draw"))


def score_of_win_in(position: Position, moves: int) -> int:
    """The least score that means a win within this many moves."""
    return max(win_score(position) - moves + 1, 1)
