"""Runs inside Pyodide: imports $MODULES, then writes bytecode for all that has been loaded.

It also compiles the standard board's search, since the compiler's output depends on its host.
"""

import importlib
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER


def loaded_sources() -> set[str]:
    for name in os.environ["MODULES"].split():
        importlib.import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.origin for spec in specs if spec and str(spec.origin).startswith("/library/")}


def main() -> None:
    sources = loaded_sources()
    import ast  # Only now, or these would count as used.
    from pathlib import Path

    from connect4.web.startup import STANDARD_SEARCH, compile_ahead

    Path("/library/connect4/data", STANDARD_SEARCH).write_bytes(compile_ahead())
    for source in map(Path, sources):
        tree = ast.parse(source.read_bytes())
        for node in ast.walk(tree):
            # Python would make a code object of each signature's types, which nothing reads.
            if isinstance(node, ast.FunctionDef):
                node.returns = None
            elif isinstance(node, ast.arg):
                node.annotation = None
        code = compile(tree, source, "exec", optimize=2)
        header = MAGIC_NUMBER + bytes(12)  # With no source's date in it, builds are repeatable.
        source.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))


if __name__ == "__main__":
    main()
