"""Runs Python functions inside the site's own worker in Chromium, for benchmarks and tests."""

from __future__ import annotations

import base64
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from connect4.app.jobs import A, Arguments, Job, pack, unpack

from .chromium import chromium
from .environment import ROOT
from .serve import SiteServer
from .site.build import build_site
from .site.library import PYODIDE

_START_WORKER = """(url) => new Promise((resolve, reject) => {
  self.worker = new Worker(url, { type: "module" });
  worker.onmessage = ({ data: { changes } }) => {
    if (changes?.error) reject(new Error(changes.error));
    if (changes?.book) resolve();
  };
})"""

REQUEST = """(name, args) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => {
    const { result, error } = JSON.parse(data.json);
    if (error) reject(new Error(error.message));
    if (result !== undefined) resolve(result.value);
  };
  const work = { job: { name, arguments: args }, moment: { now: 0, words: "" }, stored: {} };
  worker.postMessage({ type: "start", id: 1, name: "work", args: JSON.stringify(work) });
})"""

_TIMED_REQUEST = f"""async ([name, args]) => {{
  const start = performance.now();
  return [await ({REQUEST})(name, args), (performance.now() - start) / 1000];
}}"""

_WRITE_FILES = """(files) => {
  pyodide.FS.mkdirTree("/extra/tools");
  for (const [path, content] of Object.entries(files)) {
    pyodide.FS.writeFile(`/extra/${path}`, Uint8Array.from(atob(content), (c) => c.charCodeAt(0)));
  }
}"""

# The whole library goes before the trimmed one and its stand-ins, and packages that are
# already loaded learn where the rest of them lies.
_EXTEND_PATH = """
import sys
sys.path[:0] = ["/extra", "/extra/stdlib.zip"]
del sys.modules["asyncio"], sys.modules["inspect"], sys.modules["_colorize"]
for name, module in list(sys.modules.items()):
    if isinstance(getattr(module, "__path__", None), list):
        module.__path__.append("/extra/stdlib.zip/" + name.replace(".", "/"))
"""


class ShippedPython:
    """The Python of a page's worker."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.worker = page.workers[-1]

    def request(self, job: Job[*Arguments, A], *arguments: *Arguments) -> tuple[A, float]:
        """Give a job to a worker from `start_worker`. Returns the result and seconds."""
        result, seconds = self.page.evaluate(_TIMED_REQUEST, [job.name, pack(arguments)])
        return unpack(result), seconds

    def run(self, code: str) -> Any:
        """Run code; returns its last expression, which must be a number or a string."""
        return self.worker.evaluate("(code) => pyodide.runPython(code)", code)

    def add_tools(self) -> None:
        """Make py/tools and the whole standard library importable."""
        files = {f"tools/{file.name}": file for file in (ROOT / "py/tools").glob("*.py")}
        files["stdlib.zip"] = PYODIDE / "python_stdlib.zip"
        contents = {path: base64.b64encode(f.read_bytes()).decode() for path, f in files.items()}
        self.worker.evaluate(_WRITE_FILES, contents)
        self.run(_EXTEND_PATH)

    def call(self, function: Callable[..., object], *arguments: object) -> Any:
        """Call a function of connect4 or of the tools. Arguments and result travel as JSON."""
        code = f"""
import json
from {function.__module__} import {function.__name__} as function
json.dumps(function(*json.loads({json.dumps(arguments)!r})))
"""
        return json.loads(self.run(code))


@contextmanager
def fresh_site() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        build_site(Path(scratch, "site"))
        yield Path(scratch, "site")


def start_worker(page: Page, server: SiteServer) -> ShippedPython:
    """Start the worker with no game around it, and wait until it has the book."""
    (script,) = server.folder.glob("assets/worker-*.js")
    page.goto(f"{server.url}licences.html")
    page.evaluate(_START_WORKER, f"assets/{script.name}")
    return ShippedPython(page)


@contextmanager
def shipped_python() -> Iterator[ShippedPython]:
    with fresh_site() as site, SiteServer(site) as server, chromium() as browser:
        python = start_worker(browser.new_page(), server)
        python.add_tools()
        yield python
