"""Starts Chromium for tests and benchmarks: the one on PATH, or else Playwright's own."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, sync_playwright

from .environment import ToolError

_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]

_UNWANTED_FEATURES = [
    # Every new profile would start a spare process, and pages for an address bar that nobody sees.
    *("SpareRendererForSitePerProcess", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # This list replaces Playwright's. These of its own disturb a script, or go online.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "PreconnectToSearch"),
    *("AvoidCorsURLLoaderRestartOnRedirect", "TcpPortRandomizationWin"),
]


def find_chromium(kind: BrowserType) -> str:
    for name in _NAMES:
        if path := shutil.which(name):
            return path
    own = kind.executable_path
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not Path(own).exists() and subprocess.call(install):
        raise ToolError("there is no Chromium on PATH, and Playwright could not install its own")
    return own


def launch(kind: BrowserType, *flags: str, program: str | None = None) -> Browser:
    unwanted = f"--disable-features={','.join(_UNWANTED_FEATURES)}"
    return kind.launch(executable_path=program or find_chromium(kind), args=[unwanted, *flags])


@contextmanager
def chromium(*flags: str, program: str | None = None) -> Iterator[Browser]:
    with sync_playwright() as tools, launch(tools.chromium, *flags, program=program) as browser:
        yield browser
