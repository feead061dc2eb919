"""Loading Python, and what happens when that or the worker goes wrong."""

import contextlib
import re
import threading

import pytest
from playwright.sync_api import Error, expect
from resuming import SNAPSHOTS, wait_for_snapshot

from browsing import PATIENCE_MS, on_board, open_game
from tools.browser import ShippedPython, start_worker


def asset(server, pattern):
    (file,) = server.folder.glob(f"assets/{pattern}")
    return file


@contextlib.contextmanager
def held_back(server, name):
    """Sends half of a file, and the rest when the block ends."""
    release = threading.Event()

    def transmit(connection, path, body):
        connection.sendall(body[: len(body) // 2])
        if name in path:
            release.wait()
        connection.sendall(body[len(body) // 2 :])

    server.transmit = transmit
    try:
        yield
    finally:
        release.set()


def test_progress_follows_the_bytes_and_no_download_waits_for_another(page, own_site):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    with held_back(own_site, asset(own_site, "pyodide-*.xz").name):
        page.goto(own_site.url)
        # Everything else whole, and half of the biggest file.
        expect(page.locator("connect-four .status")).to_have_text(re.compile(r"\b[56]\d%"))
        assert not any("book-" in url for url in requested)
    assert on_board(page, "board.play(4)")["moves"] == "4"


def test_the_game_does_not_wait_for_the_book(page, own_site):
    with held_back(own_site, "book-"):
        open_game(page, f"{own_site.url}?level=1")
        on_board(page, "board.play(4)")
        assert len(on_board(page, "board.play(3)")["moves"]) == 3


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("pyodide-*.xz", lambda content: content[:-1000]),
        ("library-*.xz", lambda content: content[:5000] + bytes(100) + content[5100:]),
    ],
    ids=["short wasm", "damaged library"],
)
def test_a_failed_load_names_the_file_and_can_be_retried(page, own_site, pattern, damage):
    file = asset(own_site, pattern)
    content = file.read_bytes()
    file.write_bytes(damage(content))
    page.goto(f"{own_site.url}?moves=44&mode=two")
    expect(page.locator("connect-four .failure")).to_contain_text(
        pattern.split("-")[0], ignore_case=True
    )

    file.write_bytes(content)
    page.get_by_role("button", name="Try again").click()
    assert on_board(page, "board.play(3)")["moves"] == "443"


@pytest.mark.parametrize("problem", ["missing", "damaged"])
def test_a_bad_book_is_reported_and_the_answers_stay_right(page, own_site, problem):
    file = asset(own_site, "book-*.bin")
    content = file.read_bytes()
    file.unlink() if problem == "missing" else file.write_bytes(content[:-9])
    open_game(page, f"{own_site.url}?moves=2252576253462244111563365343671351441&mode=two")
    notice = page.get_by_text(re.compile(f"book.*{problem}"))
    expect(notice).to_be_visible()
    scores = [column["score"] for column in on_board(page, "board.analyse()")["columns"]]
    assert max(score for score in scores if score is not None) == -1

    file.write_bytes(content)
    page.get_by_role("button", name="Try again").click()
    expect(notice).to_be_hidden()
    assert on_board(page, "board.reset().then(() => board.analyse())")["best"] == [4]


WATCHDOG_MS = 5500
CRASHES = {
    "an uncaught error": ("setTimeout(() => { throw new Error('out of memory'); })", 0),
    "a silent death": ("onmessage = () => close()", WATCHDOG_MS),
    "an endless loop": ("onmessage = () => { for (;;); }", WATCHDOG_MS),
    "a fatal error in Python": (
        """pyodide.runPython(`
        import os, connect4.web.dispatch
        connect4.web.dispatch.Dispatcher.step = lambda self: os.abort()`)""",
        0,
    ),
}


def outlive_crash(page, column, crash, silent_ms):
    """Crash the worker and play. Until a new one has started, only `silent_ms` pass on the
    page's clock, which must have been installed."""
    on_board(page, "board.analyse()")  # The book's arrival would pass for a sign of life.
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + PATIENCE_MS / 1000)
    with page.expect_worker():
        page.workers[-1].evaluate(f"() => {{ {crash} }}")
        on_board(page, f"void (window.played = board.play({column}))")
        page.clock.run_for(silent_ms)
    page.clock.resume()
    return on_board(page, "played")


@pytest.mark.parametrize("crash", CRASHES)
def test_the_game_goes_on_after_the_worker_crashes(page, site, crash):
    page.clock.install()
    open_game(page, f"{site.url}?moves=44&level=2")
    assert outlive_crash(page, 3, *CRASHES[crash])["moves"] == "443"
    page.wait_for_function("document.querySelector('connect-four').moves.length == 4")


def test_the_watchdog_is_as_quick_at_the_second_crash_as_at_the_first(page, site):
    page.clock.install()
    open_game(page, f"{site.url}?mode=two")
    outlive_crash(page, 1, *CRASHES["a silent death"])
    assert outlive_crash(page, 2, *CRASHES["a silent death"])["moves"] == "12"


def test_a_request_that_kills_every_worker_is_given_up(page, site):
    page.add_init_script("""
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        const isAnalysis = message.name === "work" && message.args.includes("element.analyse");
        if (!isAnalysis) return postMessage.call(this, message);
        setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "no memory" })));
      };
    """)
    open_game(page, f"{site.url}?moves=44&mode=two")
    with pytest.raises(Error, match="keeps crashing: no memory"):
        on_board(page, "board.analyse()")
    assert on_board(page, "board.play(3)")["moves"] == "443"


def test_the_trimmed_library_can_still_report_errors(page, cold_site):
    python = start_worker(page, cold_site)
    report = python.run("""
import traceback, warnings

def endless(): endless()

reports = []
for fail in (
    endless, lambda: warnings.warnn, lambda: compile("1 +", "x", "exec"),
    lambda: "é".encode("ascii"), lambda: warnings.warn("mind"), lambda: __import__("sqlite3"),
):
    try:
        fail()
    except Exception as error:
        reports += traceback.format_exception(error)
"".join(reports)
""")
    for expected in (
        "RecursionError",
        "Did you mean: 'warn'?",
        "SyntaxError",
        "UnicodeEncodeError",
        "No module named 'sqlite3'",
    ):
        assert expected in report, report
    assert report.count("ModuleNotFoundError") == 1
    with pytest.raises(Error, match="ZeroDivisionError: division by zero"):
        python.run("1 / 0")


# Random at every fresh start, and so the same only if Python has resumed.
FINGERPRINT = "import random; hash(random.getstate()[1])"


def first_visit(page, site):
    open_game(page, site.url)
    wait_for_snapshot(page)
    return ShippedPython(page).run(FINGERPRINT)


def test_a_later_visit_resumes_python_with_the_search_compiled(page, cold_site):
    fingerprint, requested = first_visit(page, cold_site), []
    page.context.on("request", lambda request: requested.append(request.url))
    open_game(page, f"{cold_site.url}?moves=112233&mode=two")
    assert [url for url in requested if "pyodide-" in url and url.endswith(".js")]
    assert not [url for url in requested if url.endswith(".xz")]
    python = ShippedPython(page)
    assert python.run(FINGERPRINT) == fingerprint
    assert python.run("import gc; gc.isenabled()")
    assert python.run("from connect4.solver import solver_for; solver_for().compiled")
    assert python.run("from connect4.engine import *; compiled_search.cache_info().misses") == 0
    assert on_board(page, "board.analyse()")["best"] == [4]  # The coach is imported only now.


def test_a_damaged_snapshot_only_costs_time(whole_browser, new_context, cold_site):
    page = new_context(browser=whole_browser).new_page()
    fingerprint = first_visit(page, cold_site)
    page.evaluate(f"""{SNAPSHOTS}.then(async (cache) => {{
      const key = (await cache.keys()).at(-1);
      const memory = await (await cache.match(key)).arrayBuffer();
      await cache.put(key, new Response(memory.slice(0, 100_000)));
    }})""")
    assert open_game(page, f"{cold_site.url}?moves=44&mode=two")["moves"] == "44"
    assert ShippedPython(page).run(FINGERPRINT) != fingerprint


def test_an_embedded_frame_stores_no_snapshot(page, cold_site):
    open_game(page, f"{cold_site.url}?embed&mode=two")
    on_board(page, "board.analyse()")
    assert page.evaluate("caches.keys()") == []


def test_the_copy_that_other_tests_use_does_resume(new_context, site):
    fingerprints = set()
    for page in (new_context().new_page(), new_context().new_page()):
        open_game(page, site.url)
        fingerprints.add(ShippedPython(page).run(FINGERPRINT))
    assert len(fingerprints) == 1
