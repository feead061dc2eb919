"""Picks a benchmark by name. Without a name it is the search."""

import importlib

from .environment import ToolError

BENCHMARKS = ["search", "book", "load", "review"]


def main(argv: list[str]) -> int:
    name, *arguments = argv if argv and not argv[0].startswith("-") else ["search", *argv]
    if name not in BENCHMARKS:
        raise ToolError(f"there is no benchmark {name!r}: choose from {', '.join(BENCHMARKS)}")
    status: int = importlib.import_module(f"tools.bench_{name}").main(arguments)
    return status
