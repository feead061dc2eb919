"""A game with a friend, as the fragment of a link. docs/playing.md has the format."""

import re
import zlib
from binascii import a2b_base64
from typing import NamedTuple

from ...errors import Connect4Error
from ...wording import say
from ..game.line import Line
from ..game.record import tidy_name, tidy_names
from ..store import DAMAGE

NOTHING = "0"
"""In place of an empty part, since some apps make a dash of two hyphens."""

_ID, _GAME = "([0-9a-f]{1,12})", "([0-9]+x[0-9]+)-([0-9])-([0-9a-z]*)"
_KEYS = "((?:-[0-9a-f]{64}){2,4}|)"
# Each ends in a fixed number of digits, so whatever a chat app sticks on is left off.
_FORMS = {
    "1": rf"(game1-{_ID}-{_GAME}-([A-Za-z0-9~_]*)-)([0-9a-f]{{6}})",
    "2": rf"(game2-{_ID}-{_ID}-{_GAME}-([12])([012])-([0-9a-f]+){_KEYS}-)([0-9a-f]{{6}})",
}


class Message(NamedTuple):
    id: int
    match: int
    """Whoever answers an invitation begins a match, which tells them from others who do."""
    line: Line
    sender: int
    name: str = ""
    """The sender's own."""
    resigned: int | None = None
    keys: tuple[str, ...] = ()
    """Of a live game: its secret and the sender's public key. That is an invitation.

    A seat that is carried to another browser adds its private key, and any friend's public one.
    """


def write_link(message: Message) -> str:
    size, connect, moves = message.line
    sides = f"{message.sender + 1}{0 if message.resigned is None else message.resigned + 1}"
    game = f"{message.id:x}-{message.match:x}-{size}-{connect}-{moves or NOTHING}-{sides}"
    body = "-".join(["game2", game, message.name.encode().hex() or NOTHING, *message.keys, ""])
    return body + _checksum(body)


def read_link(text: str) -> Message | None:
    """None if the text has no such link in it. Raises if it has one that is not whole."""
    if not (start := re.search(r"(?:^|#)game([0-9]{0,4})(?:-|$)", text)):
        return None
    if start[1] not in ("", *_FORMS):
        raise Connect4Error(say("friend.newer"))
    unwrapped = "".join(text[start.start() :].split())  # Mail breaks long lines.
    plain = re.sub("%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), unwrapped.lstrip("#"))
    found = re.match(_FORMS[start[1] or "2"], plain)
    if not found or _checksum(found[1]) != found.groups()[-1]:
        raise Connect4Error(say("friend.cut-short"))
    try:
        return (_read_version_1 if start[1] == "1" else _read_version_2)(*found.groups()[1:-1])
    except Connect4Error:
        raise
    except DAMAGE:
        raise Connect4Error(say("friend.cut-short")) from None


def _read_version_2(*parts: str) -> Message:
    id, match, size, connect, moves, sender, resigned, name, keys = parts
    return Message(
        int(id, 16),
        int(match, 16),
        Line.read("" if moves == NOTHING else moves, size, connect),
        int(sender) - 1,
        "" if name == NOTHING else tidy_name(bytes.fromhex(name).decode()),
        (None, 0, 1)[int(resigned)],
        tuple(keys.split("-")[1:]),
    )


def _read_version_1(*parts: str) -> Message:
    """It was for the side to move, and also had the name that the sender gave them."""
    id, size, connect, moves, names = parts
    line = Line.read(moves, size, connect)
    both = a2b_base64(names.translate(str.maketrans("~_", "+/")) + "==").decode().split("\n")
    sender = 1 - len(line.moves) % 2
    return Message(int(id, 16), 0, line, sender, tidy_names(both)[sender])


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode()) & 0xFFFFFF:06x}"
