"""Pasted grids, in the browser's Python: it has only a part of the standard library."""

from playwright.sync_api import expect

from board_driver import open_board, paste, press
from connect4 import parse_game
from drawings import DRAWINGS


def test_grids_are_pasted_in_many_forms(page, site):
    board = open_board(page, f"{site.url}?mode=two")
    for column, form in enumerate(["markdown", "keycaps", "tabs", "flat numpy", "boxed"], 1):
        paste(page, DRAWINGS[form](parse_game(str(column)).position))
        board.expect_moves(str(column))


def test_a_low_grid_is_asked_about_and_its_size_is_told(page, site):
    board = open_board(page, f"{site.url}?mode=two")
    paste(page, ".......\n" * 3 + "...X...")
    press(page, "A whole board")
    board.expect_moves("4")
    expect(page.locator("#toast")).to_have_text("The grid was read as a 7x4 board.")
