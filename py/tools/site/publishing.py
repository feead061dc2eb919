"""Where the site, its source and its relays are. On GitHub two follow from the repository."""

import os
import re
import zipfile
from pathlib import Path

from ..environment import ROOT, ToolError

# Among the defaults of both bitchat and Primal.
PUBLIC_RELAYS = "wss://relay.damus.io,wss://nos.lol,wss://relay.primal.net,wss://offchain.pub"
SOURCE_ARCHIVE = "source.zip"
_SOURCES = [
    "*.html",
    "*.json",
    "*.md",
    "*.py",
    "*.toml",
    "LICENSE",
    "js/**/*",
    "py/**/*",
    "docs/*",
    "locales/*",
]


def site_url() -> str:
    """Ends in a slash. Link previews need the whole address; without one it is relative."""
    if url := os.environ.get("SITE_URL"):
        return url.rstrip("/") + "/"
    owner, _, name = os.environ.get("GITHUB_REPOSITORY", "").partition("/")
    if not name:
        return "./"
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def published_relays() -> list[str]:
    """Those that carry live games. An empty RELAYS names none."""
    urls = os.environ.get("RELAYS", PUBLIC_RELAYS).replace(",", " ").split()
    for url in urls:
        if not re.fullmatch(r"wss://[^/].*|ws://(localhost|127\.0\.0\.1)([:/].*)?", url):
            raise ToolError(f"RELAYS: {url!r} must start with wss://, unless it is on this machine")
    return list(dict.fromkeys(urls))


def publish_source(site: Path) -> str:
    """The address of the source. A site that has no repository to point to carries its own."""
    if url := os.environ.get("SOURCE_URL"):
        return url
    if repository := os.environ.get("GITHUB_REPOSITORY"):
        return f"https://github.com/{repository}"
    with zipfile.ZipFile(site / SOURCE_ARCHIVE, "w") as archive:
        for file in sorted(file for pattern in _SOURCES for file in ROOT.glob(pattern)):
            if file.is_file() and "__pycache__" not in file.parts:
                undated = zipfile.ZipInfo(file.relative_to(ROOT).as_posix())
                archive.writestr(undated, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return SOURCE_ARCHIVE
