"""The coach's flows. Each runs after one visit, with the server stopped."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, choose, hold_requests, open_board, paste, press
from browsing import PATIENCE_MS, wait_until_offline_ready
from connect4.notation import parse_game
from tools.serve import SiteServer

HISTORY_1 = Path(__file__).parents[1] / "samples/history-v1.json"

MIDDLE_GAME = "2634362342446336"
SHORT_WIN = "5254454425335223"  # Only column 3 wins in 2.


@pytest.fixture(scope="module")
def offline(browser, built_site):
    """A browser profile that has visited the site, and the address of its stopped server."""
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        with SiteServer(built_site) as server, context.new_page() as page:
            page.goto(server.url)
            wait_until_offline_ready(page)
        yield context, server.url


@pytest.fixture
def page(offline):
    context, url = offline
    errors = []
    with context.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{url}licences.html")
        page.evaluate("localStorage.clear()")
        yield page
    assert errors == []


@pytest.fixture
def visit(page, offline):
    return lambda query="": open_board(page, offline[1] + query)


def test_analysis_threats_and_hints_follow_the_game(page, visit):
    board = visit(f"?mode=two&moves={MIDDLE_GAME}")
    press(page, "Coach")
    page.get_by_role("switch", name="Analysis").check()
    verdicts = page.get_by_role("list", name="What each column leads to").get_by_role("listitem")
    texts = ["loss in 4", *["loss in 3"] * 3, "win in 8, best", "loss in 3", "win in 8, best"]
    expect(verdicts).to_have_text([f"Column {n}: {text}" for n, text in enumerate(texts, 1)])

    page.get_by_role("switch", name="Threats").check()
    expect(page.get_by_role("cell", name="Red threat on an even row")).to_have_count(3)
    expect(page.get_by_role("cell", name="Yellow threat on an even row")).to_have_count(1)

    board.play("5")
    expect(verdicts.nth(0)).to_have_text("Column 1: loss in 1")
    press(page, "Hint")
    expect(page.locator("#advice")).to_contain_text(re.compile("column 5.*blocks four"))
    board.play("5")
    expect(page.locator("#advice")).to_be_empty()


def test_other_lines_are_tried_without_losing_the_game(page, visit):
    board = visit(f"?moves={SHORT_WIN}")
    press(page, "Coach")
    expect(page.get_by_role("group", name="The game").get_by_role("button")).to_have_count(16)
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    board.expect_moves(SHORT_WIN[:-2])
    board.play("71")
    expect(page.get_by_role("group", name="Variation").get_by_role("button")).to_have_count(2)
    press(page, "Back to game")
    board.expect_moves(SHORT_WIN)

    press(page, "Best line")
    expect(board.status).to_have_text("Red wins!")
    assert board.moves.startswith(SHORT_WIN + "3")
    assert len(board.moves) == len(SHORT_WIN) + 3

    press(page, "Move 15: Red in column 7")
    board.expect_moves(SHORT_WIN[:-2] + "7")
    choose(page, "Level to play from here", "against Perfect")
    press(page, "Play from here")
    expect(board.status).to_have_text("Your turn")
    expect(page.locator(".player").last).to_have_text("Perfect")
    board.play_and_wait(7)
    assert len(board.moves) == len(SHORT_WIN) + 1


def test_a_position_is_set_up_disc_by_disc_or_from_a_grid(page, visit):
    board = visit()
    press(page, "Coach")
    press(page, "Set up")
    editor = BoardDriver(page, page.locator(".editor"))
    for column in (4, 5, 1):
        editor.click(column)
    press(page, "Use this position")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Red has 3")

    press(page, "Yellow")
    editor.click(4)
    editor.click(5)
    press(page, "Remove")
    editor.click(1)
    press(page, "Use this position")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert parse_game(board.moves).position == parse_game("4455").position

    paste(page, ".......\n" * 4 + "Y......\nR.....R\n")
    board.expect_moves("117")


def test_a_review_names_the_deciding_move_and_lets_one_try_again(page, visit):
    board = visit("?mode=two&size=5x4&moves=4413544353223")
    board.play("1")
    press(page, "Review")
    review = page.get_by_role("region", name="Game review")
    expect(review).to_contain_text("Move 3 decided the game")
    expect(review.locator(".accuracy")).to_have_text([re.compile(r"\d+% \w+'s accuracy")] * 2)
    expect(review.get_by_role("img", name="Yellow from move 3")).to_be_visible()
    press(page, "Move 3: Red in column 1, lost the draw")
    board.expect_moves("441")

    review.get_by_role("button", name="Try it as Red").click()
    board.expect_moves("44")
    board.play_and_wait(3)
    press(page, "Back to the review")
    board.expect_moves("44135443532231")
    expect(review).to_contain_text("Move 3 decided the game")

    press(page, "Puzzles")
    page.locator("#puzzles").get_by_role("combobox").select_option(label="From your games")
    board.expect_moves("44135")
    expect(board.status).to_contain_text("Yellow to win in")


def test_perfect_wins_from_the_first_move_and_the_review_finds_no_fault_in_it(page, visit):
    board = visit("?level=perfect&side=second")
    board.expect_moves("4")
    while not (game := parse_game(board.moves)).is_over:
        board.play_and_wait(game.legal_moves()[0] + 1)
    expect(board.banner).to_have_text("Perfect wins")

    press(page, "Show the move that lost")
    expect(page.locator(".accuracy").first).to_have_text("100% Red's accuracy")
    press(page, "Go to the start")
    page.get_by_role("switch", name="Analysis").check()
    expect(page.locator(".verdicts .best")).to_have_text("Column 4: win in 21, best")
    expect(page.locator(".verdicts .draw")).to_have_count(2)


def test_a_review_shows_progress_and_can_be_cancelled(page, visit):
    board = visit()
    paste(page, "1212121")
    hold_requests(page, "analysis.review.grade")
    press(page, "Review")
    expect(page.get_by_role("progressbar", name="Review")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_role("region", name="Game review")).to_be_hidden()
    assert board.moves == "1212121"


def test_a_puzzle_hands_back_a_wrong_move_and_keeps_the_progress(page, visit):
    visit("?mode=two&moves=123")
    press(page, "Puzzles")
    expect(page.get_by_role("heading", name="Starter")).to_contain_text("Puzzle")

    board = BoardDriver(page)
    expect(board.status).to_contain_text("to win in 2")
    start = board.moves
    position = parse_game(start).position
    right = next(column for column in position.legal_moves() if wins_in_two(position, column))
    board.click(next(column for column in position.legal_moves() if column != right) + 1)
    expect(page.locator("#puzzles .note")).to_contain_text("That")
    board.expect_moves(start)
    board.play_and_wait(right + 1)
    board.click(parse_game(board.moves).position.winning_columns(position.player)[0] + 1)
    expect(board.banner).to_have_text("Solved!")

    page.reload()
    expect(page.get_by_role("heading", name="Starter ✓")).to_be_visible()
    press(page, "Solution")
    expect(board.status).to_contain_text("wins!")
    press(page, "Back to game")
    board.expect_moves("123")


def wins_in_two(position, column):
    after = position.play(column)
    replies = (after.play(reply) for reply in after.legal_moves())
    return all(not end.is_over and end.winning_columns(position.player) for end in replies)


def test_history_is_exported_merged_and_one_click_from_a_review(page, visit):
    def upload(content):
        file = {"name": "history.json", "mimeType": "application/json", "buffer": content.encode()}
        with page.expect_file_chooser() as chooser:
            press(page, "Import")
        chooser.value.set_files(file)

    board = visit("?level=1&moves=121212")
    board.play("1")
    press(page, "History")
    dialog, sample = page.get_by_role("dialog"), HISTORY_1.read_text()
    upload("\ufeff" + sample.replace("\n", "\r\n"))
    expect(dialog).to_contain_text("Added 1 game. Added 2 puzzle records.")
    expect(dialog.get_by_role("row")).to_have_text(
        ["AgainstWonDrawnLost", "On other boards001", "From a given position100"]
    )

    with page.expect_download() as download:
        press(page, "Export")
    exported = Path(download.value.path()).read_text()
    assert [game["moves"] for game in json.loads(exported)["games"]] == ["1212121", "255235451"]
    upload(exported)
    expect(dialog).to_contain_text("nothing new")
    upload(sample.replace("255235451", "11111"))
    expect(dialog.get_by_role("alert")).to_contain_text("move 5: column 1 is full")
    games = dialog.get_by_role("listitem")
    expect(games).to_have_count(2)

    games.last.get_by_role("button", name="Delete").click()
    expect(dialog.get_by_role("row")).to_have_count(2)
    expect(games.last.get_by_role("button", name="Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("row")).to_have_count(3)

    games.filter(has_text="Lost against Hard").get_by_role("button", name="Review").click()
    expect(page.get_by_role("region", name="Game review")).to_contain_text("Move 6 decided")
