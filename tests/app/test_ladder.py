"""Matches, the ladder, the end of a game, and the boards on offer."""

import pytest

from connect4 import best_move
from connect4.app.game.line import Line
from connect4.size import all_lines
from tabs import Tab, labelled, page

FIRST_WINS, SECOND_WINS = "1212121", "12121232"


def ending(tab):
    notice = tab.settle_only("storage.totals.check").page["notice"]
    return notice["text"], [button["label"] for button in notice["buttons"]]


def rematch(tab):
    return tab.press(labelled(tab.page["notice"]["buttons"], "Rematch"))


def test_two_players_have_names_and_a_score_and_take_turns_to_start():
    tab = page(mode="two").send("game.match.rename", names=[" Ann ", "Bob"]).play(FIRST_WINS)
    assert (tab.view["status"], tab.players["score"]) == ("Ann wins!", "1 : 0")
    assert rematch(tab).view["status"] == "Bob to move"
    assert [card["is_to_move"] for card in tab.players["cards"]] == [False, True]
    assert tab.play(FIRST_WINS).view["status"] == "Bob wins!"
    assert rematch(tab).visit().view["status"] == "Ann to move"
    assert tab.players["score"] == "1 : 1"


def test_so_do_a_player_and_a_level():
    tab = rematch(page(level="2").play(FIRST_WINS))
    assert tab.side == 1
    assert tab.play(FIRST_WINS).players["score"] == "1 : 1"
    assert rematch(tab).side == 0


def test_a_win_counts_once_however_often_it_is_taken_back():
    tab = page(mode="two").play(FIRST_WINS)
    tab.send("game.play.undo").send("game.play.redo").send("game.play.undo").play("1")
    assert tab.players["score"] == "1 : 0"


def test_another_opponent_is_another_match():
    tab = page(level="2").play(FIRST_WINS).send("game.match.climb", level="3")
    assert tab.players["score"] == "vs"


def test_only_the_first_win_without_help_is_marked_and_it_leads_up_the_ladder():
    tab = page(level="2").play(FIRST_WINS)
    buttons = ["Next: Medium", "Rematch", "Share"]
    assert ending(tab) == ("★ Your first win over Easy without help!", buttons)
    assert ending(tab.send("game.play.new_game").play(FIRST_WINS))[0] == "You beat Easy in 4 moves."
    tab.press(tab.page["notice"]["buttons"][0])
    assert (tab.opponent, tab.moves) == ("3", "")
    rungs = Tab(tab.local).visit().players["rungs"]
    assert [seat for seat, rung in rungs.items() if rung["is_beaten"]] == ["2"]
    assert rungs["2"]["record"] == "2\N{EN DASH}0\N{EN DASH}0"


def test_a_win_with_help_earns_no_star():
    tab = page(level="2").play("34").send("game.play.undo").play(FIRST_WINS)
    assert "with some help" in ending(tab)[0]
    assert not tab.players["rungs"]["2"]["is_beaten"]


def test_beating_perfect_is_the_top():
    text, buttons = ending(page(level="7").play(FIRST_WINS))
    assert ("top of the ladder" in text, buttons) == (True, ["Rematch", "Review", "Share"])


def test_a_loss_leads_to_the_move_that_lost():
    tab = page(level="2").play(SECOND_WINS)
    assert ending(tab) == ("Easy won in 4 moves.", ["Rematch", "Show the move that lost"])
    assert tab.view["banner"] == {"text": "Easy wins", "buttons": []}
    tab.press(tab.page["notice"]["buttons"][1]).settle()
    assert tab.page["coach"]["review"]["report"]
    assert (tab.moves, tab.view["advice"][:9]) == (SECOND_WINS[:6], "A blunder")


def test_after_losses_an_easier_level_is_offered_if_there_is_one():
    for level, offers in (("2", ["Try Beginner"]), ("1", [])):
        tab = rematch(page(level=level).play(SECOND_WINS)).play(FIRST_WINS)
        assert ending(tab)[1] == ["Rematch", *offers, "Show the move that lost"]
    tab = rematch(page(level="4").play(SECOND_WINS)).play(FIRST_WINS)
    assert tab.press(tab.page["notice"]["buttons"][1]).cards == ["You", "Medium"]


def test_a_newcomer_starts_against_easy_and_only_they_are_told_the_rules():
    tab = page()
    assert tab.cards == ["You", "Easy"]
    assert "4 in a row" in tab.players["rules"]
    assert tab.play("4").players["rules"] == ""
    assert tab.send("game.play.new_game").visit().players["rules"] == ""


def test_a_win_is_shared_with_its_picture_and_a_link_to_the_level():
    tab = page(level="2").play(FIRST_WINS).send("game.sharing.share_win")
    lines = tab.said("share")[-1].split("\n")
    assert lines[0] == "I beat Easy at Connect Four in 4 moves, with no help. Can you?"
    assert lines[1:3] == ["🔴⚪⚪⚪⚪⚪⚪", "🔴🟡⚪⚪⚪⚪⚪"]
    assert tab.effects[-1]["query"] == {"level": "2", "size": "7x6", "connect": "4"}


def test_the_daily_puzzle_is_shared_once_solved_and_gives_nothing_away():
    tab = page(puzzle="daily").settle().send("practice.collection.share_daily")
    assert tab.said("share") == []
    while not tab.view["banner"]:
        tab.send("game.play.pick", column=best_move(tab.moves).column).settle()
    tab.press(labelled(tab.view["banner"]["buttons"], "Share"))
    assert tab.said("share")[0].startswith("I solved the daily puzzle")
    assert "\n" not in tab.said("share")[0]
    assert page(**tab.effects[-1]["query"]).settle().moves == page(puzzle="daily").settle().moves


def test_a_loss_is_not_shared_as_a_win():
    assert page(level="2").play(SECOND_WINS).send("game.sharing.share_win").said("share") == []


def test_every_board_on_offer_can_be_won():
    for width, height, *lengths in page().page["boards"]["playable"]:
        assert lengths
        for connect in lengths:
            assert all_lines(Line.read("", f"{width}x{height}", connect).board)


@pytest.mark.parametrize("preset", page().page["boards"]["presets"], ids=lambda each: each["label"])
def test_a_preset_starts_its_board(preset):
    scene = page(mode="two").play("1").press(preset).view["scene"]
    assert preset["label"].endswith(f"{scene['width']}x{scene['height']}")
    assert scene["discs"] == []


@pytest.mark.parametrize("size", ["8x8", "9x7", "10x10", "25x4", "4x31"])
def test_a_game_on_a_wide_board_is_played_kept_linked_and_exported(size):
    last = int(size.partition("x")[0]) - 1
    tab = page(size=size, level="2").send("game.play.pick", column=last).settle()
    scene = tab.view["scene"]
    assert len(scene["discs"]) == 2
    assert Tab(tab.local).visit().view["scene"] == page(**tab.page["link"]).view["scene"] == scene
    assert page().import_file(tab.export()).export() == tab.export()
