"""Where the tables lie, and the code that reaches their cells.

Each thread has a memory of its own. Shared tables lie in a second one, with 64-bit addresses so
that it can pass 4 GiB. A program that is compiled for one thread keeps everything in the first.
"""

from collections.abc import Iterable
from typing import NamedTuple

from . import wasm
from .language import Table
from .values import Value, kind_of

CACHE_LINE_BYTES = 64
OWN, SHARED = 0, 1


class Cell(NamedTuple):
    """One cell of a table. `load` and `store` take what `offset` leaves on the stack."""

    kind: str
    offset: bytes
    offset_type: bytes
    load: bytes
    store: bytes


class Layout:
    """The place of every table."""

    def __init__(self, tables: Iterable[Table], *, threads: bool) -> None:
        self._ends = [0, 0] if threads else [0]
        self._places: dict[Table, tuple[int, int]] = {}
        # Small tables go first: wasmtime checks bounds only for those that start far out.
        for table in sorted(tables, key=lambda table: table.length):
            memory = SHARED if threads and table.shared else OWN
            self._places[table] = memory, self._ends[memory]
            self._ends[memory] += table.length * table.cell_bytes
            self._ends[memory] += -self._ends[memory] % CACHE_LINE_BYTES

    def pages(self) -> list[int]:
        """The size of each memory."""
        return [-(-end // wasm.PAGE_BYTES) for end in self._ends]

    def address_of(self, table: Table) -> int:
        """Where a table starts in its memory."""
        return self._places[table][1]

    def contents(self) -> dict[int, bytes]:
        """What a thread's own memory holds at first, by address."""
        return {
            address: b"".join(
                (value % 256**table.cell_bytes).to_bytes(table.cell_bytes, "little")
                for value in table.initial
            )
            for table, (_, address) in self._places.items()
            if table.initial
        }

    def cell(self, table: Table, index: Value, further: int = 0) -> Cell:
        """The cell at an index, or so many further on."""
        memory, address = self._places[table]
        power = table.cell_bytes.bit_length() - 1
        if memory == SHARED:
            offset, offset_type = index.code + wasm.i64(power) + wasm.SHL, wasm.I64
        else:
            offset, offset_type = (
                index.code + wasm.NARROW + wasm.i32(power) + wasm.I32_SHL,
                wasm.I32,
            )
        load, store = (wasm.LOAD, wasm.STORE) if power == 3 else (wasm.V_LOAD, wasm.V_STORE)
        place = wasm.place(memory, address + further * table.cell_bytes, power)
        return Cell(kind_of(table.kind), offset, offset_type, load + place, store + place)

    def clear(self, table: Table) -> bytes:
        """Code that sets every cell to 0."""
        memory, address = self._places[table]
        number = wasm.i64 if memory == SHARED else wasm.i32
        length = number(table.length * table.cell_bytes)
        return number(address) + wasm.i32(0) + length + wasm.FILL + wasm.unsigned(memory)
