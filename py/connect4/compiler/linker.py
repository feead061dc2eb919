"""Gathers the functions and tables that a program's exports need into one module."""

from __future__ import annotations

import ast
import sys
from types import FunctionType
from typing import NamedTuple

from . import wasm
from .expressions import CELL_BYTES
from .language import CompileError, Table
from .program import Program
from .statements import Body, Signature
from .values import NOTHING, Refusal, Value, Variables, kind_of, machine_type_of

CACHE_LINE_BYTES = 64


class Binary(NamedTuple):
    """A compiled program."""

    code: bytes
    pages: int
    """How much memory it needs."""
    results: dict[str, str]
    """The kind of value that each export returns."""


def compile_module(program: Program, name: str) -> Binary:
    """Compile the functions in a module's `__all__`, and all that they use."""
    return Linker(program, name).link()


class Linker:
    """Places the tables, and numbers the functions as the compiler meets them."""

    def __init__(self, program: Program, name: str) -> None:
        self._exports = program.functions(name)
        self._definitions = program.definitions
        self._signatures: dict[FunctionType, Signature] = {}
        self._bodies: dict[object, Value] = {}
        self._recursive: dict[FunctionType, bool] = {}
        self._functions: list[FunctionType] = []
        self._addresses: dict[Table, int] = {}
        self._end = 0
        # Small tables go first: wasmtime checks bounds only for those that start far out.
        for table in sorted(program.tables(), key=lambda table: table.length):
            self._addresses[table] = self._end
            self._end += table.length * CELL_BYTES
            self._end += -self._end % CACHE_LINE_BYTES

    def link(self) -> Binary:
        """Write the module."""
        exports = self._exports
        indexes = {name: self.index_of(function) for name, function in exports.items()}
        # The list grows as calls are met, and the loop takes those in too.
        compiled = [self._compile(function) for function in self._functions]
        data = {at: _little_endian(table) for table, at in self._addresses.items() if table.initial}
        pages = -(-self._end // wasm.PAGE_BYTES)
        results = {name: self.signature(function).result for name, function in exports.items()}
        return Binary(wasm.module(compiled, indexes, data, pages), pages, results)

    def index_of(self, function: FunctionType) -> int:
        """The number by which a function is called."""
        if function not in self._functions:
            self._functions.append(function)
        return self._functions.index(function)

    def address_of(self, table: Table) -> int:
        """Where a table starts in memory."""
        return self._addresses[table]

    def body(
        self, function: FunctionType, constants: tuple[int | None, ...], variables: Variables
    ) -> Value:
        """A function's code. Two inlined copies never run at once, so they can be the same."""
        key = function, constants, variables
        if key not in self._bodies:
            self._bodies[key] = Body(function, variables, self).compile(constants)
        return self._bodies[key]

    def is_recursive(self, function: FunctionType) -> bool:
        """Whether a function can lead back to itself, so that inlining it would never end."""
        if function not in self._recursive:
            reached = self._callees(function)
            for callee in reached:
                reached += [other for other in self._callees(callee) if other not in reached]
            self._recursive[function] = function in reached
        return self._recursive[function]

    def signature(self, function: FunctionType) -> Signature:
        """A function's types, from its annotations."""
        if function not in self._definitions:
            raise Refusal(f"{function.__name__} is not a plain function of this program")
        if function not in self._signatures:
            node = self._definitions[function]
            try:
                self._signatures[function] = _signature(function, node)
            except Refusal as refusal:
                path = function.__code__.co_filename
                raise CompileError(f"{path}:{node.lineno}: {refusal}") from None
        return self._signatures[function]

    def _callees(self, function: FunctionType) -> list[FunctionType]:
        named = (function.__globals__.get(name) for name in function.__code__.co_names)
        return [f for f in named if isinstance(f, FunctionType) and f in self._definitions]

    def _compile(self, function: FunctionType) -> wasm.Function:
        signature, variables = self.signature(function), Variables()
        arguments = [variables.declare(kind) for _, kind in signature.parameters]
        body = self.body(function, (None,) * len(arguments), variables)
        code = b"".join(argument.code for argument in arguments) + body.code
        types, count = bytes(variables.types), len(arguments)
        return wasm.Function(types[:count], machine_type_of(signature.result), types[count:], code)


def _signature(function: FunctionType, node: ast.FunctionDef) -> Signature:
    listed, types = node.args, function.__annotations__
    extras = listed.posonlyargs, listed.kwonlyargs, listed.defaults, listed.vararg, listed.kwarg
    if any(extras) or node.decorator_list:
        raise Refusal("only plain parameters are supported, and no decorators")
    names = [parameter.arg for parameter in listed.args]
    for name in (*names, "return"):
        if name not in types:
            raise Refusal(f"{name} needs a type annotation")
    result = kind_of(types["return"])
    if result != NOTHING and not _always_returns(node.body):
        raise Refusal(f"{node.name} can end without a return")
    parameters = [(name, kind_of(types[name])) for name in names]
    return Signature(parameters, result, node.body, frozenset(_assigned(node.body)))


def _always_returns(body: list[ast.stmt]) -> bool:
    match body[-1:]:
        case [ast.If(_, yes, no)]:
            return _always_returns(yes) and _always_returns(no)
        case [ast.Return()]:
            return True
    return False


def _assigned(body: list[ast.stmt]) -> list[str]:
    names = []
    for node in body:
        targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", None)]
        names += [target.id for target in targets if isinstance(target, ast.Name)]
        if isinstance(node, ast.If | ast.While | ast.For):
            names += _assigned(node.body + node.orelse)
    return names


def _little_endian(table: Table) -> bytes:
    cells = table.initial[:]
    if sys.byteorder == "big":
        cells.byteswap()
    return cells.tobytes()
