"""Helpers for tests in a browser."""

from tools.environment import NODE_MODULES

AXE = NODE_MODULES / "axe-core/axe.min.js"


def wait_until_offline_ready(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
