"""A game as it is kept. It notes who made each move, so what it counts as can be worked out."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal, NamedTuple

from ...position import Position
from ...size import column_letter
from ...wording import say
from .line import Line, column_of

SIDES = ("first", "second")
LONGEST_NAME = 16


class Seat(StrEnum):
    """Who moves for a side. Each is one character, so that `Record.by` can be text."""

    PERSON = "p"
    FRIEND = "f"
    BOT = "b"
    """A program whose moves the host brings."""
    GIVEN = "g"
    """Nobody here: the move came with a link, a paste or a set-up."""
    BEGINNER, EASY, MEDIUM, HARD, EXPERT, MASTER, PERFECT = "1", "2", "3", "4", "5", "6", "7"

    @property
    def is_level(self) -> bool:
        return self in LEVEL_SEATS

    @property
    def level_name(self) -> str:
        return say(f"level.{self}")

    @property
    def outward(self) -> str:
        """What a host calls it: "person", "friend", or a level's number."""
        return self.value if self.is_level else self.name.lower()


LEVEL_SEATS = tuple(seat for seat in Seat if Seat.BEGINNER <= seat <= Seat.PERFECT)
DEFAULT_LEVEL = Seat.MEDIUM
OPPONENTS = {seat.outward: seat for seat in (*LEVEL_SEATS, Seat.PERSON, Seat.FRIEND)}
"""Whom a player can choose."""

Pair = tuple[str, str]
NO_NAMES = ("", "")


class Ending(NamedTuple):
    winner: int | None
    how: Literal["line", "full-board", "resignation"]


class Record(NamedTuple):
    id: int
    """When it began, in milliseconds. It seeds the computer, so two tabs get the same reply."""
    line: Line
    seats: tuple[Seat, Seat]
    """Who would move now."""
    by: str
    """Who made each of the moves, and each of those that are `undone`."""
    log: str
    """Every disc ever dropped, as a letter; after an undo, the move it went on from comes first.

    4453, two undos and column 1 is "ddec2a". A log only grows: see storage/merging.py.
    """
    ending: Ending | None
    updated: int
    undone: str = ""
    """The moves that redo would play."""
    help: tuple[str, ...] = ()
    """Any of "analysis", "defence", "hint", "undo", and "unrecorded" for a game of format 1."""
    reopened: str = ""
    """If this is a second try, the moves of the finished game that was taken back."""
    set_up: int = 0
    """How many of the moves were invented, to reach a position that was set up."""
    is_swapped: bool = False
    """Whether the second colour started, as it may on a real board."""
    names: Pair = NO_NAMES
    """Of the people, by colour. One that is empty goes by its colour."""
    match: int = 0
    """The id of the match that it is part of, or 0. A friend's begins with their answer."""
    sent: int = 0
    """How many moves a friend has, and that so stand."""
    is_owed: bool = False
    """Whether an offer, a resignation or a live move has yet to leave for the friend."""
    is_side_guessed: bool = False
    """Whether a friend's link came without anything to say which side is the player's."""

    @classmethod
    def new(cls, line: Line, opponent: Seat, side: int, now: int) -> Record:
        seats, by = seats_for(opponent, side), Seat.GIVEN * len(line.moves)
        return cls(now, line, seats, by, letters(line.moves), ending_of(line.position), now)

    @property
    def moves(self) -> str:
        return self.line.moves

    @property
    def whole(self) -> str:
        return self.moves + self.undone

    @property
    def opponent(self) -> Seat:
        return self.seats[1] if self.seats[0] is Seat.PERSON else self.seats[0]

    @property
    def to_move(self) -> Seat:
        return self.seats[len(self.moves) % 2]

    @property
    def person(self) -> int | None:
        """The player's side. None if two play here, or if the whole game was given."""
        is_nobodys = self.ending and set(self.by) == {Seat.GIVEN}
        return None if self.opponent is Seat.PERSON or is_nobodys else self.seats.index(Seat.PERSON)

    @property
    def is_sealed(self) -> bool:
        """A friend cannot see what help is taken, so there is none until the game ends."""
        return self.opponent is Seat.FRIEND and not self.ending

    @property
    def is_unsent(self) -> bool:
        return self.opponent is Seat.FRIEND and (self.is_owed or self.sent < len(self.moves))

    @property
    def is_up_to_friend(self) -> bool:
        return self.to_move is Seat.FRIEND and not self.is_unsent

    @property
    def resigned(self) -> int | None:
        """The side that has."""
        winner, how = self.ending or (None, None)
        return 1 - winner if how == "resignation" and winner is not None else None

    def names_by_side(self, colours: Pair) -> Pair:
        first, second = (
            name or (say("players.friend") if seat is Seat.FRIEND else colour)
            for name, seat, colour in zip(self.names, self.seats, colours, strict=True)
        )
        return by_side((first, second), self.is_swapped)

    def with_move(self, column: int) -> Record:
        """After the side to move has played. Raises an IllegalMoveError."""
        line, ply = self.line.then(column), len(self.moves)
        log = self.log + (str(ply) if self.undone else "") + column_letter(column)
        by = self.by[:ply] + self.to_move
        return self._replace(line=line, undone="", by=by, log=log, ending=ending_of(line.position))

    def wound_to(self, ply: int) -> Record:
        """After undoing or redoing until this many moves are on the board."""
        line = self.line.at(self.whole[:ply])
        return self._replace(line=line, undone=self.whole[ply:], ending=ending_of(line.position))

    def with_resignation(self, side: int) -> Record:
        return self._replace(ending=Ending(1 - side, "resignation"))

    def with_help(self, kind: str) -> Record:
        return self._replace(help=tuple(sorted({*self.help, kind})))


def by_side(by_colour: Pair, is_swapped: bool) -> Pair:
    return (by_colour[1], by_colour[0]) if is_swapped else by_colour


def seats_for(opponent: Seat, side: int) -> tuple[Seat, Seat]:
    """A person on one side, and their opponent on the other."""
    return (Seat.PERSON, opponent) if side == 0 else (opponent, Seat.PERSON)


def ending_of(position: Position) -> Ending | None:
    if position.winner is not None:
        return Ending(position.winner, "line")
    return Ending(None, "full-board") if position.is_draw else None


def letters(moves: str) -> str:
    return "".join([column_letter(column_of(move)) for move in moves])


def tidy_name(text: str) -> str:
    """One short line, with nothing in it that could turn the text around it."""
    words = ["".join(filter(str.isprintable, word)) for word in text.split()]
    name = " ".join(filter(None, words))
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"


def tidy_names(texts: list[str]) -> Pair:
    first, second = texts
    return tidy_name(first), tidy_name(second)
