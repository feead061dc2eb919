"""Builds the search for one size of board: compiled if possible, else interpreted."""

import sys
from collections.abc import Mapping
from functools import lru_cache

from . import search
from .compiler.hosts import Start, load
from .compiler.language import PlatformError
from .compiler.linker import Binary, Exports, compile_module
from .compiler.program import Program
from .known_answers import questions
from .resources import read_file
from .size import STANDARD, Size

MIB = 2**20
SMALLEST_TABLE = 2 * MIB
LARGEST_TABLE = 2**16 * MIB
EXPORTS = f"{search.__name__}.exports"

# A slice lasts some hundredths of a second either way.
COMPILED_SLICE_NODES = 100_000
INTERPRETED_SLICE_NODES = 400

compiled_ahead: dict[tuple[Size, int], Binary] = {}
"""By board and table. The site's build compiles the standard board's search, for a quick start."""


class Engine:
    """Runs the functions of search/exports.py a slice at a time, for any number of threads.

    Each slice borrows a copy of the search that no other thread is using. Compiled copies share
    one table, and run outside the GIL.
    """

    def __init__(
        self, first: Exports, start: Start, table_bytes: int, slice_nodes: int, *, compiled: bool
    ) -> None:
        self.table_bytes = table_bytes
        self.compiled = compiled
        self.fallback_reason: str | None = None
        """Why it is interpreted, if that was not asked for."""
        self.slice_nodes = slice_nodes
        self._start = start
        self._idle = [first]
        self._nodes_since_ageing = 0

    def score(self, mover: int, occupied: int, lower: int, upper: int) -> tuple[int, int, int]:
        """Narrower bounds on a score, which meet unless the slice ran out; and the nodes used."""
        copy = self._borrow()
        try:
            lower = copy["score"](self.slice_nodes, mover, occupied, lower, upper)
            left = copy["fuel_left"]()
            return lower, lower if left >= 0 else copy["upper_so_far"](), self._used(copy, left)
        finally:
            self._idle.append(copy)

    def estimate(self, mover: int, occupied: int, *depth_and_window: int) -> tuple[int | None, int]:
        """A position's value, or None if the slice ran out; and the nodes used."""
        copy = self._borrow()
        try:
            value = copy["estimate"](self.slice_nodes, mover, occupied, *depth_and_window)
            left = copy["fuel_left"]()
            return value if left >= 0 else None, self._used(copy, left)
        finally:
            self._idle.append(copy)

    def forget(self) -> None:
        """Empty the table. No other thread may be searching."""
        for copy in self._idle:
            copy["forget_all"]()
        self._nodes_since_ageing = 0

    def _borrow(self) -> Exports:
        try:
            return self._idle.pop()
        except IndexError:
            return self._start()

    def _used(self, copy: Exports, left: int) -> int:
        self._nodes_since_ageing += self.slice_nodes - left
        if self._nodes_since_ageing > 4 * self.table_bytes:
            self._nodes_since_ageing = 0
            copy["age_entries"]()
        return self.slice_nodes - left


def default_table_bytes(size: Size) -> int:
    """In a browser, the standard board and three others together stay within 64 MiB."""
    if sys.platform == "emscripten":
        return 39 * MIB if size == STANDARD else 7 * MIB
    return 64 * MIB


def best_engine(size: Size, table_bytes: int | None = None) -> Engine:
    """The fastest engine that can be had here, with as much of the table as there is room for."""
    table_bytes = table_bytes or default_table_bytes(size)
    while True:
        try:
            return compiled_engine(size, table_bytes)
        except (PlatformError, MemoryError) as error:
            if isinstance(error, PlatformError) or table_bytes < 2 * SMALLEST_TABLE:
                engine = interpreted_engine(size)
                engine.fallback_reason = str(error) or "out of memory"
                return engine
            table_bytes //= 2


def compiled_engine(size: Size, table_bytes: int, **settings: object) -> Engine:
    """The search as WebAssembly. `settings` replaces constants of search/settings.py."""
    binary = None if settings else compiled_ahead.get((size, table_bytes))
    first, start = load(binary or compiled_search(size, table_bytes, **settings))
    return Engine(first, start, table_bytes, COMPILED_SLICE_NODES, compiled=True)


@lru_cache(4)
def compiled_search(size: Size, table_bytes: int, **settings: object) -> Binary:
    """The bytes of that WebAssembly, which any number of engines can share."""
    program = Program(read_search, overrides(size, table_bytes, settings))
    binary = compile_module(program, EXPORTS, threads=sys.platform != "emscripten")
    python = program.functions(EXPORTS)
    answers = [(name, given, python[name](*given)) for name, given in questions(size)]
    return binary._replace(answers=answers)


def interpreted_engine(size: Size, table_bytes: int = SMALLEST_TABLE, **settings: object) -> Engine:
    """The same search, run by Python."""

    def start() -> Exports:
        return dict(Program(read_search, overrides(size, table_bytes, settings)).functions(EXPORTS))

    # A slice has to hold a whole search of search/tactics.py, which cannot be resumed.
    slice_nodes = max(INTERPRETED_SLICE_NODES, 2 * size.width**3)
    return Engine(start(), start, table_bytes, slice_nodes, compiled=False)


def overrides(
    size: Size, table_bytes: int, settings: Mapping[str, object]
) -> dict[str, dict[str, object]]:
    """The constants that make the search one for this board."""
    constants = {
        "WIDTH": size.width,
        "HEIGHT": size.height,
        "CONNECT": size.connect,
        "TABLE_BYTES": table_bytes,
        "ORDERING_WEIGHTS": ordering_weights(size),
    }
    return {f"{search.__name__}.settings": {**constants, **settings}}


def ordering_file(size: Size) -> str:
    """Odd and even sides call for different play, so each kind of board has its own weights."""
    width, height = ("odd" if side % 2 else "even" for side in (size.width, size.height))
    return f"{width}-by-{height}.txt"


def ordering_weights(size: Size) -> tuple[int, ...]:
    """The fitted weights of search/ordering.py, which follow a line of comment."""
    _, text = read_file("data", "ordering", ordering_file(size))
    return tuple(map(int, text.partition(b"\n")[2].split()))


def read_search(module: str) -> tuple[str, bytes] | None:
    """The path and source of a module of the search."""
    package, _, name = module.rpartition(".")
    return read_file("search", f"{name}.py") if package == search.__name__ else None
