"""A fact belongs to the game or the match that it is about, and outlasts a reload."""

import json

import pytest

from connect4.app.friends.link import Message, read_link, write_link
from connect4.app.game.line import Line
from tabs import Tab, element, labelled, page

WIN, LOSS = "1212121", "12121232"


def pair(*names):
    return page(mode="two").send("game.match.rename", names=list(names))


def rematch(tab):
    return tab.press(
        labelled(tab.view["banner"]["buttons"] or tab.page["notice"]["buttons"], "Rematch")
    )


def open_from_history(tab, title):
    (entry,) = [entry for entry in tab.history()["entries"] if entry["title"] == title]
    return tab.press(entry["buttons"][0]).send("page.history.close")


def link(game, moves):
    return "#" + write_link(Message(game, 0, Line(moves=moves), 0, f"Pal {game}"))


def test_the_next_pair_gets_neither_the_win_nor_the_score():
    tab = pair("Ann", "Bob").play(WIN).send("game.match.rename", names=["Cy", "Di"])
    assert (tab.cards, tab.players["score"], tab.moves) == (["Cy", "Di"], "vs", "")
    assert tab.titles() == ["Ann won, two players"]


def test_the_score_can_be_reset():
    tab = rematch(pair("Ann", "Bob").play(WIN)).play("12")
    assert tab.players["has_score"]
    tab.send("game.match.reset_score")
    assert (tab.cards, tab.players["score"], tab.moves) == (["Ann", "Bob"], "vs", "12")


def test_an_old_game_scores_for_its_own_pair():
    tab = pair("Ann", "Bob").play(WIN).send("game.play.new_game").play("121212")
    tab.send("game.play.new_game").send("game.match.rename", names=["Cy", "Di"]).play(LOSS)
    open_from_history(tab, "Unfinished, two players").play("1")
    assert (tab.cards, tab.players["score"]) == (["Ann", "Bob"], "2 : 0")
    assert open_from_history(tab, "Di won, two players").players["score"] == "0 : 1"


def test_a_winning_move_that_is_taken_back_takes_its_point_along():
    tab = pair("Ann", "Bob").play(WIN).send("game.play.undo")
    assert tab.players["score"] == tab.reload().players["score"] == "vs"
    assert tab.play("32").players["score"] == "0 : 1"


def test_a_pair_keeps_its_score_through_a_linked_game_that_is_not_theirs():
    tab = pair("Ann", "Bob").play(WIN).visit(moves="121212").play("1")
    assert (tab.titles()[0], tab.players["score"]) == ("Red won, two players", "vs")
    assert (rematch(tab).cards, tab.players["score"]) == (["Ann", "Bob"], "1 : 0")


def test_a_name_of_two_players_does_not_go_out_to_a_friend():
    tab = pair("Ann", "Bob").send("game.match.choose_opponent", name="friend").play("4")
    fragment = tab.send("friends.exchange.send").effects[-1]["fragment"]
    assert read_link(fragment).name == ""
    tab.send("friends.exchange.rename", names=["Me", ""])
    assert tab.send("game.match.choose_opponent", name="person").cards == ["Ann", "Bob"]
    assert tab.send("game.match.choose_opponent", name="friend").cards == ["Me", "Friend"]


def test_a_rematch_is_against_the_opponent_of_that_game():
    tab = page(level="6").play(LOSS).visit(link(1, "4"))
    assert rematch(open_from_history(tab, "Lost against Master")).cards == ["You", "Master"]


def test_the_chosen_opponent_is_the_one_on_the_cards():
    tab = page(level="2").play(WIN).send("game.match.choose_opponent", name="friend")
    open_from_history(tab, "Won against Easy").send("game.play.undo")
    assert (tab.opponent, tab.cards) == ("2", ["You", "Easy"])
    assert tab.send("game.match.choose_opponent", name="friend").cards == ["You", "Friend"]


def test_a_reload_keeps_to_its_game_of_two_at_the_same_moves():
    tab = Tab().visit(link(1, "4")).visit(link(2, "4"))
    assert tab.press(tab.players["friends"][0]).reload().cards == ["You", "Pal 1"]


def test_after_keep_both_each_lists_the_other():
    tab = Tab().visit(link(1, "445")).visit(link(1, "446"))
    tab.press(labelled(tab.page["notice"]["buttons"], "Keep both, and open it"))
    for moves in ("445", "446"):
        (other,) = tab.players["friends"]
        assert tab.press(other).moves == moves


def test_a_level_that_is_chosen_before_ones_first_move_has_played_the_whole_game():
    tab = page().send("game.match.choose_side", side=1).play("4")
    tab.send("game.match.choose_opponent", name="1").play(LOSS)
    assert tab.totals() == {"Beginner": [1, 0, 0]}


def test_stars_and_the_ladder_are_for_the_standard_game():
    tab = page(level="7", size="4x4", connect="3").play("11223").send("game.sharing.share_win")
    assert tab.page["notice"]["text"] == "You beat Perfect in 3 moves."
    assert tab.said("share")[0].startswith("I beat Perfect on a 4x4 board, with 3 in a row to win")
    assert (tab.players["rungs"]["7"]["record"], tab.totals()) == (
        "",
        {"On other boards": [1, 0, 0]},
    )


