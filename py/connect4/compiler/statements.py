"""Compiles the statements of a function, with the functions that it calls inlined.

WebAssembly has no goto. A branch names an enclosing block by how many blocks out it lies,
and goes to the end of a BLOCK or to the start of a LOOP. So a `while` loop is:

    BLOCK                    `break` branches to this
      LOOP
        unless the test holds, branch to the outer BLOCK
        BLOCK body END       `continue` branches to this
        branch to the LOOP
      END
    END
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from types import FunctionType
from typing import NamedTuple, Protocol

from . import wasm
from .expressions import Expressions
from .language import CompileError
from .memory import Layout
from .operators import binary
from .values import (
    MACHINE_TYPES,
    NOTHING,
    SIGNED,
    Refusal,
    Value,
    Variables,
    assign,
    constant,
    kind_of,
)


class Signature(NamedTuple):
    """A function, as its callers need to know it."""

    parameters: list[tuple[str, str]]
    result: str
    body: list[ast.stmt]
    assigned: frozenset[str]
    """The names that the body assigns to."""


class Linkage(Protocol):
    """What one body needs to know of the rest of the program. linker.py supplies it."""

    layout: Layout

    def signature(self, function: FunctionType) -> Signature: ...
    def is_recursive(self, function: FunctionType) -> bool: ...
    def index_of(self, function: FunctionType) -> int: ...
    def body(
        self, function: FunctionType, constants: tuple[int | None, ...], variables: Variables
    ) -> Value: ...


class Body(Expressions):
    """A function's body, to stand as a function of its own or to be inlined in another."""

    def __init__(self, function: FunctionType, variables: Variables, linker: Linkage) -> None:
        super().__init__(function, variables, linker.layout)
        self.linker = linker
        self.signature = linker.signature(function)
        self.blocks = ["return"]
        self.unrolled: set[str] = set()

    def compile(self, constants: Sequence[int | None]) -> Value:
        """The body, with these arguments folded in. It takes the others (None) off the stack."""
        code = b""
        for (name, kind), known in zip(self.signature.parameters, constants, strict=True):
            if known is None:
                self.names[name] = self.variables.declare(kind)
                code = assign(self.names[name], Value(kind, b"")) + code
            elif name in self.signature.assigned:
                code += self._bind(name, constant(known), kind)
            else:
                self.names[name] = constant(known).as_kind(kind)
        result = self.signature.result
        code += wasm.BLOCK + (MACHINE_TYPES[result] or wasm.VOID)
        code += self._statements(self.signature.body)
        return Value(result, code + (b"" if result == NOTHING else wasm.UNREACHABLE) + wasm.END)

    def call(self, function: FunctionType, arguments: list[Value]) -> Value:
        """Inline the call, unless the function is recursive."""
        signature = self.linker.signature(function)
        if len(arguments) != len(signature.parameters):
            raise Refusal(f"{function.__name__} takes {len(signature.parameters)} arguments")
        pairs = zip(arguments, signature.parameters, strict=True)
        arguments = [argument.as_kind(kind) for argument, (_, kind) in pairs]
        if self.linker.is_recursive(function):
            code = b"".join(argument.code for argument in arguments)
            index = wasm.unsigned(self.linker.index_of(function))
            return Value(signature.result, code + wasm.CALL + index)
        body = self.linker.body(function, tuple(each.known for each in arguments), self.variables)
        code = b"".join(argument.code for argument in arguments if argument.known is None)
        return Value(body.kind, code + body.code)

    def _statements(self, nodes: list[ast.stmt], *inside: str) -> bytes:
        """Compile statements that lie inside further blocks, given by what branches to them."""
        self.blocks += inside
        code = b""
        for node in nodes:
            try:
                code += self._statement(node)
            except Refusal as refusal:
                path = self.function.__code__.co_filename
                raise CompileError(f"{path}:{node.lineno}: {refusal}") from None
        del self.blocks[len(self.blocks) - len(inside) :]
        return code

    def _statement(self, node: ast.stmt) -> bytes:
        match node:
            case ast.Assign([ast.Name(name)], value):
                return self._bind(name, self.value(value))
            case ast.AugAssign(ast.Name(name) as target, op, value):
                result = binary(op, self.value(target), self.value(value), self.variables)
                return self._bind(name, result)
            case ast.AnnAssign(ast.Name(name), annotation, ast.expr() as value):
                return self._bind(name, self.value(value), kind_of(self.outer(annotation)))
            case ast.Return(value):
                result = self.value(value) if value else Value(NOTHING, b"")
                return result.as_kind(self.signature.result).code + self._branch("return")
            case ast.If(test, body, otherwise):
                return self._if(self.condition(test), body, otherwise)
            case ast.Assign([ast.Subscript(table, index)], value):
                cell = self.cell(table, index)
                prepare, stored = self.variables.keep(self.value(value).as_kind(cell.kind))
                return prepare + cell.offset + stored.code + cell.store
            case ast.AugAssign(ast.Subscript(table, index), op, value):
                return self._update(table, index, op, value)
            case ast.While(test, body, []):
                return self._loop(self.condition(test), b"", body)
            case ast.For(ast.Name(name), ast.Call(callee, limits, []), body, []) if (
                self.outer(callee) is range
            ):
                return self._count(name, [self.value(limit) for limit in limits], body)
            case ast.For(ast.Name(name), items, body, []):
                return self._unroll(name, self.outer(items), body)
            case ast.Break():
                return self._branch("break")
            case ast.Continue():
                return self._branch("continue")
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                return b""
            case ast.Expr(value):
                result = self.value(value)
                return result.code + (wasm.DROP if MACHINE_TYPES[result.kind] else b"")
        raise Refusal(f"`{ast.unparse(node).splitlines()[0]}` is not supported")

    def _bind(self, name: str, value: Value, kind: str | None = None) -> bytes:
        """Assign to a variable, whose kind is that of its first value unless it is annotated."""
        if name in self.unrolled:
            raise Refusal(f"{name} cannot be assigned inside its loop, or after it")
        if name not in self.names:
            self.names[name] = self.variables.declare(kind or value.kind)
        return assign(self.names[name], value)

    def _update(self, table: ast.expr, index: ast.expr, op: ast.operator, by: ast.expr) -> bytes:
        cell = self.cell(table, index)
        place = self.variables.new(cell.offset_type)
        old = Value(cell.kind, wasm.GET + place + cell.load)
        new = binary(op, old, self.value(by), self.variables).as_kind(cell.kind)
        return cell.offset + wasm.TEE + place + new.code + cell.store

    def _branch(self, purpose: str) -> bytes:
        return wasm.BRANCH + wasm.unsigned(self.blocks[::-1].index(purpose))

    def _if(self, test: Value, body: list[ast.stmt], otherwise: list[ast.stmt]) -> bytes:
        if test.known is not None:
            return self._statements(body if test.known else otherwise)
        code = test.code + wasm.IF + wasm.VOID + self._statements(body, "if")
        if otherwise:
            code += wasm.ELSE + self._statements(otherwise, "if")
        return code + wasm.END

    def _loop(self, test: Value, advance: bytes, body: list[ast.stmt]) -> bytes:
        leave = test.code + wasm.NOT + wasm.BRANCH_IF + b"\x01"
        turn = _block(self._statements(body, "break", "loop", "continue"))
        again = wasm.BRANCH + b"\x00"
        return _block(wasm.LOOP + wasm.VOID + leave + advance + turn + again + wasm.END)

    def _count(self, name: str, limits: list[Value], body: list[ast.stmt]) -> bytes:
        if len(limits) == 1:
            limits = [constant(0), *limits]
        if len(limits) == 2:
            limits = [*limits, constant(1)]
        if len(limits) != 3 or not limits[2].known:
            raise Refusal("a range takes up to three arguments, and a constant step other than 0")
        start, stop, step = (limit.as_kind(SIGNED) for limit in limits)
        counter = self.variables.declare(SIGNED)
        prepare, stop = self.variables.keep(stop)
        test = binary(ast.Lt() if limits[2].known > 0 else ast.Gt(), counter, stop, self.variables)
        following = binary(ast.Add(), counter, step, self.variables)
        advance = self._bind(name, counter) + assign(counter, following)
        return assign(counter, start) + prepare + self._loop(test, advance, body)

    def _unroll(self, name: str, items: object, body: list[ast.stmt]) -> bytes:
        """Repeat the body for each item of a tuple, with the item as a constant."""
        if not isinstance(items, tuple) or not all(isinstance(item, int) for item in items):
            raise Refusal("a for loop needs a range, or a constant tuple of integers")
        if name in self.names:
            raise Refusal(f"{name} is already in use, so it cannot count this loop")
        self.unrolled.add(name)
        code = b""
        for item in items:
            self.names[name] = constant(item)
            code += _block(self._statements(body, "break", "continue"))
        self.names.pop(name, None)
        return _block(code)


def _block(code: bytes) -> bytes:
    return wasm.BLOCK + wasm.VOID + code + wasm.END
