"""The repertoire under Learn, and the Perfect that it leads to."""

import json
import re
import subprocess
import sys
from types import SimpleNamespace

import connect4
from connect4 import parse_game
from connect4.coach.repertoire import chapters, mirrored
from connect4.levels.defences import defence_in
from follower import Follower
from tabs import Tab, element, labelled, page

FAVOURITE = chapters()[0]
SHORT = next(chapter for chapter in chapters() if chapter.stage == 3 and len(chapter.lines[0]) == 4)


def win(tab):
    """By the repertoire, and then by its plan."""
    plan = None
    while not tab.view["game"]["over"]:
        position = parse_game(tab.moves).position
        if plan or (column := connect4.repertoire(position)) is None:
            plan = plan or connect4.plan(position)
            column = plan.move(position)
        tab.send("game.play.pick", column=column).settle()
    assert tab.view["game"]["winner"] == 1
    return tab


def drill(tab, name):
    return tab.send("practice.learn.open_drill", name=name).settle()


def press(tab, label):
    buttons = [*tab.view["buttons"], *(tab.view["banner"] or {"buttons": []})["buttons"]]
    buttons += (tab.page["notice"] or {}).get("buttons", [])
    return tab.press(labelled(buttons, label)).settle()


def shelf(tab, name):
    return next(each for each in tab.page["puzzles"]["shelves"] if name in each["name"])


def test_a_move_is_first_shown_with_its_reason_and_then_asked():
    tab, line = page().send("practice.learn.go_on_with_repertoire").settle(), FAVOURITE.lines[0]
    for move in line[::2]:
        assert re.match(rf"Play column {move}\b.* ", tab.view["note"])
        assert tab.view["scene"]["hint"]["column"] == int(move) - 1
        tab.play(move).settle()
    assert (tab.moves, tab.view["note"][:16]) == (line, "Now a plan wins.")
    assert tab.view["scene"]["marks"]
    press(win(tab), "From memory")
    for move in line[::2]:
        assert (tab.view["note"], tab.view["scene"]["hint"]) == (
            "Which move did you learn here?",
            None,
        )
        tab.play(move).settle()
    assert (tab.moves, tab.view["scene"]["marks"]) == (line, [])
    assert win(tab).view["note"] == "You know this line. It comes back tomorrow."
    assert [item["text"] for item in shelf(tab, "lines")["items"]][:2] == ["Learnt ✓", "To learn"]
    assert press(tab, "Continue").view["note"].startswith("You know this move from another line")


def test_a_slip_is_refuted_and_told_the_move_with_its_reason():
    tab = drill(page(), f"ask-{FAVOURITE.lines[0]}").play("4").settle().play("3").settle()
    remark, task = tab.view["note"].split("\n")
    assert (tab.moves, remark[:10]) == ("44", "That loses")
    assert task.startswith("Play column 4: it is the only move that keeps the win.")
    press(tab, "Why not my move?")
    assert tab.moves.startswith("443") and len(tab.moves) > 3
    assert "Yellow" in tab.view["note"]
    assert win(tab.reload().settle()).view["note"].startswith("You won, with some help")
    assert shelf(tab, "favourite")["tally"] == "0\xa0of\xa01"


def test_another_winning_move_is_called_winning():
    line = next(chapter for chapter in chapters() if chapter.defence == "42").lines[0]
    tab = (
        drill(page(), f"ask-{line}")
        .play("4")
        .settle()
        .play("2" if line[2] == "6" else "6")
        .settle()
    )
    assert (tab.moves, "wins too" in tab.view["note"]) == ("42", True)
    assert "Why not my move?" not in [button["label"] for button in tab.view["buttons"]]


def test_on_a_symmetrical_board_either_side_is_right():
    line = next(chapter for chapter in chapters() if chapter.defence == "444444").lines[0]
    tab = drill(page(), f"ask-{line}")
    for move in mirrored(line)[::2]:
        tab.play(move).settle()
    assert win(tab).view["note"].startswith("You know this line")


def test_a_hint_brings_back_the_plans_marks():
    (line,) = SHORT.lines
    tab = drill(page(), f"ask-{line}").play(line[0]).settle().play(line[2]).settle()
    assert press(tab, "Hint").view["scene"]["marks"]
    assert labelled(win(tab).view["banner"]["buttons"], "Again")


def days_until_due(tab):
    for days in range(20):
        tab.session.clear()
        if tab.visit().send("practice.learn.enter").settle().page["puzzles"]["id"][:4] == "ask-":
            return days
        tab.day += 1
    return None


