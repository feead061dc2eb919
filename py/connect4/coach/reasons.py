"""Why a move is good or bad. Every reason is a fact that can be checked on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from ..position import Position
from ..size import Bitboard, Cell
from ..solver import solver_for
from ..tasks import Task

NUMBER_WORDS = {3: "three", 4: "four", 5: "five"}
SHOWN_MOVES = 8


class Reason(NamedTuple):
    """Something true of a move."""

    kind: str
    text: str
    """Completes the sentence "This move ..."."""
    cells: tuple[Cell, ...] = ()
    """The cells that it is about."""


def merits(position: Position, column: int) -> list[Reason]:
    """What a move achieves that can be seen without searching."""
    size, cell, after = position.size, position.landing(column), position.play(column)
    if after.winner is not None:
        cells = {cell for line in after.winning_lines() for cell in line}
        return [Reason("wins-now", "wins now", tuple(sorted(cells)))]
    reasons = []
    if cell & position.threats(after.player):
        text = f"blocks {NUMBER_WORDS[size.connect]}"
        reasons.append(Reason("blocks", text, _cells(position, cell)))
    if pair := double_threat(after):
        reasons.append(Reason("double-threat", "makes two threats at once", _cells(after, pair)))
    return reasons


def faults(position: Position, column: int) -> list[Reason]:
    """What a move gives away that can be seen without searching."""
    cell, after = position.landing(column), position.play(column)
    if after.is_over:
        return []
    reasons = []
    if missed := position.threats(position.player) & position.playable:
        reasons.append(_about(position, missed, "missed-win", "misses a win in"))
    dangers = position.threats(after.player)
    if unblocked := dangers & position.playable & ~cell:
        reasons.append(_about(position, unblocked, "missed-block", "leaves the opponent a win in"))
    if above := dangers & cell << 1:
        text = "plays under the opponent's winning cell"
        reasons.append(Reason("under-threat", text, _cells(position, above)))
    if not unblocked and not above and (forks := _forks(after)):
        text = "lets the opponent make two threats at once by playing"
        reasons.append(_about(position, forks, "allows-double-threat", text))
    return reasons


def only_move(position: Position, column: int, score: int) -> Task[list[Reason]]:
    """Given a best move and its score: whether every other move throws the result away."""
    others = [other for other in position.legal_moves() if other != column]
    if score < 0 or not others or position.winning_columns(position.player):
        return []
    result, spoiling_score = ("win", 0) if score > 0 else ("draw", 1)
    for other in others:
        if not (
            yield from solver_for(position.size).at_least(position.play(other), spoiling_score)
        ):
            return []
    return [Reason(f"only-{result}", f"is the only move that keeps the {result}")]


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


def predicate(reasons: Sequence[Reason]) -> str:
    """Reasons joined into the rest of a sentence: "blocks four and makes two threats at once"."""
    return _listing([reason.text for reason in reasons], "and")


def describe_line(line: Sequence[int]) -> str:
    """The start of a line of play: "4, 4, 5, 3"."""
    shown = ", ".join(str(column + 1) for column in line[:SHOWN_MOVES])
    return f"{shown} and so on" if len(line) > SHOWN_MOVES else shown


def _listing(items: Sequence[str], conjunction: str) -> str:
    """Items as in a sentence: "a, b and c"."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def _forks(position: Position) -> Bitboard:
    """The cells in which the side to move would make a double threat."""
    columns = position.legal_moves()
    return sum(position.landing(c) for c in columns if double_threat(position.play(c)))


def _about(position: Position, board: Bitboard, kind: str, text: str) -> Reason:
    cells = _cells(position, board)
    columns = _listing([str(cell.column + 1) for cell in cells], "or")
    return Reason(kind, f"{text} column {columns}", cells)


def _cells(position: Position, board: Bitboard) -> tuple[Cell, ...]:
    return tuple(position.size.cells_in(board))
