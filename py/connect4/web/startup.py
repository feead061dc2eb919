"""What the worker calls once: to compile the search, and later to hand over the book."""

import gc
import json
from contextlib import suppress

from .. import book
from ..app import step
from ..engine import compiled_search, default_table_bytes
from ..errors import Connect4Error
from ..size import STANDARD
from ..solver import solver_for
from ..wording import as_sentence, catalogue
from .dispatch import Dispatcher

dispatcher = Dispatcher({"step": step.step, "work": step.work})


def compile_search() -> None:
    """The slow half of starting. It leaves JavaScript alone, so a snapshot can follow it."""
    # If this fails, it fails again in `start_solver`, which falls back and says why.
    with suppress(Exception):
        compiled_search(STANDARD, default_table_bytes(STANDARD))
    catalogue()
    # The collector has been off, for a faster start. What exists now is here to stay.
    gc.freeze()
    gc.enable()


def start_solver() -> str:
    """Make the standard board's solver. Returns, as JSON, how it runs."""
    solver = solver_for()
    return json.dumps({"compiled": solver.compiled, "fallbackReason": solver.fallback_reason})


def install_book(data: memoryview) -> str | None:
    """Returns what is wrong with the book, if anything is."""
    try:
        book.install(bytes(data))
    except Connect4Error as error:
        return as_sentence(str(error))
    return None
