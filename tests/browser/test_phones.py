"""Fingers, and what Apple's browsers need."""

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, choose_opponent, open_board, press
from browsing import on_board

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3"

SPY = """self.exported = [];
const note = (module) => (exported.push(...WebAssembly.Module.exports(module)), module);
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(note);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
"""


@pytest.fixture
def phone(new_context):
    return new_context(permissions=["clipboard-write"], **PHONE).new_page()


@pytest.mark.parametrize("zoom", [1, 2])
def test_a_sideways_swipe_drops_no_disc(phone, site, zoom):
    board = open_board(phone, f"{site.url}?embed&mode=two")
    touch = phone.context.new_cdp_session(phone)
    touch.send("Emulation.setPageScaleFactor", {"pageScaleFactor": zoom})
    path = [{"x": 150 - 10 * step, "y": 200 + step} for step in range(10)]
    for kind, points in [
        ("touchStart", path[:1]),
        *(("touchMove", [at]) for at in path),
        ("touchEnd", []),
    ]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert on_board(phone, "board.play(7)")["moves"] == board.moves == "7"


def test_after_picking_an_opponent_the_keys_play(page, site):
    board = open_board(page, site.url)
    choose_opponent(page, "Two players")
    page.keyboard.type("15")
    board.expect_moves("15")


@pytest.mark.parametrize("agent", [IPAD, None], ids=["iPad", "Chromium"])
def test_wasm_gc_is_kept_off_in_webkit_alone_and_nothing_stays_patched(
    new_context, own_site, agent
):
    (worker,) = own_site.folder.glob("assets/worker-*.js")
    worker.write_text(f"{{{SPY}}}{worker.read_text('utf-8')}", "utf-8")
    page = new_context(user_agent=agent).new_page()
    open_board(page, own_site.url)
    assert on_board(page, "board.analyse()")["best"] == [4]
    helpers = {"JsvError_Check", "trampoline_call"}
    used = helpers & set(page.workers[0].evaluate("exported.map(({ name }) => name)"))
    assert used == (set() if agent else helpers)
    patched = "[fetch, WebAssembly.instantiateStreaming].filter((f) => !/native code/.test(f))"
    assert page.workers[0].evaluate(f"{patched}.length") == 0


@pytest.mark.parametrize("is_granted", [True, False])
def test_lasting_storage_is_asked_for_after_a_game_and_history_says_if_it_was_refused(
    page, site, is_granted
):
    page.add_init_script(f"""window.asked = 0;
      navigator.storage.persist = async () => (asked++, {is_granted:d} == 1);
      navigator.storage.persisted = async () => asked > 0 && {is_granted:d} == 1;""")
    open_board(page, f"{site.url}?mode=two&moves=121212")
    assert page.evaluate("asked") == 0
    BoardDriver(page).play("1")
    press(page, "History")
    expect(page.get_by_role("list", name="Games")).to_be_visible()
    expect(page.get_by_text("may delete these games")).to_be_visible(visible=not is_granted)
    assert page.evaluate("asked") == 1
