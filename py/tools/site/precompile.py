"""Runs inside Pyodide: imports $MODULES, then writes bytecode for all that has been loaded."""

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
    from pathlib import Path  # Only now, or it would count as used.

    for source in map(Path, sources):
        code = compile(source.read_bytes(), source, "exec", optimize=2)
        header = MAGIC_NUMBER + bytes(12)  # With no source's date in it, builds are repeatable.
        source.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))


if __name__ == "__main__":
    main()
