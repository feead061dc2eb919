"""A compiled expression, and what is known about it."""

from __future__ import annotations

from functools import lru_cache

from . import wasm
from .language import Unsigned, Wide

SIGNED = "int"
UNSIGNED = "Unsigned"
WIDE = "Wide"
BOOL = "bool"
NOTHING = "None"
UNMASKED = "an unmasked value"
"""The machine has only the lowest 64 bits of the number that Python has."""
UNMASKED_WIDE = "an unmasked wide value"
"""The same, with 128 bits."""

Span = tuple[int, int]
"""The least and the most that a value can be."""

SPANS = {SIGNED: (-(2**63), 2**63 - 1), UNSIGNED: (0, 2**64 - 1), WIDE: (0, 2**128 - 1)}
SMALL = (-(2**32), 2**32)
"""Nothing checks an `int` for overflow, so only so small a part of a bitboard may become one."""

MACHINE_TYPES = {
    **dict.fromkeys((SIGNED, UNSIGNED, UNMASKED), wasm.I64),
    **dict.fromkeys((WIDE, UNMASKED_WIDE), wasm.V128),
    BOOL: wasm.I32,
    NOTHING: b"",
}


class Refusal(Exception):  # noqa: N818 - it becomes a CompileError once its line is known
    """Why some source cannot be compiled."""


class Value:
    """Code that leaves a value on the stack.

    `known` is the value, if it is a constant. `span` is None where nothing is proven: for an
    unmasked value, and for an `int` that comes from a variable, a table or a call.
    """

    __slots__ = ("code", "kind", "known", "span")

    def __init__(
        self, kind: str, code: bytes, span: Span | None = None, *, known: int | None = None
    ) -> None:
        self.kind = kind
        self.code = code
        self.span = span or (None if kind == SIGNED else SPANS.get(kind))
        self.known = known

    @property
    def is_wide(self) -> bool:
        """Whether the machine holds it in 128 bits."""
        return self.kind in (WIDE, UNMASKED_WIDE)

    def fits(self, kind: str) -> bool:
        """Whether a variable of that kind can hold it."""
        if kind == self.kind:
            return True
        if BOOL in (kind, self.kind) or NOTHING in (kind, self.kind):
            return False
        if kind == UNMASKED:
            return True
        if kind == UNMASKED_WIDE:
            return self.known is not None or self.fits(WIDE)
        return lies_in(self.span, SMALL if kind == SIGNED and self.known is None else SPANS[kind])

    def as_kind(self, kind: str) -> Value:
        """The same value, where one of that kind is needed."""
        if self.kind == kind:
            return self
        if not self.fits(kind):
            hint = "; mask it with &" if self.fits(UNMASKED) and kind in SPANS else ""
            raise Refusal(f"expected {kind}, found {self.kind}{hint}")
        code, to_wide = self.code, MACHINE_TYPES[kind] == wasm.V128
        if self.known is not None:
            code = wasm.v128(self.known) if to_wide else wasm.i64(self.known)
        elif to_wide != self.is_wide:
            code += wasm.AS_LOW_HALF if to_wide else wasm.LOW_HALF
        return Value(kind, code, self.span, known=self.known)


class Variables:
    """The local variables of one WebAssembly function."""

    def __init__(self) -> None:
        self.types = bytearray()

    def new(self, machine_type: bytes) -> bytes:
        """The encoded index of a fresh variable."""
        self.types += machine_type
        return wasm.unsigned(len(self.types) - 1)

    def declare(self, kind: str, span: Span | None = None) -> Value:
        """A fresh variable, as the value that reads it."""
        if kind == NOTHING:
            raise Refusal("this has no value")
        return Value(kind, wasm.GET + self.new(MACHINE_TYPES[kind]), span)

    def keep(self, value: Value) -> tuple[bytes, Value]:
        """Code that works a value out once, and a way to read it any number of times."""
        if value.known is not None:
            return b"", value
        variable = self.declare(value.kind, value.span)
        return assign(variable, value), variable


def assign(variable: Value, value: Value) -> bytes:
    """Code that stores a value in a variable."""
    return value.as_kind(variable.kind).code + wasm.SET + variable.code[1:]


def lies_in(span: Span | None, limits: Span) -> bool:
    """Whether a value is proven to keep within the limits."""
    return span is not None and limits[0] <= span[0] and span[1] <= limits[1]


@lru_cache(1024, typed=True)
def constant(number: int) -> Value:
    """A number or truth value that is known when compiling."""
    if isinstance(number, bool):
        return Value(BOOL, wasm.i32(number), known=number)
    value = Value(UNMASKED, wasm.i64(number), (number, number), known=number)
    return value.as_kind(next((kind for kind in SPANS if value.fits(kind)), UNMASKED))


def kind_of(annotation: object) -> str:
    """The kind that a type annotation names."""
    kinds = (int, SIGNED), (Unsigned, UNSIGNED), (Wide, WIDE), (bool, BOOL), (None, NOTHING)
    for known, kind in kinds:
        if annotation == known:
            return kind
    raise Refusal(f"the type must be int, bool, Unsigned or Wide, not {annotation!r}")


def shared_kind(left: Value, right: Value, *kinds: str) -> str:
    """The first of `kinds` that suits both values, preferring a kind that they have."""
    own = WIDE if left.is_wide or right.is_wide else (left if left.known is None else right).kind
    for kind in (own, *kinds):
        if kind in kinds and left.fits(kind) and right.fits(kind):
            return kind
    hint = "; mask with &" if left.fits(UNMASKED) and right.fits(UNMASKED) else ""
    raise Refusal(f"cannot use {left.kind} and {right.kind} here{hint}")
