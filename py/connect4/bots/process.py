"""A file's bot in a process of its own, which can be stopped whatever it is doing."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from ..position import Position
from .loading import load
from .referee import BotError, ForfeitError, legal_move, too_slow

LOADING_SECONDS = 60.0
_LONGEST_WAIT = 1e6  # The system refuses to wait for much longer.


class BotProcess:
    """A bot, inside a `with`. After it has been stopped or has died, it is loaded again."""

    def __init__(self, path: str, seconds: float, seed: int | None) -> None:
        self._path, self._seconds, self._seed = path, seconds, seed
        self._process: multiprocessing.process.BaseProcess | None = None
        try:
            self._source = Path(path).read_bytes()
        except OSError as error:
            raise BotError(f"cannot read {path}: {error.strerror}") from None

    def __enter__(self) -> Self:
        try:
            self._start()
        except ForfeitError as forfeit:
            raise BotError(f"{self._path} could not be loaded: it {forfeit.cause}") from None
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def __call__(self, position: Position) -> int:
        if not self._process:
            self._start()
        with suppress(OSError):  # It has died, as the answer will show.
            self._pipe.send(position)
        answer: int | ForfeitError = self._answer(self._seconds)
        if isinstance(answer, ForfeitError):
            raise answer
        return answer

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(far_end, self._source, self._path, self._seed)
        )
        self._process.start()
        far_end.close()
        if error := self._answer(max(LOADING_SECONDS, self._seconds)):
            self._stop()
            raise error

    def _answer(self, seconds: float) -> Any:
        try:
            if self._pipe.poll(min(seconds, _LONGEST_WAIT)):
                return self._pipe.recv()
            raise too_slow(seconds)
        except BaseException as error:
            self._stop()
            if isinstance(error, EOFError | OSError):
                raise ForfeitError("ended its own process") from None
            raise

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


def _serve(pipe: Any, source: bytes, path: str, seed: int | None) -> None:
    """In the bot's process: load it, then answer each position."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to handle.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # What it printed must be out before it is stopped.
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    sys.argv[:] = [path]
    sys.path.insert(0, str(Path(path).resolve().parent))
    try:
        bot = load(source, path, seed)
    except BotError as error:
        pipe.send(error)
        return
    pipe.send(None)
    with suppress(EOFError, OSError):
        while True:
            try:
                answer: int | ForfeitError = legal_move(bot, pipe.recv())
            except ForfeitError as forfeit:
                answer = forfeit
            sys.stdout.flush()
            pipe.send(answer)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)
