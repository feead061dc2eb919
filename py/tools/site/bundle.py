"""Scripts and style sheets, bundled by esbuild into files named after their contents."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..environment import ROOT, run_node_tool

ELEMENT = "js/connect-four.js"

_REFERENCE = re.compile(r'(?<=")(?:\./)?(js/[^"]+\.(?:js|css))(?=")')


def bundle_worker(site: Path, constants: Mapping[str, object]) -> str:
    """Returns the worker's path in the site."""
    source = "js/runtime/worker.js"
    # Pyodide's loader imports these only under Node.js.
    outputs = _esbuild(site, {source: "assets/worker"}, constants, external=["node:*", "ws"])
    return outputs[source][0]


def bundle_service_worker(site: Path, constants: Mapping[str, object]) -> None:
    _esbuild(site, {"js/service-worker.js": "sw"}, constants, entryNames="[name]", format="iife")


def bundle_pages(site: Path, pages: list[Path], constants: Mapping[str, object]) -> None:
    """Write each page with its references to js/ replaced, and connect-four.js beside them."""
    texts = {page.name: page.read_text("utf-8") for page in pages}
    sources = sorted({source for text in texts.values() for source in _REFERENCE.findall(text)})
    entries = {source: f"assets/{Path(source).stem}" for source in sources}
    scripts = {source: name for source, name in entries.items() if source.endswith(".js")}
    styles = {source: name for source, name in entries.items() if source.endswith(".css")}
    outputs = _esbuild(site, scripts | {ELEMENT: "connect-four"}, constants, splitting=True)
    outputs |= _esbuild(site, styles, {})

    # Other sites link to the element, so its name never changes.
    (site / outputs[ELEMENT][0]).rename(site / "connect-four.js")
    outputs[ELEMENT][0] = "connect-four.js"

    for name, text in texts.items():
        # Preloading what the scripts import saves a round trip before the board is drawn.
        imports = {path for source in _REFERENCE.findall(text) for path in outputs[source][1:]}
        preloads = "".join(f'<link rel="modulepreload" href="{path}">' for path in sorted(imports))
        text = _REFERENCE.sub(lambda reference: outputs[reference[1]][0], text)
        (site / name).write_bytes(text.replace("</head>", f"{preloads}</head>", 1).encode())


def _esbuild(
    site: Path, entries: Mapping[str, str], constants: Mapping[str, object], **options: Any
) -> dict[str, list[str]]:
    """For each entry point: the file that it became, then the files that this imports."""
    settings = {
        "entryPoints": [{"in": source, "out": name} for source, name in entries.items()],
        "entryNames": "[dir]/[name]-[hash]",
        "outdir": str(site),
        "define": {name: json.dumps(value) for name, value in constants.items()},
    }
    runner = Path(__file__).with_suffix(".mjs")
    outputs = json.loads(run_node_tool("node", runner, stdin=json.dumps(settings | options)))

    def in_site(path: str) -> str:
        return (ROOT / path).resolve().relative_to(site.resolve()).as_posix()

    return {
        output["entryPoint"]: [
            in_site(path),
            *(
                in_site(imported["path"])
                for imported in output["imports"]
                if imported["kind"] == "import-statement" and not imported.get("external")
            ),
        ]
        for path, output in outputs.items()
        if "entryPoint" in output
    }
