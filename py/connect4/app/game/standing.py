"""What a game counts as."""

from typing import Literal, NamedTuple

from .line import is_standard
from .record import Record, Seat

Outcome = Literal["won", "drawn", "lost"]
OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")
COUNTED = ("alone", "helped", "unrecorded", "other-board", "given", "mixed")
"""The kinds of game that have a row in the totals, in its order."""


class Standing(NamedTuple):
    kind: str
    """One of COUNTED, "two-players", "friend" or "second-try"."""
    level: Seat | None
    """The level that played the whole game from the empty board, if one did."""
    side: int | None
    """The person's, unless people played both."""
    outcome: Outcome | None
    """For that person."""


def standing(record: Record) -> Standing:
    """The seats say who would move next. Only the moves say who has played."""
    by, seats, ending = record.by[: len(record.moves)], record.seats, record.ending
    movers = [set(by[side::2]) - {Seat.GIVEN} or {seats[side]} for side in (0, 1)]
    is_mixed = any(len(each) > 1 for each in movers) or {Seat.PERSON} not in movers
    players = list(seats) if is_mixed else [min(each) for each in movers]
    side = players.index(Seat.PERSON) if players.count(Seat.PERSON) == 1 else None
    outcome: Outcome | None = None
    if ending and side is not None:
        outcome = "drawn" if ending.winner is None else "won" if ending.winner == side else "lost"
    if Seat.FRIEND in seats:
        return Standing("friend", None, side, outcome)
    if record.reopened:
        return Standing("second-try", None, side, outcome)
    if is_mixed:
        return Standing("mixed", None, side, outcome)
    if side is None:
        return Standing("two-players", None, None, None)
    if Seat.GIVEN in by:
        return Standing("given", None, side, outcome)
    kind = {(): "alone", ("unrecorded",): "unrecorded"}.get(record.help, "helped")
    kind = kind if is_standard(record.line) else "other-board"
    return Standing(kind, Seat(players[1 - side]), side, outcome)
