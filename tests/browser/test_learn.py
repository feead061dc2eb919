"""Plans and lessons on a phone."""

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, open_board, press

ZUGZWANG = "54454453521521213342141215233736"


def overlap(one, other):
    return one["y"] < other["y"] + other["height"] and other["y"] < one["y"] + one["height"]


@pytest.mark.parametrize(("width", "height"), [(375, 553), (390, 720)])
def test_a_hint_and_its_board_are_in_view_together(new_context, site, width, height):
    page = new_context(viewport={"width": width, "height": height}).new_page()
    board = open_board(page, f"{site.url}?moves={ZUGZWANG}")
    press(page, "Coach")
    press(page, "Review")
    press(page, "Hint")
    advice = page.locator("#advice")
    expect(advice).to_contain_text("has to play under")
    for part in (advice, board.canvas):
        expect(part).to_be_in_viewport(ratio=1)
    assert board.canvas.bounding_box()["width"] > 150
    assert not overlap(advice.bounding_box(), page.locator("#panels").bounding_box())


def test_a_long_hint_is_whole_on_the_smallest_screens(page, site):
    board = open_board(page, f"{site.url}?moves=222676662563422557476771553417&lang=de")
    press(page, "Tipp")
    expect(page.locator("#advice")).to_contain_text("Gewinne, wenn du kannst")
    for width, height in ((320, 568), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        for part in (page.locator("#advice"), board.canvas):
            expect(part).to_be_in_viewport(ratio=1)
        words, buttons = (page.locator(f"#{name}") for name in ("advice", "advice-buttons"))
        assert not overlap(words.bounding_box(), buttons.bounding_box())


def test_a_lesson_is_played_on_the_board_and_kept(page, site):
    board = open_board(page, site.url)
    press(page, "Learn")
    expect(page.get_by_role("heading", name="1. The rules · 1 of 3")).to_be_visible()
    board.play("4")
    press(page, "Continue")
    step = page.get_by_role("region", name="The rules · 2 of 3")
    expect(step.get_by_role("status")).to_contain_text("Lines can slant")
    page.reload()
    press(page, "Learn")
    expect(page.get_by_role("heading", name="1. The rules · 2 of 3")).to_be_visible()

    press(page, "Learn to beat Perfect")
    note = page.locator("#puzzles .note")
    expect(note).to_contain_text("Play column 4: it is the only move")
    board.click(1)
    press(page, "Why not my move?")
    expect(board.status).to_have_text("Why not column 1?")
    press(page, "Try again")
    board.expect_moves("")
    page.locator("summary", has_text="Stage 2").click()
    page.get_by_role("button", name="The defence 4, 1").click()
    expect(page.get_by_role("heading", name="Stage 2")).to_be_visible()
    board.play_and_wait(4)
    board.expect_moves("41")


def test_set_up_counts_quick_taps_and_keeps_its_discs_under_the_paste_box(page, site):
    board = open_board(page, f"{site.url}?mode=two")
    press(page, "Coach")
    press(page, "Set up")
    editor, dialog = BoardDriver(page, page.locator(".editor")), page.get_by_role("dialog")
    editor.canvas.dblclick(position=editor.spot(1))
    press(page, "Use this position")
    expect(dialog.get_by_role("alert")).to_contain_text("Red has 2")
    press(page.get_by_role("dialog"), "Yellow")
    editor.canvas.dblclick(position=editor.spot(2))
    expect(dialog.get_by_role("alert")).to_be_empty()

    press(page, "Paste a grid")
    expect(page.get_by_label("Moves, a link, or a grid")).to_be_focused()
    page.keyboard.press("Escape")
    expect(dialog).to_contain_text("Red: 2, Yellow: 2")
    press(page, "Use this position")
    press(page, "Yellow to move")
    expect(board.status).to_have_text("Yellow to move")
    assert board.cells()[-1][:2] == ["Red", "Yellow"]
