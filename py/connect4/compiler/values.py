"""A compiled expression, and what is known about it."""

from __future__ import annotations

from functools import lru_cache

from . import wasm
from .language import ALL_BITS, Unsigned

SIGNED = "int"
UNSIGNED = "Unsigned"
BOOL = "bool"
NOTHING = "None"
UNMASKED = "an unmasked value"
"""The machine has only the lowest 64 bits of the number that Python has."""


class Refusal(Exception):  # noqa: N818 - it becomes a CompileError once its line is known
    """Why some source cannot be compiled."""


class Value:
    """Code that leaves a value on the stack.

    `known` is the value, if it is a constant. `modest` says that it lies in 0 to 2**63 - 1,
    where signed and unsigned agree.
    """

    __slots__ = ("code", "kind", "known", "modest")

    def __init__(
        self, kind: str, code: bytes, *, known: int | None = None, modest: bool = False
    ) -> None:
        self.kind = kind
        self.code = code
        self.known = known
        self.modest = modest

    def fits(self, kind: str) -> bool:
        """Whether a variable of that kind can hold it."""
        if kind == UNMASKED:
            return self.kind in (SIGNED, UNSIGNED, UNMASKED)
        return self.kind == kind or (self.modest and kind in (SIGNED, UNSIGNED))

    def as_kind(self, kind: str) -> Value:
        """The same value, where one of that kind is needed."""
        if self.kind == kind:
            return self
        if not self.fits(kind):
            hint = "; mask it with &" if self.fits(UNMASKED) and kind != BOOL else ""
            raise Refusal(f"expected {kind}, found {self.kind}{hint}")
        return Value(kind, self.code, known=self.known, modest=self.modest)


class Variables:
    """The local variables of one WebAssembly function."""

    def __init__(self) -> None:
        self.types = bytearray()

    def new(self, machine_type: bytes) -> bytes:
        """The encoded index of a fresh variable."""
        self.types += machine_type
        return wasm.unsigned(len(self.types) - 1)

    def declare(self, kind: str) -> Value:
        """A fresh variable, as the value that reads it."""
        if kind == NOTHING:
            raise Refusal("this has no value")
        return Value(kind, wasm.GET + self.new(machine_type_of(kind)))

    def keep(self, value: Value) -> tuple[bytes, Value]:
        """Code that works a value out once, and a way to read it any number of times."""
        if value.known is not None:
            return b"", value
        variable = self.declare(value.kind)
        variable.modest = value.modest
        return assign(variable, value), variable


def assign(variable: Value, value: Value) -> bytes:
    """Code that stores a value in a variable."""
    return value.as_kind(variable.kind).code + wasm.SET + variable.code[1:]


@lru_cache(1024, typed=True)
def constant(number: int) -> Value:
    """A number or truth value that is known when compiling."""
    if isinstance(number, bool):
        return Value(BOOL, wasm.i32(number), known=number)
    kind = (
        SIGNED if -(2**63) <= number < 2**63 else UNSIGNED if 0 < number <= ALL_BITS else UNMASKED
    )
    return Value(kind, wasm.i64(number), known=number, modest=0 <= number < 2**63)


def kind_of(annotation: object) -> str:
    """The kind that a type annotation names."""
    for known, kind in ((int, SIGNED), (Unsigned, UNSIGNED), (bool, BOOL), (None, NOTHING)):
        if annotation == known:
            return kind
    raise Refusal(f"the type must be int, bool or Unsigned, not {annotation!r}")


def machine_type_of(kind: str) -> bytes:
    """How WebAssembly holds a value of this kind."""
    return b"" if kind == NOTHING else wasm.I32 if kind == BOOL else wasm.I64


def shared_kind(left: Value, right: Value, *kinds: str) -> str:
    """The first of `kinds` that suits both values, preferring a kind that they have."""
    for kind in (left.kind if left.known is None else right.kind, *kinds):
        if kind in kinds and left.fits(kind) and right.fits(kind):
            return kind
    hint = "; mask with &" if left.fits(UNMASKED) and right.fits(UNMASKED) else ""
    raise Refusal(f"cannot use {left.kind} and {right.kind} here{hint}")
