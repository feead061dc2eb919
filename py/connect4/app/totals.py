"""What a game counts as, and the results that follow."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .record import DRAW, FRIEND, GIVEN, PERSON, SIDES, Record, Seat, opponent_of, person_of

OUTCOMES = ("won", "drawn", "lost")
COUNTED = ("alone", "helped", "unrecorded", "given", "mixed")
"""The kinds of game that have a row in the totals, in its order."""


class Standing(NamedTuple):
    kind: str
    """One of COUNTED, "two-players", "friend" or "second-try"."""
    level: Seat | None
    """The level that played the whole game from the empty board, if one did."""
    side: int | None
    """The person's, unless people played both."""


def standing(record: Record) -> Standing:
    """The seats say who would move next. Only the moves say who has played."""
    by, seats = record["by"][: len(record["moves"])], record["seats"]
    movers = [set(by[side::2]) - {GIVEN} or {seats[side]} for side in (0, 1)]
    is_mixed = any(len(each) > 1 for each in movers) or {PERSON} not in movers
    players = seats if is_mixed else [min(each) for each in movers]
    side = person_of(players)
    if FRIEND in seats:
        return Standing("friend", None, side)
    if record["reopened"]:
        return Standing("second-try", None, side)
    if is_mixed:
        return Standing("mixed", None, side)
    if side is None:
        return Standing("two-players", None, None)
    if GIVEN in by:
        return Standing("given", None, side)
    helps = record["help"]
    kind = "alone" if not helps else "unrecorded" if helps == ["unrecorded"] else "helped"
    return Standing(kind, opponent_of(players), side)


def outcome(record: Record, side: int | None) -> str | None:
    """How a finished game went for the person on this side."""
    if record["result"] is None or side is None:
        return None
    if record["result"] == DRAW:
        return "drawn"
    return "won" if record["result"] == SIDES[side] else "lost"


def totals(records: Iterable[Record]) -> dict[tuple[str, Seat | None], list[int]]:
    """Won, drawn and lost, by kind and level."""
    counts: dict[tuple[str, Seat | None], Counter[str]] = {}
    for record in records:
        kind, level, side = standing(record)
        if kind in COUNTED and (ending := outcome(record, side)):
            counts.setdefault((kind, level), Counter())[ending] += 1
    rows = sorted(counts, key=lambda row: (row[1] is None, row[1], COUNTED.index(row[0])))
    return {row: [counts[row][ending] for ending in OUTCOMES] for row in rows}
