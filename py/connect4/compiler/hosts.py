"""Runs a compiled program: on the browser's own WebAssembly in Pyodide, else on wasmtime."""

import sys
from collections.abc import Callable
from functools import partial

from .linker import Binary
from .values import UNSIGNED

Exports = dict[str, Callable[..., int]]

HUGE_PAGES = 14  # Linux's MADV_HUGEPAGE


def instantiate(binary: Binary) -> Exports:
    """The program's functions, with a fresh memory. Raises MemoryError if there is none to have."""
    exports = _in_browser(binary) if sys.platform == "emscripten" else in_wasmtime(binary)[0]
    return {
        name: partial(_unsigned, function) if binary.results[name] == UNSIGNED else function
        for name, function in exports.items()
    }


def _unsigned(function: Callable[..., int], *arguments: int) -> int:
    """Hosts read every 64-bit result as signed."""
    return function(*arguments) % 2**64


def _in_browser(binary: Binary) -> Exports:
    import js
    from pyodide.ffi import JsException, to_js

    def call(function: Callable[..., int | None], *arguments: int) -> int:
        # Only a large integer crosses over as a BigInt, of which the lowest 64 bits are taken.
        return int(function(*[argument + 2**65 for argument in arguments]) or 0)

    limits, imports = js.Object.new(), js.Object.new()
    limits.initial = limits.maximum = binary.pages
    imports.host = js.Object.new()
    try:
        imports.host.memory = js.WebAssembly.Memory.new(limits)
    except JsException as error:
        raise MemoryError(str(error)) from None
    module = js.WebAssembly.Module.new(to_js(binary.code))
    exports = js.WebAssembly.Instance.new(module, imports).exports
    return {name: partial(call, getattr(exports, name)) for name in binary.results}


def in_wasmtime(binary: Binary) -> tuple[Exports, Callable[[bytes, int], object]]:
    """The program's functions, and a function that writes bytes at an address in its memory."""
    import ctypes

    import wasmtime

    config = wasmtime.Config()
    config.parallel_compilation = False  # Its threads would hang a process that is forked later.
    store = wasmtime.Store(wasmtime.Engine(config))
    try:
        limits = wasmtime.Limits(binary.pages, binary.pages)
        memory = wasmtime.Memory(store, wasmtime.MemoryType(limits))
    except wasmtime.WasmtimeError as error:
        raise MemoryError(str(error)) from None
    if sys.platform == "linux":
        # Jumping about in a big table is faster with fewer pages. It is only advice.
        length = ctypes.c_size_t(memory.data_len(store))
        ctypes.CDLL(None).madvise(memory.data_ptr(store), length, HUGE_PAGES)
    instance = wasmtime.Instance(store, wasmtime.Module(store.engine, binary.code), [memory])
    exports: Exports = {
        name: partial(function, store)
        for name, function in instance.exports(store).items()
        if isinstance(function, wasmtime.Func)
    }
    return exports, partial(memory.write, store)
