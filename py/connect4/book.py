"""The opening book: exact scores of positions that take long to search.

It only saves time. Without it every answer is the same. docs/how-it-works.md gives the format.
"""

from __future__ import annotations

import struct
import sys
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise

from .errors import Connect4Error
from .position import Position
from .resources import read_file
from .size import STANDARD

MAGIC = b"C4BK"
VERSION = 1
HEADER = struct.Struct("<4sBBBBII")  # magic, version, width, height, connect, count, checksum
BOARD = (STANDARD.width, STANDARD.height, STANDARD.connect)
KEY_BYTES = 7
COLUMN_SHIFTS = range(0, STANDARD.width * STANDARD.stride, STANDARD.stride)
COLUMN_BITS = (1 << STANDARD.stride) - 1


class BookError(Connect4Error):
    """A book that cannot be used."""


def book_key(position: Position) -> int:
    """One key for a position and its mirror image, which have the same score."""
    key, mirrored = position.key, 0
    for shift in COLUMN_SHIFTS:
        mirrored = mirrored << STANDARD.stride | key >> shift & COLUMN_BITS
    return min(key, mirrored)


class Book:
    """Scores by key, as two flat arrays: a dict would be ten times the size."""

    def __init__(self, data: bytes) -> None:
        count, body = _checked_body(data)
        gaps = bytearray(8 * count)
        for place in range(KEY_BYTES):
            native = place if sys.byteorder == "little" else 7 - place
            gaps[native::8] = body[place * count : (place + 1) * count]
        self._keys = array("Q", accumulate(array("Q", gaps)))
        self._scores = array("b", body[KEY_BYTES * count :])

    def score(self, position: Position) -> int | None:
        """The score of a position, if the book has it."""
        if position.size != STANDARD:
            return None
        key = book_key(position)
        index = bisect_left(self._keys, key)
        return self._scores[index] if index < len(self._keys) and self._keys[index] == key else None

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return zip(self._keys, self._scores, strict=True)


def encode(scores: Mapping[int, int]) -> bytes:
    """The file for these scores by `book_key`.

    Gaps between sorted keys are mostly small. Grouping their lowest bytes, then their next
    bytes and so on, leaves long runs of zeros for zlib.
    """
    keys = sorted(scores)
    gaps = struct.pack(
        f"<{len(keys)}Q", *(after - before for before, after in pairwise([0, *keys]))
    )
    body = b"".join(gaps[place::8] for place in range(KEY_BYTES))
    packed = zlib.compress(body + array("b", (scores[key] for key in keys)).tobytes(), 9)
    return HEADER.pack(MAGIC, VERSION, *BOARD, len(keys), zlib.crc32(packed)) + packed


def _checked_body(data: bytes) -> tuple[int, bytes]:
    if len(data) < HEADER.size or not data.startswith(MAGIC):
        raise BookError("the opening book is damaged: it does not begin as a book does")
    _, version, *board, count, checksum = HEADER.unpack_from(data)
    if version != VERSION:
        raise BookError(f"the opening book has format {version}, and only {VERSION} can be read")
    packed = data[HEADER.size :]
    if zlib.crc32(packed) != checksum:
        raise BookError("the opening book is damaged: its checksum is wrong")
    try:
        body = zlib.decompress(packed)
    except zlib.error as error:
        raise BookError(f"the opening book is damaged: {error}") from None
    if tuple(board) != BOARD or len(body) != (KEY_BYTES + 1) * count:
        raise BookError("the opening book is damaged: its header does not match its contents")
    return count, body


_book: Book | None = None
_problem: str | None = None


def install(data: bytes) -> None:
    """Use this book from now on. If it raises a BookError, nothing has changed."""
    global _book, _problem
    _book, _problem = Book(data), None


def problem() -> str | None:
    """Why there is no book, if one was looked for in vain."""
    _open_packaged_book()
    return _problem


def lookup(position: Position) -> int | None:
    """The score of a position, if there is a book and it has the position."""
    _open_packaged_book()
    return _book.score(position) if _book else None


def _open_packaged_book() -> None:
    """The site downloads the book later and installs it. Elsewhere it lies in the package."""
    global _problem
    if _book or _problem:
        return
    consequence = "answers stay exact, but early ones take longer"
    try:
        install(read_file("data", "book.bin")[1])
    except OSError as error:
        if sys.platform != "emscripten":
            _problem = f"the opening book cannot be read ({error}); {consequence}"
    except BookError as error:
        _problem = f"{error}; {consequence}"
