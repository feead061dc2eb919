"""What the worker calls once: to compile the search, and later to hand over the book."""

import gc
import json

from .. import book
from ..errors import Connect4Error
from ..solver import solver_for
from .dispatch import Dispatcher
from .handlers import HANDLERS

dispatcher = Dispatcher(HANDLERS)


def compile_search() -> str:
    """Make the standard board's solver. Returns, as JSON, how it runs."""
    solver = solver_for()
    # The collector has been off, for a faster start. What exists now is here to stay.
    gc.freeze()
    gc.enable()
    return json.dumps({"compiled": solver.compiled, "fallbackReason": solver.fallback_reason})


def install_book(data: memoryview) -> str | None:
    """Returns what is wrong with the book, if anything is."""
    try:
        book.install(bytes(data))
    except Connect4Error as error:
        return str(error)
    return None
