"""Runs a compiled program: on the browser's own WebAssembly in Pyodide, else on wasmtime."""

import sys
from collections.abc import Callable
from functools import partial

from . import wasm
from .language import PlatformError
from .linker import Binary, Exports, halved
from .lock import building
from .values import UNSIGNED

Start = Callable[[], Exports]
"""Each start has tables of its own, apart from the shared ones, and serves one thread at a time."""

ONE_VECTOR = wasm.module([wasm.Function(b"", wasm.V128, b"", wasm.v128(0))], [], {}, [1])
"""A module that is surely right. A host that refuses it is at fault, and not the compiler."""


def load(binary: Binary) -> tuple[Exports, Start]:
    """The program, started and checked, and a way to start it again.

    Raises MemoryError if there is none to have, and PlatformError if it cannot run here.
    """
    with building:
        starter, refusal = _host()
        try:
            start = starter(binary)
            first = start()
        except refusal:
            try:
                starter(Binary(ONE_VECTOR, [1], {}))()
            except refusal as error:
                raise PlatformError(f"WebAssembly with vectors is refused: {error}") from None
            raise
    try:
        for name, arguments, expected in binary.answers:
            if expected not in (first[name](*arguments), None):
                raise PlatformError("WebAssembly gives wrong answers here")
    except (refusal, RuntimeError) as trap:
        raise PlatformError(f"WebAssembly goes wrong here: {trap}") from None
    return first, start


def _host() -> tuple[Callable[[Binary], Start], type[Exception]]:
    """What runs WebAssembly here, and what it raises."""
    if sys.platform == "emscripten":
        from pyodide.ffi import JsException

        return lambda binary: partial(_start_in_browser, binary), JsException
    from .desktop import Loaded, WasmtimeError

    return lambda binary: Loaded(binary).start, WasmtimeError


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
