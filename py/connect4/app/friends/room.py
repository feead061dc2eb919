"""A live match: the keys that this browser has for it, its letters, and who has its seats."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ..game.record import Record, Seat
from ..store import DAMAGE, Store, require
from .games import may_be_one_match
from .link import Message, read_link, write_link

ROOMS = "v3:live:"
"""Apart from the games, so that no export holds a key."""
VERSION = 1


class Room(NamedTuple):
    secret: str
    """It encrypts the letters. Whoever has the invitation has it."""
    key: str
    """It signs this side's."""
    own: str
    friend: str
    """The two public keys. Whoever invited has no friend's until somebody joins."""
    stage: Literal["new", "claimed", "seated"]
    """A new guest listens before claiming the seat, and is seated once the host says so."""
    game: int
    """The id of the latest."""
    match: int
    wish: int = 0
    """The id of the rematch that the player has asked for."""

    def holds(self, record: Record) -> bool:
        """Whether this is its latest game, or one that has been begun by link since."""
        if record.opponent is not Seat.FRIEND:
            return False
        if record.id == self.game:
            return may_be_one_match(record.match, self.match)
        return record.id > self.game and record.match == self.match != 0

    def put(self, store: Store) -> None:
        store.put(ROOMS + self.secret, {"version": VERSION, **self._asdict()})


def stored_rooms(store: Store, secret: str = "") -> list[Room]:
    def read(data: Any) -> Room:
        require(data["version"] == VERSION)
        room = Room(*(data[name] for name in Room._fields))
        require(list(map(type, room)) == [str] * 5 + [int] * 3)
        return room

    found = [store.decode(*item, read) for item in store.texts(ROOMS + secret).items()]
    return [room for room in found if room]


class Letter(NamedTuple):
    """All that one side has to say. It is said again whenever any of it changes."""

    game: Message
    to: str
    """The public key of whoever has the other seat."""
    wish: int = 0
    call: int = 0
    """It goes up while the player is there, and is 0 once they have left."""
    sees: bool = False
    """Whether they know that the other is there."""
    before: Message | None = None
    winners: dict[str, int] = {}  # noqa: RUF012 - never changed in place
    """The last game and the score, for a browser that has missed them."""


def write_letter(letter: Letter) -> str:
    games = {"game": write_link(letter.game), "before": letter.before and write_link(letter.before)}
    return json.dumps({"version": VERSION, **letter._asdict(), **games}, separators=(",", ":"))


def read_letter(text: str) -> Letter | None:
    """None if it is not one, or its game is against the rules."""
    try:
        data = json.loads(text)
        require(data["version"] == VERSION)
        data |= {name: read_link(data[name] or "") for name in ("game", "before")}
        letter = Letter(*(data[name] for name in Letter._fields))
        require(list(map(type, letter[:5])) == [Message, str, int, int, bool])
        require(all(type(side) is int and side in (0, 1) for side in letter.winners.values()))
    except DAMAGE:
        return None
    return letter


def after_hearing(room: Room, letters: Sequence[tuple[str, Letter]]) -> Room | None:
    """Who has the seats, after these letters with their authors. None if the player has none."""
    if room.stage == "seated":
        return room
    return _as_guest(room, letters) if room.friend else _as_host(room, letters)


def _as_host(room: Room, letters: Sequence[tuple[str, Letter]]) -> Room:
    """The first to have joined, unless the host has chosen in another browser."""
    claims = [
        (author != room.own, letter.game.match, letter.to if author == room.own else author)
        for author, letter in letters
        if letter.game.match and may_be_one_match(letter.game.match, room.match)
        if (letter.to if author == room.own else letter.to == room.own)
    ]
    if not claims:
        return room
    _, match, friend = min(claims)
    return room._replace(friend=friend, match=match, stage="seated")


def _as_guest(room: Room, letters: Sequence[tuple[str, Letter]]) -> Room | None:
    """The host decides. While the host is away, a guest gives way to one who was there before."""
    hosts = [letter for author, letter in letters if author == room.friend]
    if any(letter.to == room.own for letter in hosts):
        return room._replace(stage="seated")
    if any(letter.to or letter.game.match not in (0, room.match) for letter in hosts):
        return None
    has_rival = any(author != room.own and letter.to == room.friend for author, letter in letters)
    if room.stage == "new" and has_rival and not any(letter.game.match for letter in hosts):
        return None
    return room._replace(stage="claimed")