def test_a_line_comes_back_after_longer_gaps_and_sooner_once_it_is_forgotten():
    (line,) = SHORT.lines
    tab, gaps, names = win(drill(page(), f"ask-{line}")), [], []
    for _ in range(3):
        gaps.append(days_until_due(tab))
        names.append(tab.page["puzzles"]["id"])
        assert labelled(tab.page["puzzles"]["tools"], "1 line due today")
        win(tab)
    assert (gaps, names) == (
        [1, 3, 7],
        [f"ask-{each}" for each in (mirrored(line), line, mirrored(line))],
    )
    win(drill(tab, f"ask-{line}"))  # Early, which moves nothing.
    elsewhere = page().import_file(tab.export())
    elsewhere.day = tab.day
    assert days_until_due(elsewhere) == 16
    press(drill(tab, f"ask-{line}"), "Hint")
    assert (days_until_due(tab), days_until_due(win(tab))) == (0, 1)


def test_a_chapter_ends_in_a_game_against_its_defence():
    tab = press(win(drill(page(), f"ask-{SHORT.lines[0]}")), "Play Perfect")
    tab.play("4").settle().reload().settle()
    assert win(tab).moves.startswith(SHORT.defence)
    assert "with some help" in tab.page["notice"]["text"]  # So weak a defence earns no star.
    assert tab.send("game.play.new_game").play("4").settle().moves == "44"


def test_perfect_does_not_lose_the_same_way_twice():
    tab, met = page(level="7"), []
    for _ in range(5):
        met.append(defence_in(parse_game(win(tab).moves).moves))
        assert "without help" in tab.page["notice"]["text"]
        assert press(tab, "Rematch").moves == ""
    assert met[0] == (3, 3) and len(set(met)) == 5
    assert (
        tab.players["cards"][1]["detail"] == "★ 5 of 25"
        and "5 of its 25 defences" in tab.players["about"]
        and "4\N{EN DASH}4" in tab.players["about"]
    )
    elsewhere = page(level="7").import_file(tab.export()).settle()
    assert defence_in(parse_game(win(elsewhere).moves).moves) not in met


def follow_hints(tab):
    """Do as the words say, take the last choice that they leave, and ask when they say so."""
    while not tab.view["game"]["over"]:
        if not tab.view["advice"] or "Ask for a new hint" in tab.view["advice"]:
            tab.send("analysis.hints.ask_hint").settle()
        game, marks = parse_game(tab.moves), tab.view["scene"]["marks"]
        words = re.sub("Red|Yellow", "the other side", tab.view["advice"])
        follower = Follower(words, [SimpleNamespace(**mark) for mark in marks])
        dropped = tab.view["scene"]["last"] or {"column": 0, "row": 0}
        columns = follower.choices(game.position, 0, (dropped["column"], dropped["row"]))
        tab.send("game.play.pick", column=columns[-1]).settle()
    return parse_game(tab.moves)


def test_a_hint_that_depends_on_the_reply_wins_when_it_is_followed():
    games = [follow_hints(page(moves="777435347733554535517", level="7")) for _ in range(6)]
    assert {game.position.winner for game in games} == {1}


def test_against_perfect_hints_keep_to_what_was_taught():
    chapter = next(each for each in chapters() if each.defence == "4364")
    tab = page().send("practice.drill.play_chapter", line=chapter.lines[0]).settle()
    assert follow_hints(tab).position.winner == 0
    assert tab.moves.startswith(chapter.lines[0])


def test_a_win_with_help_and_an_embedded_board_change_nothing():
    tab = win(
        page(level="7").send("analysis.hints.ask_hint").settle().send("analysis.hints.dismiss")
    )
    assert win(press(tab, "Rematch")).moves[:4] == "4444"
    assert element(tab.local, level="7").play("4").settle().moves == "44"


def test_the_last_releases_trainer_marks_are_kept_and_exported():
    marks = [{"id": name, "time": 5} for name in ("slip-44-5", "held-44-5", "day-20000")]
    stored = {f"v2:practice:{each['id']}": json.dumps({"version": 1, **each}) for each in marks}
    tab = Tab(dict(stored)).visit().send("practice.learn.enter").settle()
    assert tab.page["puzzles"]["progress"]["streak"].startswith("Your streak: 1")
    assert stored.items() <= tab.local.items()
    file = {"format": "connect4-history", "version": 2, "games": [], "solved": [], "mistakes": []}
    for each in (tab, page().import_file(json.dumps(file | {"practice": marks}))):
        assert sorted(json.loads(each.export())["practice"], key=str) == sorted(marks, key=str)


def test_a_game_against_perfect_loads_nothing_of_the_coach():
    game = "tabs.page(level='7').settle().play('4').settle()"
    code = f"import sys; sys.path = {sys.path}; import tabs; {game}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "connect4.app.game.opening" in modules
    assert not re.findall(r"connect4\.(?:coach|app\.practice)\S*", modules)
