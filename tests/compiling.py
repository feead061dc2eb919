"""Small programs for the compiler's tests, run both ways."""

from textwrap import dedent

from connect4.compiler.hosts import load
from connect4.compiler.linker import compile_module
from connect4.compiler.program import Program

PRELUDE = "from connect4.compiler.language import ALL_BITS, Table, Unsigned, Wide; __all__ = ['f']"


def program(source, **constants):
    """A module called `sample`, whose own lines are numbered from 2."""
    text = f"{PRELUDE}\n{dedent(source).strip()}\n".encode()
    return Program({"sample": ("sample.py", text)}.get, {"sample": constants})


def compiled(source, **constants):
    return load(compile_module(program(source, **constants), "sample"))[0]["f"]


def both_ways(source, **constants):
    """A function that calls `f` interpreted and compiled, and checks that they agree."""
    python = program(source, **constants).functions("sample")["f"]
    machine = compiled(source, **constants)

    def call(*arguments):
        expected = python(*arguments)
        assert machine(*arguments) == expected, arguments
        return expected

    return call
