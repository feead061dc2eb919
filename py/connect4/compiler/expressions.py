"""Compiles expressions: names, tables, conditions and calls."""

from __future__ import annotations

import ast
import builtins
from abc import ABC, abstractmethod
from collections.abc import Callable
from types import FunctionType

from . import wasm
from .language import Table
from .memory import Cell, Layout
from .operators import binary, count_bits, exact, extreme, truth, unary
from .spans import either_span
from .values import (
    BOOL,
    MACHINE_TYPES,
    NOTHING,
    SIGNED,
    UNMASKED,
    UNMASKED_WIDE,
    UNSIGNED,
    WIDE,
    Refusal,
    Value,
    Variables,
    constant,
    shared_kind,
)


class Expressions(ABC):
    """The expressions of one function, in the scope of its names."""

    def __init__(self, function: FunctionType, variables: Variables, layout: Layout) -> None:
        self.function = function
        self.variables = variables
        self.layout = layout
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
                cell = self.cell(table, index)
                return Value(cell.kind, cell.offset + cell.load)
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
        for scope in (self.function.__globals__, vars(builtins)):
            if node.id in scope:
                return scope[node.id]
        raise Refusal(f"{node.id} is not defined")

    def cell(self, table: ast.expr, index: ast.expr) -> Cell:
        """One cell of a table."""
        found = self.outer(table)
        if not isinstance(found, Table):
            raise Refusal(f"{ast.unparse(table)} is not a Table")
        if not (isinstance(index, ast.BinOp) and isinstance(index.op, ast.Add)):
            return self.layout.cell(found, exact(self.value(index)))
        start, further = self.value(index.left), self.value(index.right)
        if further.known is not None and 0 <= further.known < found.length:
            # A load or a store adds a constant for free, so neighbours share one address.
            return self.layout.cell(found, exact(start), further.known)
        return self.layout.cell(found, exact(binary(index.op, start, further, self.variables)))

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
        unmasked = (UNMASKED_WIDE, UNMASKED) if yes.is_wide or no.is_wide else (UNMASKED,)
        kind = shared_kind(yes, no, BOOL, SIGNED, UNSIGNED, WIDE, *unmasked)
        yes, no = yes.as_kind(kind), no.as_kind(kind)
        if all(isinstance(side, ast.Name | ast.Constant) for side in (if_true, if_false)):
            # Reading both costs less than a branch that the processor may mispredict.
            code = yes.code + no.code + test.code + wasm.SELECT
            return Value(kind, code, either_span(yes.span, no.span))
        return _either(kind, test, yes, no)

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
            return Value(SIGNED, prepare + larger.as_kind(SIGNED).code, larger.span)
        raise Refusal(f"this call to {ast.unparse(callee)} is not supported")

    def _method(self, owner: ast.expr, name: str, arguments: list[Value]) -> Value:
        match name, arguments:
            case "bit_count" | "bit_length", []:
                return count_bits(name, self.value(owner), self.variables)
            case "clear", [] if isinstance(table := self.outer(owner), Table):
                return Value(NOTHING, self.layout.clear(table))
        raise Refusal(f"this call to the method {name} is not supported")


def _either(kind: str, test: Value, yes: Value, no: Value) -> Value:
    branches = yes.code + wasm.ELSE + no.code + wasm.END
    code = test.code + wasm.IF + MACHINE_TYPES[kind] + branches
    return Value(kind, code, either_span(yes.span, no.span))
