"""Builds of the site from other sources than this checkout's, made with its tools."""

import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tools.environment import CACHE, ROOT

LAST_RELEASE = "5e46c53"

BUILD = """
import pathlib, sys
from tools import environment
root, site = map(pathlib.Path, sys.argv[1:])
environment._VENV, environment.NODE_MODULES = root / ".venv", root / "node_modules"
environment.CACHE = root / ".cache"
environment.install_node_packages = lambda: None
from tools.site.build import build_site
build_site(site)
"""


def _build(write_sources, site):
    CACHE.mkdir(exist_ok=True)
    # Inside the checkout, where Node.js finds its packages.
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        write_sources(Path(scratch))
        subprocess.run(
            [sys.executable, "-c", BUILD, ROOT, site], cwd=Path(scratch, "py"), check=True
        )
    return site


def build_changed_copy(site):
    """A version whose page, scripts and Python all differ."""

    def write_sources(copy):
        for name in ("js", "py", "locales"):
            shutil.copytree(ROOT / name, copy / name)
        for name in ("index.html", "LICENSE", "package.json", "package-lock.json"):
            shutil.copy(ROOT / name, copy)
        for name, addition in {
            "index.html": '<meta name="second">',
            "js/dom.js": "Object.assign(window, { second: true });",
            "py/connect4/tasks.py": "SECOND = True",
        }.items():
            with (copy / name).open("a") as file:
                file.write(addition)

    return _build(write_sources, site)


def build_last_release(site):
    command = ["git", "archive", "--format=zip", LAST_RELEASE]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history does not reach {LAST_RELEASE}")
    return _build(zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall, site)
