"""Scripts and style sheets, bundled by esbuild into files named after their contents.

No bundle imports another. So each that fails to arrive can be asked for again by itself.
"""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from connect4.wording import say

from ..environment import ROOT, run_node_tool

_REFERENCE = re.compile(r'(?<=")(?:\./)?(js/[^"]+\.(?:js|css))(?=")')
_SENTENCE = re.compile(r"\{\{([\w-]+)\}\}")


def bundle_worker(site: Path, constants: Mapping[str, object]) -> str:
    """Returns the worker's path in the site."""
    source = "js/runtime/worker.js"
    # Pyodide's loader imports these only under Node.js.
    return _esbuild(site, {source: "assets/worker"}, constants, external=["node:*", "ws"])[source]


def bundle_service_worker(site: Path, constants: Mapping[str, object]) -> None:
    _esbuild(site, {"js/service-worker.js": "sw"}, constants, entryNames="[name]", format="iife")


def bundle_pages(site: Path, pages: list[Path], constants: Mapping[str, object]) -> None:
    """Write each page with its references to js/ replaced, and connect-four.js beside them."""
    panels = {
        f"js/panels/{file.parent.name}/index.js": file.parent.name
        for file in sorted(ROOT.glob("js/panels/*/index.js"))
    }
    paths = _esbuild(site, {source: f"assets/{name}" for source, name in panels.items()}, {})
    constants = {
        **constants,
        "PANEL_PATHS": {name: paths[source] for source, name in panels.items()},
    }
    # Other sites link to the element, so its name never changes.
    _esbuild(site, {"js/connect-four.js": "connect-four"}, constants, entryNames="[name]")

    texts = {page.name: page.read_text("utf-8") for page in pages}
    sources = sorted({source for text in texts.values() for source in _REFERENCE.findall(text)})
    paths = _esbuild(site, {source: f"assets/{Path(source).stem}" for source in sources}, constants)
    for name, text in texts.items():
        text = _REFERENCE.sub(lambda reference: paths[reference[1]], text)
        text = _SENTENCE.sub(lambda key: html.escape(say(f"browser.{key[1]}")), text)
        (site / name).write_bytes(text.encode())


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
