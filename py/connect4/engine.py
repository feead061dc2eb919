"""Builds the search for one size of board: compiled if possible, else interpreted."""

import sys
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from . import search
from .compiler.hosts import Exports, instantiate
from .compiler.linker import Binary, compile_module
from .compiler.program import Program
from .resources import read_file
from .size import STANDARD, Size

MIB = 2**20
SMALLEST_TABLE = 2 * MIB
EXPORTS = f"{search.__name__}.exports"


class Engine(NamedTuple):
    """The functions of search/exports.py, ready to call."""

    exports: Exports
    table_bytes: int
    compiled: bool
    fallback_reason: str | None = None
    """Why it is interpreted, if that was not asked for."""


def default_table_bytes(size: Size) -> int:
    """In a browser, the standard board and three others together stay within 64 MiB."""
    if sys.platform == "emscripten":
        return 39 * MIB if size == STANDARD else 8 * MIB
    return 64 * MIB


def best_engine(size: Size) -> Engine:
    """The fastest engine that can be had here."""
    table_bytes = default_table_bytes(size)
    while True:
        try:
            return compiled_engine(size, table_bytes)
        except Exception as error:  # Whatever stops the compiled search, the game must go on.
            if not isinstance(error, MemoryError) or table_bytes < 2 * SMALLEST_TABLE:
                reason = f"{type(error).__name__}: {error}"
                return interpreted_engine(size)._replace(fallback_reason=reason)
            table_bytes //= 2


def compiled_engine(size: Size, table_bytes: int, **settings: object) -> Engine:
    """The search as WebAssembly. `settings` replaces constants of search/settings.py."""
    binary = compiled_search(size, table_bytes, **settings)
    return Engine(instantiate(binary), table_bytes, compiled=True)


@lru_cache(4)
def compiled_search(size: Size, table_bytes: int, **settings: object) -> Binary:
    """The bytes of that WebAssembly, which any number of engines can share."""
    return compile_module(Program(read_search, overrides(size, table_bytes, settings)), EXPORTS)


def interpreted_engine(size: Size, table_bytes: int = SMALLEST_TABLE, **settings: object) -> Engine:
    """The same search, run by Python."""
    program = Program(read_search, overrides(size, table_bytes, settings))
    return Engine(dict(program.functions(EXPORTS)), table_bytes, compiled=False)


def overrides(
    size: Size, table_bytes: int, settings: Mapping[str, object]
) -> dict[str, dict[str, object]]:
    """The constants that make the search one for this board."""
    constants = {
        "WIDTH": size.width,
        "HEIGHT": size.height,
        "CONNECT": size.connect,
        "TABLE_BYTES": table_bytes,
        "ORDERING_WEIGHTS": ordering_weights(),
    }
    return {f"{search.__name__}.settings": {**constants, **settings}}


def ordering_weights() -> tuple[int, ...]:
    """The fitted weights of search/ordering.py, which follow a line of comment."""
    _, text = read_file("data", "ordering.txt")
    return tuple(map(int, text.partition(b"\n")[2].split()))


def read_search(module: str) -> tuple[str, bytes] | None:
    """The path and source of a module of the search."""
    package, _, name = module.rpartition(".")
    return read_file("search", f"{name}.py") if package == search.__name__ else None
