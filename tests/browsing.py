"""Helpers for tests in a browser."""

from tools.environment import NODE_MODULES

AXE = NODE_MODULES / "axe-core/axe.min.js"

PATIENCE_MS = 60_000  # Generous: a busy machine must not fail a test.


def wait_until_offline_ready(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def wait_until(page, promise):
    """Playwright's wait_for_function would take the promise itself for a yes."""
    for _ in range(PATIENCE_MS // 100):
        if page.evaluate(promise):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(promise)


def on_board(page, expression):
    """Evaluate JavaScript in which `board` is the first <connect-four> of a page or frame."""
    board = page.locator("connect-four").first
    return board.evaluate(f"""async (board) => {{
      await customElements.whenDefined("connect-four");
      let timer;
      const tooLong = new Promise((_, reject) => {{
        timer = setTimeout(() => reject(new Error(board.shadowRoot.textContent)), {PATIENCE_MS});
      }});
      return Promise.race([{expression}, tooLong]).finally(() => clearTimeout(timer));
    }}""")


def open_game(page, url):
    page.goto(url)
    return on_board(page, "board.ready")
