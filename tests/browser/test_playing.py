"""Whole games on the site's page, with real clicks on the canvas."""

import pytest
from playwright.sync_api import expect

from board_driver import (
    choose,
    choose_opponent,
    hold_requests,
    open_board,
    press,
    release_requests,
)
from connect4.levels import LEVELS
from connect4.notation import parse_game
from connect4.size import MAX_BITS

DRAWN_GAME = "354243443332224255554377757621776611166611"


def test_two_people_play_to_a_win_and_a_rematch_is_one_click(page, site):
    page.emulate_media(reduced_motion="no-preference")
    board = open_board(page, site.url)
    choose_opponent(page, "Two players")
    board.play("4455667")

    expect(board.banner).to_have_text("Red wins!")
    won, last = "Red, winning line", "Red, last move, winning line"
    assert board.cells()[-1] == ["empty", "empty", "empty", won, won, won, last]
    board.click(1)
    press(page, "Undo")
    board.expect_moves("445566")
    press(page, "Redo")
    press(page, "Rematch")
    board.expect_moves("")
    expect(board.status).to_have_text("Yellow to move")
    expect(page.locator(".score")).to_have_text("1 : 0")


def test_a_full_column_does_not_cost_the_turn_and_a_full_board_is_a_draw(page, site):
    board = open_board(page, f"{site.url}?mode=two&moves={DRAWN_GAME[:-2]}")
    board.click(4)
    expect(board.status).to_have_text("Column 4 is full")
    board.play(DRAWN_GAME[-2:])
    expect(board.banner).to_have_text("Draw")


@pytest.mark.parametrize("person", [0, 1])
def test_a_whole_game_against_the_computer_as_either_colour(page, site, person):
    page.emulate_media(reduced_motion="no-preference")
    board = open_board(page, site.url)
    if person:
        press(page, "Opponent: Easy")
        press(page, "Go second")
        press(page, "Close")
    page.wait_for_function(f"document.querySelector('connect-four').moves.length === {person}")
    while not (game := parse_game(board.moves)).is_over:
        assert game.position.player == person
        board.play_and_wait(game.legal_moves()[0] + 1)

    results = {person: "You win!", 1 - person: "Easy wins", None: "Draw"}
    expect(board.banner).to_have_text(results[game.winner])


def test_the_page_offers_the_levels_that_python_has(page, site):
    page.goto(site.url)
    press(page, "Opponent: Easy")
    expect(page.locator("#ladder span")).to_have_text([it.name for it in LEVELS])
    for level in LEVELS:
        assert page.locator(f"symbol#face-{level.number}").count() == 1


@pytest.mark.quick
def test_even_the_beginner_blocks_and_undo_takes_back_both_moves(page, site):
    board = open_board(page, f"{site.url}?moves=1212&level=beginner")
    board.click(1)
    board.expect_moves("121211")
    press(page, "Undo")
    board.expect_moves("1212")
    press(page, "Redo")
    board.expect_moves("121211")


def test_undo_cancels_the_thinking_that_a_call_waits_for(page, site):
    board = open_board(page, site.url)
    hold_requests(page, "game.play.reply")
    board.click(4)
    expect(board.status).to_have_text("Easy is thinking…")
    board.element.evaluate("board => { window.refusal = board.play(3).catch(String) }")
    press(page, "Undo")
    assert "was changed" in page.evaluate("refusal")
    release_requests(page)
    board.play_and_wait(1)
    assert (board.moves[0], len(board.moves)) == ("1", 2)


def test_fast_and_double_clicks_never_play_for_the_opponent(page, site):
    page.emulate_media(reduced_motion="no-preference")
    board = open_board(page, site.url)
    hold_requests(page, "game.play.reply")
    for column in (1, 2, 3, 4):
        board.click(column)
    expect(board.status).to_contain_text("thinking")
    release_requests(page)
    expect(board.status).to_have_text("Your turn")
    assert (board.moves[0], len(board.moves)) == ("1", 2)

    choose_opponent(page, "Two players")
    before = board.moves
    board.canvas.dblclick(position=board.spot(7))
    board.click(6)
    board.expect_moves(before + "76")


def test_a_column_picked_while_a_new_game_opens_is_its_first_move(page, site):
    board = open_board(page, f"{site.url}?moves=44")
    hold_requests(page, "game.play.new_game")
    press(page, "New game")
    board.click(2)
    release_requests(page)
    page.wait_for_function("/^2.$/.test(document.querySelector('connect-four').moves)")
    expect(board.status).to_have_text("Your turn")


def test_a_finger_plays_on_a_canvas_as_sharp_as_the_screen(new_context, site):
    phone = {"viewport": {"width": 390, "height": 750}, "device_scale_factor": 3}
    page = new_context(has_touch=True, is_mobile=True, **phone).new_page()
    board = open_board(page, f"{site.url}?mode=two")
    board.canvas.tap(position=board.spot(2))
    board.expect_moves("2")
    pixels = board.canvas.evaluate("canvas => canvas.width")
    assert pixels == pytest.approx(3 * board.canvas.bounding_box()["width"], abs=1)


def test_other_boards_are_played_and_impossible_ones_not_offered(page, site):
    board = open_board(page, f"{site.url}?mode=two&moves=44")
    press(page, "Menu")
    page.get_by_text("Other boards").click()
    press(page, "Quick · 5x4")
    expect(board.element.locator(".columns button")).to_have_count(5)

    press(page, "Menu")
    page.get_by_text("Other boards").click()
    choose(page, "Columns", "4")
    expect(page.get_by_label("Line to win").locator("option")).to_have_text(["3", "4"])
    choose(page, "Columns", "9")
    tallest = page.get_by_label("Rows").locator("option").last
    expect(tallest).to_have_text(str(MAX_BITS // 9 - 1))
    choose(page, "Line to win", "3")
    press(page, "Start on this board")
    expect(board.element.locator(".columns button")).to_have_count(9)
    board.play("91827")
    expect(board.banner).to_have_text("Red wins!")


def test_perfect_owns_up_to_a_guess_on_a_board_too_big_to_solve(page, site):
    board = open_board(page, f"{site.url}?size=9x6&level=7")
    board.play_and_wait(5)
    expect(board.status).to_contain_text("best guess")


def test_a_move_makes_a_sound_until_it_is_muted(page, site):
    page.add_init_script(
        """window.tones = 0;
        Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { tones++ };"""
    )
    board = open_board(page, f"{site.url}?mode=two")
    board.play("1")
    heard = page.evaluate("tones")
    assert heard > 0
    press(page, "Menu")
    page.get_by_label("Sound").uncheck()
    press(page, "Close")
    board.play("2")
    assert page.evaluate("tones") == heard


def test_the_page_says_so_when_the_search_runs_interpreted(page, site):
    page.add_init_script(
        "Worker = class extends Worker { constructor(...all) { window.worker = super(...all) } }"
    )
    board = open_board(page, site.url)
    changes = {"compiled": False, "fallbackReason": "no SIMD"}
    page.evaluate("changes => worker.onmessage({ data: { type: 'status', changes } })", changes)
    expect(board.element.get_by_text("runs interpreted")).to_contain_text("no SIMD")
