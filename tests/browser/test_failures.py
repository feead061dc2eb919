"""Each file of the site is refused, cut, spoiled and stalled in turn. Then a retry must work."""

import re
import shutil
import threading
from itertools import product

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, open_board, press
from browsing import on_board
from tools.serve import SiteServer

FAULTS = ["missing", "cut", "spoiled", "stalled"]
PYTHON = ["worker-*.js", "pyodide-*.js", "pyodide-*.xz", "library-*.xz"]
PANELS = {
    "coach": (["Coach"], "Best line"),
    "editor": (["Set up"], "Use this position"),
    "history": (["Close", "History"], "Export"),
    "menu": (["Close", "Menu"], "Save picture"),
    "paste": (["Paste a game"], "Open"),
    "puzzles": (["Close", "Puzzles"], "Solution"),
    "opponents": (["Puzzles", "Coach", "Opponent: Easy"], "Go second"),
    "names": (["Two players", "Red"], "Save"),
}


class Line:
    """Breaks one file of a site at a time."""

    def __init__(self, page, server, fault):
        self.page, self.server, self.fault = page, server, fault
        self.file, self.content = None, b""
        self.asked, self.released = threading.Event(), threading.Event()
        server.transmit = self.transmit
        page.clock.install()

    def break_only(self, pattern):
        if self.file:
            self.file.write_bytes(self.content)
        self.released.set()
        self.asked, self.released = threading.Event(), threading.Event()
        self.file = pattern and next(self.server.folder.glob(f"assets/{pattern}"))
        if self.file:
            self.content = self.file.read_bytes()
        if self.file and self.fault == "missing":
            self.file.unlink()
        elif self.file and self.fault == "spoiled":
            self.file.write_text("<h1>Sign in to this network</h1>")  # And the browser caches it.

    def transmit(self, connection, path, body):
        if self.file and path.endswith(self.file.name) and self.fault in ("cut", "stalled"):
            released = self.released
            connection.sendall(body[: len(body) // 2])
            self.asked.set()
            if self.fault == "stalled":
                released.wait()
        else:
            connection.sendall(body)

    def expect(self, message):
        while self.fault == "stalled" and not message.is_visible():
            if self.asked.is_set():
                self.page.clock.fast_forward("01:00")
            self.page.wait_for_timeout(50)  # Lets Playwright's events in.
        expect(message).to_be_visible()


@pytest.fixture
def own_site(site, tmp_path):
    """With the quicker start, which a retry of Python does not take."""
    with SiteServer(shutil.copytree(site.folder, tmp_path / "own-site")) as server:
        yield server


@pytest.fixture
def line(request, page, own_site):
    line = Line(page, own_site, request.param)
    yield line
    line.released.set()


# All three hosts load Python alike. They differ in their caches, which a retry must get past.
@pytest.mark.parametrize(
    ("line", "host"),
    [
        *(("missing", "element"), ("cut", "page"), ("stalled", "element")),
        *product(["spoiled"], ["page", "element", "iframe"]),
    ],
    indirect=["line"],
)
def test_a_puzzle_still_comes_after_each_of_pythons_files_has_failed(
    page, own_site, visit_host, line, host
):
    line.break_only(PYTHON[0])
    frame = page
    if host == "page":
        page.goto(f"{own_site.url}?puzzle=1-4455", wait_until="commit")
    elif host == "iframe":
        visit_host(f'<iframe src="{own_site.url}?embed&puzzle=1-4455" width=400 height=500>')
        frame = page.frame_locator("iframe")
    else:
        visit_host(f"""<script type="module" src="{own_site.url}connect-four.js"></script>
          <connect-four puzzle analysis moves="4455">""")
    for pattern, following in zip(PYTHON, [*PYTHON[1:], None], strict=True):
        cause = "stalled" if line.fault == "stalled" else pattern.split("-")[0]
        failure = frame.locator(".failure").filter(has_text=cause)
        line.expect(failure)
        line.break_only(following)
        failure.get_by_role("button", name="Try again").click()
    expect(frame.locator(".status")).to_have_text("Red to win in 2")


@pytest.mark.parametrize(
    ("line", "address"),
    [*product(FAULTS, [""]), ("cut", "?embed"), ("spoiled", "embedding.html")],
    indirect=["line"],
)
def test_a_page_whose_own_script_fails_says_so(page, own_site, line, address, uncaught_errors):
    line.break_only("embedding-*.js" if ".html" in address else "main-*.js")
    page.goto(own_site.url + address, wait_until="commit")
    line.expect(page.get_by_text("script did not arrive"))
    expect(page.get_by_role("button")).to_have_text(["Try again"])
    uncaught_errors.clear()  # The browser's own complaint about a spoiled script.

    line.break_only(None)
    with page.expect_navigation():
        press(page, "Try again")
    assert on_board(page, "board.play(3)")["moves"].endswith("3")
    expect(page.locator("#fault")).to_be_hidden()


def test_a_slow_panel_says_that_it_is_loading_for_just_as_long_as_it_is(page, site):
    held = []
    page.route("**/menu-*.js", lambda route: held.append(route))
    page.clock.install()
    open_board(page, site.url)
    press(page, "Menu")
    expect(page.locator("#toast")).to_have_text("Loading…")
    page.clock.fast_forward("00:08")
    assert page.locator("#toast").text_content() == "Loading…"
    held[0].continue_()
    expect(page.get_by_role("button", name="Save picture")).to_be_visible()
    assert page.locator("#toast").text_content() == ""


@pytest.mark.parametrize("line", FAULTS, indirect=True)
def test_each_panel_opens_at_a_retry(page, own_site, line):
    assert {
        file.name.split("-")[0] for file in own_site.folder.glob("assets/*.js")
    } >= PANELS.keys()
    open_board(page, own_site.url)
    for name, (buttons, content) in PANELS.items():
        line.break_only(f"{name}-*.js")
        for button in buttons:
            press(page, button)
        line.expect(page.get_by_role("alert").filter(has_text=f"{name}-"))
        line.break_only(None)
        press(page, "Try again")
        expect(page.get_by_role("button", name=content, exact=True)).to_be_visible()


def test_a_stalled_book_is_given_up_on(page, own_site):
    (worker,) = own_site.folder.glob("assets/worker-*.js")
    script, minutes = re.subn(r"=6e4\b", "=1e3", worker.read_text("utf-8"))
    assert minutes == 1
    worker.write_text(script, "utf-8")
    line = Line(page, own_site, "stalled")
    line.break_only("book-*")
    open_board(page, own_site.url)
    expect(page.get_by_text("book is missing")).to_be_visible()
    line.break_only(None)


def test_a_worker_that_dies_before_it_is_ready_is_noticed(page, own_site):
    (worker,) = own_site.folder.glob("assets/worker-*.js")
    content = worker.read_bytes()
    worker.write_text('postMessage({ type: "status", changes: { progress: 1 } }); close()')
    page.clock.install()
    page.goto(own_site.url)
    expect(page.locator(".status")).to_have_text("Starting…")
    page.clock.fast_forward("01:00")
    expect(page.locator(".failure")).to_contain_text("did not start")
    worker.write_bytes(content)
    press(page, "Try again")
    assert on_board(page, "board.play(3)")["moves"] == "3"


def test_a_browser_that_is_too_old_is_told_so(page, site, visit_host, script):
    page.add_init_script("delete Document.prototype.adoptedStyleSheets")
    page.goto(site.url)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_role("button")).to_have_count(0)

    visit_host(f"""
      <script>onmessage = ({{ data }}) => (document.title = data.detail.message)</script>
      {script}<connect-four></connect-four><iframe src="{site.url}?embed"></iframe>""")
    expect(page.locator("connect-four")).to_contain_text("too old")
    expect(page).to_have_title(re.compile("too old"))


def test_after_a_deployment_a_reader_is_told_to_reload(page, own_site, visit_host, second_build):
    own_site.headers_for = lambda path: {
        "Access-Control-Allow-Origin": "*",
        "Cache-Control": "max-age=600",
    }
    tab = page.context.new_page()
    open_board(tab, f"{own_site.url}?mode=two").play("44")
    visit_host(f"""<script type="module" src="{own_site.url}connect-four.js"></script>
      <div style="height: 3000px"></div><connect-four annotated moves="4455">""")
    own_site.folder = second_build.resolve()

    page.locator("connect-four").scroll_into_view_if_needed()
    press(tab, "Menu")
    for each, status in ((page, "The start of the game"), (tab, "Red to move")):
        expect(each.get_by_text("has been updated")).to_be_visible()
        with each.expect_navigation():
            press(each, "Reload for the new version")
        each.locator("connect-four").scroll_into_view_if_needed()
        expect(BoardDriver(each).status).to_have_text(status)
    assert BoardDriver(tab).moves == "44"
