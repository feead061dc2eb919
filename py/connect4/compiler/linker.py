"""Gathers the functions and tables that a program's exports need into one module."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from types import FunctionType
from typing import NamedTuple

from . import wasm
from .language import ALL_BITS, CompileError
from .memory import Layout
from .program import Program
from .statements import Body, Signature
from .values import MACHINE_TYPES, NOTHING, UNSIGNED, WIDE, Refusal, Value, Variables, kind_of

Exports = dict[str, Callable[..., int]]


class Export(NamedTuple):
    """The kinds that a function takes and returns. A Wide is passed as its low and high halves."""

    parameters: list[str]
    result: str


class Binary(NamedTuple):
    """A compiled program."""

    code: bytes
    pages: list[int]
    """The size of a thread's own memory, and then of the shared one if there is one."""
    exports: dict[str, Export]
    answers: Sequence[tuple[str, tuple[int, ...], int | None]] = ()
    """Calls to make in turn, each with the result that Python gets."""


def compile_module(program: Program, name: str, *, threads: bool = False) -> Binary:
    """Compile the functions in a module's `__all__`, and all that they use."""
    return Linker(program, name, threads=threads).link()


def halved(function: Callable[..., int], export: Export) -> Callable[..., int]:
    """An exported function, made to take each Wide whole."""

    def call(*arguments: int) -> int:
        halves: list[int] = []
        for argument, kind in zip(arguments, export.parameters, strict=True):
            halves += (argument & ALL_BITS, argument >> 64) if kind == WIDE else (argument,)
        return function(*halves)

    return call if WIDE in export.parameters else function


class Linker:
    """Numbers the functions as the compiler meets them."""

    def __init__(self, program: Program, name: str, *, threads: bool = False) -> None:
        self._exports = program.functions(name)
        self.layout = Layout(program.tables(), threads=threads)
        self._definitions = program.definitions
        self._signatures: dict[FunctionType, Signature] = {}
        self._bodies: dict[object, Value] = {}
        self._recursive: dict[FunctionType, bool] = {}
        self._functions: list[FunctionType] = []

    def link(self) -> Binary:
        """Write the module: the exports, and then the recursive functions that they call."""
        compiled = [self._compile(each, exported=True) for each in self._exports.values()]
        # The list grows as calls are met, and the loop takes those in too.
        compiled += [self._compile(function) for function in self._functions]
        exports = {}
        for name, function in self._exports.items():
            signature = self.signature(function)
            exports[name] = Export([kind for _, kind in signature.parameters], signature.result)
        pages = self.layout.pages()
        return Binary(
            wasm.module(compiled, [*exports], self.layout.contents(), pages), pages, exports
        )

    def index_of(self, function: FunctionType) -> int:
        """The number by which a function is called."""
        if function not in self._functions:
            self._functions.append(function)
        return len(self._exports) + self._functions.index(function)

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

    def _compile(self, function: FunctionType, *, exported: bool = False) -> wasm.Function:
        signature, variables, code = self.signature(function), Variables(), b""
        if exported and signature.result == WIDE:
            place = f"{function.__code__.co_filename}:{function.__code__.co_firstlineno}"
            raise CompileError(f"{place}: an export cannot return a Wide")
        for _, kind in signature.parameters:
            if exported and kind == WIDE:  # JavaScript cannot pass a vector.
                low, high = variables.declare(UNSIGNED), variables.declare(UNSIGNED)
                code += low.code + wasm.AS_BOTH_HALVES + high.code + wasm.SET_HIGH_HALF
            else:
                code += variables.declare(kind).code
        count = len(variables.types)
        code += self.body(function, (None,) * len(signature.parameters), variables).code
        types = bytes(variables.types)
        return wasm.Function(types[:count], MACHINE_TYPES[signature.result], types[count:], code)


def _signature(function: FunctionType, node: ast.FunctionDef) -> Signature:
    listed, types = node.args, function.__annotations__
    extras = listed.posonlyargs, listed.kwonlyargs, listed.defaults, listed.vararg, listed.kwarg
    if any(extras):
        raise Refusal("only plain parameters are supported")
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
