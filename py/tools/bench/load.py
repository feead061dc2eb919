"""How long the site takes to become playable, beside stock Pyodide running `print(1)`.

Cold is the first visit of a new browser profile; warm is a later visit. Both pages come
gzipped from the same local server, which also counts the bytes and limits their rate.
"""

import argparse
import shutil
import socket
import statistics
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from ..browser import fresh_site
from ..chromium import find_chromium
from ..serve import SiteServer, compress_ahead
from ..site.library import PYODIDE

LINES = {"unthrottled": None, "10 Mbit/s": 10e6 / 8}

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ stdout: () => (marks.ready = Date.now()) });
pyodide.runPython("print(1)");
</script>"""

# The element's `ready` comes once the search is loaded and Python has sent the position.
MARKS = """
window.marks = { start: performance.timeOrigin };
addEventListener("ready", () => (marks.ready ??= Date.now()), true);
const { fill } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fill = function (...rest) {
  marks.board ??= Date.now();
  return fill.apply(this, rest);
};
"""


class MeteredServer(SiteServer):
    """One line of limited speed, shared by all downloads."""

    CHUNK = 16_384

    def __init__(self, folder: Path, bytes_per_second: float | None = None) -> None:
        super().__init__(folder)
        self.sent: list[tuple[float, str, int]] = []
        self._bytes_per_second = bytes_per_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def headers_for(self, path: str) -> dict[str, str]:
        return super().headers_for(path) | {"Cache-Control": "max-age=600"}  # As GitHub Pages.

    def transmit(self, connection: socket.socket, path: str, body: bytes) -> None:
        step = self.CHUNK if self._bytes_per_second else len(body) + 1
        for start in range(0, len(body), step):
            chunk = body[start : start + step]
            if self._bytes_per_second:
                with self._lock:
                    self._free_at = max(self._free_at, time.monotonic())
                    self._free_at += len(chunk) / self._bytes_per_second
                    due = self._free_at
                time.sleep(max(0, due - time.monotonic()))
            self.sent.append((time.time(), path, len(chunk)))
            connection.sendall(chunk)

    def bytes_until(self, moment: float) -> int:
        """The book is asked for at the very moment of being ready, and nothing waits for it."""
        return sum(size for when, path, size in self.sent if when <= moment and "book-" not in path)


class Visit(NamedTuple):
    ready_seconds: float
    ready_bytes: float
    board_seconds: float
    board_bytes: float


def visit(profile: BrowserContext, server: MeteredServer) -> Visit:
    server.sent.clear()
    page = profile.new_page()
    page.add_init_script(MARKS)
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("window.marks?.ready", polling=200, timeout=120_000)
    marks = {name: ms / 1000 for name, ms in page.evaluate("marks").items()}
    start, ready, board = marks["start"], marks["ready"], marks.get("board", marks["start"])
    result = Visit(
        ready - start, server.bytes_until(ready), board - start, server.bytes_until(board)
    )
    if (server.folder / "sw.js").exists():
        page.wait_for_function("navigator.serviceWorker.controller", polling=200, timeout=120_000)
    page.wait_for_timeout(1000)  # Lets the browser write its caches.
    page.close()
    return result


def cold_and_warm(playwright: Playwright, folder: Path, speed: float | None) -> list[Visit]:
    # A profile on disk, because a private one has no cache for compiled code.
    with (
        tempfile.TemporaryDirectory() as directory,
        MeteredServer(folder, speed) as server,
        playwright.chromium.launch_persistent_context(
            directory, executable_path=find_chromium(playwright.chromium)
        ) as profile,
    ):
        profile.pages[0].wait_for_timeout(1000)  # The browser is still starting.
        return [visit(profile, server), visit(profile, server)]


def median(visits: tuple[Visit, ...]) -> Visit:
    return Visit(*map(statistics.median, zip(*visits, strict=True)))


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py bench load", description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median is shown (default: 3)")
    parser.add_argument("--unthrottled", action="store_true", help="leave out the slow line")
    options = parser.parse_args(argv)
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    with fresh_site() as site, sync_playwright() as playwright:
        stock = shutil.copytree(PYODIDE, site.with_name("stock"))
        (stock / "index.html").write_text(STOCK_PAGE)
        compress_ahead(site)
        compress_ahead(stock)
        print(f"{'':18}{'board drawn':>20}{'playable':>20}{'stock Pyodide':>20}{'ratio':>8}")
        for line, speed in list(LINES.items())[: 1 if options.unthrottled else None]:
            runs = [
                cold_and_warm(playwright, site, speed) + cold_and_warm(playwright, stock, speed)
                for _ in range(options.runs)
            ]
            cold, warm, stock_cold, stock_warm = map(median, zip(*runs, strict=True))
            for name, ours, theirs in (("cold", cold, stock_cold), ("warm", warm, stock_warm)):
                print(
                    f"{f'{line}, {name}':18}"
                    f"{ours.board_seconds:8.2f} s{ours.board_bytes / 1e3:7.1f} KB"
                    f"{ours.ready_seconds:8.2f} s{ours.ready_bytes / 1e6:7.2f} MB"
                    f"{theirs.ready_seconds:8.2f} s{theirs.ready_bytes / 1e6:7.2f} MB"
                    f"{ours.ready_seconds / theirs.ready_seconds:8.2f}",
                    flush=True,
                )
    return 0
