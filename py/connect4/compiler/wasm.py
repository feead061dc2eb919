"""The WebAssembly binary format: as much of it as the compiler writes.

WebAssembly is a stack machine, so code is joined by putting bytes end to end:
`a + b` is the code of a, the code of b, and then ADD.
"""

from collections.abc import Sequence
from typing import NamedTuple

PAGE_BYTES = 65536

I32, I64, V128, VOID = b"\x7f", b"\x7e", b"\x7b", b"\x40"

UNREACHABLE, BLOCK, LOOP, IF, ELSE, END = b"\x00", b"\x02", b"\x03", b"\x04", b"\x05", b"\x0b"
BRANCH, BRANCH_IF, CALL, DROP, SELECT = b"\x0c", b"\x0d", b"\x10", b"\x1a", b"\x1b"
GET, SET, TEE = b"\x20", b"\x21", b"\x22"
LOAD, STORE, FILL = b"\x29", b"\x37", b"\xfc\x0b"

NOT, IS_ZERO, EQ, NE = b"\x45", b"\x50", b"\x51", b"\x52"
LT_S, LT_U, GT_S, GT_U = b"\x53", b"\x54", b"\x55", b"\x56"
LE_S, LE_U, GE_S, GE_U = b"\x57", b"\x58", b"\x59", b"\x5a"

I32_AND, I32_SHL = b"\x71", b"\x74"
LEADING_ZEROS, POPCOUNT, ADD, SUB, MUL = b"\x79", b"\x7b", b"\x7c", b"\x7d", b"\x7e"
DIV_S, DIV_U, REM_S, REM_U = b"\x7f", b"\x80", b"\x81", b"\x82"
AND, OR, XOR, SHL, SHR_S, SHR_U = b"\x83", b"\x84", b"\x85", b"\x86", b"\x87", b"\x88"
NARROW, WIDEN = b"\xa7", b"\xad"

# A vector, taken as two halves of 64 bits.
V_LOAD, V_STORE, V_ANY, V_NOT = b"\xfd\x00", b"\xfd\x0b", b"\xfd\x53", b"\xfd\x4d"
V_AND, V_OR, V_XOR, V_LT_S = b"\xfd\x4e", b"\xfd\x50", b"\xfd\x51", b"\xfd\xd8\x01"
V_SHL, V_SHR, V_ADD, V_SUB = b"\xfd\xcb\x01", b"\xfd\xcd\x01", b"\xfd\xce\x01", b"\xfd\xd1\x01"
LOW_HALF, HIGH_HALF = b"\xfd\x1d\x00", b"\xfd\x1d\x01"
AS_BOTH_HALVES, SET_HIGH_HALF = b"\xfd\x12", b"\xfd\x1e\x01"
AS_LOW_HALF = AS_BOTH_HALVES + b"\x42\x00" + SET_HIGH_HALF
BOTH_LOW_HALVES = b"\xfd\x0d" + bytes([*range(8), *range(16, 24)])
BOTH_HIGH_HALVES = b"\xfd\x0d" + bytes([*range(8, 16), *range(24, 32)])


class Function(NamedTuple):
    """A finished function. Types are one byte each."""

    parameters: bytes
    result: bytes
    variables: bytes
    code: bytes


def unsigned(number: int) -> bytes:
    """LEB128: seven bits to a byte, lowest first, with the top bit set if more follow."""
    if number < 0x80:
        return bytes((number,))
    return bytes((number & 0x7F | 0x80,)) + unsigned(number >> 7)


def signed(number: int) -> bytes:
    """LEB128 in which the highest bit written is the sign."""
    if -0x40 <= number < 0x40:
        return bytes((number & 0x7F,))
    return bytes((number & 0x7F | 0x80,)) + signed(number >> 7)


def i32(number: int) -> bytes:
    """Push a 32-bit constant."""
    return b"\x41" + signed((number + 2**31) % 2**32 - 2**31)


def i64(number: int) -> bytes:
    """Push the lowest 64 bits of a constant."""
    return b"\x42" + signed((number + 2**63) % 2**64 - 2**63)


def v128(number: int) -> bytes:
    """Push the lowest 128 bits of a constant."""
    return b"\xfd\x0c" + (number % 2**128).to_bytes(16, "little")


def place(memory: int, address: int, alignment: int) -> bytes:
    """What follows a load or a store. The alignment is a power of two."""
    return bytes((alignment | 0x40, memory) if memory else (alignment,)) + unsigned(address)


def module(
    functions: Sequence[Function], exports: list[str], data: dict[int, bytes], pages: list[int]
) -> bytes:
    """A whole module, which exports its first functions. `data` is keyed by address.

    It imports `host.memory`, and for a second number of pages `host.shared`.
    """
    # Each has a fixed size (1). The second is also shared (2), with 64-bit addresses (4).
    memories = zip((b"memory", b"shared"), (b"\x01", b"\x07"), map(unsigned, pages), strict=False)
    sections = {
        1: [b"\x60" + _sized(f.parameters) + _sized(f.result) for f in functions],
        2: [_sized(b"host") + _sized(name) + b"\x02" + how + 2 * n for name, how, n in memories],
        3: [unsigned(index) for index in range(len(functions))],
        7: [_sized(name.encode()) + b"\x00" + unsigned(i) for i, name in enumerate(exports)],
        10: [_sized(_list([bytes((1, v)) for v in f.variables]) + f.code + END) for f in functions],
        11: [b"\x00" + i32(address) + END + _sized(content) for address, content in data.items()],
    }
    body = b"".join(bytes((number,)) + _sized(_list(items)) for number, items in sections.items())
    return b"\0asm\x01\0\0\0" + body


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def _list(items: Sequence[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)
