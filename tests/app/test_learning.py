"""Plans on the page, set-up, the course and practice."""

import json
import re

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
    assert (tab.moves, "Try again.\nPlay column 7" in tab.view["note"]) == (ZUGZWANG, True)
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
    assert tab.page["puzzles"]["title"] == "Stage 1 · line 1 of 3"
    elsewhere = page().import_file(tab.export()).send("practice.learn.enter").settle()
    assert elsewhere.page["puzzles"]["shelves"][1]["tally"] == "12\xa0of\xa012"


def test_learn_and_puzzles_each_keep_their_place():
    tab = (
        page().send("practice.course.open_lesson", lesson="open-three").settle().play("3").settle()
    )
    lesson = tab.moves
    puzzle = (
        tab.send("practice.collection.enter", puzzle="1-4455").settle().play("6").settle().moves
    )
    assert (
        tab.send("practice.learn.enter").settle().moves,
        tab.send("practice.collection.enter").settle().moves,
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


def test_a_plan_stays_drawn_in_the_game_for_as_long_as_it_is_followed():
    tab = page(moves=ZUGZWANG, level="7").send("analysis.hints.ask_hint").settle()
    tab.play("7").settle()
    assert tab.view["advice"].startswith("The plan has begun. From then on always play on top")
    assert (6, 3, "threat") in roles(tab)
    assert (6, 3, "threat") in roles(tab.reload().settle())
    followed = tab.moves
    tab.play("6")
    assert (roles(tab), "the plan is off" in tab.view["advice"]) == (set(), True)
    assert tab.send("game.play.undo").moves == followed
    while not tab.view["game"]["over"]:
        assert (6, 3, "threat") in roles(tab)
        tab.play(tab.moves[-1]).settle()
    assert (tab.view["game"]["winner"], tab.view["advice"]) == (1, "")


def test_a_hint_speaks_up_when_the_opponent_leaves_its_line():
    moves = "777435347733554535517"
    column, reply = (str(each + 1) for each in connect4.hint(moves, time_limit=None).way)
    kept, left = (
        page(moves=moves, level="7").send("analysis.hints.ask_hint").settle() for _ in "ab"
    )
    assert {role for *_, role in roles(kept)} == {"move"}
    assert kept.play(column + reply).view["advice"].startswith("Play column")
    left.play(column + ("1" if reply != "1" else "2"))
    assert left.view["advice"].startswith("Red has left the line, so that plan is off.")
    assert roles(left) == set()
    assert labelled(left.view["advice_buttons"], "Hint")
    assert left.play("6").view["advice"] == ""


def test_a_plan_stays_drawn_in_a_plan_puzzle():
    tab = page(puzzle=str(practice_puzzles()[-1].number)).settle()
    tab.press(labelled(tab.view["buttons"], "Hint")).settle()
    first = next(mark for mark in tab.view["scene"]["marks"] if mark["label"] == "1")
    tab.send("game.play.pick", column=first["column"]).settle()
    assert "threat" in {role for *_, role in roles(tab)}
    assert "From then on" in tab.view["note"]


def test_a_missed_win_is_shown_on_the_board_before_the_move():
    tab = page(moves="53533455334124").send("analysis.coach.review").settle()
    tab.send("analysis.review.show_why", number=12)
    assert (tab.moves, (2, 1, "move") in roles(tab)) == ("53533455334", True)
    assert "Column 2 was best: win in 2" in tab.view["advice"]
    assert tab.page["coach"]["review"]["report"]["comment"].startswith("Move 12")


def test_the_lesson_on_two_threats_draws_both():
    tab = page().send("practice.course.open_lesson", lesson="both").settle()
    rings = {
        (m["column"], m["row"], m["player"])
        for m in tab.view["scene"]["marks"]
        if m["role"] == "threat"
    }
    assert rings == {(5, 4, 0), (6, 1, 1)}


def test_a_wrong_move_leaves_a_lessons_task_in_sight_and_can_be_played_out():
    tab = page().send("practice.course.open_lesson", lesson="open-three").settle()
    solve(tab).press(tab.view["banner"]["buttons"][0]).settle()
    task = tab.view["note"]
    remark, still = tab.play("1").settle().view["note"].split("\n")
    assert (remark[:9], still) == ("That move", task)
    tab.press(labelled(tab.view["buttons"], "Why not my move?")).settle()
    assert (tab.moves[:4], tab.view["game"]["winner"]) == ("4451", 1)
    assert tab.view["note"] == "After your move, Red wins like this."
    assert tab.press(labelled(tab.view["buttons"], "Try again")).moves == "445"
    assert solve(tab).view["status"] == "Well done!"


def rating(tab):
    return int(re.search(r"rating: (\d+)", tab.page["puzzles"]["text"])[1])


def test_puzzles_start_easy_and_follow_the_rating():
    tab = page().send("practice.collection.enter").settle()
    assert (tab.page["puzzles"]["title"], rating(tab)) == ("Puzzle 1 · Starter", 600)
    ids = []
    for _ in range(6):
        ids.append(solve(tab).page["puzzles"]["id"])
        tab.press(labelled(tab.view["banner"]["buttons"], "Next puzzle")).settle()
    risen = rating(tab)
    assert len(set(ids)) == 6 and 800 < risen < 900
    tab.press(labelled(tab.view["buttons"], "Hint")).settle()
    assert (fallen := rating(solve(tab))) < risen
    assert rating(solve(tab.send("practice.attempt.restart"))) == fallen
    elsewhere = page().import_file(tab.export()).send("practice.collection.enter").settle()
    assert rating(elsewhere) == fallen


def test_next_keeps_to_the_filter_also_after_a_reload():
    tab, seen = page().send("practice.collection.choose", name="kind.defence").settle(), set()
    for _ in range(3):
        seen.add(tab.page["puzzles"]["id"])
        tab.send("practice.collection.next_puzzle").settle()
    seen.add(
        tab.reload().settle().send("practice.collection.next_puzzle").settle().page["puzzles"]["id"]
    )
    assert {name[:2] for name in seen} == {"1d"} and len(seen) >= 3


def test_with_no_puzzles_of_ones_own_that_filter_says_where_they_come_from():
    tab = page().send("practice.collection.choose", name="puzzle.own").settle()
    assert tab.said("news")[-1].startswith("Review a game")
    assert tab.page["puzzles"]["filter"]["chosen"] == "puzzle.all"


def test_a_streak_counts_days_in_a_row_and_the_graph_shows_whole_games():
    tab = page(level="1").play("1212121").send("game.play.new_game").play("4")
    streaks = []
    for days in (0, 1, 1, 2):
        tab.day += days
        tab.send("practice.course.open_lesson", lesson="rules").settle().play("4").settle()
        streaks.append(tab.page["puzzles"]["progress"]["streak"].split()[2])
    assert streaks == ["1", "2", "3", "1"]
    assert tab.page["puzzles"]["progress"]["accuracies"] == [connect4.review("1212121").accuracy[0]]
