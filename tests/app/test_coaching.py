"""Variations, reviews and puzzles."""

import json

from connect4 import parse_game
from connect4.coach.puzzles import daily_puzzle
from tabs import Tab, labelled, page

SHORT_WIN = "5254454425335223"  # Only column 3 wins in 2.
SMALL_GAME = "44135443532231"


def coached(**parameters):
    return page(**parameters).send("analysis.coach.open_coach", is_open=True)


def lines(tab):
    return [
        "".join(str(move["column"] + 1) for move in line) for line in tab.page["coach"]["lines"]
    ]


def test_variations_branch_off_and_leave_the_game_as_it_is():
    tab = coached(level="1").play("4453").send("analysis.variations.move", to="back").play("12")
    tab.send("analysis.variations.move", to="back").play("7")
    assert lines(tab) == ["4453", "12", "7"]
    assert tab.view["status"] == "Exploring · Yellow to move"
    assert tab.send("analysis.coach.open_coach", is_open=False).moves == "4453"


def test_after_the_best_line_the_end_of_the_list_is_the_games_own():
    tab = coached(moves=SHORT_WIN).send("analysis.variations.show_best_line").settle()
    assert (tab.view["status"], len(tab.moves)) == ("Red wins!", len(SHORT_WIN) + 3)
    tab.send("analysis.variations.back_to_game").send("analysis.variations.move", to="start").send(
        "analysis.variations.move", to="end"
    )
    assert tab.moves == SHORT_WIN


def test_a_best_line_plays_on_through_the_games_own_position():
    tab = coached(moves=SHORT_WIN).play("3").send("analysis.variations.move", to="back")
    assert tab.send("analysis.variations.show_best_line").settle().view["status"] == "Red wins!"
    assert lines(tab)[0] == SHORT_WIN + "3"


def test_a_hint_that_fails_stops_looking_and_can_be_asked_for_again():
    tab = page(moves="121212").send("analysis.hints.ask_hint")
    assert tab.view["advice"] == "Looking…"
    tab.send("jobs.failed", ticket=tab.take_job("analysis.hints.find_hint"), message="no memory")
    assert (tab.view["advice"], tab.said("complaint")) == ("", ["No memory."])
    tab.send("analysis.hints.ask_hint").settle()
    assert (tab.view["advice"], tab.view["scene"]["hint"]) == (
        "Play column 1: it wins now.",
        {"column": 0, "row": 3},
    )
    assert tab.play("7").view["advice"] == ""


def test_a_review_does_not_survive_a_change_of_rules():
    tab = coached(moves="44", size="5x4").send("analysis.coach.review").settle()
    assert tab.page["coach"]["review"]["report"]
    tab.send("page.paste.paste", text="?moves=44&size=5x4&connect=3")
    assert (tab.moves, tab.page["coach"]["review"]) == ("44", None)


def test_a_retry_leaves_the_reviewed_game_as_it_was():
    tab = coached(mode="two", size="5x4").play(SMALL_GAME).send("analysis.coach.review").settle()
    before = json.loads(tab.export())["games"]
    mistake = tab.page["coach"]["review"]["report"]["mistakes"][0]
    tab.press(labelled(mistake["buttons"], "Try it as Red"))
    assert (tab.moves, tab.view["status"]) == ("44", "Your turn")
    tab.press(labelled(tab.page["coach"]["review"]["buttons"], "Back to the review"))
    assert "Move 3 decided" in tab.page["coach"]["review"]["text"]
    assert (json.loads(tab.export())["games"], tab.opponent) == (before, "person")


def test_a_personal_puzzle_is_deleted_and_brought_back():
    tab = page(mode="two", size="5x4").play(SMALL_GAME).send("analysis.coach.review").settle()
    before = json.loads(tab.export())["mistakes"]
    tab.send("practice.collection.choose", name="puzzle.own").settle()
    assert tab.page["puzzles"]["id"] == before[0]["id"]
    tab.press(labelled(tab.page["puzzles"]["tools"], "Delete"))
    assert json.loads(tab.export())["mistakes"] == before[1:]
    tab.press(labelled(tab.page["puzzles"]["tools"], "Undo"))
    assert json.loads(tab.export())["mistakes"] == before


def test_a_wrong_move_is_handed_back_and_a_solved_puzzle_is_kept():
    tab = page(puzzle="1-4455").settle().play("1").settle()
    assert (tab.moves, tab.view["note"][:4]) == ("4455", "That")
    tab.play("3").settle()
    tab.play(str(parse_game(tab.moves).position.winning_columns(0)[0] + 1))
    assert tab.view["banner"]["text"] == "Solved!"
    assert Tab(tab.local).visit(puzzle="1-4455").settle().page["puzzles"]["title"].endswith("✓")
    assert tab.titles() == []


def test_watching_the_solution_does_not_solve_a_puzzle():
    tab = page(puzzle="1-4455").settle().send("practice.solution.show").settle()
    assert (tab.view["status"], json.loads(tab.export())["solved"]) == ("Red wins!", [])


def test_a_half_solved_puzzle_and_the_game_wait_for_each_other():
    tab = page(mode="two").play("123").send("practice.collection.enter", puzzle="1-4455").settle()
    half = tab.play("3").settle().moves
    assert tab.send("practice.attempt.leave").moves == "123"
    assert tab.send("practice.collection.enter").settle().moves == half


def test_a_tab_left_overnight_offers_todays_puzzle():
    tab = page().send("practice.collection.enter", puzzle="daily").settle()
    assert tab.page["address"]["puzzle"] == "daily"
    for come_back in (["game.host.wake"], ["practice.attempt.leave", "practice.collection.enter"]):
        tab.day += 1
        for action in come_back:
            tab.send(action).settle()
        assert tab.page["puzzles"]["id"] == daily_puzzle(tab.day).id


def test_a_link_to_no_puzzle_says_so_and_opens_the_daily_one():
    tab = page(puzzle="9999").settle()
    assert "no puzzle '9999'" in tab.said("news")[0]
    assert tab.page["puzzles"]["title"].startswith("Daily puzzle")


def test_a_position_is_set_up_disc_by_disc():
    tab = page().send("page.setup.begin")
    for column in (3, 4, 0):
        tab.send("page.setup.touch", column=column)
    assert "Red has 3" in tab.send("page.setup.use").settle().said("complaint")[0]
    for brush, column in ((1, 3), (1, 4), (2, 0)):
        tab.send("page.setup.choose_brush", brush=brush).send("page.setup.touch", column=column)
    assert (
        parse_game(tab.send("page.setup.use").settle().moves).position
        == parse_game("4455").position
    )


def test_the_hints_of_a_long_puzzle_solve_it():
    tab = page(puzzle="500").settle()
    while not tab.view["banner"]:
        moves, cell = tab.moves, tab.send("analysis.hints.ask_hint").settle().view["scene"]["hint"]
        assert tab.play(str(cell["column"] + 1)).settle().moves != moves
