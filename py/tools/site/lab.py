"""The files that only lab.html needs. Their names start with "lab".

The lab shares Pyodide's WebAssembly and the book with the game. Its Python is source, whole, so
that tracebacks quote lines and `help` has something to say.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from connect4.levels import LEVELS

from ..environment import ROOT
from .bundle import bundle_lab_worker
from .library import BOOK, PACKAGE, PYODIDE
from .notices import notices_of
from .packing import tar_of, xz

EXAMPLES = {
    "random_bot.py": "Random",
    "minimax.py": "Minimax",
    "alpha_beta.py": "Alpha-beta on bitboards",
    "monte_carlo.py": "Monte Carlo tree search",
}


def write_lab(
    site: Path, add_asset: Callable[[str, bytes], object], shared: Mapping[str, Any], lock: object
) -> dict[str, object]:
    """Returns what the page's script knows as LAB."""
    (site / "licences/lab-editor.txt").write_bytes(notices_of("@codemirror/", "@lezer/"))
    glue = site / "assets" / shared["glue"]["name"]
    worker = bundle_lab_worker(site, glue, {"PYODIDE_LOCK": lock})
    package = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes()
        for file in PACKAGE.rglob("*")
        if file.suffix in (".py", ".json", ".txt") and "cli" not in file.relative_to(PACKAGE).parts
    }
    assets = {
        "worker": add_asset("lab-worker.js", worker.encode()),
        "stdlib": add_asset("lab-stdlib.bin", (PYODIDE / "python_stdlib.zip").read_bytes()),
        "library": add_asset("lab-connect4.xz", xz(tar_of(package))),
        "wasm": shared["wasm"],
    }
    return {
        "assets": assets | ({"book": shared["book"]} if BOOK.exists() else {}),
        "levels": [f"{level.number} {level.name}" for level in LEVELS],
        "examples": {
            file: {"title": title, "code": (ROOT / "py/examples" / file).read_text("utf-8")}
            for file, title in EXAMPLES.items()
        },
    }