@pytest.mark.parametrize("meanwhile", [lambda tab: tab, Tab.reload])
def test_a_win_that_is_undone_and_redone_is_the_same_win(meanwhile):
    tab = page(level="1").play(WIN).settle()
    notice = tab.page["notice"]
    assert meanwhile(tab.send("game.play.undo")).send("game.play.redo").page["notice"] == notice
    assert notice["buttons"][0]["label"] == "Next: Easy"


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("practice.course.open_lesson", {"lesson": "open-three"}),
        ("practice.collection.enter", {"puzzle": "1-4455"}),
    ],
)
def test_a_reload_keeps_an_exercise_where_it_was(action, arguments):
    tab = page(mode="two").play("17").send(action, **arguments).settle().play("3").settle()
    before = tab.moves, tab.page["puzzles"]["title"]
    assert (tab.reload().settle().moves, tab.page["puzzles"]["title"]) == before
    assert tab.send("practice.attempt.leave").reload().settle().moves == "17"


def test_a_new_link_in_the_same_tab_is_not_covered_by_a_lesson():
    tab = page().send("practice.learn.enter").settle()
    assert tab.visit(moves="17").settle().moves == "17"


def test_a_reload_keeps_the_way_back_to_a_review():
    tab = page(side="second").play("4157312").send("analysis.coach.review").settle()
    tab.press(labelled(tab.page["coach"]["review"]["buttons"], "Try again from here")).play("6")
    tab.reload().settle()
    tab.press(labelled(tab.page["coach"]["review"]["buttons"], "Back to the review"))
    assert (tab.moves, bool(tab.page["coach"]["review"]["report"])) == ("4157312", True)


def test_the_board_takes_no_move_during_a_solution():
    tab = page(puzzle="1-4455").settle().send("practice.solution.show")
    assert tab.send("game.play.pick", column=0).moves == "4455"
    assert tab.settle().view["status"] == "Red wins!"


def test_a_missed_win_keeps_its_colours_as_a_puzzle_on_any_device():
    tab = page(mode="two", moves="121212", starts="2").play("7")
    tab.send("analysis.coach.review").settle()
    for each in (tab, page().import_file(tab.export())):
        each.send("practice.collection.enter", puzzle="1-121212").settle()
        assert (each.view["status"], each.view["scene"]["hand"]) == ("Yellow to win in 1", 1)


def test_a_stale_tab_catches_up_with_a_remembered_game():
    ahead = element(mode="two", remember="a").play("4")
    stale = element(ahead.local, mode="two", remember="a")
    ahead.play("453")
    assert stale.send("game.play.pick", column=0).moves == "4453"
    assert "Another tab has played on" in stale.view["problem"]
    assert element(stale.play("1").local, mode="two", remember="a").moves == "44531"


def test_a_remembered_game_that_the_host_clears_stays_cleared():
    board = element(mode="two", remember="a").play("44").set(moves="")
    assert element(board.local, mode="two", remember="a").moves == ""


def test_a_new_game_returns_to_the_authors_position_and_not_to_one_written_back():
    board = element(mode="two", moves="1212").play("1").set(moves="12121")
    assert board.send("game.play.new_game").moves == "1212"
    assert rematch(board.play("121")).moves == "1212"


def test_a_bare_board_has_no_button_at_the_end():
    assert element(mode="two", bare="").play(WIN).view["banner"] == {
        "text": "Red wins!",
        "buttons": [],
    }


def history_of(count):
    file = json.loads(page(level="2").play(WIN).export())
    return json.dumps(file | {"games": [file["games"][0] | {"started": n} for n in range(count)]})


def test_an_import_counts_only_what_was_stored():
    tab = page().send("page.history.show")
    tab.send("page.history.import_file", size=0, text=(text := history_of(5)))
    tab.unsaved = [key for key in page().import_file(text).local if ":game:" in key][:2]
    (ticket,) = [t for t, job in tab.jobs.items() if job["name"].endswith("merge_file")]
    tab.answer(ticket, tab.jobs.pop(ticket))
    assert tab.page["history"]["news"].startswith("Added 3 games. 2 entries did not fit")


ERRANDS = {
    "a delete": lambda tab: tab.press(tab.listing["entries"][0]["buttons"][1]),
    "a friend's move": lambda tab: tab.visit(link(10**9, "4")).settle().play("4"),
    "a return to the tab": lambda tab: tab.send("game.host.wake"),
    "a win in another tab": lambda tab: (
        Tab(tab.local).visit(level="1").play(WIN) and tab.send("game.host.wake")
    ),
}


@pytest.mark.parametrize("errand", ERRANDS)
def test_it_reads_as_little_with_any_history(errand):
    def keys_read(count):
        tab = page().import_file(history_of(count)).settle()
        tab.keys_read = 0
        return ERRANDS[errand](tab).settle().keys_read

    assert keys_read(300) == keys_read(3)
