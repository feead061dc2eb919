"""Writes the static site.

index.html, embedding.html, ...   pages and icons, under names that stay
connect-four.js                   the element, for other sites
sw.js                             the service worker, which lists every other file
assets/                           scripts, Python and the book, named by content
"""

import argparse
import base64
import gzip
import hashlib
import json
import shutil
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from babel import Locale

from ..environment import NODE_MODULES, ROOT, ToolError, install_node_packages
from ..translations import languages, packed, translated
from .bundle import bundle_service_worker, bundle_worker
from .icons import write_icons
from .lab import write_lab
from .library import BOOK, PYODIDE, packed_library
from .notices import notices_of
from .packing import xz
from .pages import write_pages
from .publishing import SOURCE_ARCHIVE, publish_source, published_relays, site_url
from .runtime import trimmed_runtime
from .words import diagram_words

DIST = ROOT / "dist"
STATIC = ROOT / "js/static"
LAB_FILES = ("lab.html", "lab-*")
NOT_FOR_OFFLINE = ("sw.js", "preview.png", SOURCE_ARCHIVE, "live-*.js", *LAB_FILES)


def build_site(folder: Path, relays: Sequence[str] = ()) -> None:
    """Build beside `folder`, then swap: a build that fails leaves the last one standing."""
    folder = folder.resolve()
    if folder.exists() and not _is_replaceable(folder):
        raise ToolError(f"{folder} holds something other than this site: choose another --out")
    install_node_packages()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".site-", dir=folder.parent) as scratch:
        site = Path(scratch, "new")
        _write_site(site, relays)
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        site.rename(folder)


def _is_replaceable(folder: Path) -> bool:
    if not folder.is_dir():
        return False
    names = {path.name for path in folder.iterdir()}
    return folder == DIST or not names or names >= {"sw.js", "connect-four.js", "assets"}


def _write_site(site: Path, relays: Sequence[str]) -> None:
    shutil.copytree(STATIC, site)
    (site / "assets").mkdir()
    shutil.copy(ROOT / "js/connect-four.d.ts", site)
    shutil.copy(ROOT / "LICENSE", site / "licences/connect4.txt")
    shutil.copy(NODE_MODULES / "nanotar/LICENSE", site / "licences/nanotar.txt")
    (site / "licences/live.txt").write_bytes(notices_of("nostr-tools", "uqr"))
    write_icons(site)

    glue, wasm = trimmed_runtime()
    assets = {
        "glue": _add_asset(site, "pyodide.js", glue),
        "wasm": _add_asset(site, "pyodide.xz", xz(wasm)),
        "library": _add_asset(site, "library.xz", packed_library()),
        "book": _add_asset(site, "book.bin", BOOK.read_bytes()) if BOOK.exists() else None,
    }
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    worker = bundle_worker(site, {"PYTHON_ASSETS": assets, "PYODIDE_LOCK": lock})
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    facts = {"site-url": site_url(), "source-url": publish_source(site), "pyodide": pyodide}
    facts["relays"] = " ".join(relays)
    lab = write_lab(site, partial(_add_asset, site), assets, lock)
    write_pages(site, {"LAB": lab, "WORKER_PATH": worker, "LANGUAGES": _add_languages(site)}, facts)
    write_service_worker(site)


def is_for_offline(file: Path) -> bool:
    return not any(map(file.match, NOT_FOR_OFFLINE))


def write_service_worker(site: Path) -> None:
    """List the files of a finished site. Any change in them makes a new version."""
    files = {
        file.relative_to(site).as_posix(): _integrity(file.read_bytes())
        for file in sorted(site.rglob("*"))
        if file.is_file() and is_for_offline(file)
    }
    lab = {
        file.relative_to(site).as_posix(): _integrity(file.read_bytes())
        for pattern in LAB_FILES
        for file in sorted(site.rglob(pattern))
    }
    version = _short_hash(json.dumps([files, lab]).encode())
    bundle_service_worker(site, {"SITE": {"version": version, "files": files, "lab": lab}})


def _add_languages(site: Path) -> dict[str, dict[str, object]]:
    """Each one's file, its name in itself, and its words for a diagram."""
    return {
        code: {
            "path": f"assets/{_add_asset(site, f'words-{code}.json', packed(language))['name']}",
            "name": str(Locale.parse(code).display_name).capitalize(),
            "diagram": diagram_words(translated(language)),
        }
        for code, language in languages().items()
    }


def _add_asset(site: Path, name: str, content: bytes) -> dict[str, object]:
    name = name.replace(".", f"-{_short_hash(content)}.")
    (site / "assets" / name).write_bytes(content)
    return {"name": name, "bytes": len(content), "gzipped": len(gzip.compress(content, 1))}


def _short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def add_folder_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=DIST, help="where to write it (default: dist)")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py", description="Write the static site.")
    add_folder_option(parser)
    folder = parser.parse_args(argv).out
    build_site(folder, published_relays())
    print(f"The site is in {folder}")
    return 0
