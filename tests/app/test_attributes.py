"""The element's attributes and methods."""

import pytest

from tabs import element


def errors(board):
    return [error["message"] for error in board.events("error")]


def test_each_name_under_remember_keeps_its_own_game():
    board = element(mode="two", remember="a").play("44")
    assert board.set(remember="b").play("1").set(remember="a").moves == "44"
    assert element(board.local, mode="two", remember="b", moves="7").moves == "1"


def test_merely_viewing_a_board_saves_nothing():
    board = element(remember="lesson", moves="44", side="second").settle()
    assert (len(board.moves), board.local) == (3, {})
    assert element(board.local, remember="lesson", moves="33").moves == "33"


def test_a_board_stores_nothing_unless_it_is_asked_to():
    assert element(mode="two").play("1212121").local == {}


@pytest.mark.parametrize("written", ["4", "d", " 4 "])
def test_writing_back_the_game_on_show_changes_nothing(written):
    board = element(level="1").play("4").set(moves=written).settle()
    assert len(board.moves) == 2


def test_attributes_set_to_what_they_are_change_nothing():
    board = element(mode="two", moves="44", size="8x7").play("1")
    assert board.set(size="8x7", mode="two").set(size="8 x 7", connect="4").moves == "441"


@pytest.mark.parametrize("bad", ["size", "connect", "level", "side", "mode", "moves"])
def test_a_bad_attribute_spoils_no_other(bad):
    good = {
        "size": "8x7",
        "connect": "5",
        "level": "6",
        "side": "second",
        "mode": "ai",
        "moves": "44",
    }
    board = element(**good | {bad: "99x"})
    assert len(errors(board)) == 1
    assert board.view | {"problem": ""} == element(**good | {bad: None}).view


@pytest.mark.parametrize("bad", ["size", "connect", "moves", "puzzle"])
def test_the_game_goes_on_after_a_bad_change(bad):
    board = element(mode="two").play("12").set(**{bad: "99x"}).settle()
    assert (board.moves, len(errors(board))) == ("12", 1)


def test_a_refused_puzzle_leaves_the_game_that_the_other_attributes_describe():
    board = element(puzzle="", moves="1212121", size="5x4").settle()
    assert (board.moves, board.view["scene"]["width"]) == ("1212121", 5)
    assert "the game is over" in board.view["problem"]


def test_methods_run_in_order_and_play_waits_for_the_computer():
    board = element(level="1")
    calls = [board.call("play", 4), board.call("play", 1), board.call("undo")]
    assert list(board.outcomes) == calls[:1]
    assert [len(board.settle().outcomes[call]["moves"]) for call in calls] == [1, 3, 2]


@pytest.mark.parametrize("button", ["game.play.undo", "game.play.new_game"])
def test_a_button_cancels_the_thinking_that_a_call_waits_for(button):
    board = element(level="1").play("4")
    waiting = board.call("play", 1)
    assert board.send(button).settle().moves == ""
    assert "was changed" in board.outcomes[waiting]["message"]


def test_a_call_does_not_wait_for_a_reply_that_has_failed():
    board = element(level="1").play("4")
    waiting = board.call("play", 1)
    board.send("jobs.failed", ticket=board.take_job("game.play.reply"), message="no memory")
    assert board.outcomes[waiting]["message"] == "no memory"


def test_calls_wait_for_a_puzzle_to_be_found():
    board = element(puzzle="1-4455")
    call = board.call("play", 3)
    assert not board.view["is_ready"]
    assert board.settle().outcomes[call]["moves"] == "44553"
    assert board.outcomes[board.call("reset", "")]["moves"] == "4455"


def test_a_board_that_has_left_the_page_stops_thinking():
    board = element(level="1").play("4").send("element.methods.pause", is_paused=True)
    assert board.settle().moves == "4"
    assert len(board.send("element.methods.pause", is_paused=False).settle().moves) == 2


def test_an_annotated_game_takes_a_reader_who_strays_back_to_it():
    board = element(annotated="", moves="4455").send("element.annotated.go", to="next")
    assert (board.view["annotation"], board.view["status"]) == (1, "Move 1 of 4")
    assert board.play("12").view["annotation"] == -1
    assert board.send("element.annotated.go", to="next").moves == "44"
