"""What a game counts as."""

import pytest

from tabs import Tab, labelled, page

WIN, LOSS = "1212121", "12121232"


def test_a_whole_game_counts_against_the_level_that_played_it():
    tab = page(level="2").play(WIN)
    tab.send("game.play.new_game").play(LOSS)
    assert tab.titles() == ["Lost against Easy", "Won against Easy"]
    assert tab.totals() == {"Easy": [1, 0, 1]}


def test_a_win_from_a_link_counts_against_no_level():
    tab = page(moves="121212", level="1").send("game.match.choose_opponent", name="7").play("1")
    assert tab.titles() == ["Won from a given position"]
    assert tab.totals() == {"From a given position": [1, 0, 0]}


def test_playing_on_from_the_end_of_a_lost_game_is_no_win():
    tab = page(level="3").play(LOSS).send("analysis.variations.move", to="back")
    tab.send("analysis.coach.play_from_here", level="7").play("2")
    assert tab.totals() == {"Medium": [0, 0, 1], "From a given position": [1, 0, 0]}


def test_a_level_that_is_chosen_for_the_last_move_has_not_been_beaten():
    tab = page(level="1").play("121212").send("game.match.choose_opponent", name="7").play("1")
    assert tab.totals() == {"Beginner": [1, 0, 0]}


@pytest.mark.parametrize("change", [{"name": "7"}, {"name": "person"}])
def test_a_game_that_changed_hands_counts_against_no_level(change):
    tab = page(level="1").play("12").send("game.match.choose_opponent", **change).play("12")
    tab.send("game.match.choose_opponent", name="1").play("121")
    assert tab.totals() == {"Players changed midway": [1, 0, 0]}


def test_taking_over_the_winning_side_is_no_win_against_the_level():
    tab = page(level="7").play("1212123").send("game.match.choose_side", side=1).play("2")
    assert tab.totals() == {"Players changed midway": [1, 0, 0]}


HELPS = {
    "with a hint": lambda tab: tab.send("analysis.hints.ask_hint").settle(),
    "with undo": lambda tab: tab.send("game.play.undo").send("game.play.redo"),
    "with analysis": lambda tab: tab.set(analysis="").set(analysis=None),
}
ANALYSES = [
    lambda tab: tab.set(threats=""),
    lambda tab: tab.call("analyse"),
    lambda tab: tab.send("analysis.coach.review").settle(),
    lambda tab: (
        tab.send("analysis.variations.show_best_line")
        .settle()
        .send("analysis.variations.back_to_game")
    ),
    lambda tab: (
        tab.send("analysis.variations.move", to="back")
        .play("7")
        .send("analysis.variations.back_to_game")
    ),
]


@pytest.mark.parametrize(
    ("detail", "use"), [*HELPS.items(), *(("with analysis", use) for use in ANALYSES)]
)
def test_help_is_noted_and_kept_apart(detail, use):
    tab = page(level="2").play("121212")
    use(tab)
    tab.visit().play("1")
    assert tab.totals() == {"Easy, with help": [1, 0, 0]}
    assert tab.listing["entries"][0]["details"] == ["7 moves", detail]


def test_looking_back_and_reviewing_afterwards_are_no_help():
    tab = (
        page(level="2")
        .play("121212")
        .send("analysis.variations.move", to="start")
        .send("analysis.variations.back_to_game")
    )
    tab.play("1").set(analysis="").send("analysis.coach.review").settle_only(
        "analysis.review.grade"
    )
    assert tab.totals() == {"Easy": [1, 0, 0]}


@pytest.mark.parametrize(("ending", "entries"), [("32", 1), ("42", 2), ("1", 2)])
def test_a_loss_stays_one_loss_whatever_follows_an_undo(ending, entries):
    tab = page(level="3").play(LOSS).send("game.play.undo").visit().play(ending)
    assert tab.totals() == {"Medium": [0, 0, 1]}
    assert len(tab.titles()) == entries


def test_a_finished_game_keeps_its_players_and_the_choice_is_for_the_next():
    tab = page(mode="two").play(LOSS).send("game.match.choose_opponent", name="5")
    assert (tab.moves, tab.cards, tab.titles()) == (
        "",
        ["You", "Expert"],
        ["Yellow won, two players"],
    )
    assert tab.visit().opponent == Tab(tab.local).visit().opponent == "5"


