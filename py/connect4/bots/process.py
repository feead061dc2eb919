"""A file's bot, in a process of its own."""

import atexit
import gc
import io
import sys
import tarfile
import zlib
from collections import deque
from contextlib import AbstractContextManager, nullcontext, suppress
from math import inf
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, Self

from ..errors import LevelError
from ..position import Position
from .child import Child
from .entrants import RANDOM, Contestant, Entrant, as_bot, is_file
from .kaggle import Home
from .loading import MODULE, load
from .referee import LOADING_SECONDS, MOVE_SECONDS, BotError, ForfeitError, legal_move, too_slow

ENTRANT = f'a Python file, a level\'s number or name, or "{RANDOM}"'
ARCHIVES = (".tar.gz", ".tgz")
LARGEST_ARCHIVE = 2**30
EXIT_SECONDS = 10.0
KAGGLE_FOLDER = b"/kaggle_simulations/agent"

MOST_STOPS, IN_MOVES = 5, 50
"""A tournament waits no more for a bot that hangs or dies so often."""


def enter(
    entrant: Entrant, time_limit: float | None, seed: int | None, output: int | None = None
) -> AbstractContextManager[Entrant]:
    """The entrant, ready to play. A file's bot runs for as long as the `with` lasts."""
    if is_file(entrant):
        return BotProcess(existing(entrant), time_limit, seed, output)
    return nullcontext(as_bot(entrant, seed) if callable(entrant) else entrant)


def existing(path: Any) -> Path:
    """Refuse a name that is neither a level's nor a file's."""
    if not str(path) or not Path(path).exists():
        raise LevelError(f"there is no file or level called {str(path)!r}: give {ENTRANT}")
    return Path(path)


class BotProcess(Contestant):
    """A bot, inside a `with`. After it has been stopped or has died, it is loaded again."""

    def __init__(
        self, path: Path, limit: float | None, seed: int | None, output: int | None = None
    ) -> None:
        if limit is not None and not 0 < limit < inf:
            raise BotError(f"time_limit must be a number of seconds above 0, not {limit!r}")
        self.halt = Event()
        """Another thread sets this to end the wait for a move."""
        self.may_be_withdrawn = False
        self.withdrawal = ""
        """Why it is asked no more."""
        self._path, self._limit, self._seed, self._output = path, limit, seed, output
        self._child: Child | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self._stops = deque[bool](maxlen=IN_MOVES)

    def __enter__(self) -> Self:
        self._scratch = TemporaryDirectory(prefix="connect4-", ignore_cleanup_errors=True)
        try:
            self._file = self._path
            if self._path.name.endswith(ARCHIVES):
                self._file = _unpack(self._path, Path(self._scratch.name, "agent"))
            self._source = self._file.read_bytes()
            _make_importable(self._file, Path(self._scratch.name))
            self._start()
        except BaseException as error:
            self.__exit__()
            if isinstance(error, ForfeitError):
                raise BotError(f"{self._path} could not be loaded: it {error.cause}") from None
            if isinstance(error, OSError | EOFError | tarfile.TarError | zlib.error):
                cause = getattr(error, "strerror", None) or "it is not a whole .tar.gz archive"
                raise BotError(f"cannot read {self._path}: {cause}") from None
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._stop(EXIT_SECONDS)
        finally:
            if self._scratch:
                self._scratch.cleanup()

    def __call__(self, position: Position) -> int:
        if self.withdrawal:
            raise ForfeitError(self.withdrawal)
        try:
            child = self._child or self._start()
            answer: int = self._answer(child, self._limit or MOVE_SECONDS, position)
        except ForfeitError as forfeit:
            self._stops.append(not self._child)
            if self.may_be_withdrawn and sum(self._stops) == MOST_STOPS:
                self.withdrawal = (
                    f"{forfeit.cause}, and was withdrawn after {MOST_STOPS} such moves"
                )
            raise
        self._stops.append(False)
        return answer

    def _start(self) -> Child:
        assert self._scratch
        settings = self._source, str(self._file), self._scratch.name, self._limit, self._seed
        child = self._child = Child(_serve, *settings, output=self._output)
        try:
            self._answer(child, max(LOADING_SECONDS, self._limit or 0))
        except BotError:
            self._stop(EXIT_SECONDS)
            raise
        return child

    def _answer(self, child: Child, seconds: float, position: Position | None = None) -> Any:
        """An agent first says how long Kaggle would wait."""
        try:
            if position:
                child.send(position)
            while isinstance(message := child.receive(seconds, self.halt), float):
                seconds = message
        except BaseException as error:
            self._stop()
            if isinstance(error, TimeoutError):
                raise too_slow(seconds) from None
            if isinstance(error, EOFError):
                raise ForfeitError("ended its own process") from None
            raise
        answer, is_agent, uses_solver, warnings = message
        self.is_agent |= is_agent
        self.uses_solver |= uses_solver
        self.warnings = warnings or self.warnings
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _stop(self, patience: float = 0) -> None:
        child, self._child = self._child, None
        if child:
            child.end(patience)


def _unpack(archive: Path, folder: Path) -> Path:
    """Returns main.py. Where the code names Kaggle's folder, it is given this one."""
    room = LARGEST_ARCHIVE
    with tarfile.open(archive) as members:
        for member in members:
            if (room := room - member.size) < 0:
                raise BotError(f"{archive} holds more than {LARGEST_ARCHIVE // 2**20} MiB")
            file = folder / member.name
            if not file.resolve().is_relative_to(folder.resolve()):
                raise BotError(f"{archive} holds a file outside its folder: {member.name!r}")
            if member.isfile() and (stream := members.extractfile(member)):
                content = stream.read()
                if PurePosixPath(member.name).suffix == ".py":
                    content = content.replace(KAGGLE_FOLDER, folder.as_posix().encode())
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)
                file.chmod(member.mode & 0o755 | 0o600)
    if not (folder / "main.py").is_file():
        raise BotError(f"{archive} has no main.py at its top, where Kaggle looks for the agent")
    return folder / "main.py"


def _make_importable(file: Path, folder: Path) -> None:
    """The workers of a bot's `multiprocessing.Pool` may have to import its functions by name."""
    lines = [
        f"__file__ = {str(file.resolve())!a}",
        "exec(compile(__import__('io').FileIO(__file__).read(), __file__, 'exec'))",
    ]
    (folder / f"{MODULE}.py").write_text("\n".join(lines), "ascii")


def _serve(
    pipe: Any, source: bytes, path: str, scratch: str, limit: float | None, seed: int | None
) -> None:
    """In the bot's process: load it, then answer each position until None comes."""
    # What it printed must be out before it is stopped.
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    sys.argv[:] = [path]
    sys.path[:0] = str(Path(path).resolve().parent), scratch
    atexit.register(_flush_files)
    try:
        bot = load(source, Home(path, limit, lambda seconds: pipe.send(float(seconds))), seed)
    except BotError as error:
        pipe.send((error, False, False, ()))
        return
    answer: int | ForfeitError | None = None
    while True:
        sys.stdout.flush()
        pipe.send((answer, bot.is_agent, bot.uses_solver, bot.warnings))
        if (position := pipe.recv()) is None:
            return
        try:
            answer = legal_move(bot, position)
        except ForfeitError as forfeit:
            answer = forfeit


def _flush_files() -> None:
    """Python may drop what is unwritten in a file that a module has left open."""
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter):
            with suppress(OSError, ValueError):
                each.flush()
