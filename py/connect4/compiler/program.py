"""Loads a private copy of some modules, so that each copy can have its own constants."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable, Mapping, Sequence
from types import FunctionType, ModuleType

from .language import Table
from .lock import building

Reader = Callable[[str], tuple[str, bytes] | None]
"""Gives a module's path and source by its dotted name, or None if it is no part of the program."""


class Program:
    """Modules whose functions can be called as they are, or compiled.

    `overrides` replaces constants, by module and name, before another module imports them.
    """

    def __init__(self, read: Reader, overrides: Mapping[str, Mapping[str, object]]) -> None:
        self._read = read
        self._overrides = overrides
        self._modules: dict[str, ModuleType | None] = {}
        self.definitions: dict[FunctionType, ast.FunctionDef] = {}

    def functions(self, name: str) -> dict[str, FunctionType]:
        """The functions that a module lists in `__all__`."""
        namespace = vars(self._module(name))
        return {export: namespace[export] for export in namespace["__all__"]}

    def tables(self) -> list[Table]:
        """The tables of the modules loaded so far."""
        values = [v for module in self._modules.values() if module for v in vars(module).values()]
        return list(dict.fromkeys(value for value in values if isinstance(value, Table)))

    def _module(self, name: str) -> ModuleType | None:
        if name not in self._modules:
            found = self._read(name)
            self._modules[name] = self._run(name, *found) if found else None
        return self._modules[name]

    def _run(self, name: str, path: str, source: bytes) -> ModuleType:
        module = ModuleType(name)
        namespace = vars(module)
        namespace["__package__"] = name.rpartition(".")[0]
        namespace["__builtins__"] = {**vars(builtins), "__import__": self._import}
        with building:  # Some Pythons raise a SystemError if two threads parse at once.
            tree = ast.parse(source, path)
            code = compile(tree, path, "exec", dont_inherit=True)
        exec(code, namespace)
        nodes = {node.lineno: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        for value in namespace.values():
            # By its line and not by its name, which may since have been given to another function.
            if isinstance(value, FunctionType) and value.__globals__ is namespace:
                node = nodes.get(value.__code__.co_firstlineno)
                if node and node.name == value.__name__:
                    self.definitions[value] = node
        namespace.update(self._overrides.get(name, {}))
        return module

    def _import(
        self,
        name: str,
        scope: Mapping[str, str],
        local_scope: Mapping[str, object],
        names: Sequence[str],
        level: int,
    ) -> ModuleType:
        absolute = f"{scope['__package__'].rsplit('.', level - 1)[0]}.{name}" if level else name
        return self._module(absolute) or __import__(name, scope, local_scope, names, level)
