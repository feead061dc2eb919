"""A file's lines, with a look at those to come. None is read past its limit."""

from collections import deque
from collections.abc import Iterator
from io import StringIO
from typing import TextIO

from ..notation import MAX_LENGTH, too_long
from ..reading import length_limit

MOST_AHEAD = 100


class Lines:
    """`number` is that of the next line, and `start` has the first lines that were taken."""

    def __init__(self, file: TextIO) -> None:
        self.number = 1
        self.start: list[str] = []
        self._file = file
        self._ahead: deque[str] = deque()

    def peek(self, skip: int = 0) -> str | None:
        """Waits for the line. None at the end of the file, or too far ahead."""
        while len(self._ahead) <= skip < MOST_AHEAD and (
            line := self._file.readline(MAX_LENGTH + 1)
        ):
            if len(line) > MAX_LENGTH and not line.endswith("\n"):
                line += self._file.readline(length_limit(line) + 1 - len(line))
            if len(line := line.removesuffix("\n")) > length_limit(line):
                raise too_long(length_limit(line))
            self._ahead.append(line)
        return self._ahead[skip] if skip < len(self._ahead) else None

    def ahead(self, skip: int = 0) -> Iterator[str]:
        """The lines to come, each waited for in its turn."""
        while (line := self.peek(skip)) is not None:
            yield line
            skip += 1

    def take(self) -> str:
        """The line that `peek` has shown."""
        self.start += [self._ahead[0]] if self.number <= MOST_AHEAD else []
        self.number += 1
        return self._ahead.popleft()

    def close(self) -> None:
        """End the file here."""
        self._file, self._ahead = StringIO(), deque()

    def take_brackets(self) -> str:
        """Lines up to the one that closes every bracket."""
        depth = open_brackets(text := self.take())
        while depth > 0 and (line := self.peek()) is not None:
            text += f"\n{self.take()}"
            depth += open_brackets(line)
            if len(text) > length_limit(text):
                raise too_long(length_limit(text))
        return text


def open_brackets(line: str) -> int:
    """How many more it opens than it closes. The codes of terminal colours have none."""
    return sum(map(line.count, "[({")) - sum(map(line.count, "])}")) - line.count("\x1b[")
