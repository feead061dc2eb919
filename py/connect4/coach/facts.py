"""What a quiet move changes. These are true, and can be checked, but they prove nothing."""

from ..position import Position
from ..size import Bitboard, all_lines
from ..wording import say


def facts(position: Position, column: int) -> list[str]:
    """One or two sentences on the move: about threats if there is anything to say, else lines."""
    player, cell, after = position.player, position.landing(column), position.play(column)
    theirs = Position(position.size, position.waiter | cell, position.occupied | cell)
    sentences = [
        _about(position, "makes", after.threats(player) & ~position.threats(player)),
        _about(position, "spoils", theirs.threats(theirs.player) & ~position.threats(1 - player)),
        _about(position, "frees", position.threats(player) & cell << 1),
    ]
    return [sentence for sentence in sentences if sentence][:2] or [_lines(position, cell)]


def _about(position: Position, kind: str, threats: Bitboard) -> str:
    if not threats:
        return ""
    column, row = min(position.size.cells_in(threats), key=lambda cell: cell.row)
    return say(f"fact.{kind}-{'even' if row % 2 else 'odd'}", column=column + 1, row=row + 1)


def _lines(position: Position, cell: Bitboard) -> str:
    through = [line for line in all_lines(position.size) if line & cell]
    opened = sum(not line & position.waiter for line in through)
    closed = sum(not line & position.mover for line in through)
    return say("fact.lines", count=opened, closed=closed)
