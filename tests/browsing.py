"""Helpers for tests in a browser."""

from tools.environment import NODE_MODULES

AXE = NODE_MODULES / "axe-core/axe.min.js"


def wait_until_offline_ready(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def on_board(page, expression):
    """Evaluate JavaScript in which `board` is the first <connect-four> of a page or frame."""
    board = page.locator("connect-four").first
    return board.evaluate(f"""async (board) => {{
      await customElements.whenDefined("connect-four");
      return {expression};
    }}""")


def open_game(page, url):
    page.goto(url)
    return on_board(page, "board.ready")
