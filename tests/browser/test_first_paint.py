"""What shows before Python has loaded, and diagrams, which never load it."""

import gzip
from contextlib import contextmanager
from itertools import chain

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, open_board, press
from browsing import AXE
from layouts import FAULTS, every_place

HOLD = """{
  let release;
  const released = new Promise((resolve) => (release = resolve));
  window.releasePython = release;
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) { set.call(this, listener && ((event) => released.then(() => listener(event)))) },
  });
}"""
BOXES = """[...document.querySelectorAll("connect-four")].map((board) =>
  [board, board.shadowRoot.querySelector("canvas")].map((part) => part.getBoundingClientRect()))"""


@contextmanager
def before_python(page, url):
    page.goto(url)
    board = BoardDriver(page)
    expect(board.status).to_contain_text("Loading")
    yield board
    page.evaluate("releasePython()")
    board.wait_until_ready().element.evaluate("board => board.analyse()")


def test_a_link_and_a_saved_game_show_at_once_and_a_tap_counts_only_on_them(page, site):
    page.add_init_script(HOLD)
    with before_python(page, f"{site.url}?mode=two&moves=121") as board:
        assert [row[:2] for row in board.cells()[-2:]] == [["Red", "empty"], ["Red", "Yellow"]]
        place = board.canvas.bounding_box()
        board.click(3)
        expect(board.status).to_contain_text("Column 3 is waiting")
    assert (board.moves, board.canvas.bounding_box()) == ("1213", place)

    with before_python(page, site.url):
        assert board.cells()[-1][:3] == ["Red", "Yellow", "Yellow"]
        board.click(4)
    assert board.moves == "12134"

    with before_python(page, f"{site.url}?mode=two&moves=1. d1 d2"):
        expect(board.element.locator(".stage")).to_have_attribute("aria-busy", "true")
        board.click(1)
        press(page, "Menu")
        expect(page.get_by_role("button", name="Save picture")).to_be_disabled()
    expect(page.get_by_role("button", name="Save picture")).to_be_enabled()
    expect(page.get_by_text("Other boards")).to_be_visible()
    assert board.moves == "44"

    with before_python(page, f"{site.url}?mode=two&moves=12121212"):  # It goes on after a win.
        board.click(7)
    assert board.moves == "44"


def test_no_board_moves_when_python_arrives(page, visit_host, script):
    page.add_init_script(HOLD)
    kinds = ["", "bare", "puzzle moves=4455", "puzzle=3", "annotated moves=44", "theme=dark"]
    visit_host(
        script
        + "".join(
            f'<connect-four {kind} lang="de" style="width:{width}px;float:left">'
            f'<p data-move="0">{"Words. " * 20}</p></connect-four>'
            for kind in kinds
            for width in (240, 400)
        )
    )
    before = page.evaluate(f"JSON.stringify({BOXES})")
    page.evaluate("releasePython()")
    page.locator("connect-four").evaluate_all("all => Promise.all(all.map((it) => it.analyse()))")
    assert page.evaluate(f"JSON.stringify({BOXES})") == before


@pytest.mark.parametrize("width", [360, 1200])
def test_a_board_has_a_size_of_its_own_wherever_it_is_put(page, visit_host, script, width):
    page.set_viewport_size({"width": width, "height": 800})
    visit_host(script + every_place())
    assert page.evaluate(FAULTS) == []


