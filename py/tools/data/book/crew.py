"""Worker processes that answer a question about many positions, with progress shown."""

import signal
import sys
from collections import deque
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from time import monotonic

from connect4.book import book_key
from connect4.position import Position

from .journal import Finding, Journal
from .questions import Question

BATCH = 8
REPORT_SECONDS = 1 if sys.stderr.isatty() else 60


class Crew:
    """Each worker has a table of its own, so each is given a run of neighbouring positions."""

    def __init__(self, journal: Journal, jobs: int, memory: int) -> None:
        self._journal = journal
        self._memory = memory
        self._workers = [ProcessPoolExecutor(1, initializer=_ignore_ctrl_c) for _ in range(jobs)]

    def ask(self, question: Question, positions: list[Position], title: str) -> list[Finding]:
        """The finding for each position. Those in the journal are not worked out again."""
        known, name = self._journal.findings, question.__name__
        wanted = [position for position in positions if (name, book_key(position)) not in known]
        share = -(-len(wanted) // len(self._workers))
        runs = [deque(wanted[i * share : (i + 1) * share]) for i in range(len(self._workers))]
        busy: dict[Future[list[Finding]], int] = {}
        progress = _Progress(title, len(wanted))
        while any(runs) or busy:
            for number in set(range(len(runs))) - set(busy.values()):
                # A worker that has finished its run starts on the far end of the longest.
                run = runs[number] or max(runs, key=len)
                take = run.popleft if run is runs[number] else run.pop
                if batch := [take() for _ in range(min(BATCH, len(run)))]:
                    future = self._workers[number].submit(_answer, question, batch, self._memory)
                    busy[future] = number
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                del busy[future]
                self._journal.add(future.result())
                progress.advance(len(future.result()))
        return [known[name, book_key(position)] for position in positions]

    def dismiss(self) -> None:
        """End the workers, once their present batches are done."""
        for worker in self._workers:
            worker.shutdown(cancel_futures=True)


class _Progress:
    def __init__(self, title: str, total: int) -> None:
        self._title, self._total, self._done = title, total, 0
        self._started = self._reported = monotonic()

    def advance(self, count: int) -> None:
        self._done += count
        finished = self._done == self._total
        if finished or monotonic() - self._reported >= REPORT_SECONDS:
            self._reported = monotonic()
            minutes = (self._reported - self._started) / 60
            left = minutes * (self._total / self._done - 1)
            line = f"{self._title}: {self._done} of {self._total} in {minutes:.0f} min"
            end = "\r" if sys.stderr.isatty() and not finished else "\n"
            print(f"{line}, about {left:.0f} min left  ", end=end, file=sys.stderr, flush=True)


def _answer(question: Question, batch: list[Position], memory: int) -> list[Finding]:
    return [question(position, memory) for position in batch]


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
