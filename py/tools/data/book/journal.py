"""What has been solved so far, kept on disk so that an interrupted run can go on."""

import json
from pathlib import Path
from typing import NamedTuple

from connect4.book import Book, encode


class Finding(NamedTuple):
    """The outcome of one question about a position."""

    question: str
    key: int
    nodes: int
    columns: list[int]
    """The best moves, if they were asked for."""
    entries: list[tuple[int, int]]
    """Keys and scores for the book."""


class Journal:
    """A line for each finding, on top of the book as it was last written."""

    def __init__(self, book: Path, path: Path) -> None:
        self._book = book
        self._path = path
        self.scores: dict[int, int] = dict(Book(book.read_bytes())) if book.exists() else {}
        self.findings: dict[tuple[str, int], Finding] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        # A run that was killed may have left half a line.
        whole_lines = path.read_bytes().rpartition(b"\n")[0].splitlines(keepends=True)
        with path.open("r+b") as file:
            file.truncate(sum(map(len, whole_lines)) + bool(whole_lines))
        for line in whole_lines:
            self._take(Finding(*json.loads(line)))

    def add(self, findings: list[Finding]) -> None:
        """Keep some findings."""
        with self._path.open("ab") as file:
            for finding in findings:
                file.write(json.dumps(finding).encode() + b"\n")
                self._take(finding)

    def write_book(self) -> int:
        """Replace the book in one step, and return its size."""
        draft = self._book.with_suffix(".part")
        size = draft.write_bytes(encode(self.scores))
        draft.replace(self._book)
        return size

    def _take(self, finding: Finding) -> None:
        self.findings[finding.question, finding.key] = finding
        self.scores.update(finding.entries)
