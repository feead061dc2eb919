"""A game as it is kept. It notes who made each move, so what it counts as can be worked out."""

from __future__ import annotations

from typing import TypedDict

from ..position import Position
from ..size import column_letter
from ..wording import say
from .line import Line, column_of

Seat = str
"""Who moves for a side: PERSON, FRIEND, a level's number, or a puzzle's DEFENDER."""

PERSON = "p"
FRIEND = "f"
DEFENDER = "d"
GIVEN = "g"
"""Stands in `by` for a move that came with a link, a paste or a set-up."""

SIDES = ("first", "second")
DRAW = "draw"
LONGEST_NAME = 16


class Record(TypedDict):
    size: str
    connect: int
    moves: str
    undone: str
    """The moves that redo would play."""
    by: str
    """Who made each of `moves` and `undone`."""
    seats: list[Seat]
    help: list[str]
    """Any of "analysis", "hint", "undo", and "unrecorded" for a game of format 1."""
    reopened: str
    """If this is a second try, the moves of the finished game that was taken back."""
    log: str
    """Every disc ever dropped, as a letter; after an undo, the move it went on from comes first.

    4453, two undos and column 1 is "ddec2a". A log only grows: see merging.py.
    """
    set_up: int
    """How many of the moves were invented, to reach a position that was set up."""
    is_swapped: bool
    """Whether the second colour started, as it may on a real board."""
    names: list[str]
    """Of the people, by colour. One that is empty goes by its colour."""
    sent: int
    """How many moves a friend has, and that so stand."""
    result: str | None
    started: int
    updated: int


def new_record(line: Line, seats: list[Seat], now: int) -> Record:
    return {
        "size": line.size,
        "connect": line.connect,
        "moves": line.moves,
        "undone": "",
        "by": GIVEN * len(line.moves),
        "seats": seats,
        "help": [],
        "reopened": "",
        "log": letters(line.moves),
        "set_up": 0,
        "is_swapped": False,
        "names": ["", ""],
        "sent": 0,
        "result": result_of(line.position),
        "started": now,
        "updated": now,
    }


def line_of(record: Record) -> Line:
    return Line(record["size"], record["connect"], record["moves"])


def names_in(record: Record, colours: list[str]) -> list[str]:
    """What to call the first player and the second."""
    names = [name or colour for name, colour in zip(record["names"], colours, strict=True)]
    return names[::-1] if record["is_swapped"] else names


def tidy_name(text: str) -> str:
    """One short line, with nothing in it that could turn the text around it."""
    words = ["".join(filter(str.isprintable, word)) for word in text.split()]
    name = " ".join(filter(None, words))
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"


def friend_title(record: Record) -> str:
    """Where a game with a friend stands."""
    friend, ply = record["seats"].index(FRIEND), len(record["moves"])
    if record["sent"] < ply:
        stage = "unsent"
    elif record["result"]:
        stage = {DRAW: "drawn", SIDES[friend]: "lost"}.get(record["result"], "won")
    else:
        stage = "theirs" if ply % 2 == friend else "yours"
    return say(f"title.friend-{stage}", name=record["names"][friend] or say("players.friend"))


def letters(moves: str) -> str:
    return "".join([column_letter(column_of(move)) for move in moves])


def result_of(position: Position) -> str | None:
    if position.winner is not None:
        return SIDES[position.winner]
    return DRAW if position.is_draw else None


def seats_for(opponent: Seat, side: int) -> list[Seat]:
    """A person on one side, and their opponent on the other."""
    return [PERSON, opponent] if side == 0 else [opponent, PERSON]


def person_of(seats: list[Seat]) -> int | None:
    """The side that plays against the computer; None if people play both."""
    return seats.index(PERSON) if seats.count(PERSON) == 1 else None


def opponent_of(seats: list[Seat]) -> Seat:
    return seats[1] if seats[0] == PERSON else seats[0]


def with_move(record: Record, column: int) -> Record:
    """After the side to move has played. Raises an IllegalMoveError."""
    line, ply = line_of(record).then(column), len(record["moves"])
    return {
        **record,
        "moves": line.moves,
        "undone": "",
        "by": record["by"][:ply] + record["seats"][ply % 2],
        "log": record["log"] + (str(ply) if record["undone"] else "") + column_letter(column),
        "result": result_of(line.position),
    }


def wound_to(record: Record, ply: int) -> Record:
    """After undoing or redoing until this many moves are on the board."""
    whole = record["moves"] + record["undone"]
    result = result_of(line_of(record).at(whole[:ply]).position)
    return {**record, "moves": whole[:ply], "undone": whole[ply:], "result": result}


def with_help(record: Record, kind: str) -> Record:
    return {**record, "help": sorted({*record["help"], kind})}


def is_worth_keeping(record: Record) -> bool:
    """Whether a person has made a move here that the history does not have already."""
    is_known = record["reopened"].startswith(record["moves"] + record["undone"])
    return PERSON in record["by"] and not is_known