def test_a_diagram_fetches_one_small_script_and_reads_aloud(page, visit_host, script, cold_site):
    requests = []
    page.on("request", lambda request: requests.append(request.url.rpartition("/")[2]))
    visit_host(f"""{script}<html lang="de"><main><h1>Blog</h1>
      <connect-four diagram moves="4455667" numbers="7" line="d1-g1" marks="a1 b1=A c1:claim2">
      </connect-four></main>""")
    board = BoardDriver(page)
    expect(board.element.get_by_role("table")).to_have_count(1)
    assert board.cells()[-1][::3] == [
        "leer, markiert",
        "Rot, Gewinnlinie",
        "Rot, Zug 7, Gewinnlinie",
    ]
    board.canvas.click(force=True)
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    assert "read-only" in board.element.evaluate("board => board.play(1).catch(String)")
    assert (board.moves, [name for name in requests if "." in name]) == (
        "4455667",
        ["connect-four.js"],
    )
    assert len(gzip.compress((cold_site.folder / "connect-four.js").read_bytes(), 6)) <= 20_000
    page.evaluate(AXE.read_text())
    assert page.evaluate("axe.run()")["violations"] == []

    board.element.evaluate("board => { board.moves = '44'; board.removeAttribute('diagram') }")
    assert board.element.evaluate("board => board.play(1)")["moves"] == "441"


def test_a_bad_look_or_mark_is_shown_and_reported_and_spoils_nothing_else(page, visit_host, script):
    bad = {"theme": "blue", "discs": "green", "lang": "xx", "marks": "z9", "line": "a1-c2"}
    attributes = " ".join(f'{name}="{text}"' for name, text in bad.items())
    visit_host(f"""{script}<connect-four diagram moves="4" {attributes}></connect-four>
      <connect-four diagram moves="1111111"></connect-four>
      <connect-four {attributes}></connect-four>
      <script>errors = []; addEventListener("error", (e) => errors.push(e.detail.message), true)
      </script>""")
    page.wait_for_function("errors.length === 9")
    names = [message.partition("=")[0] for message in page.evaluate("errors")]
    assert sorted(names) == sorted([*bad, "moves", "theme", "discs", "lang"])
    board = BoardDriver(page, page.locator("connect-four").first)
    expect(board.problem).to_contain_text('theme="blue": The theme can be auto, light or dark.')
    assert board.cells()[-1][3] == "Red"


def test_a_note_is_readable_under_a_theme_that_differs_from_the_page(page, visit_host, script):
    visit_host(f"""{script}<style>p {{ color: #222 }}</style>
      <connect-four annotated theme="dark" moves="4"><p data-move="0">Look.</p></connect-four>""")
    expect(page.get_by_text("Look.")).to_be_visible()
    page.evaluate(AXE.read_text())
    result = page.evaluate("axe.run('[data-move]', { runOnly: 'color-contrast' })")
    assert (result["violations"], len(result["passes"])) == ([], 1)


def test_each_snippet_shows_what_was_on_the_screen(page, site, visit_host):
    def snippet(kind):
        press(page, "Menu")
        press(page, "Embed this")
        expect(page.get_by_role("dialog").get_by_role("button", pressed=True)).to_have_text(kind)
        text = page.get_by_label("HTML for your page").input_value()
        press(page, "Close")
        return text

    board = open_board(page, f"{site.url}?mode=two&starts=2&moves=222676662563422557476771553417")
    press(page, "Hint")
    expect(page.get_by_role("button", name="Try this plan")).to_be_visible()
    cells, words = board.cells(), page.locator("#advice").inner_text()
    plan = snippet("Diagram")
    open_board(page, f"{site.url}?size=5x4&moves=1212121")
    game = snippet("Replay")
    open_board(page, f"{site.url}?puzzle=3")
    expect(board.status).to_contain_text("to win")
    puzzle, moves = snippet("Puzzle"), board.moves

    visit_host(plan + game + puzzle)
    boards = [BoardDriver(page, page.locator("connect-four").nth(n)) for n in range(3)]
    expect(page.locator("figcaption")).to_have_text(words)
    expect(boards[0].element.get_by_role("table")).to_have_count(1)
    for ours, theirs in zip(chain(*boards[0].cells()), chain(*cells), strict=True):
        assert ours == theirs.replace(", last move", "")
    expect(boards[1].status).to_have_text("The start of the game")
    assert boards[2].element.evaluate("board => board.analyse()")["moves"] == moves
