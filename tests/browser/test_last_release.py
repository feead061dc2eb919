"""A real build of the last release writes the data, and stays open while this one runs."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, open_board, press
from other_builds import build_last_release
from tools.serve import SiteServer

FRIENDS_MOVE = "#game1-1a2b2124016-7x6-4-4-Cg-717055"


@pytest.fixture(scope="module")
def last_release(tmp_path_factory):
    return build_last_release(tmp_path_factory.mktemp("release"))


def titles(page):
    return page.get_by_role("list", name="Games").locator("b")


def export(page):
    with page.expect_download() as download:
        press(page, "Export")
    return Path(download.value.path()).read_bytes()


def use_the_last_release(page, url):
    """Its screens are frozen, so this shares no helper that later ones may outgrow."""
    board = open_board(page, f"{url}?level=2&moves=121212")
    board.play("1")
    page.evaluate("hash => { location.hash = hash }", FRIENDS_MOVE)
    board.expect_moves("4")
    press(page, "Learn")
    board.expect_moves("112233")
    board.play("4")
    press(page, "Back to game")
    press(page, "Two players")
    board.expect_moves("")
    page.locator("#cards button").first.click()
    page.get_by_label("Red", exact=True).fill("Ann")
    page.get_by_label("Yellow", exact=True).fill("Bob")
    press(page, "Save")
    board.play("12121232")
    page.locator("connect-four").get_by_role("button", name="Review").click()
    expect(page.get_by_text("among your puzzles")).to_be_visible()
    press(page, "Coach")
    press(page, "New game")
    board.expect_moves("")
    board.play("1234")
    press(page, "Undo")
    board.expect_moves("123")
    return board


def test_its_data_opens_whole_and_its_open_tab_loses_nothing(new_context, last_release, built_site):
    old = new_context().new_page()
    with SiteServer(last_release) as server:
        board = use_the_last_release(old, server.url)
        press(old, "History")
        expect(titles(old)).to_have_count(4)
        listed, old_file = titles(old).all_inner_texts(), export(old)
        press(old, "Close")

        server.folder = built_site.resolve()
        new = old.context.new_page()
        resumed = open_board(new, server.url)
        expect(resumed.status).to_have_text("Bob to move")
        expect(new.locator(".score")).to_have_text("0 : 1")
        new.keyboard.press("Control+y")
        resumed.expect_moves("1234")
        resumed.play("5")
        press(new, "History")
        expect(titles(new)).to_have_text(listed)

        board.play("12121")  # The old tab goes another way, and reads all of storage.
        press(old, "History")
        expect(titles(old)).to_have_count(4)
        assert [key for key in old.evaluate("Object.keys(localStorage)") if "unread" in key] == []
        ours, theirs = json.loads(export(new)), json.loads(old_file)
        assert [game["moves"] for game in ours["games"][:2]] == ["12312121", "12345"]
        for game, before in zip(ours["games"][2:], theirs["games"][1:], strict=True):
            assert before.items() <= game.items()
        for kind in ("mistakes", "practice"):
            assert ours[kind] == theirs[kind] != []
        old.reload()
        assert BoardDriver(old).wait_until_ready().moves == "12312121"

        elsewhere = new_context().new_page()
        open_board(elsewhere, server.url)
        press(elsewhere, "History")
        file = {"name": "history.json", "mimeType": "application/json", "buffer": old_file}
        elsewhere.locator("input[type=file]").set_input_files(file)
        expect(titles(elsewhere)).to_have_text(listed)
