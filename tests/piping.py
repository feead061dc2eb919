"""What `connect4 solve` makes of some bytes, short of solving them."""

import io

from connect4 import STANDARD
from connect4.cli.entries import entries
from connect4.cli.scored_line import Reader


class Pipe(io.RawIOBase):
    """Hands over a few bytes at a time."""

    def __init__(self, data, chunk):
        self.data, self.chunk = io.BytesIO(data), chunk

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[: self.chunk])


def piped(text, size=STANDARD, chunk=8192, **options):
    pipe = io.BufferedReader(Pipe(text.encode() if isinstance(text, str) else text, chunk))
    return list(entries(io.TextIOWrapper(pipe, "utf-8-sig", "replace"), Reader(size, **options)))


def answers(text, **options):
    """Each entry's problem, or its position and scores."""
    return [
        (entry.game.position, *entry.scores) if entry.game else entry.problem
        for entry in piped(text, **options)
        if entry.game or entry.problem
    ]
