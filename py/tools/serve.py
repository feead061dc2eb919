"""Serves a folder as GitHub Pages does: under a sub-path, gzipped, open to other origins."""

import argparse
import contextlib
import functools
import gzip
import mimetypes
import socket
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from .environment import ToolError
from .relay import LoopbackRelay
from .site.build import add_folder_option, build_site

DEFAULT_PORT = 8000

# A machine's own table may lack these, or have them wrong.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".ts": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = {".bin", ".png", ".xz", ".zip"}


@functools.lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class SiteServer(ThreadingHTTPServer):
    """Listens on this machine only. As a context manager, it serves from a thread."""

    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/connect4/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder.resolve()
        self.prefix = prefix
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def headers_for(self, path: str) -> dict[str, str]:
        """Only assets may be cached, so that a new build shows at once."""
        cache = "max-age=600" if path.startswith("assets/") else "no-cache"
        return {"Access-Control-Allow-Origin": "*", "Cache-Control": cache}

    def transmit(self, connection: socket.socket, path: str, body: bytes) -> None:
        """Benchmarks and tests override this, to count, slow down or cut off."""
        connection.sendall(body)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        prefix, folder = self.server.prefix, self.server.folder
        if url.path != prefix and url.path in ("/", prefix.rstrip("/")):
            location = f"{prefix}?{url.query}" if url.query else prefix
            self._send_head(HTTPStatus.FOUND, {"Location": location})
            return
        path = unquote(url.path).removeprefix(prefix) or "index.html"
        file = folder / path
        if not (file.is_file() and file.resolve().is_relative_to(folder)):
            self._send_head(HTTPStatus.NOT_FOUND, {"Access-Control-Allow-Origin": "*"})
            return

        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        kind = kind or "application/octet-stream"
        headers = self.server.headers_for(path)
        headers["Content-Type"] = f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        body = file.read_bytes()
        if accepts_gzip and file.suffix not in _ALREADY_COMPRESSED:
            body = _gzipped(body)
            headers["Content-Encoding"] = "gzip"
        self._send_head(HTTPStatus.OK, headers, len(body))
        if self.command == "GET":
            self.server.transmit(self.connection, path, body)

    do_HEAD = do_GET  # noqa: N815 - the name that http.server looks for

    def _send_head(self, status: HTTPStatus, headers: dict[str, str], length: int = 0) -> None:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(length)}).items():
            self.send_header(name, value)
        self.end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # The browser has left.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def compress_ahead(folder: Path) -> None:
    """Gzipping Pyodide takes a moment, which the first visitor should not wait for."""
    for file in folder.rglob("*"):
        if file.is_file() and file.suffix not in _ALREADY_COMPRESSED:
            _gzipped(file.read_bytes())


def _listen(folder: Path, port: int | None) -> SiteServer:
    try:
        return SiteServer(folder, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise ToolError(f"cannot listen on port {port}: {error}") from error
        return SiteServer(folder)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py serve", description="Build the site and serve it.")
    parser.add_argument("--port", type=int, help=f"default: {DEFAULT_PORT}, or any that is free")
    add_folder_option(parser)
    options = parser.parse_args(argv)
    with LoopbackRelay() as relay:
        build_site(options.out, [relay.url])
        compress_ahead(options.out)
        server = _listen(options.out, options.port)
        print(f"Serving {server.url}, with a relay at {relay.url} (Ctrl-C stops)", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
