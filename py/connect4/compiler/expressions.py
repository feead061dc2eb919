"""Compiles expressions: names, tables, conditions and calls."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable
from types import FunctionType

from . import wasm
from .language import LANES, Matrix, Table
from .operators import binary, exact, extreme, truth, unary
from .values import (
    BOOL,
    NOTHING,
    SIGNED,
    UNMASKED,
    UNSIGNED,
    VECTOR,
    VECTOR_PARTS,
    Refusal,
    Value,
    Variables,
    constant,
    machine_type_of,
    shared_kind,
)

CELL_BYTES = 8
ROW_BYTES = 2 * LANES


class Expressions(ABC):
    """The expressions of one function, in the scope of its names."""

    def __init__(
        self,
        function: FunctionType,
        variables: Variables,
        address_of: Callable[[Table | Matrix], int],
    ) -> None:
        self.function = function
        self.variables = variables
        self.address_of = address_of
        self.names: dict[str, Value] = {}

    @abstractmethod
    def call(self, function: FunctionType, arguments: list[Value]) -> Value:
        """A call to another function of the program."""

    def value(self, node: ast.expr) -> Value:
        """Compile any expression."""
        match node:
            case ast.Name(name) if name in self.names:
                return self.names[name]
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                return binary(op, self.value(left), self.value(right), self.variables)
            case ast.Name(name):
                found = self.outer(node)
                if not isinstance(found, int):
                    raise Refusal(f"{name} is not an integer")
                return constant(found)
            case ast.Constant(int(literal)):
                return constant(literal)
            case ast.Call(function, arguments, []):
                return self._call(function, arguments)
            case ast.Subscript(table, index):
                return self._read(table, index)
            case ast.UnaryOp(ast.Not() as op, operand):
                return unary(op, self.condition(operand), self.variables)
            case ast.UnaryOp(op, operand):
                return unary(op, self.value(operand), self.variables)
            case ast.BoolOp(op, operands):
                return self._logic(op, operands, lambda each: self.value(each).as_kind(BOOL))
            case ast.IfExp(test, if_true, if_false):
                return self._choice(self.condition(test), if_true, if_false)
        raise Refusal(f"`{ast.unparse(node)}` is not supported")

    def condition(self, node: ast.expr) -> Value:
        """Compile an expression of which only the truth matters."""
        if isinstance(node, ast.BoolOp):
            return self._logic(node.op, node.values, self.condition)
        return truth(self.value(node))

    def outer(self, node: ast.expr) -> object:
        """What a name means at the top level of the module."""
        if not isinstance(node, ast.Name) or node.id in self.names:
            raise Refusal(f"`{ast.unparse(node)}` must be a name from the module's top level")
        if node.id in self.function.__code__.co_varnames:
            raise Refusal(f"{node.id} is used before it is assigned")
        for scope in (self.function.__globals__, self.function.__builtins__):
            if node.id in scope:
                return scope[node.id]
        raise Refusal(f"{node.id} is not defined")

    def cell(self, table: ast.expr, index: ast.expr) -> tuple[str, bytes, bytes]:
        """A table's kind, code for the offset of one of its cells, and the table's address."""
        found = self.outer(table)
        if not isinstance(found, Table):
            raise Refusal(f"{ast.unparse(table)} is not a Table")
        address = wasm.unsigned(self.address_of(found))
        return UNSIGNED if found.unsigned else SIGNED, self._offset(index, CELL_BYTES), address

    def _offset(self, index: ast.expr, item_bytes: int) -> bytes:
        position = exact(self.value(index)).code + wasm.NARROW
        return position + wasm.i32(item_bytes.bit_length() - 1) + wasm.I32_SHL

    def _read(self, table: ast.expr, index: ast.expr) -> Value:
        found = self.outer(table)
        if not isinstance(found, Matrix):
            kind, offset, address = self.cell(table, index)
            return Value(kind, offset + wasm.LOAD + address)
        row, start = self.variables.new(wasm.I32), self.address_of(found)
        parts = tuple(
            wasm.GET + row + wasm.V128_LOAD + wasm.unsigned(start + part * wasm.V128_BYTES)
            for part in range(VECTOR_PARTS)
        )
        return Value(VECTOR, self._offset(index, ROW_BYTES) + wasm.SET + row, parts=parts)

    def _logic(
        self, op: ast.boolop, operands: list[ast.expr], compile_one: Callable[[ast.expr], Value]
    ) -> Value:
        """`and` and `or` stop at the first operand that settles the matter."""
        first, settles = compile_one(operands[0]), isinstance(op, ast.Or)
        if len(operands) == 1 or first.known is settles:
            return first
        rest = self._logic(op, operands[1:], compile_one)
        if first.known is not None:
            return rest
        early = constant(settles)
        return _either(BOOL, first, *((early, rest) if settles else (rest, early)))

    def _choice(self, test: Value, if_true: ast.expr, if_false: ast.expr) -> Value:
        if test.known is not None:
            return self.value(if_true if test.known else if_false)
        yes, no = self.value(if_true), self.value(if_false)
        return _either(shared_kind(yes, no, BOOL, SIGNED, UNSIGNED, UNMASKED), test, yes, no)

    def _call(self, callee: ast.expr, arguments: list[ast.expr]) -> Value:
        values = [self.value(argument) for argument in arguments]
        if isinstance(callee, ast.Attribute):
            return self._method(callee.value, callee.attr, values)
        function = self.outer(callee)
        if isinstance(function, FunctionType):
            return self.call(function, values)
        if function in (min, max) and len(values) == 2:
            beats = ast.Lt() if function is min else ast.Gt()
            return extreme(beats, values[0], values[1], self.variables)
        if function is abs and len(values) == 1:
            prepare, kept = self.variables.keep(values[0].as_kind(SIGNED))
            opposite = unary(ast.USub(), kept, self.variables)
            larger = extreme(ast.Gt(), kept, opposite, self.variables)
            return Value(SIGNED, prepare + larger.code, modest=True)
        raise Refusal(f"this call to {ast.unparse(callee)} is not supported")

    def _method(self, owner: ast.expr, name: str, arguments: list[Value]) -> Value:
        match name, arguments:
            case "bit_count", []:
                # Python counts the bits of a negative number's magnitude, so refuse those.
                bits = self.value(owner).as_kind(UNSIGNED)
                return Value(SIGNED, bits.code + wasm.POPCOUNT, modest=True)
            case "clear", [] if isinstance(table := self.outer(owner), Table):
                start, length = self.address_of(table), table.length * CELL_BYTES
                return Value(NOTHING, wasm.i32(start) + wasm.i32(0) + wasm.i32(length) + wasm.FILL)
            case "rectified", []:
                vector = self.value(owner).as_kind(VECTOR)
                parts = (part + wasm.V128_ZERO + wasm.I16X8_MAX for part in vector.parts)
                return Value(VECTOR, vector.code, parts=tuple(parts))
            case "dot", [other]:
                return self._dot(self.value(owner).as_kind(VECTOR), other.as_kind(VECTOR))
        raise Refusal(f"this call to the method {name} is not supported")

    def _dot(self, left: Value, right: Value) -> Value:
        """Multiply and add part by part, which leaves four sums to be added up."""
        products = [a + b + wasm.I16X8_DOT for a, b in zip(left.parts, right.parts, strict=True)]
        sums = self.variables.new(wasm.V128)
        lanes = [wasm.GET + sums + wasm.I32X4_LANE + bytes((lane,)) for lane in range(4)]
        code = left.code + right.code + _total(products, wasm.I32X4_ADD) + wasm.SET + sums
        return Value(SIGNED, code + _total(lanes, wasm.I32_ADD) + wasm.WIDEN_S)


def _total(terms: list[bytes], add: bytes) -> bytes:
    return terms[0] + b"".join(term + add for term in terms[1:])


def _either(kind: str, test: Value, yes: Value, no: Value) -> Value:
    branches = yes.code + wasm.ELSE + no.code + wasm.END
    return Value(kind, test.code + wasm.IF + machine_type_of(kind) + branches)
