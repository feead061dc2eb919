"""A game of the history, in words."""

from ...wording import say
from ..game.line import Line
from ..game.record import Pair, Record, Seat
from ..game.standing import standing


def title_of(record: Record, colours: Pair) -> str:
    kind, level, side, outcome = standing(record)
    if kind == "friend":
        name = record.names[record.seats.index(Seat.FRIEND)] or say("players.friend")
        turn = outcome or ("theirs" if record.to_move is Seat.FRIEND else "yours")
        return say(f"title.friend-{'unsent' if record.is_unsent else turn}", name=name)
    stage, name = str(outcome or "unfinished"), ""
    if side is None and record.ending:
        winner = record.ending.winner
        stage = "drawn" if winner is None else "won-by"
        name = record.names_by_side(colours)[winner or 0]
    return say(
        f"title.{'level' if level else kind}-{stage}", level=level and level.level_name, name=name
    )


def details_of(record: Record) -> list[str]:
    (size, connect, moves), usual, (kind, _, side, _) = record.line, Line(), standing(record)
    details = [say("history.moves", count=len(moves))]
    if size != usual.size:
        details.append(size)
    if connect != usual.connect:
        details.append(say("game.connect", connect=connect))
    if given := record.by.count(Seat.GIVEN, 0, len(moves)):
        details.append(say("history.given", count=given))
    # The last level to have made a move, or to be about to.
    movers = record.by[: len(moves)] + ("" if record.ending else record.opponent)
    levels = [seat for seat in map(Seat, movers) if seat.is_level]
    if kind in ("given", "second-try") and side is not None and levels:
        details.append(say("history.opponent", level=levels[-1].level_name))
    return details + [say(f"help.{kind}") for kind in record.help]
