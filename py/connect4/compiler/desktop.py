"""Runs a compiled program on wasmtime, in any number of threads."""

import ctypes
import struct
import sys
from collections.abc import Callable
from typing import Any

from .language import PlatformError
from .linker import Binary, Export, Exports, halved
from .lock import building
from .values import BOOL, NOTHING, SIGNED, UNSIGNED, WIDE

try:
    import wasmtime
except (ImportError, OSError, RuntimeError) as error:  # It has no library for some machines.
    raise PlatformError(f"wasmtime cannot be loaded: {error}") from None
from wasmtime import _ffi as c_api

WasmtimeError = wasmtime.WasmtimeError

HUGE_PAGES = 14  # Linux's MADV_HUGEPAGE

# In wasmtime's C interface, each argument has a slot of 16 bytes. The result replaces the first.
SLOT_BYTES = 16
SLOTS = {SIGNED: "q8x", UNSIGNED: "Q8x", BOOL: "i12x", WIDE: "Q8xQ8x", NOTHING: "i12x"}

# Declared afresh without argument types, since checking those takes longer than the call.
_call_unchecked = c_api.dll["wasmtime_func_call_unchecked"]
_call_unchecked.restype = ctypes.c_void_p


class Loaded:
    """A program as machine code, with the memory that its threads share."""

    def __init__(self, binary: Binary) -> None:
        self._binary = binary
        self._engine = wasmtime.Engine(_configuration())
        self._module = wasmtime.Module(self._engine, binary.code)
        self._shared = [_SharedMemory(self._engine, pages) for pages in binary.pages[1:]]

    def start(self) -> Exports:
        """The program's functions, for one thread."""
        with building:
            return self.start_open()[0]

    def start_open(self) -> tuple[Exports, Callable[[bytes, int], object]]:
        """The same, with a function that writes bytes at an address in that thread's memory."""
        store, pages = wasmtime.Store(self._engine), self._binary.pages[0]
        try:
            memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(pages, pages)))
        except WasmtimeError as error:
            raise MemoryError(str(error)) from None
        functions = wasmtime.Instance(store, self._module, [memory, *self._shared]).exports(store)
        exports = {
            name: halved(_direct(store, functions[name], export), export)
            for name, export in self._binary.exports.items()
        }
        return exports, lambda data, address: memory.write(store, data, address)


class _SharedMemory(wasmtime.SharedMemory):
    def __init__(self, engine: wasmtime.Engine, pages: int) -> None:
        limits = wasmtime.Limits(pages, pages)
        try:
            super().__init__(engine, wasmtime.MemoryType(limits, is_64=True, shared=True))
        except WasmtimeError as error:
            raise MemoryError(str(error)) from None
        if sys.platform == "linux":
            # Jumping about in a big table is faster with fewer pages. It is only advice.
            length = ctypes.c_size_t(self.data_len())
            ctypes.CDLL(None).madvise(self.data_ptr(), length, HUGE_PAGES)

    def _as_extern(self) -> Any:
        """wasmtime's own passes the address of its pointer, and raises a TypeError."""
        union = c_api.wasmtime_extern_union(sharedmemory=self.ptr())
        return c_api.wasmtime_extern_t(c_api.WASMTIME_EXTERN_SHAREDMEMORY, union)


def _configuration() -> wasmtime.Config:
    config = wasmtime.Config()
    # Neither the compiler's threads nor Mach ports would survive in a process that is forked later.
    config.parallel_compilation = config.macos_use_mach_ports = False
    config.shared_memory = True
    if _has_address_limit():
        # Left alone, wasmtime reserves 4 GiB for each memory, and then need not check bounds.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = 0
    return config


def _has_address_limit() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


def _direct(store: wasmtime.Store, function: Any, export: Export) -> Callable[..., int]:
    """A function that skips wasmtime's Python layer, which takes thirty times as long as this."""
    write = struct.Struct("<" + "".join(SLOTS[kind] for kind in export.parameters))
    read = struct.Struct("<" + SLOTS[export.result]).unpack_from
    count = max(write.size // SLOT_BYTES, 1)
    slots, trap = (c_api.wasmtime_val_raw_t * count)(), ctypes.POINTER(c_api.wasm_trap_t)()
    pointers = store._context(), ctypes.byref(function._func), slots
    request = *pointers, ctypes.c_size_t(count), ctypes.byref(trap)

    def call(*arguments: int, _keep_alive: object = store) -> int:
        write.pack_into(slots, 0, *arguments)
        if _call_unchecked(*request) or trap:
            cause = wasmtime.Trap._from_ptr(type(trap)(trap.contents)).message if trap else ""
            ctypes.memset(ctypes.byref(trap), 0, ctypes.sizeof(trap))
            raise RuntimeError(f"compiled code failed: {cause}")
        result: int = read(slots)[0]
        return result

    return call
