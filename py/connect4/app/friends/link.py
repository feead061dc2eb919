"""A game with a friend, as the fragment of a link."""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import NamedTuple

from ...errors import Connect4Error
from ...wording import say
from ..game.line import Line
from ..game.record import Pair, tidy_names
from ..store import DAMAGE

VERSION = 1
# It ends in a fixed number of digits, so whatever a chat app sticks on is left off.
_FORM = re.compile(
    r"(game1-([0-9a-f]{1,12})-([0-9]+x[0-9]+)-([0-9])-([0-9a-z]*)-([\w~]*)-)([0-9a-f]{6})", re.ASCII
)
_TO_LINK, _FROM_LINK = str.maketrans("+/", "~_", "="), str.maketrans("~_", "+/")


class Message(NamedTuple):
    """It is for the side to move."""

    id: int
    line: Line
    names: Pair


def write_link(message: Message) -> str:
    size, connect, moves = message.line
    names = (
        b2a_base64("\n".join(message.names).encode(), newline=False).decode().translate(_TO_LINK)
    )
    body = f"game{VERSION}-{message.id:x}-{size}-{connect}-{moves}-{names}-"
    return body + _checksum(body)


def read_link(text: str) -> Message | None:
    """None if the text has no such link in it. Raises if it has one that is not whole."""
    if not (start := re.search(r"(?:^|#)game([0-9]{0,4})(?:-|$)", text)):
        return None
    if start[1] not in ("", str(VERSION)):
        raise Connect4Error(say("friend.newer"))
    unwrapped = "".join(text[start.start() :].split())  # Mail breaks long lines.
    found = _FORM.match(unwrapped.lstrip("#").replace("%7E", "~"))
    if not found or _checksum(found[1]) != found[7]:
        raise Connect4Error(say("friend.cut-short"))
    line = Line.read(found[5], found[3], found[4])
    try:
        names = tidy_names(a2b_base64(found[6].translate(_FROM_LINK) + "==").decode().split("\n"))
    except DAMAGE:
        raise Connect4Error(say("friend.cut-short")) from None
    return Message(int(found[2], 16), line, names)


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode()) & 0xFFFFFF:06x}"
