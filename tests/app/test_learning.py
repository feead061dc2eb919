"""Plans on the page, set-up, the course and practice."""

import json

import pytest

import connect4
from connect4.app.jobs import unpack
from connect4.coach.course import LESSONS
from connect4.coach.puzzles import practice_puzzles
from tabs import labelled, page

ZUGZWANG = "54454453521521213342141215233736"
YELLOW_BEGAN = "......./......./......./......R/......R/.YYY..R"


def right_column(tab):
    if plan := unpack(tab.state)["Activity"].exercise.plan:
        return plan.move(connect4.parse_game(tab.moves).position)
    return connect4.best_move(tab.moves, seed=0, time_limit=None).column


def solve(tab):
    while not tab.view["banner"]:
        tab.send("game.play.pick", column=right_column(tab)).settle()
    return tab


def roles(tab):
    return {(m["column"] + 1, m["row"] + 1, m["role"]) for m in tab.view["scene"]["marks"]}


def test_a_hint_draws_its_plan_and_the_plan_can_be_tried():
    tab = page(moves=ZUGZWANG).send("analysis.hints.ask_hint").settle()
    assert "Yellow has to play under your winning cell" in tab.view["advice"]
    assert {(7, 2, "move"), (6, 3, "threat"), (6, 2, "concede"), (7, 4, "claim")} <= roles(tab)
    assert tab.view["scene"]["cells"][2][5] == "empty, dotted: falls to Red, ringed: wins for Red"

    tab.press(labelled(tab.view["advice_buttons"], "Try this plan")).settle().play("6").settle()
    assert (tab.moves, "says column 7" in tab.view["note"]) == (ZUGZWANG, True)
    assert solve(tab).view["game"]["winner"] == 1
    assert (tab.send("practice.attempt.leave").moves, tab.titles()) == (ZUGZWANG, [])


def test_the_loser_is_shown_why_and_offered_a_retry_and_a_lesson():
    tab = page(side="second").play("4157312").send("analysis.coach.review").settle()
    (mistake,) = tab.page["coach"]["review"]["report"]["mistakes"]
    assert mistake["title"] == "Move 4: Yellow made the loss quick"
    tab.press(labelled(mistake["buttons"], "Show why"))
    assert (tab.moves, roles(tab)) == ("4157", {(3, 1, "move"), (2, 1, "threat"), (6, 1, "threat")})
    assert tab.send("analysis.variations.move", to="next").view["advice"] == ""

    tab.press(labelled(mistake["buttons"], "Lesson")).settle()
    assert "Open threes" in tab.page["puzzles"]["title"]
    tab.send("practice.attempt.leave").press(labelled(mistake["buttons"], "Try again from here"))
    assert (tab.moves, tab.view["status"]) == ("415", "Your turn")


def test_a_retry_as_the_other_side_says_so():
    tab = page(side="first").play("4157312").send("analysis.coach.review").settle()
    tab.press(labelled(tab.page["coach"]["review"]["buttons"], "Try it as Yellow"))
    assert tab.page["coach"]["review"]["text"].startswith("You play Yellow.")


def colours(tab):
    return [row[:] for row in reversed(tab.view["scene"]["cells"])]


def test_set_up_asks_whose_turn_it_is_and_keeps_the_colours():
    tab = page().send("page.paste.paste", text=YELLOW_BEGAN).settle()
    tab.press(labelled(tab.page["question"]["buttons"], "Yellow to move"))
    for each in (tab, tab.visit(), page(**tab.page["link"])):
        assert colours(each)[-1] == ["empty", *["Yellow"] * 3, "empty", "empty", "Red"]
        assert {d["player"] for d in each.view["scene"]["discs"] if d["column"] == 6} == {0}
        assert (each.view["scene"]["hand"], each.view["status"]) == (1, "Your turn")
    assert tab.send("game.play.new_game").view["scene"]["hand"] == 0


def test_a_colour_with_one_disc_more_has_started():
    tab = page(mode="two").send("page.paste.paste", text="......./" * 5 + "...Y...").settle()
    assert (colours(tab)[-1][3], tab.view["status"]) == ("Yellow", "Red to move")


