"""Runs a compiled program: on the browser's own WebAssembly in Pyodide, else on wasmtime."""

import sys
from collections.abc import Callable
from functools import partial

from .linker import Binary, Exports, halved
from .values import UNSIGNED


def load(binary: Binary) -> Callable[[], Exports]:
    """A way to start the program. Either step raises MemoryError if there is none to have.

    Each start has tables of its own, apart from the shared ones, and serves one thread at a time.
    """
    if sys.platform == "emscripten":
        return partial(_start_in_browser, binary)
    from .desktop import Loaded

    return Loaded(binary).start


def _start_in_browser(binary: Binary) -> Exports:
    import js
    from pyodide.ffi import JsException, to_js

    def call(function: Callable[..., int | None], result: str, *arguments: int) -> int:
        # Only a large integer crosses over as a BigInt, of which the lowest 64 bits are taken.
        value = int(function(*[argument + 2**65 for argument in arguments]) or 0)
        return value % 2**64 if result == UNSIGNED else value

    limits, imports = js.Object.new(), js.Object.new()
    limits.initial = limits.maximum = binary.pages[0]
    imports.host = js.Object.new()
    try:
        imports.host.memory = js.WebAssembly.Memory.new(limits)
    except JsException as error:
        raise MemoryError(str(error)) from None
    module = js.WebAssembly.Module.new(to_js(binary.code))
    functions = js.WebAssembly.Instance.new(module, imports).exports
    return {
        name: halved(partial(call, getattr(functions, name), export.result), export)
        for name, export in binary.exports.items()
    }
