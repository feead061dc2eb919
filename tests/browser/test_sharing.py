"""Links, pasted games and pictures."""

import struct
from pathlib import Path

from playwright.sync_api import expect

from board_driver import open_board, paste, press


def test_a_copied_link_opens_the_same_game_elsewhere(new_context, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    board = open_board(page, f"{site.url}?mode=two&size=8x7&connect=5&theme=dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    board.play("4853")
    press(page, "Menu")
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Link copied.")

    friend = open_board(new_context().new_page(), page.evaluate("navigator.clipboard.readText()"))
    assert (friend.moves, friend.cells()) == ("4853", board.cells())
    expect(friend.status).to_have_text("Red to move · connect 5")


def test_a_link_gives_its_reader_the_move_and_a_bad_one_keeps_the_game(page, site):
    board = open_board(page, f"{site.url}?pos=445&level=2")
    expect(board.status).to_have_text("Your turn")
    expect(page.locator(".player", has_text="You")).to_have_attribute("data-colour", "1")

    board = open_board(page, f"{site.url}?moves=4444444")
    expect(board.problem).to_contain_text("move 7: column 4 is full")
    assert board.moves == "445"


def test_games_are_pasted_as_people_write_them_and_bad_ones_change_nothing(page, site):
    board = open_board(page, f"{site.url}?mode=two")
    forms = {
        "\ufeff\r\n1. d1 d2\r\n2. e1 c1\r\n\r\n": "4453",
        "DDE": "445",
        "See (https://example.org/solver?pos=1%2C2&size=7x6).": "12",
    }
    for text, moves in forms.items():
        paste(page, text)
        board.expect_moves(moves)

    page.evaluate(
        """const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "3, 2, 1");
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }))"""
    )
    board.expect_moves("321")

    refusals = {"340": "count from 1", "4" * 20_000: "10,000", "<img src=x>": "no column"}
    for text, cause in refusals.items():
        paste(page, text)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)
        assert page.locator("dialog img").count() == 0
        press(page, "Close")
    assert board.moves == "321"


def test_the_board_is_saved_as_a_picture_without_the_hint(page, site):
    def save():
        press(page, "Menu")
        with page.expect_download() as download:
            press(page, "Save picture")
        press(page, "Close")
        assert download.value.suggested_filename == "connect-four-4453.png"
        return Path(download.value.path()).read_bytes()

    open_board(page, f"{site.url}?moves=4453")
    picture = save()
    press(page, "Hint")
    expect(page.locator("#advice")).to_contain_text("olumn")
    assert save() == picture
    width, height = struct.unpack(">II", picture[16:24])
    assert picture.startswith(b"\x89PNG")
    assert width > height > 600
