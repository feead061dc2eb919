"""Picks a benchmark by name. Without a name it is the search."""

import importlib
from pathlib import Path

from ..environment import ToolError

BENCHMARKS = [
    "search",
    "calls",
    "boards",
    "book",
    "load",
    "review",
    "coach",
    "repertoire",
    "memory",
]


def main(argv: list[str]) -> int:
    named = argv and not argv[0].startswith("-") and not Path(argv[0]).is_dir()
    name, *arguments = argv if named else ["search", *argv]
    if name not in BENCHMARKS:
        raise ToolError(f"{name!r} is neither a folder nor a benchmark ({', '.join(BENCHMARKS)})")
    status: int = importlib.import_module(f"tools.bench.{name}").main(arguments)
    return status
