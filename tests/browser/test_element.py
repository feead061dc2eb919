"""The element's own interface: attributes, methods, events and looks."""

import pytest
from playwright.sync_api import Error, expect

from board_driver import BoardDriver, press


@pytest.fixture
def embed(page, site):
    def embed(html):
        page.goto(f"{site.url}licences.html")
        page.evaluate(
            """async html => {
              document.body.innerHTML = html;
              window.board = document.querySelector("connect-four");
              window.events = [];
              for (const type of ["ready", "move", "gameover", "error"]) {
                board.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
              }
              await import("./connect-four.js");
            }""",
            html,
        )
        return BoardDriver(page).wait_until_ready()

    return embed


@pytest.mark.quick
def test_methods_run_in_order_and_events_tell_of_the_game(page, embed):
    embed('<connect-four mode="two" moves="1 2 1 2"></connect-four>')
    states = page.evaluate("Promise.all([board.play(1), board.play(2), board.play(1)])")
    end = {"moves": "1212121", "turn": None, "winner": 1, "over": True}
    assert [state["moves"] for state in states] == ["12121", "121212", "1212121"]
    events = page.evaluate("events")
    assert [event["type"] for event in events] == ["ready", "move", "move", "move", "gameover"]
    assert events[3] == {"type": "move", "column": 1, "player": 1, "by": "person", **end}
    assert events[4] == {"type": "gameover", **end}

    assert page.evaluate("board.undo()")["moves"] == "121212"
    assert page.evaluate("board.redo()") == end
    assert page.evaluate("board.reset()") == {"moves": "", "turn": 1, "winner": None, "over": False}
    refusals = {
        "play(0)": "the columns are 1 to 7",
        "play('left')": "whole number",
        "undo()": "no move to undo",
        "reset('4444444')": "move 7: column 4 is full",
    }
    for call, cause in refusals.items():
        with pytest.raises(Error, match=cause):
            page.evaluate(f"board.{call}")


def test_play_waits_for_the_computer_and_analysis_is_exact(page, embed):
    embed('<connect-four level="2" moves="1212"></connect-four>')
    state = page.evaluate("Promise.all([board.play(1), board.play(7)])")[1]
    assert state["moves"] == "1212117"

    page.evaluate("board.moves = '5254454425335223'")
    analysis = page.evaluate("board.analyse()")
    assert (analysis["best"], analysis["exact"]) == ([3], True)
    assert analysis["columns"][2] == {"column": 3, "score": 12, "text": "win in 2"}


def test_bad_attributes_are_reported_and_leave_a_board_to_play_on(page, embed):
    board = embed('<connect-four level="11" size="20x20"></connect-four>')
    errors = [event["message"] for event in page.evaluate("events") if event["type"] == "error"]
    assert len(errors) == 2
    assert "choose 1 to 7" in errors[0]
    expect(board.problem).to_contain_text("too big")
    board.play_and_wait(4)


def test_it_fits_240_pixels_and_takes_its_colours_from_css(page, embed):
    board = embed('<div><connect-four moves="4" names="Green, White"></connect-four></div>')
    page.evaluate("board.parentElement.style.width = '240px'")
    page.wait_for_function("board.shadowRoot.querySelector('canvas').width === 240")
    assert page.evaluate("board.scrollWidth") == 240
    assert board.cells()[-1][3] == "Green, last move"

    page.evaluate("board.style.setProperty('--c4-first', 'rgb(0, 160, 0)')")
    page.wait_for_function(
        """() => {
          const canvas = board.shadowRoot.querySelector("canvas");
          const pen = canvas.getContext("2d");
          const [red, green] = pen.getImageData(120, canvas.height - 21, 1, 1).data;
          return red < 30 && green > 130;
        }"""
    )


def test_a_blog_can_set_a_puzzle_in_which_either_fastest_win_counts(page, embed):
    board = embed('<connect-four puzzle moves="4455"></connect-four>')
    for column in (3, 6):
        expect(board.status).to_have_text("Red to win in 2")
        board.play_and_wait(column)
        expect(board.status).to_have_text("Red to win in 1")
        press(page, "Restart")
    press(page, "Hint")
    expect(board.element.locator(".note")).to_contain_text("two threats")


def test_an_annotated_game_shows_each_note_at_its_move(page, embed):
    board = embed(
        """<connect-four annotated moves="4455">
          <p data-move="0">Watch the bottom row.</p>
          <p data-move="2">Yellow <em>ignores</em> it.</p>
        </connect-four>"""
    )
    first, second = page.get_by_text("Watch the bottom"), page.get_by_text("Yellow ignores")
    expect(first).to_be_visible()
    expect(second).to_be_hidden()
    press(page, "Next")
    press(page, "Next")
    expect(second).to_be_visible()
    expect(first).to_be_hidden()

    board.play("1")
    expect(second).to_be_hidden()
    press(page, "Next")
    board.expect_moves("445")


def test_replaced_notes_of_an_annotated_game_are_shown(page, embed):
    embed('<connect-four annotated moves="4455"><p data-move="0">Old</p></connect-four>')
    page.evaluate("board.innerHTML = '<p data-move=0>New</p><p data-move=1>Later</p>'")
    expect(page.get_by_text("New", exact=True)).to_be_visible()
    page.evaluate("board.lastChild.dataset.move = 0")
    expect(page.get_by_text("Later")).to_be_visible()


def test_moves_reads_as_what_was_just_written(page, embed):
    board = embed('<connect-four mode="two" moves="44"></connect-four>')
    board.play("1")
    page.evaluate("board.setAttribute('moves', '44')")
    assert page.evaluate("board.play(2)")["moves"] == "4412"
    for text, moves in (("44", "44"), ("d e", "45"), (None, "")):
        assert page.evaluate("text => (board.moves = text, board.moves)", text) == (text or "")
        assert page.evaluate("board.play(7)")["moves"] == moves + "7"
    page.evaluate("board.moves = undefined")
    assert page.evaluate("board.play(1)")["moves"] == "71"
    assert [event for event in page.evaluate("events") if event["type"] == "error"] == []


def test_a_listener_may_write_back_every_move_however_fast_they_come(page, embed):
    embed('<connect-four level="1"></connect-four>')
    page.evaluate("board.addEventListener('move', ({ detail }) => (board.moves = detail.moves))")
    states = page.evaluate("Promise.all([board.play(1), board.play(2), board.play(7)])")
    assert [len(state["moves"]) for state in states] == [1, 3, 5]
    page.wait_for_function("board.moves.length == 6")
