"""Nothing is lost: not to a reload, a closed tab, another tab, or storage that misbehaves."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, choose, expect_opponent, open_board, press

VERSION_1 = json.loads((Path(__file__).parents[1] / "samples/storage-v1.json").read_text())

BLOCK = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
  window, name, { get() { throw new DOMException("denied", "SecurityError") } })"""
FILL = """for (let size = 1 << 22, key = 0; size >= 1; ) {
  try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 } }"""


def store(page, site, records):
    page.goto(f"{site.url}licences.html")
    page.evaluate("records => Object.assign(localStorage, records)", records)


def stored_games(page):
    records = page.evaluate("({ ...localStorage })")
    games = (
        json.loads(text) for key, text in records.items() if key.startswith("connect4:v3:game:")
    )
    return sorted(game["moves"] for game in games)


def reload(page):
    page.reload()
    return BoardDriver(page).wait_until_ready()


def test_the_game_and_settings_survive_a_reload_and_a_closed_tab(page, site):
    open_board(page, f"{site.url}?mode=two&moves=44").play("531")
    press(page, "Undo")
    BoardDriver(page).expect_moves("4453")
    press(page, "Menu")
    choose(page, "Discs", "Red, black")
    assert reload(page).moves == "4453"

    context = page.context
    page.close()
    page = context.new_page()
    board = open_board(page, site.url)
    press(page, "Redo")
    board.expect_moves("44531")
    expect(board.status).to_have_text("Black to move")
    assert stored_games(page) == ["44531"]


def test_two_tabs_do_not_overwrite_each_others_games(page, site):
    first = open_board(page, f"{site.url}?mode=two")
    first.play("45")
    second = open_board(page.context.new_page(), site.url)
    second.play("12")
    first.play("76")

    assert (reload(first.page).moves, reload(second.page).moves) == ("4576", "4512")
    assert stored_games(page) == ["4512", "4576"]


@pytest.mark.parametrize("fault", [BLOCK, FILL], ids=["blocked", "full"])
def test_people_can_play_when_storage_fails(page, site, fault):
    page.add_init_script(fault)
    page.goto(f"{site.url}?mode=two")
    expect(page.locator("#toast")).to_contain_text("blocked or full")
    board = BoardDriver(page).wait_until_ready()
    board.play("1212121")
    press(page, "History")
    expect(page.get_by_role("list", name="Games")).to_contain_text("Red won")
    expect(page.get_by_role("dialog")).to_contain_text("will be gone when the page closes")


def test_data_that_cannot_be_read_is_set_aside(page, site):
    game = VERSION_1["connect4:latest"]
    damaged = {
        "connect4:settings": "{not json",
        "connect4:latest": json.dumps({**game, "moves": "4444444"}),
        "connect4:game:future": json.dumps({**game, "version": 99}),
    }
    store(page, site, damaged)
    page.goto(site.url)
    expect(page.locator("#toast")).to_contain_text("set aside")
    board = BoardDriver(page).wait_until_ready()
    board.play_and_wait(4)
    press(page, "History")
    expect(page.get_by_role("list", name="Games").get_by_role("listitem")).to_have_count(1)

    records = page.evaluate("({ ...localStorage })")
    aside = {text for key, text in records.items() if key.startswith("connect4:unreadable:")}
    assert aside == set(damaged.values())


@pytest.mark.quick
def test_version_1_of_the_stored_data_still_opens(page, site):
    store(page, site, {key: json.dumps(record) for key, record in VERSION_1.items()})
    board = open_board(page, site.url)
    expect_opponent(page, "Expert")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    press(page, "Redo")
    board.expect_moves("445326")

    press(page, "History")
    expect(page.get_by_role("list", name="Games")).to_contain_text("Won against Easy")
    press(page, "Close")
    press(page, "Puzzles")
    expect(page.locator("#puzzles")).to_contain_text("1 of 680 solved")
    page.get_by_label("Kind of puzzle").select_option(label="From your games")
    expect(page.get_by_role("button", name="Delete")).to_be_visible()

    page.evaluate("document.body.innerHTML = '<connect-four mode=two remember=lesson>'")
    board.wait_until_ready().play("1")
    assert json.loads(page.evaluate("localStorage['connect4:board:lesson']"))["moves"] == "33441"


def test_an_import_that_does_not_fit_counts_what_was_stored_and_no_game_is_read_again(page, site):
    file = json.loads((Path(__file__).parents[1] / "samples/history-v2.json").read_text())
    file["games"] = [file["games"][-1] | {"started": number} for number in range(60)]
    open_board(page, site.url)
    page.evaluate("localStorage.spare = 'x'.repeat(9000)")
    page.evaluate(FILL)
    page.evaluate("delete localStorage.spare")
    press(page, "History")
    chosen = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(file).encode()}
    page.locator("input[type=file]").set_input_files(chosen)
    expect(page.get_by_role("dialog")).to_contain_text("did not fit")
    expect(page.get_by_role("dialog")).to_contain_text(f"Added {len(stored_games(page))} games.")
    expect(page.get_by_role("row", name="Easy")).to_contain_text("60")

    page.evaluate("""() => {
      const { getItem } = Storage.prototype;
      window.gamesRead = new Set();
      Storage.prototype.getItem = function (key) {
        if (key.includes(":game:")) gamesRead.add(key);
        return getItem.call(this, key);
      };
    }""")
    page.get_by_role("button", name="Delete").first.click()
    expect(page.get_by_role("row", name="Easy")).to_contain_text("59")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    press(page, "Close")
    BoardDriver(page).play_and_wait(4)
    assert page.evaluate("gamesRead.size") == 1
