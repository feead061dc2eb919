"""The page by keyboard, by screen reader, and on small screens."""

from functools import partial

import pytest
from playwright.sync_api import expect

from board_driver import open_board, press
from browsing import AXE
from connect4 import Size, parse_game

SCREENS = {
    "small phone": {"viewport": {"width": 320, "height": 568}, "color_scheme": "light"},
    "phone on its side": {"viewport": {"width": 568, "height": 320}, "color_scheme": "dark"},
    "desktop": {"viewport": {"width": 1280, "height": 800}, "forced_colors": "active"},
}


def check_screen(board):
    page = board.page
    if page.evaluate("!window.axe"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in violations] == []
    assert page.evaluate(
        """[...document.querySelectorAll("html, #panels, dialog")].every(
          box => box.scrollWidth <= box.clientWidth)"""
    )
    expect(board.canvas).to_be_in_viewport(ratio=1)


def test_a_whole_game_is_played_by_keyboard_and_announced(page, site):
    board = open_board(page, f"{site.url}?mode=two")
    speech = board.element.locator(".speech")
    for _ in ("Learn", "Puzzles", "History", "Menu", "the columns"):
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Column 4")).to_be_focused()
    page.keyboard.press("Enter")
    expect(speech).to_have_text("Move 1: Red in column 4, row 1. Yellow to move.")

    for key in ("ArrowRight", "Space", "4", "ArrowRight", "ArrowDown", "4", "Home", "Enter", "4"):
        page.keyboard.press(key)
    expect(speech).to_have_text("Move 7: Red in column 4, row 4. Red wins!")
    for _ in ("Red", "Yellow", "Rematch"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    board.expect_moves("")
    expect(page.get_by_role("button", name="Column 4")).to_be_focused()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_nothing_moves_for_ever_and_reduced_motion_drops_nothing(new_context, site, motion):
    page = new_context(reduced_motion=motion).new_page()
    board = open_board(page, f"{site.url}?mode=two")
    pictures = board.element.evaluate(
        """async board => {
          const canvas = board.shadowRoot.querySelector("canvas");
          const frame = () => new Promise(requestAnimationFrame);
          // Within one frame, the board's turn to draw may come after this script's.
          const picture = () => frame().then(frame).then(() => canvas.toDataURL());
          // A stopped clock holds the disc where it starts, however slow the machine is.
          const now = performance.now();
          performance.now = () => now;
          await board.play(1);
          const first = await picture();
          performance.now = () => now + 5000;
          const last = await picture();
          // The book's arrival may still draw once, so look for a run of frames without any.
          let stillFrames = 0;
          CanvasRenderingContext2D.prototype.clearRect = () => (stillFrames = 0);
          for (let count = 0; count < 99 && stillFrames < 20; count++, stillFrames++) await frame();
          const rests = stillFrames === 20;
          return { fell: first !== last, rests, running: document.getAnimations().length };
        }"""
    )
    assert pictures == {"fell": motion != "reduce", "rests": True, "running": 0}


@pytest.mark.parametrize("screen", SCREENS)
def test_every_view_passes_axe_and_shows_the_whole_board(new_context, site, screen):
    page = new_context(reduced_motion="reduce", **SCREENS[screen]).new_page()
    board = open_board(page, f"{site.url}?level=1&size=5x4&moves=4413544353223")
    check = partial(check_screen, board)

    check()
    press(page, "Coach")
    page.get_by_role("switch", name="Analysis").check()
    page.get_by_role("switch", name="Threats").check()
    expect(page.locator(".verdicts .best")).to_have_count(1)
    check()
    board.play("1")
    page.locator("#coach").get_by_role("button", name="Review").click()
    expect(page.locator(".graph")).to_be_visible()
    check()
    for buttons in (["Set up"], ["History"], ["Menu"], ["Menu", "Paste a game"]):
        for name in buttons:
            press(page, name)
        expect(page.get_by_role("dialog")).to_be_visible()
        check()
        page.keyboard.press("Escape")
    press(page, "Puzzles")
    expect(board.status).to_contain_text("to win in")
    check()
    press(page, "Learn")
    press(page, "8. Zugzwang and following up")
    expect(page.get_by_role("heading", name="Zugzwang")).to_be_visible()
    check()
    press(page, "Learn to beat Perfect")
    expect(page.get_by_role("heading", name="Stage 1")).to_be_visible()
    check()
    press(page, "Back to game")
    page.get_by_role("button", name="Show why").first.click()
    expect(page.locator("#advice")).not_to_be_empty()
    check()


@pytest.mark.parametrize("screen", SCREENS)
def test_so_do_the_ladder_and_a_game_with_a_friend_in_german(new_context, site, screen):
    page = new_context(reduced_motion="reduce", locale="de", **SCREENS[screen]).new_page()
    board = open_board(page, f"{site.url}?size=4x4&connect=3&level=1")
    expect(page.locator("#rules")).not_to_be_empty()
    check_screen(board)
    while not board.banner.is_visible():
        board.play_and_wait(parse_game(board.moves, Size(4, 4, 3)).legal_moves()[0] + 1)
    expect(page.locator("#notice-text")).not_to_be_empty()
    check_screen(board)
    page.locator("#opponent").click()
    expect(page.locator("#about")).not_to_be_empty()
    check_screen(board)
    press(page, "Online mit Freunden")
    board.expect_moves("")
    board.play("2")
    expect(page.get_by_role("button", name="Zug senden")).to_be_in_viewport(ratio=1)
    check_screen(board)
    press(page, "Du")
    expect(page.get_by_label("Dein Name")).to_be_focused()
    check_screen(board)
