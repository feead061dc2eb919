"""What all kinds of player share."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from time import monotonic
from typing import NamedTuple, Protocol

from ..position import Position
from ..tasks import Task


class Move(NamedTuple):
    """A chosen column."""

    column: int
    score: int | None = None
    """Its exact score, if the move is proven to be a best one."""

    @property
    def exact(self) -> bool:
        """Whether the move is proven to be a best one."""
        return self.score is not None


class Clock(NamedTuple):
    """The time allowed for one move."""

    started: float
    seconds: float | None

    @classmethod
    def start(cls, seconds: float | None) -> Clock:
        """A clock that runs from now; None allows any time."""
        return cls(monotonic(), seconds)

    def until(self, share: float) -> float | None:
        """The seconds left until this share of the time is spent."""
        if self.seconds is None:
            return None
        return self.started + share * self.seconds - monotonic()


LAST_CALL = 0.85
"""Thinking stops at this share of the time: a slice may overrun, and the answer must travel."""


class Player(Protocol):
    """A way of choosing moves."""

    def choose(
        self, position: Position, columns: list[int], chance: Random, clock: Clock
    ) -> Task[Move]:
        """One of `columns`. None of them wins at once."""


def favourite(values: Mapping[int, float], doubt: float, chance: Random) -> int:
    """The column that seems best when each value is misjudged by about `doubt`."""
    return max(sorted(values), key=lambda column: chance.gauss(values[column], doubt))
