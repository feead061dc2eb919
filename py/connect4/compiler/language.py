"""The subset of Python that compiles. Run by Python, a program is its own specification.

The top level of a module is ordinary Python, run once; what it leaves behind are constants.
Inside a function there may be only:

    types        int, bool and Unsigned
    statements   assignment, if, while, for over a range or a constant tuple,
                 break, continue, return, pass
    operators    + - * // % & | ^ ~ << >>, one comparison at a time, and, or, not, x if c else y
    calls        other such functions, min and max of two, abs, and int.bit_count
    tables       TABLE[index], to read or to write, and TABLE.clear()

Python's integers are unbounded and a machine's are not. An `int` must stay within 64 signed
bits, an index within its table, and a shift count at or above 0; those are the program's duty.
For `Unsigned` the compiler checks: a result that may have left 64 bits, like `a << 1` or `~a`,
has to be masked with `&` before anything depends on its upper bits.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

Unsigned = Annotated[int, "unsigned"]
"""A whole number from 0 to 2**64 - 1."""

ALL_BITS = 2**64 - 1


class CompileError(Exception):
    """Source outside the subset. The message starts with its file and line."""


class Table:
    """A flat array of `int` or `Unsigned`, which starts with `values` and then zeros."""

    def __init__(self, kind: object, length: int, values: Iterable[int] = ()) -> None:
        self.unsigned = kind == Unsigned
        self.length = length
        self.initial = array("Q" if self.unsigned else "q", values)

    @cached_property
    def _cells(self) -> array[int]:
        # Made at first use: a program that is only compiled never needs it.
        return self.initial + array(self.initial.typecode, [0]) * (self.length - len(self.initial))

    def __getitem__(self, index: int) -> int:
        return self._cells[index]

    def __setitem__(self, index: int, value: int) -> None:
        self._cells[index] = value

    def clear(self) -> None:
        """Set every cell to 0."""
        self._cells = array(self.initial.typecode, [0]) * self.length
