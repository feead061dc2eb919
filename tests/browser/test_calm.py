"""The screen keeps still, and does only what was meant."""

import pytest
from playwright.sync_api import expect

from board_driver import choose_opponent, expect_opponent, open_board, press

SCREENS = [(320, 568), (390, 844), (667, 375), (1280, 800)]
CONTROLS = "body > :not(dialog) button:visible"


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_board_keeps_its_place_and_a_toast_covers_no_button(new_context, site, width, height):
    viewport = {"width": width, "height": height}
    page = new_context(viewport=viewport, permissions=["clipboard-write"]).new_page()
    board = open_board(page, f"{site.url}?level=1&moves=121212")
    places = [board.canvas.bounding_box()]
    for buttons, part in [
        (["Hint"], "#advice"),
        (["Learn"], "#puzzles"),
        (["Learn", "Coach"], "#coach"),
        (["Coach", "Menu", "Copy link"], "#toast"),
    ]:
        for name in buttons:
            press(page, name)
        expect(page.locator(part)).to_be_visible()
        places.append(board.canvas.bounding_box())
    board.play("1")
    expect(page.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
    assert places == [board.canvas.bounding_box()] * 5

    page.locator("#toast").evaluate("toast => toast.append('A long sentence, too. '.repeat(4))")
    toast = page.locator("#toast").bounding_box()
    assert not any(overlap(toast, each.bounding_box()) for each in page.locator(CONTROLS).all())


def test_a_newcomer_meets_few_buttons_and_the_end_has_one_place(page, site):
    board = open_board(page, site.url)
    expect(page.locator("#side button:visible")).to_have_text(
        ["Easy", "Undo", "Hint", "Coach", "New game"]
    )
    choose_opponent(page, "Two players")
    board.play("1212121")
    expect(page.locator("#panels button:visible")).to_have_text(["Rematch", "Review"])
    expect(page.locator("#tools button:visible")).to_have_text(["Undo", "Coach"])
    expect(board.element.locator(".banner button")).to_have_count(0)


def test_the_focus_outlives_its_button(page, site):
    board = open_board(page, f"{site.url}?mode=two")
    press(page, "Red")
    page.get_by_label("Red", exact=True).fill("Ann")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Ann", exact=True)).to_be_focused()
    board.play("1212121")
    page.get_by_role("button", name="Rematch").press("Enter")
    expect(board.element).to_be_focused()
    page.keyboard.type("1")
    press(page, "Undo")
    page.get_by_role("button", name="Redo").press("Enter")
    expect(board.element).to_be_focused()


def test_the_second_half_of_a_double_tap_presses_nothing_new(new_context, site):
    phone = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
    page = new_context(is_hasty=True, **phone).new_page()
    board = open_board(page, f"{site.url}?mode=two&moves=1212121")
    touch = page.context.new_cdp_session(page)
    # The page's clock says when a tap was, so a slow machine cannot part the two.
    seconds = [page.evaluate("Date.now() / 1000")]

    def tap(point, pause):
        seconds[0] += pause
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": seconds[0]}
            touch.send("Input.dispatchTouchEvent", event)

    def double_tap(name, between):
        button = page.get_by_role("button", name=name)
        button.tap(trial=True)
        box = button.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        tap(point, 2)
        between()
        tap(point, 0.25)

    dialog = page.get_by_role("dialog")
    double_tap("Opponent", expect(page.locator("#about")).to_be_visible)
    expect_opponent(page, "Yellow")
    double_tap("Beginner", expect(dialog).to_be_hidden)
    double_tap("Menu", expect(dialog).to_be_visible)
    double_tap("Close", expect(dialog).to_be_hidden)
    double_tap("Coach", expect(page.locator("#coach")).to_be_visible)
    board.element.evaluate("board => board.analyse()")  # Any stray action has had its turn.
    expect(page.locator("#coach")).to_be_visible()
    expect_opponent(page, "Beginner")
    assert board.moves == ""


def test_a_tap_beside_a_dialog_closes_it_unless_it_holds_work(page, site):
    open_board(page, site.url)
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(5, 300)
    press(page, "Coach")
    press(page, "Set up")
    page.get_by_role("dialog").get_by_role("button", name="Column 2").click()
    page.mouse.click(5, 300)
    press(page, "Use this position")
    expect(page.locator("connect-four")).to_have_js_property("moves", "2")
