"""Games as they are stored and exported, in every format. docs/storage.md describes them."""

import json
import re
import zlib
from collections.abc import Iterable
from typing import Any

from ..errors import Connect4Error
from ..levels import LEVELS
from ..notation import format_moves, plain_position
from ..position import Position
from ..wording import say
from .line import Line, board_of, column_of
from .record import (
    FRIEND,
    GIVEN,
    PERSON,
    SIDES,
    Record,
    letters,
    line_of,
    result_of,
    seats_for,
    tidy_name,
)
from .store import Store

VERSION = 2
# A tab of an older release sets aside what it cannot read, so each format has keys of its own.
GAMES = "v2:game:"
GAMES_1 = "game:"

LEVEL_SEATS = tuple(str(level.number) for level in LEVELS)
SEATS = (PERSON, FRIEND, *LEVEL_SEATS)
HELPS = ("analysis", "hint", "undo", "unrecorded")
LAST_DATE = 8.64e15


def key_of(record: Record) -> str:
    """A key depends on all of its record, so no tab can write over what another has saved."""
    checksum = zlib.crc32(json.dumps(record, sort_keys=True).encode())
    return f"{GAMES}{record['started']}-{checksum:08x}"


def keep(store: Store, record: Record, replaces: Iterable[str] = ()) -> None:
    store.put(key_of(record), {"version": VERSION, **record}, replaces)


def require(is_sound: object) -> None:
    if not is_sound:
        raise ValueError("the data is not as its format says")


def is_time(value: object) -> bool:
    return type(value) is int and abs(value) < LAST_DATE


def read_stored(data: Any) -> Record:
    return read_record(data, data["version"])


def read_record(data: Any, version: int) -> Record:
    """A record of either format, if it has the right shape. Only `replayed` checks its moves."""
    require(version in (1, VERSION) and type(data["connect"]) is int)
    board = board_of(data["size"], data["connect"])
    if version == 1:
        data = _upgraded(data)
    whole = data["moves"] + data["undone"]
    require(not whole.strip(format_moves(range(board.width), board)))
    require(len(data["by"]) == len(whole) and not data["by"].strip("".join(SEATS) + GIVEN))
    require(type(data["seats"]) is list and len(data["seats"]) == 2 and PERSON in data["seats"])
    require(set(data["seats"]) <= set(SEATS) and set(data["help"]) <= set(HELPS))
    require(type(data["reopened"]) is type(data["log"]) is str)
    require(type(data["set_up"]) is int and 0 <= data["set_up"] <= len(data["moves"]))
    require(type(data["is_swapped"]) is bool and len(data["names"]) == 2)
    require(type(data["sent"]) is int and 0 <= data["sent"] <= len(data["moves"]))
    require(data["result"] in (*SIDES, "draw", None))
    require(is_time(data["started"]) and is_time(data["updated"]))
    return {
        "size": str(board),
        "connect": board.connect,
        "moves": data["moves"],
        "undone": data["undone"],
        "by": data["by"],
        "seats": data["seats"],
        "help": sorted(set(data["help"])),
        "reopened": data["reopened"],
        "log": data["log"],
        "set_up": data["set_up"],
        "is_swapped": data["is_swapped"],
        "names": [tidy_name(name) for name in data["names"]],
        "sent": data["sent"],
        "result": data["result"],
        "started": data["started"],
        "updated": data["updated"],
    }


def replayed(record: Record) -> Record:
    """The record with the result that the rules give it. Raises if it cannot be played."""
    line = line_of(record)
    position = _end_of(line)
    if record["undone"]:
        try:
            _end_of(line.at(line.moves + record["undone"]))
        except Connect4Error as error:
            raise Connect4Error(say("archive.undone", cause=error)) from None
    logged = ""
    for ply, run in re.findall("([0-9]*)([a-z]+)", record["log"]):
        logged = logged[: int(ply or 0)] + run
    require(logged == letters(line.moves + record["undone"]))
    return {**record, "result": result_of(position)}


def _end_of(line: Line) -> Position:
    """`line.position`, but quick enough for ten thousand games: lines are looked for once."""
    before = plain_position(line.moves[:-1], line.board) if line.moves else None
    return line.position if before is None else before.play(column_of(line.moves[-1]))


def _upgraded(data: Any) -> dict[str, Any]:
    """Format 1 noted neither who made each move nor any help, so its seats are believed."""
    require(data["mode"] in ("ai", "two") and str(data["level"]) in LEVEL_SEATS)
    board, moves = board_of(data["size"], data["connect"]), data["moves"]
    if moves.strip(format_moves(range(board.width), board)):
        moves = Line.read(moves, data["size"], data["connect"]).moves
    require(all(type(column) is int and 1 <= column <= board.width for column in data["undone"]))
    undone = format_moves([column - 1 for column in data["undone"]], board)
    seats = [PERSON, PERSON]
    if data["side"] is not None:
        seats = seats_for(str(data["level"]), SIDES.index(data["side"]))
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
