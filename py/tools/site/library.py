"""The Python that the browser gets: connect4 and the standard library it uses, as bytecode.

"Uses" is found by doing it: start Pyodide, import every shipped module and all that
they import late, and see what has been loaded.
"""

import ast
import zipfile
from collections.abc import Iterator
from pathlib import Path

from ..environment import NODE_MODULES, ROOT, run_node_tool
from .packing import cached, tar_of, xz
from .stand_ins import STAND_INS

PYODIDE = NODE_MODULES / "pyodide"
PACKAGE = ROOT / "py/connect4"
BOOK = PACKAGE / "data/book.bin"

_UNUSED_FILES = ["cli", "api.py", "classic.py", "__main__.py", "py.typed"]
_UNUSED_FILES += ["parallel.py", "status.py", "compiler/desktop.py"]
_UNUSED_FILES += ["bots", "web/lab.py"]  # The lab has an archive of its own.
_LEFT_OUT = [BOOK, *(PACKAGE / name for name in _UNUSED_FILES)]

# The compiler reads these for other boards, so their text is shipped.
_READ_AS_TEXT = "connect4/search/"

# What Python imports for itself, and only when it comes to need it.
_IMPORTED_LATE = [
    "traceback",
    "warnings",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
]

_HERE = Path(__file__).parent


def packed_library() -> bytes:
    package = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes()
        for file in sorted(PACKAGE.rglob("*"))
        if _is_shipped(file)
    }
    recipe = [*sorted(_HERE.glob("*.*")), ROOT / "package-lock.json"]
    inputs = repr([package, *map(Path.read_bytes, recipe)]).encode()
    return xz(cached("library", inputs, lambda folder: tar_of(_precompile(package, folder))))


def _is_shipped(file: Path) -> bool:
    return (
        file.is_file()
        and not file.name.startswith(".")
        and "__pycache__" not in file.parts
        and not any(file.is_relative_to(path) for path in _LEFT_OUT)
    )


def _precompile(package: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """The files to ship, by their paths."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stdlib:
        stdlib.extractall(folder)
    for path, content in (package | {p: text.encode() for p, text in STAND_INS.items()}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)

    modules = set(_IMPORTED_LATE)
    for path, content in package.items():
        if path.endswith(".py"):
            modules.add(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
            modules.update(_absolute_imports(content))
    script = _HERE / "precompile.py"
    run_node_tool("node", script.with_suffix(".mjs"), script, folder, *sorted(modules))

    made = [*folder.rglob("*.pyc"), *folder.rglob("*.pickle")]
    files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in made}
    for path, content in package.items():
        if path.startswith(_READ_AS_TEXT) or not path.endswith(".py"):
            files[path] = content
            files.pop(f"{path}c", None)  # Python would not look at it, with the source there.
    return files


def _absolute_imports(source: bytes) -> Iterator[str]:
    """Those inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
