"""What the worker calls once: to get ready, and later to hand over the book."""

import gc
import json
from _pickle import dumps, loads

from .. import book
from ..app import step
from ..app.context import find_action
from ..engine import compiled_ahead, compiled_search, default_table_bytes
from ..errors import Connect4Error
from ..resources import read_file
from ..size import STANDARD
from ..solver import solver_for
from ..wording import as_sentence, catalogue
from .dispatch import Dispatcher

STANDARD_SEARCH = "standard-search.pickle"

dispatcher = Dispatcher({"step": step.step, "work": step.work})


def compile_ahead() -> bytes:
    """The build calls this, in Pyodide, and ships the result as STANDARD_SEARCH."""
    return dumps(compiled_search(STANDARD, default_table_bytes(STANDARD)))


def prepare(is_for_page: bool) -> None:
    """The slow half of starting. It leaves JavaScript alone, so a snapshot can follow it."""
    _, binary = read_file("data", STANDARD_SEARCH)
    compiled_ahead[STANDARD, default_table_bytes(STANDARD)] = loads(binary)
    catalogue()
    if is_for_page:
        find_action("page.site.visit")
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
