"""The board on other people's pages: another origin, with no special headers."""

import re

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver
from browsing import AXE, on_board
from tools.environment import ROOT

# Collects what an iframe posts, and asks it things.
MESSENGER = """<script>
const heard = [];
addEventListener("message", ({ data }) => heard.push(data));
const ask = (method, args) => new Promise((resolve) => {
  const id = Math.random();
  addEventListener("message", ({ data }) => data.id === id && resolve(data));
  frames[0].postMessage({ connectFour: 1, id, method, args }, "*");
});
</script>"""


@pytest.fixture
def site(cold_site):
    """A guest never has a snapshot."""
    return cold_site


def test_one_line_gives_a_game_and_leaves_the_host_alone(page, visit_host, script):
    visit_host("<input autofocus><p>Text</p>")
    untouched = """async () => ({
      globals: Object.getOwnPropertyNames(window).sort(),
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      focus: document.activeElement.localName,
      scroll: scrollY,
      stored: [localStorage.length, sessionStorage.length, document.cookie, await caches.keys(),
        await indexedDB.databases(), await navigator.serviceWorker.getRegistrations()],
    })"""
    page.locator("input").focus()
    before = page.evaluate(untouched)

    visit_host(f'<input autofocus><p>Text</p>{script}<connect-four level="3" moves="44">')
    page.locator("input").focus()
    assert on_board(page, "board.ready")["moves"] == "44"
    page.keyboard.type("123")
    assert on_board(page, "board.play(4)")["moves"] == "444"
    page.wait_for_function("document.querySelector('connect-four').moves.length == 4")
    assert page.evaluate(untouched) == before
    expect(page.locator("input")).to_have_value("123")


def test_ten_boards_share_one_python_that_loads_when_one_is_seen(page, visit_host, script):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    boards = '<connect-four mode="two" style="width: 240px"></connect-four>' * 10
    visit_host(f'{script}<div style="height: 5000px"></div>{boards}')
    expect(page.locator("canvas")).to_have_count(10)
    page.wait_for_load_state("networkidle")
    assert not any("worker" in url or "pyodide" in url for url in requested)

    page.locator("connect-four").last.scroll_into_view_if_needed()
    page.locator("connect-four").last.evaluate("(board) => board.ready")
    played = page.locator("connect-four").evaluate_all(
        "(boards) => Promise.all(boards.map((board, index) => board.play(1 + (index % 7))))"
    )
    assert "".join(state["moves"] for state in played) == "1234567123"
    assert len(page.workers) == 1
    assert sum(url.endswith(".xz") for url in requested) == 2


def test_one_boards_thinking_does_not_hold_up_another(page, visit_host, script):
    visit_host(f"""{script}
      <connect-four mode="two" size="9x6"></connect-four>
      <connect-four mode="two"></connect-four>""")
    on_board(page, "board.ready")
    order = page.evaluate("""async () => {
      const [thinking, playing] = document.querySelectorAll("connect-four");
      await playing.reset();
      const slow = thinking.analyse().then(() => "analysis");
      await thinking.reset();  // Which comes after the analysis has been asked for.
      return Promise.race([slow, playing.play(4).then(() => "move")]);
    }""")
    assert order == "move"


