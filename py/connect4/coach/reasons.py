"""Why a move is good or bad. Every reason is a fact that can be checked on the board."""

from typing import NamedTuple

from ..position import Position
from ..size import Bitboard, Cell
from ..solver import solver_for
from ..tasks import Task
from ..wording import alternatives, say


class Reason(NamedTuple):
    """Something true of a move."""

    kind: str
    text: str
    """Completes the sentence "This move ..."."""
    cells: tuple[Cell, ...] = ()
    """The cells that it is about."""
    sentence: str = ""
    """The same, as players read it."""


def merits(position: Position, column: int) -> list[Reason]:
    """What a move achieves that can be seen without searching."""
    cell, after = position.landing(column), position.play(column)
    if after.winner is not None:
        cells = {cell for line in after.winning_lines() for cell in line}
        return [_reason("wins-now", position, sum(position.size.bit(*cell) for cell in cells))]
    reasons = []
    if cell & position.threats(after.player):
        reasons.append(_reason("blocks", position, cell))
    if pair := double_threat(after):
        reasons.append(_reason("double-threat", position, pair))
    return reasons


def faults(position: Position, column: int) -> list[Reason]:
    """What a move gives away that can be seen without searching."""
    cell, after = position.landing(column), position.play(column)
    if after.is_over:
        return []
    reasons = []
    if missed := position.threats(position.player) & position.playable:
        reasons.append(_reason("missed-win", position, missed))
    dangers = position.threats(after.player)
    if unblocked := dangers & position.playable & ~cell:
        reasons.append(_reason("missed-block", position, unblocked))
    if above := dangers & cell << 1:
        reasons.append(_reason("under-threat", position, above))
    if not unblocked and not above and (forks := _forks(after)):
        reasons.append(_reason("allows-double-threat", position, forks))
    return reasons


def only_move(position: Position, column: int, score: int) -> Task[list[Reason]]:
    """Given a best move and its score: whether every other move throws the result away."""
    others = [other for other in position.legal_moves() if other != column]
    if score < 0 or not others or position.winning_columns(position.player):
        return []
    kind, spoiling_score = ("only-win", 0) if score > 0 else ("only-draw", 1)
    for other in others:
        if not (
            yield from solver_for(position.size).at_least(position.play(other), spoiling_score)
        ):
            return []
    return [_reason(kind, position, 0)]


def double_threat(position: Position) -> Bitboard:
    """The threats, if any, of which the side to move can stop only one, and cannot outrun.

    Either two can be played now, or one can, and blocking it opens another right above.
    """
    threats = position.threats(1 - position.player)
    urgent = threats & position.playable
    cells = urgent | urgent << 1 & threats
    if cells.bit_count() < 2 or position.threats(position.player) & position.playable:
        return 0
    return cells


def _forks(position: Position) -> Bitboard:
    """The cells in which the side to move would make a double threat."""
    columns = position.legal_moves()
    return sum(position.landing(c) for c in columns if double_threat(position.play(c)))


def _reason(kind: str, position: Position, board: Bitboard) -> Reason:
    cells = tuple(position.size.cells_in(board))
    columns = alternatives([cell.column + 1 for cell in cells]) if cells else ""
    sentence = say(f"reason.{kind}", columns=columns, length=say(f"length.{position.size.connect}"))
    return Reason(kind, sentence.partition(" ")[2].removesuffix("."), cells, sentence)
