"""Whose turn it is, links, and answers that come late."""

import json

import pytest

from connect4.app.game.play import Reply
from connect4.app.jobs import pack
from connect4.app.step import step
from tabs import Tab, element, page


def test_a_full_column_does_not_cost_the_turn():
    tab = page(mode="two", moves="444444").send("game.play.pick", column=3)
    assert (tab.moves, tab.view["status"]) == ("444444", "Column 4 is full")
    assert tab.play("5").view["status"] == "Yellow to move"


def test_picks_out_of_turn_are_dropped():
    tab = page(side="second").send("game.play.pick", column=0).play("4")
    assert tab.view["status"] == "Your turn"


def test_a_pick_made_while_loading_counts_only_on_the_position_that_was_shown():
    def after(size, columns):
        tab = page(moves="12", mode="two")
        return tab.send("game.play.pick_early", column=3, size=size, columns=columns).moves

    assert [after("7x6", [0, 1]), after("7x6", []), after("8x7", [0, 1])] == ["124", "12", "12"]


def test_what_is_saved_for_the_first_paint_is_what_then_opens():
    tab = page(mode="two")
    for moves in ("121", "2121"):
        tab.play(moves)
        own, latest = tab.session["session/v3:tab"], tab.local["v3:latest"]
        assert json.loads(latest)["glimpse"]["moves"] == Tab(dict(tab.local)).visit().moves
        assert json.loads(own)["glimpse"]["moves"] == tab.reload().moves


def test_a_lesson_takes_the_link_out_of_the_address_which_a_reload_would_draw_first():
    tab = page(moves="44", mode="two").send("practice.learn.enter")
    lesson = tab.settle_only("practice.attempt.load").moves
    assert tab.address["moves"] is None
    assert tab.reload().settle_only("practice.attempt.load").moves == lesson
    assert tab.send("practice.attempt.leave").moves == "44"


def test_the_second_colour_can_start_an_elements_game():
    for more in ({}, {"annotated": ""}):
        assert element(mode="two", starts="2", **more).view["scene"]["hand"] == 1


def test_undo_and_redo_take_the_computers_move_along():
    tab = page(level="1").play("4453")
    assert tab.send("game.play.undo").moves == "44"
    assert tab.send("game.play.redo").moves == "4453"
    assert tab.play("1").send("game.play.undo").moves == "4453"


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("game.play.undo", {}),
        ("game.play.new_game", {}),
        ("game.match.choose_opponent", {"name": "person"}),
        ("analysis.variations.move", {"to": "back"}),
        ("practice.collection.enter", {}),
    ],
)
def test_an_answer_to_an_abandoned_position_never_lands(action, arguments):
    tab = page().play("4")
    ticket = tab.take_job("game.play.reply")
    moves = tab.send(action, **arguments).settle().moves
    assert ticket in tab.cancelled
    assert tab.send("jobs.answered", ticket=ticket, answer=pack(Reply(0))).moves == moves


def test_a_reply_that_failed_is_asked_for_again_at_the_next_click_and_not_before():
    tab = page().play("4")
    tab.send("jobs.failed", ticket=tab.take_job("game.play.reply"), message="no memory").settle()
    assert (tab.moves, tab.said("complaint")) == ("4", ["No memory."])
    assert len(tab.send("game.play.pick", column=0).settle().moves) == 2


def test_a_link_gives_its_reader_the_move_and_a_bad_one_keeps_the_game():
    tab = page(pos="445", level="2")
    assert (tab.view["status"], tab.side) == ("Your turn", 1)
    tab.visit(moves="4444444", level="7")
    assert "move 7: column 4 is full" in tab.view["problem"]
    assert (tab.moves, tab.opponent) == ("445", "2")


def test_a_link_that_describes_the_saved_game_resumes_it():
    tab = page(level="4").play("44")
    assert tab.visit(level="hard", side="first").moves == "44"
    assert tab.visit(level="5").moves == ""


def test_the_address_loses_its_link_once_the_game_has_moved_on():
    tab = page(moves="44", mode="two")
    assert "moves" not in tab.page["address"]
    assert tab.play("1").page["address"]["moves"] is None


def test_a_new_tab_goes_on_with_an_unfinished_game_only():
    tab = page(mode="two", size="5x4").play("121212")
    assert Tab(tab.local).visit().moves == "121212"
    fresh = Tab(tab.play("1").local).visit()
    assert (fresh.moves, fresh.view["scene"]["width"], tab.visit().moves) == ("", 5, "1212121")


def test_a_refused_action_changes_nothing():
    tab = page().play("44")
    before = tab.view, dict(tab.local)
    tab.send("game.match.new_board", size="9x70", connect=4)
    assert ((tab.view, tab.local), "too big" in tab.said("complaint")[0]) == (before, True)


def test_only_actions_can_be_sent():
    with pytest.raises(LookupError, match="no action"):
        step(
            None,
            {"type": "game.play.open_game"},
            {"now": 0, "day": 0, "words": ""},
            {},
        )


@pytest.mark.parametrize(
    ("played", "text", "opens"),
    [("", "bad", False), ("", "Bad.", False), ("4", "123", False), ("", "123", True)],
)
def test_ctrl_v_asks_before_it_takes_a_word_for_a_game_or_replaces_one(played, text, opens):
    tab = (
        page(mode="two").play(played).send("page.paste.paste", text=text, is_unasked=True).settle()
    )
    assert tab.moves == (text if opens else played)
    assert len(tab.send("page.paste.paste", text=text).settle().moves) == 3
