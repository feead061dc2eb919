"""Scripts and style sheets, bundled by esbuild into files named after their contents.

No bundle imports another. So each that fails to arrive can be asked for again by itself.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..environment import ROOT, run_node_tool
from .words import board_words, page_words


def bundle_worker(site: Path, constants: Mapping[str, object]) -> str:
    """Returns the worker's path in the site."""
    source = "js/runtime/worker.js"
    constants = {**constants, "WORDS": board_words()}
    # Pyodide's loader imports these only under Node.js.
    return _esbuild(site, {source: "assets/worker"}, constants, external=["node:*", "ws"])[source]


def bundle_lab_worker(site: Path, glue: Path, constants: Mapping[str, object]) -> str:
    """Its text. A classic script with Pyodide's inside, since the sandbox can import nothing."""
    source = "js/lab/worker.js"
    options = {"format": "iife", "external": ["node:*", "ws"], "alias": {"pyodide-glue": str(glue)}}
    constants = {**constants, "import.meta.url": "file:///lab/"}
    path = site / _esbuild(site, {source: "lab-worker"}, constants, **options)[source]
    text = path.read_text("utf-8")
    path.unlink()
    return text


def bundle_service_worker(site: Path, constants: Mapping[str, object]) -> None:
    _esbuild(site, {"js/service-worker.js": "sw"}, constants, entryNames="[name]", format="iife")


def bundle_scripts(
    site: Path, sources: list[str], constants: Mapping[str, object]
) -> dict[str, str]:
    """The pages' scripts, with the panels and connect-four.js. Returns where each source went."""
    constants = {**constants, "WORDS": page_words()}
    folders = sorted(file.parent.name for file in ROOT.glob("js/panels/*/index.js"))
    panels = {f"js/panels/{name}/index.js": name for name in folders}
    paths = _esbuild(site, {source: f"assets/{name}" for source, name in panels.items()}, constants)
    constants = {
        **constants,
        "PANEL_PATHS": {name: paths[source] for source, name in panels.items()},
    }
    for_element = {**constants, "WORDS": board_words()}
    # Other sites link to the element, so its name never changes.
    _esbuild(site, {"js/connect-four.js": "connect-four"}, for_element, entryNames="[name]")
    return _esbuild(site, {source: f"assets/{Path(source).stem}" for source in sources}, constants)


def bundle_styles(site: Path, sources: list[str]) -> dict[str, str]:
    """The text of each."""
    return _texts(site, sources, loader={".css": "css"})


def bundle_guard(site: Path) -> str:
    (text,) = _texts(site, ["js/page/guard.js"], format="iife", target="es2015").values()
    return text


def _texts(site: Path, sources: list[str], **options: Any) -> dict[str, str]:
    texts = {}
    for source, path in _esbuild(
        site, {source: Path(source).stem for source in sources}, {}, **options
    ).items():
        texts[source] = (site / path).read_text("utf-8").strip()
        (site / path).unlink()
    return texts


def _esbuild(
    site: Path, entries: Mapping[str, str], constants: Mapping[str, object], **options: Any
) -> dict[str, str]:
    """For each entry point, the file that it became."""
    settings = {
        "entryPoints": [{"in": source, "out": name} for source, name in entries.items()],
        "entryNames": "[dir]/[name]-[hash]",
        "outdir": str(site),
        "define": {name: json.dumps(value) for name, value in constants.items()},
    }
    runner = Path(__file__).with_suffix(".mjs")
    outputs = json.loads(run_node_tool("node", runner, stdin=json.dumps(settings | options)))
    return {
        output["entryPoint"]: (ROOT / path).resolve().relative_to(site.resolve()).as_posix()
        for path, output in outputs.items()
    }