def test_a_removed_board_is_freed_and_one_put_back_plays_on(page, visit_host, script):
    visit_host(f'{script}<connect-four mode="two" moves="44"></connect-four>')
    on_board(page, "board.ready")
    page.evaluate("""async () => {
      window.removed = [];
      for (let count = 0; count < 10; count++) {
        const board = document.body.appendChild(document.createElement("connect-four"));
        await board.play(4);
        board.remove();
        removed.push(new WeakRef(board));
      }
    }""")
    alive = "removed.filter((board) => board.deref()).length"
    for _ in range(50):
        page.request_gc()
        if page.evaluate(alive) == 0:
            break
        page.wait_for_timeout(200)
    assert page.evaluate(alive) == 0

    on_board(page, "(board.remove(), document.body.append(board))")
    BoardDriver(page).click(3)
    page.wait_for_function("document.querySelector('connect-four').moves == '443'")


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_an_iframe_is_played_by_clicks_and_by_messages(page, visit_host, site, sandbox):
    frame = f'<iframe {sandbox} src="{site.url}?embed&mode=two&moves=1212" width=400 height=500>'
    visit_host(MESSENGER + frame)
    page.wait_for_function("heard.some(({ event }) => event == 'ready')")
    BoardDriver(page.frames[1]).click(1)
    page.wait_for_function("heard.at(-1).detail?.moves == '12121'")

    assert page.evaluate("ask('play', [7])")["result"]["moves"] == "121217"
    assert page.evaluate("ask('undo')")["result"]["moves"] == "12121"
    assert "column" in page.evaluate("ask('play', [9])")["error"]
    assert "no method" in page.evaluate("ask('remove')")["error"]
    assert "list" in page.evaluate("ask('play', 4)")["error"]
    assert page.evaluate("ask('moves')")["result"] == "12121"

    page.evaluate("ask('reset', ['121212'])")
    assert page.evaluate("ask('play', [1])")["result"]["winner"] == 1
    events = page.evaluate("heard.flatMap(({ event }) => event ?? [])")
    assert events == ["ready", "move", "move", "move", "gameover"]


def test_the_element_works_inside_a_sandboxed_frame(page, visit_host, script):
    inner = f'{script}<connect-four level="3" moves="44"></connect-four>'
    visit_host(f"<iframe sandbox='allow-scripts' srcdoc='{inner}' width=400 height=500></iframe>")
    assert on_board(page.frames[1], "board.play(4)")["moves"] == "444"
    page.frames[1].wait_for_function("document.querySelector('connect-four').moves.length == 4")


def documented_policy(origin):
    manual = (ROOT / "docs/embedding.md").read_text("utf-8")
    policy = re.search(r"```\n(script-src.*?)\n```", manual, re.DOTALL)[1]
    return policy.replace("https://example.github.io", origin)


def test_the_documented_policy_is_enough(page, visit_host, site, script):
    policy = "default-src 'none'; " + documented_policy(site.origin).replace("\n", " ")
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    visit_host(
        f'{script}<connect-four mode="two" analysis threats></connect-four>'
        f'<iframe src="{site.url}?embed&moves=44&mode=two"></iframe>',
        {"Content-Security-Policy": policy},
    )
    assert on_board(page, "board.analyse()")["best"] == [4]
    assert on_board(page.frames[1], "board.play(4)")["moves"] == "444"
    assert "interpreted" not in on_board(page, "board.shadowRoot.textContent")
    assert [text for text in complaints if "Content Security Policy" in text] == []


def test_a_policy_that_forbids_the_worker_gets_a_message(page, visit_host, script):
    visit_host(f"{script}<connect-four>", {"Content-Security-Policy": "worker-src 'none'"})
    expect(page.locator("connect-four .failure")).to_contain_text("worker")


def test_the_embedding_pages_snippets_work_where_they_are_pasted(page, visit_host, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{site.url}embedding.html")
    expect(page.locator("#policy")).to_have_text(documented_policy(site.origin))
    assert on_board(page, "board.ready")["moves"] == "44"
    snippets = []
    for example in page.locator(".example").all():
        example.get_by_role("button", name="Copy the snippet").click()
        expect(example.get_by_text("Copied")).to_be_visible()
        snippets.append(page.evaluate("navigator.clipboard.readText()"))

    visit_host(
        "<script>errors = []; addEventListener('error', (e) => errors.push(e), true)</script>"
        + "".join(snippets)
    )
    expect(page.locator("connect-four, iframe")).to_have_count(len(snippets))
    for board in page.locator("connect-four").all():
        board.scroll_into_view_if_needed()
        assert "moves" in board.evaluate("(board) => board.ready")
    page.locator("iframe").scroll_into_view_if_needed()
    assert on_board(page.frame_locator("iframe"), "board.play(4)")["moves"] == "4"
    assert page.evaluate("errors") == []


@pytest.mark.parametrize("name", ["embedding", "licences"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_of_text_are_accessible_on_a_small_phone(new_context, site, name, scheme):
    page = new_context(viewport={"width": 320, "height": 600}, color_scheme=scheme).new_page()
    page.goto(f"{site.url}{name}.html")
    page.add_script_tag(path=AXE)
    violations = page.evaluate("axe.run({ iframes: false })")["violations"]
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
