"""Several threads on one question.

They all run the same search, and meet only in its table: see search/sharing.py for how they keep
out of each other's way. Whatever one of them proves narrows the bounds for all.
"""

from collections.abc import Generator
from threading import Lock, Thread

from .engine import Engine


class Team:
    """The calling thread, and others that search the same position until it lets them go."""

    def __init__(self, engine: Engine, mover: int, occupied: int, lower: int, upper: int) -> None:
        self._engine = engine
        self._position = mover, occupied
        self._bounds = lower, upper
        self._nodes = 0
        self._lock = Lock()
        self._dismissed = False

    def slices(self, threads: int) -> Generator[tuple[int, int, int]]:
        """Like `Engine.score` again and again, until the bounds meet or this is closed."""
        others: list[Thread] = []
        try:
            while True:
                # One more each slice: on a busy machine, starting all could outlast a time limit.
                if len(others) < threads - 1:
                    others.append(Thread(target=self._help, daemon=True))
                    others[-1].start()
                if not self._search():
                    break
                yield self._news()
        finally:
            self._dismissed = True
            for thread in filter(Thread.is_alive, others):
                thread.join()
        yield self._news()

    def _help(self) -> None:
        while not self._dismissed and self._search():
            pass

    def _search(self) -> bool:
        """Search for one slice, and say whether more are needed."""
        lower, upper, nodes = self._engine.score(*self._position, *self._bounds)
        with self._lock:
            self._bounds = max(lower, self._bounds[0]), min(upper, self._bounds[1])
            self._nodes += nodes
            return self._bounds[0] < self._bounds[1]

    def _news(self) -> tuple[int, int, int]:
        with self._lock:
            nodes, self._nodes = self._nodes, 0
            return *self._bounds, nodes
