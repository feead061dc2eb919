"""The lab, as a student uses it. Python takes seconds to start, so most tests do several things."""

import base64
import re
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import AXE
from command_line import run
from tools.serve import SiteServer

LEFTMOST = "def bot(position):\n    return position.legal_moves()[0]\n"


class Lab:
    def __init__(self, page, site):
        page.goto(f"{site.url}lab.html")
        self.page, self.editor = page, page.get_by_role("textbox", name="Python code")
        self.status, self.output = page.locator("#status"), page.locator("#output")

    def write(self, code):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def attempt(self, code, button, outcome):
        self.write(code)
        self.press(button)
        expect(self.status).to_contain_text(outcome)

    def check_accessibility(self):
        self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate("axe.run({ iframes: false })")["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in violations] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def keep_python_away(context):
    context.route("**/lab-stdlib-*", lambda route: None)


def test_a_bot_is_played_raced_and_debugged(page, site):
    lab = Lab(page, site)
    source = (
        "import dataclasses, heapq, inspect, statistics, connect4.book\n"
        "@dataclasses.dataclass\nclass Note:\n    text: 'str'\n"
        "print(Note('<b>é</b>'), [connect4.book.lookup(connect4.Position())])\n"
    )
    lab.attempt(source + LEFTMOST, "Play against it", "Your move")
    expect(lab.output).to_have_text("Note(text='<b>é</b>') [1]")
    for discs in range(1, 5):
        expect(lab.status).to_contain_text("Your move")
        lab.press("Column 4")
        expect(page.locator("#board td", has_text="Red")).to_have_count(discs)
    expect(lab.status).to_have_text("You win!")

    lab.attempt("def bot(position):\n    x = 0\n    return 1 / x\n", "Grade it", "ZeroDivision")
    expect(lab.output).to_contain_text('File "random_bot.py", line 3, in bot\n    return 1 / x')
    expect(page.locator(".blamed")).to_have_text("return 1 / x")
    lab.attempt("x = 1\nif x\n", "Race it", "could not be loaded")
    expect(page.locator(".blamed")).to_have_text("if x")

    lab.attempt(LEFTMOST, "Race it", "Racing against level 3")
    expect(page.locator("#detail")).to_contain_text("Game 2 of 20, as Yellow")
    lab.press("Stop")
    expect(lab.status).to_have_text("Stopped.")


def test_an_endless_loop_ends_by_the_limit_or_by_the_button(page, site):
    lab = Lab(page, site)
    lab.attempt("def bot(position):\n    while True: print('again')\n", "Race it", "more than 5 s")
    expect(lab.output).to_contain_text("left out")
    expect(page.locator(".blamed")).to_contain_text("while True")

    lab.write("import itertools\nprint('busy')\nsum(itertools.repeat(0))")  # Deaf to signals.
    lab.press("Grade it")
    expect(lab.output).to_have_text("busy")
    lab.press("Stop")
    expect(lab.status).to_have_text("Stopped.")
    lab.attempt(LEFTMOST, "Play against it", "Your move")
    expect(page.locator("iframe")).to_have_count(1)


class Recorder(SiteServer):
    def __init__(self, folder):
        super().__init__(folder)
        self.connections = 0

    def verify_request(self, request, address):
        self.connections += 1
        return True


PROBE = """
import js
from pyodide.ffi import JsException

def attempt(name, action):
    try:
        action()
        print(name, "allowed")
    except (JsException, AttributeError):
        print(name, "refused")

def request(url):
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", url, False)
    xhr.send()

def attempt_later(name, function):
    # By way of `map`, the promise stays in JavaScript. An empty list of caches is no way in.
    def report(results):
        found = results[0].status == "fulfilled" and js.JSON.stringify(results[0].value) != "[]"
        print(name, "allowed" if found else "refused")
    js.Promise.allSettled(js.Array.of(0).map(function)).then(report)

print("origin", js.origin)
attempt("localStorage", lambda: js.localStorage.length)
attempt("indexedDB", lambda: js.indexedDB.open("x"))
try:
    attempt_later("caches", js.caches.keys.bind(js.caches))
except (JsException, AttributeError):
    print("caches refused")
for url in URLS:
    attempt("request", lambda: request(url))
    attempt("script", lambda: js.importScripts(url))
    attempt_later("fetch", js.fetch.bind(None, url, js.JSON.parse('{"mode": "no-cors"}')))
"""


def test_the_code_reaches_neither_the_sites_storage_nor_any_origin(page, site, tmp_path):
    (tmp_path / "script.js").write_text("")
    with Recorder(tmp_path) as other:
        lab = Lab(page, site)
        page.evaluate("caches.open('private').then(() => {})")
        urls = [f"{other.url}script.js", f"{site.url}sw.js"]
        lab.attempt(f"URLS = {urls}{PROBE}{LEFTMOST}", "Play against it", "Your move")
        expect(lab.output).to_have_text(re.compile(r"(fetch refused\s*){2}$"))
        printed = lab.output.inner_text()
        assert "origin null" in printed
        assert (printed.count("refused"), printed.count("allowed")) == (9, 0)
        assert other.connections == 0
        page.evaluate("(url) => fetch(url)", urls[0])  # The page itself can, and is seen to.
        assert other.connections > 0


def test_code_is_kept_for_each_example_and_runs_on_the_command_line(page, site):
    keep_python_away(page.context)
    lab, second = Lab(page, site), Lab(page.context.new_page(), site)
    lab.write(f"# é\n{LEFTMOST}")
    expect(second.editor).to_contain_text("# é")
    second.page.close()
    page.get_by_label("Example or bot").select_option("Minimax")
    page.reload()
    expect(lab.editor).to_contain_text("negamax")
    page.get_by_label("Example or bot").select_option("Random")
    with page.expect_download() as download:
        lab.press("Download")
    assert Path(download.value.path()).read_text("utf-8") == f"# é\n{LEFTMOST}"
    assert run("match", download.value.path(), "--games", 2)[0] == 0

    page.once("dialog", lambda question: question.accept())
    lab.press("Start again")
    expect(lab.editor).to_contain_text("random.choice")


def test_each_press_is_afresh_and_a_fault_is_shown_where_it_belongs(new_context, site):
    page = new_context(viewport={"width": 360, "height": 640}).new_page()
    lab = Lab(page, site)
    spoil = "import random\nprint(random.choice('a'))\nrandom.choice = len\ndef bot(p): 1 / 0"
    lab.attempt(spoil, "Race it", "ZeroDivision")
    expect(lab.output).to_contain_text("Traceback")
    expect(lab.output).to_be_in_viewport(ratio=0.9)
    expect(lab.status).to_be_in_viewport()
    lab.attempt(spoil.replace("1 / 0", "[][0]"), "Race it", "IndexError")
    expect(lab.output).to_have_text(re.compile(r"^a\s"))

    runaway = "import functools\n@functools.lru_cache\ndef f(n): return f(n + 1)\nf(0)"
    lab.attempt(runaway, "Race it", re.compile("recursion went too deep|RecursionError"))

    lab.attempt("def bot(position): 1 / 0", "Play against it", "Your move")
    page.get_by_label("Example or bot").select_option("Minimax")
    lab.press("Column 4")
    expect(lab.status).to_contain_text("ZeroDivision")
    expect(page.locator("#detail")).to_contain_text("line 1 of random_bot.py")
    expect(page.locator(".blamed")).to_have_count(0)


def test_bots_are_named_opened_shared_and_raced(page, site):
    lab, name = Lab(page, site), page.get_by_label("Name")
    lab.write(f"print('ran é')\n{LEFTMOST}")
    for typed, shown in (("Zoë/left", "Zoë_left.py"), ("minimax", "Zoë_left.py")):
        name.fill(typed)
        name.press("Enter")
        expect(name).to_have_value(shown)
    expect(page.locator("#notice")).to_contain_text("already a bot called minimax.py")
    with page.expect_download() as download:
        lab.press("Download")
    assert download.value.suggested_filename == "Zoë_left.py"
    lab.press("Share")
    link = page.get_by_label("Link").input_value()
    packed = base64.urlsafe_b64decode(link.partition("code=")[2] + "==")
    assert zlib.decompress(packed).decode() == f"print('ran é')\n{LEFTMOST}"

    page.get_by_label("Example or bot").select_option("Random")
    expect(lab.editor).to_contain_text("random.choice")
    page.once("dialog", lambda question: question.accept())
    page.get_by_label("Example or bot").select_option("Zoë_left.py")
    lab.press("Delete")
    own = {"name": "Zoë_left.py", "mimeType": "text/plain", "buffer": b"def bot(p):\r\n    1 / 0"}
    page.locator("#upload").set_input_files(own)
    expect(name).to_have_value("Zoë_left.py")
    page.goto(link[:-5])
    expect(page.locator("#notice")).to_contain_text("cut short")
    page.goto("about:blank")
    page.goto(link)
    expect(name).to_have_value("Zoë_left_2.py")
    expect(lab.editor).to_contain_text("ran é")
    expect(page.locator("iframe")).to_have_count(1)
    expect(page.locator("#loading")).to_be_empty()
    expect(lab.output).to_be_empty()
    page.get_by_label("Level or bot to race").select_option("Zoë_left.py")
    lab.press("Race it")
    expect(lab.status).to_contain_text("Its opponent, Zoë_left.py, raised ZeroDivision")


def test_a_failed_download_is_named_and_tried_again(page, site):
    page.route("**/lab-stdlib-*", lambda route: route.fulfill(status=503))
    lab = Lab(page, site)
    expect(lab.status).to_contain_text("lab-stdlib-")
    page.unroute("**/lab-stdlib-*")
    lab.press("Play against it")
    expect(lab.status).to_contain_text("Your move")


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_the_page_is_accessible(new_context, site, width, scheme):
    context = new_context(viewport={"width": width, "height": 700}, color_scheme=scheme)
    keep_python_away(context)
    lab = Lab(context.new_page(), site)
    lab.check_accessibility()
    lab.editor.press("Escape")
    lab.page.keyboard.press("Tab")
    expect(lab.page.locator("summary")).to_be_focused()