def test_the_invented_moves_of_a_set_up_are_never_shown_reviewed_or_made_into_puzzles():
    tab = page(mode="two").send("page.paste.paste", text=YELLOW_BEGAN).settle()
    tab.send("page.arranging.choose", starter=1).send("analysis.coach.open_coach", is_open=True)
    start = tab.moves
    assert (tab.page["can_undo"], tab.page["coach"]["lines"]) == (False, [[]])
    tab.play("67").send("analysis.coach.review").settle()
    assert len(tab.page["coach"]["review"]["report"]["bars"]) == 2
    assert [mark["id"] for mark in json.loads(tab.export())["mistakes"]] == [f"1-{start}"]
    assert tab.send("analysis.variations.move", to="start").moves == start
    assert tab.titles() == ["Red won, two players"]


def test_the_whole_course_can_be_taken_and_is_kept():
    tab = page().send("practice.learn.enter").settle()
    for _ in range(sum(map(len, LESSONS.values()))):
        assert tab.view["note"] and tab.page["puzzles"]["text"]
        tab.press(labelled(solve(tab).view["banner"]["buttons"], "Continue")).settle()
    assert tab.page["puzzles"]["title"] == "Opening trainer"
    elsewhere = page().import_file(tab.export()).send("practice.learn.enter").settle()
    assert elsewhere.page["puzzles"]["shelves"][0]["tally"] == "12 of 12 done"


def test_learn_and_puzzles_each_keep_their_place():
    tab = (
        page().send("practice.course.open_lesson", lesson="open-three").settle().play("3").settle()
    )
    lesson = tab.moves
    puzzle = tab.send("practice.shelves.enter", puzzle="1-4455").settle().play("6").settle().moves
    assert (
        tab.send("practice.learn.enter").settle().moves,
        tab.send("practice.shelves.enter").settle().moves,
    ) == (
        lesson,
        puzzle,
    )
    assert tab.send("practice.attempt.leave").moves == ""


@pytest.mark.parametrize(
    "puzzle", [practice_puzzles()[0], practice_puzzles()[-1]], ids=lambda p: p.kind
)
def test_the_newer_kinds_of_puzzle_hand_back_a_wrong_move(puzzle):
    tab = page(puzzle=str(puzzle.number)).settle()
    start, scores = tab.moves, connect4.analyse(puzzle.position, weak=True)
    wrong = scores.index(min(score for score in scores if score is not None))
    assert tab.play(str(wrong + 1)).settle().moves == start
    assert solve(tab).view["status"] == "Solved!"
    moves = tab.moves
    assert tab.send("game.play.pick", column=wrong).settle().moves == moves
    assert [mark["id"] for mark in json.loads(tab.export())["solved"]] == [puzzle.id]


def test_next_puzzle_keeps_to_the_shelf():
    first, second = practice_puzzles()[:2]
    tab = page().send("practice.shelves.enter", puzzle=first.id, shelf="kind.defence").settle()
    assert tab.send("practice.shelves.next_puzzle").settle().page["puzzles"]["id"] == second.id


def test_the_trainer_stops_at_a_slip_and_brings_that_line_back():
    tab = (
        page()
        .send("practice.learn.enter")
        .send("practice.trainer.train")
        .settle()
        .play("4")
        .settle()
    )
    line = tab.moves
    slip = connect4.analyse(line, weak=True).index(min(connect4.analyse(line, weak=True)))
    tab.play(str(slip + 1)).settle()
    assert (tab.view["banner"]["text"], len(tab.moves)) == ("That was a slip", 3)

    starts = []
    for _ in range(4):
        starts.append(
            tab.visit().send("practice.learn.enter").send("practice.trainer.train").settle().moves
        )
        assert len(solve(tab).moves) == 19 or tab.view["game"]["winner"] == 1
    assert starts == [line, "", "", line]


def test_the_trainers_replies_vary():
    tab = page().send("practice.learn.enter")
    assert (
        len(
            {
                tab.send("practice.trainer.train").settle().play("4").settle().moves
                for _ in range(12)
            }
        )
        >= 3
    )


def test_a_streak_counts_days_in_a_row_and_the_graph_shows_whole_games():
    tab = page(level="1").play("1212121").send("game.play.new_game").play("4")
    streaks = []
    for days in (0, 1, 1, 2):
        tab.day += days
        tab.send("practice.course.open_lesson", lesson="rules").settle().play("4").settle()
        streaks.append(tab.page["puzzles"]["progress"]["streak"].split()[2])
    assert streaks == ["1", "2", "3", "1"]
    assert tab.page["puzzles"]["progress"]["accuracies"] == [connect4.review("1212121").accuracy[0]]
