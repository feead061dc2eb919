"""A real build of the last release writes the data, and stays open while this one runs."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from board_driver import choose, open_board, paste, press
from other_builds import build_last_release
from tools.serve import SiteServer


@pytest.fixture(scope="module")
def last_release(tmp_path_factory):
    return build_last_release(tmp_path_factory.mktemp("release"))


def titles(page):
    return page.get_by_role("list", name="Games").locator("b")


def export(page):
    with page.expect_download() as download:
        press(page, "Export")
    return Path(download.value.path()).read_bytes()


def test_its_data_opens_whole_and_its_open_tab_loses_nothing(new_context, last_release, built_site):
    old = new_context().new_page()
    with SiteServer(last_release) as server:
        board = open_board(old, f"{server.url}?level=2&moves=121212")
        board.play("1")
        paste(old, "https://example.org/?size=5x4&moves=44135443532231")
        board.expect_moves("44135443532231")
        press(old, "Review")
        expect(old.get_by_text("among your puzzles")).to_be_visible()
        press(old, "Menu")
        choose(old, "Discs", "Red, black")
        press(old, "Close")
        choose(old, "Opponent", "Two players")
        press(old, "New game")
        board.expect_moves("")
        board.play("1234")
        press(old, "Undo")
        board.expect_moves("123")
        press(old, "History")
        expect(titles(old)).to_have_count(3)
        listed, old_file = titles(old).all_inner_texts(), export(old)
        press(old, "Close")

        server.folder = built_site.resolve()
        new = old.context.new_page()
        resumed = open_board(new, server.url)
        expect(resumed.status).to_have_text("Black to move")
        press(new, "Redo")
        resumed.expect_moves("1234")
        resumed.play("5")
        press(new, "History")
        expect(titles(new)).to_have_text(listed)

        board.play("1")  # The old tab goes another way, and reads all of storage.
        press(old, "History")
        expect(titles(old)).to_have_count(3)
        assert [
            key for key in old.evaluate("Object.keys(localStorage)") if "unreadable" in key
        ] == []
        ours, theirs = json.loads(export(new)), json.loads(old_file)
        assert [game["moves"] for game in ours["games"]] == [
            "1231",
            "12345",
            "44135443532231",
            "1212121",
        ]
        assert ours["mistakes"] == theirs["mistakes"] != []
        assert open_board(old, server.url).moves == "1231"

        elsewhere = new_context().new_page()
        open_board(elsewhere, server.url)
        press(elsewhere, "History")
        file = {"name": "history.json", "mimeType": "application/json", "buffer": old_file}
        elsewhere.locator("input[type=file]").set_input_files(file)
        expect(titles(elsewhere)).to_have_text(
            [title.replace("Black", "Yellow") for title in listed]
        )
