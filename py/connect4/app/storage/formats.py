"""Games as they are stored and exported, in every format."""

import re
from typing import Any

from ...errors import Connect4Error
from ...notation import format_moves, plain_position
from ...position import Position
from ...wording import say
from ..game.line import Line, board_of, column_of
from ..game.record import (
    OPPONENTS,
    SIDES,
    Ending,
    Record,
    Seat,
    ending_of,
    letters,
    seats_for,
    tidy_names,
)
from ..store import require

VERSION = 3
HELPS = {"analysis", "defence", "hint", "undo", "unrecorded"}
LAST_DATE = 8.64e15

SEATS = {seat.value: seat for seat in OPPONENTS.values()}
_MOVERS = "".join(SEATS) + Seat.GIVEN
_ENDINGS = {
    (None, None): None,
    ("first", "line"): Ending(0, "line"),
    ("second", "line"): Ending(1, "line"),
    ("first", "resignation"): Ending(0, "resignation"),
    ("second", "resignation"): Ending(1, "resignation"),
    ("draw", "full-board"): Ending(None, "full-board"),
}
_ENDING_FIELDS = {ending: fields for fields, ending in _ENDINGS.items()}
_FLAGS = ("is_swapped", "is_owed", "is_side_guessed")
_PLAIN = ("undone", "by", "reopened", "log", "set_up", "sent", "match", "updated", *_FLAGS)


def is_time(value: object) -> bool:
    return type(value) is int and abs(value) < LAST_DATE


def written(record: Record) -> dict[str, object]:
    result, how = _ENDING_FIELDS[record.ending]
    return {
        **record.line._asdict(),
        **{name: getattr(record, name) for name in ("seats", "help", "names", *_PLAIN)},
        "result": result,
        "ending": how,
        "started": record.id,
    }


def read_stored(data: Any) -> Record:
    return read_record(data, data["version"])


def read_record(data: Any, version: int) -> Record:
    """A record of any format, if it has the right shape. Only `replayed` checks its moves."""
    require(version in range(1, VERSION + 1) and type(data["connect"]) is int)
    board = board_of(data["size"], data["connect"])
    for upgrade in (_from_format_1, _from_format_2)[version - 1 :]:
        data = upgrade(data)
    moves, (first, second) = data["moves"], data["seats"]
    whole = moves + data["undone"]
    require(not whole.strip(format_moves(range(board.width), board)))
    require(len(data["by"]) == len(whole) and not data["by"].strip(_MOVERS))
    require(Seat.PERSON in (first, second) and set(data["help"]) <= HELPS)
    require(type(data["reopened"]) is type(data["log"]) is str)
    require(all(type(data[name]) is bool for name in _FLAGS))
    require(data["ending"] != "resignation" or Seat.FRIEND in (first, second))
    require(all(type(data[n]) is int and 0 <= data[n] <= len(moves) for n in ("set_up", "sent")))
    require(is_time(data["started"]) and is_time(data["updated"]) and is_time(data["match"]))
    return Record(
        id=data["started"],
        line=Line(str(board), board.connect, moves),
        seats=(SEATS[first], SEATS[second]),
        ending=_ENDINGS[data["result"], data["ending"]],
        help=tuple(sorted(set(data["help"]))),
        names=tidy_names(data["names"]),
        **{name: data[name] for name in _PLAIN},
    )


def replayed(record: Record) -> Record:
    """The record with the ending that the rules give it, if any. Raises if it cannot be played."""
    position = _end_of(record.line)
    if record.undone:
        try:
            _end_of(record.line.at(record.whole))
        except Connect4Error as error:
            raise Connect4Error(say("archive.undone", cause=error)) from None
    logged = ""
    for ply, run in re.findall("([0-9]*)([a-z]+)", record.log):
        logged = logged[: int(ply or 0)] + run
    require(logged == letters(record.whole))
    resignation = None if record.resigned is None else record.ending
    return record._replace(ending=ending_of(position) or resignation)


def _end_of(line: Line) -> Position:
    """`line.position`, but quick enough for ten thousand games: lines are looked for once."""
    before = plain_position(line.moves[:-1], line.board) if line.moves else None
    return line.position if before is None else before.play(column_of(line.moves[-1]))


def _from_format_1(data: Any) -> object:
    """It noted neither who made each move nor any help, so its seats are believed."""
    require(data["mode"] in ("ai", "two") and SEATS[str(data["level"])].is_level)
    board, moves = board_of(data["size"], data["connect"]), data["moves"]
    if moves.strip(format_moves(range(board.width), board)):
        moves = Line.read(moves, data["size"], data["connect"]).moves
    require(all(type(column) is int and 1 <= column <= board.width for column in data["undone"]))
    undone = format_moves([column - 1 for column in data["undone"]], board)
    seats = seats_for(Seat.PERSON, 0)
    if data["side"] is not None:
        seats = seats_for(SEATS[str(data["level"])], SIDES.index(data["side"]))
    whole = moves + undone
    return {
        **data,
        "moves": moves,
        "undone": undone,
        "by": ("".join(seats) * len(whole))[: len(whole)],
        "seats": seats,
        "help": ["unrecorded"],
        "reopened": "",
        "log": letters(whole),
        "set_up": 0,
        "is_swapped": False,
        "names": ["", ""],
        "sent": 0,
    }


def _from_format_2(data: Any) -> object:
    """It knew no matches, so each game that could be part of one begins its own."""
    is_apart = Seat.GIVEN in data["by"] or Seat.FRIEND in data["seats"]
    how = data["result"] and ("full-board" if data["result"] == "draw" else "line")
    match = 0 if is_apart else data["started"]
    return {**data, "match": match, "ending": how, "is_owed": False, "is_side_guessed": False}
