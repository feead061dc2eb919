"""Read positions, as lines such as 4453 or as grids, and print their exact scores."""

import argparse
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from time import monotonic

from ..api import handicaps
from ..errors import Connect4Error
from ..size import Size
from ..solver import Progress
from ..status import StatusLine
from .answers import Answer, Answerer
from .entries import entries
from .scored_line import FULL_COLUMN, Entry, Reader
from .terminal import add_notation, complain, open_text, seconds

BAD_OPTION = 2

LINES_AHEAD = 256
"""How far reading may run ahead of printing, so that one hard line keeps no thread idle."""


Job = tuple[str, Future[Answer], Sequence[Progress]]
"""Where a line comes from, its answer, and the latest news of its search."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 solve`."""
    parser.add_argument("files", nargs="*", metavar="FILE", help="(default: standard input)")
    parser.add_argument(
        "-w", "--weak", action="store_true", help="print only 1, 0 or -1: win, draw or loss"
    )
    parser.add_argument(
        "-a",
        "--analyse",
        "--analyze",
        action="store_true",
        help=f"print a score for each column, {FULL_COLUMN} for a full one",
    )
    add_notation(parser, "scored")
    parser.add_argument("--no-book", action="store_true", help="do without the opening book")
    parser.add_argument(
        "-j", "--jobs", type=_count, default=1, metavar="N", help="solve N lines at once"
    )
    parser.add_argument(
        "--threads", type=_count, default=1, metavar="N", help="search each line with N threads"
    )
    parser.add_argument(
        "--memory", type=_count, metavar="MIB", help="the size of the search's table (default: 64)"
    )
    parser.add_argument(
        "--time-limit", type=seconds, metavar="SECONDS", help="give up on a line after this"
    )


def run(options: argparse.Namespace, size: Size) -> int:
    """Answer each line in order, as soon as it can be. The status is 1 if any was bad."""
    for message in handicaps(size, book=not options.no_book):
        complain(message)
    try:
        answerer = Answerer(options, size)
    except Connect4Error as error:
        complain(str(error))
        return BAD_OPTION
    jobs: Queue[Job | None] = Queue(LINES_AHEAD)
    threads = ThreadPoolExecutor(options.jobs)
    # Reading has a thread of its own, since the next line may wait for the answer to this one.
    Thread(target=_submit_all, args=(options, size, threads, answerer, jobs), daemon=True).start()
    try:
        return _print_answers(jobs)
    finally:
        answerer.stop()
        threads.shutdown(cancel_futures=True)


def _submit_all(
    options: argparse.Namespace,
    size: Size,
    threads: ThreadPoolExecutor,
    answerer: Answerer,
    jobs: Queue[Job | None],
) -> None:
    try:
        for name in options.files or ["-"]:
            try:
                for place, entry in _entries(name, Reader(size, options.from_zero, options.format)):
                    news: deque[Progress] = deque(maxlen=1)
                    jobs.put((place, threads.submit(answerer.answer, entry, news.append), news))
            except OSError as error:
                jobs.put((name, threads.submit(_unreadable, name, error), ()))
    except Exception as error:
        # It belongs to the main thread, which would otherwise wait for ever.
        failure: Future[Answer] = Future()
        failure.set_exception(error)
        jobs.put(("", failure, ()))
    jobs.put(None)


def _entries(name: str, reader: Reader) -> Iterator[tuple[str, Entry]]:
    """Each position of a file, and how to refer to it."""
    with open_text(name) as file:
        for entry in entries(file, reader):
            yield f"line {entry.number}" if name == "-" else f"{name}, line {entry.number}", entry


def _unreadable(name: str, error: OSError) -> Answer:
    advice = f"; to solve these moves, run: echo {name} | connect4 solve" if name.isdigit() else ""
    return Answer(problem=f"cannot be read: {error.strerror}{advice}")


def _print_answers(jobs: Queue[Job | None]) -> int:
    status_line, status, started = StatusLine(), 0, monotonic()
    try:
        while job := _next_job(jobs):
            place, future, news = job
            while wait([future], timeout=StatusLine.SECONDS_BETWEEN_DRAWINGS).not_done:
                status_line.show(
                    f"solving {place}, {_told(news)}{monotonic() - started:.0f} s in all"
                )
            answer = future.result()
            if answer.problem or answer.note or sys.stdout.isatty() or jobs.empty():
                status_line.clear()
            if answer.note:
                complain(f"{place}: {answer.note}")
            if answer.text is not None:
                print(answer.text, flush=True)
            if answer.problem:
                complain(f"{place}: {answer.problem}")
            if answer.problem is not None:
                status = 1
            if not sys.stdout.isatty() and not jobs.empty():
                status_line.show(f"solved {place}, {monotonic() - started:.0f} s in all")
    finally:
        status_line.clear()
    return status


def _told(news: Sequence[Progress]) -> str:
    if not news:
        return ""
    lower, upper, nodes = news[0]
    return f"score {lower} to {upper}, {nodes:,} nodes, "


def _next_job(jobs: Queue[Job | None]) -> Job | None:
    """On Windows, Ctrl-C does not end a wait on a lock. It is noticed between two short ones."""
    while True:
        with suppress(Empty):
            return jobs.get(timeout=StatusLine.SECONDS_BETWEEN_DRAWINGS)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text!r}")
    return int(text)
