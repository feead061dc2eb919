"""What a quiet move changes, and what the other moves allow. All of it can be checked."""

from ..position import Position
from ..size import Bitboard
from ..solver import solver_for
from ..tasks import Task
from ..wording import alternatives, say


def facts(position: Position, column: int) -> list[str]:
    """What the move does to threats, if anything, the most telling first."""
    player, cell, after = position.player, position.landing(column), position.play(column)
    made = after.threats(player) & ~position.threats(player)
    theirs = Position(position.size, position.waiter | cell, position.occupied | cell)
    spoilt = theirs.threats(1 - player) & ~position.threats(1 - player)
    # A threat that can be blocked at once is gone before its row matters.
    sentences = [_about(position, "makes", made & ~after.playable)]
    sentences += [say("fact.forces", column=each + 1) for each in after.winning_columns(player)[:1]]
    sentences += [_about(position, "spoils", spoilt & ~after.playable)]
    return [sentence for sentence in sentences if sentence]


def other_moves(position: Position, column: int, score: int) -> Task[str]:
    """What else keeps the win or the draw that this move does; or else the answer to all else."""
    solver, outcome = solver_for(position.size), "win" if score > 0 else "draw"
    spoiling = 0 if score > 0 else 1
    others = {other: position.play(other) for other in position.legal_moves() if other != column}
    good = []
    for other, after in others.items():
        if after.winner is not None or not (yield from solver.at_least(after, spoiling)):
            good.append(other + 1)
    if len(good) == len(others):
        return say(f"fact.any-keeps-{outcome}") if others else ""
    if good:
        return say(f"fact.also-keeps-{outcome}", columns=alternatives(good))
    for answer in dict.fromkeys([column, *position.size.centre_first(others)]):
        for after in others.values():
            if not (yield from _scores(after, answer, spoiling)):
                break
        else:
            return say("fact.answer-to-all", column=answer + 1)
    return ""


def _scores(position: Position, column: int, least: int) -> Task[bool]:
    if column not in position.legal_moves():
        return False
    after, solver = position.play(column), solver_for(position.size)
    return after.winner is not None or not (yield from solver.at_least(after, 1 - least))


def _about(position: Position, kind: str, threats: Bitboard) -> str:
    if not threats:
        return ""
    column, row = min(position.size.cells_in(threats), key=lambda cell: cell.row)
    return say(f"fact.{kind}-{'even' if row % 2 else 'odd'}", column=column + 1, row=row + 1)
