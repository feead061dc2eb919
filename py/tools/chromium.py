"""Starts Chromium for tests and benchmarks: the one on PATH, or else Playwright's own."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from .environment import ToolError

_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]


def find_chromium(playwright: Playwright) -> str:
    for name in _NAMES:
        if path := shutil.which(name):
            return path
    own = playwright.chromium.executable_path
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not Path(own).exists() and subprocess.call(install):
        raise ToolError("there is no Chromium on PATH, and Playwright could not install its own")
    return own


@contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(playwright)) as browser,
    ):
        yield browser