OPENINGS = {
    "a link": lambda tab: tab.visit(moves="44"),
    "a link with a side": lambda tab: tab.visit(moves="44", side="first"),
    "a paste": lambda tab: tab.send("page.paste.paste", text="44").settle(),
    "playing from here": lambda tab: tab.send("analysis.variations.move", to="start").send(
        "analysis.coach.play_from_here", level="2"
    ),
}


@pytest.mark.parametrize("opening", OPENINGS)
def test_a_given_position_does_not_change_the_colour_of_later_games(opening):
    tab = page().send("game.match.choose_side", side=1).play("45")
    assert OPENINGS[opening](tab).side == 0
    assert tab.visit().send("game.play.new_game").side == 1


@pytest.mark.parametrize(
    ("query", "opponent"), [("level=6", "6"), ("mode=two", "person"), ("level=hard.", "4")]
)
def test_a_pasted_link_brings_its_players(query, opponent):
    tab = page().send("page.paste.paste", text=f"https://example.org/?moves=445&size=8x7&{query}")
    assert (tab.moves, tab.view["scene"]["width"], tab.opponent) == ("445", 8, opponent)


@pytest.mark.parametrize(
    "change",
    [("game.match.choose_opponent", {"name": "2"}), ("game.match.choose_side", {"side": 1})],
)
def test_a_guess_is_not_put_down_to_another_player(change):
    tab = page(size="9x6", level="7").play("5")
    tab.reply(4, is_guess=True)
    assert "best guess" in tab.view["status"]
    assert "best guess" not in tab.send(change[0], **change[1]).view["status"]


def test_only_games_in_which_a_person_has_moved_are_listed():
    tab = page(moves="4453").visit(side="second").play("4")
    tab.send("page.setup.begin").send("page.setup.use").settle()
    tab.send("page.paste.paste", text=WIN).settle().send("analysis.coach.review").settle()
    assert tab.send("analysis.review.try_again", number=3).moves == "12"
    assert tab.titles() == []


def test_a_resumed_game_stays_one_game_through_an_undo():
    tab = page(mode="two").play("4453").send("game.play.new_game")
    tab.press(labelled(tab.history()["entries"][0]["buttons"], "Resume"))
    tab.send("game.play.undo").send("game.play.undo").play("1")
    assert [entry["details"][0] for entry in tab.history()["entries"]] == ["3 moves"]


def test_two_tabs_that_play_on_differently_keep_both_games():
    first = page(mode="two").play("45")
    second = Tab(first.local).visit().play("12")
    first.play("76")
    assert (first.visit().moves, second.visit().moves) == ("4576", "4512")
    assert len(first.titles()) == 2


def test_a_tab_that_was_left_behind_catches_up():
    first = page(mode="two").play("45")
    Tab(first.local).visit().play("12")
    assert first.send("game.host.wake").moves == "4512"


def test_a_deleted_game_leaves_the_totals_and_the_table_until_that_is_undone():
    tab = page(level="2").play(WIN)
    before = tab.export()
    tab.press(labelled(tab.history()["entries"][0]["buttons"], "Delete")).settle()
    (entry,) = tab.listing["entries"]
    assert (entry["title"], tab.listing["totals"], tab.moves) == (
        "Deleted: Won against Easy",
        [],
        "",
    )
    assert Tab(tab.local).visit().titles() == []

    tab.press(labelled(entry["buttons"], "Undo")).settle()
    assert tab.export() == before


def test_deleting_twice_over_can_still_be_undone():
    tab = page(mode="two").play("44")
    delete = labelled(tab.history()["entries"][0]["buttons"], "Delete")
    tab.press(delete).press(delete).settle()
    tab.press(labelled(tab.listing["entries"][0]["buttons"], "Undo"))
    assert tab.titles() == ["Unfinished, two players"]


def test_a_reply_that_comes_while_history_is_open_is_listed_and_can_be_resumed():
    tab = page(level="2").play("4")
    tab.history()
    (entry,) = tab.play("3").settle_only("page.history.list_games").listing["entries"]
    assert "2 moves" in entry["details"]
    assert (tab.press(labelled(entry["buttons"], "Resume")).moves, tab.said("complaint")) == (
        "43",
        [],
    )


def test_a_best_line_that_is_still_looked_for_does_not_follow_into_the_next_game():
    tab = page(level="2", size="4x4", connect="3").send("analysis.variations.show_best_line")
    assert tab.send("game.play.new_game").settle().moves == ""
