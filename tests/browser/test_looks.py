"""An embedded board looks right with no help from its host, and in spite of it."""

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver


@pytest.fixture
def embed(page, visit_host, script):
    def embed(markup):
        page.set_viewport_size({"width": 1280, "height": 800})
        visit_host(script + markup)
        return BoardDriver(page).wait_until_ready()

    return embed


def test_it_fits_the_window_unless_it_is_given_a_height(embed):
    board = embed("<connect-four>")
    assert 400 < board.element.bounding_box()["height"] < 750
    board.element.evaluate("board => (board.style.height = '1000px')")
    assert board.canvas.bounding_box()["height"] > 850


def test_a_long_note_scrolls_and_leaves_room_for_the_board(embed):
    note = "A long note. " * 200
    board = embed(
        f'<connect-four annotated moves="44" style="height: 300px"><p data-move="0">{note}'
    )
    assert board.canvas.bounding_box()["width"] > 130
    assert board.element.evaluate("board => board.scrollHeight") == 300


def test_long_names_keep_the_banner_off_the_discs(embed):
    name = "Wolfeschlegelsteinhausenbergerdorff the Elder " * 3
    board = embed(f'<connect-four moves="1212121" names="{name}" style="width: 240px">')
    canvas, rematch = (
        board.canvas.bounding_box(),
        board.element.locator(".banner button").bounding_box(),
    )
    assert rematch["y"] + rematch["height"] <= canvas["y"] + canvas["height"] / 7
    assert board.element.evaluate("board => board.scrollWidth") == 240


def test_a_hosts_reset_does_not_strip_a_themed_board(embed):
    board = embed('<style>* { padding: 0; background: none }</style><connect-four theme="dark">')
    frame = board.element.locator(".frame")
    expect(frame).to_have_css("padding-left", "8px")
    expect(frame).to_have_css("background-color", "rgb(17, 23, 38)")


def test_it_follows_its_hosts_colour_scheme_as_that_changes(page, embed):
    hole = embed("<connect-four>").element.locator(".swatches .hole")
    expect(hole).to_have_css("color", "rgb(241, 244, 251)")
    page.evaluate("document.body.style.colorScheme = 'light dark'")
    page.emulate_media(color_scheme="dark")
    expect(hole).to_have_css("color", "rgb(15, 22, 38)")
