"""The history file, and what earlier releases stored."""

import itertools
import json
from pathlib import Path

import pytest

from connect4.app.storage import merging
from fake_relay import hear
from tabs import Tab, labelled, page

SAMPLES = Path(__file__).parents[1] / "samples"
HISTORY_1 = (SAMPLES / "history-v1.json").read_text()
GAME_1 = json.loads(HISTORY_1)["games"][0]


def device(sample):
    records = json.loads((SAMPLES / sample).read_text())
    return Tab({key.removeprefix("connect4:"): json.dumps(data) for key, data in records.items()})


def file_of(*games, **lists):
    return json.dumps({**json.loads(HISTORY_1), "games": games, **lists})


def test_a_game_finished_elsewhere_comes_back_once():
    home = page(level="2").play("1212")
    away = page().import_file(home.export())
    away.press(labelled(away.listing["entries"][0]["buttons"], "Resume"))
    away.send("game.play.undo").play("33121")  # Another way than it went at home.
    away.play("21")
    home.import_file(away.export())
    assert home.page["history"]["news"] == "Brought 1 game up to date."
    assert (home.titles(), home.moves) == (["Won against Easy"], away.moves)


def test_merging_gives_one_history_in_any_order_and_any_number_of_times():
    tab = page(mode="two").play("12")
    files = [HISTORY_1, tab.export()]
    other = Tab(dict(tab.local)).visit().play("77")
    files += [
        other.export(),
        tab.play("12121").export(),
        tab.send("game.play.undo").play("5").export(),
    ]
    histories = set()
    for order in itertools.islice(itertools.permutations(files), 0, None, 7):
        merged = page()
        for text in order * 2:
            merged.import_file(text)
        histories.add(merged.export())
    (history,) = histories
    assert sorted(game["moves"] for game in json.loads(history)["games"]) == [
        "1212121",
        "1212125",
        "1277",
        "255235451",
    ]


def test_merging_compares_each_record_with_one_other(monkeypatch):
    compared = []
    covers = merging.covers
    monkeypatch.setattr(merging, "covers", lambda *pair: compared.append(pair) or covers(*pair))
    games = [{**GAME_1, "id": str(n), "started": n} for n in range(500)]
    tab = page().import_file(file_of(*games))
    assert tab.totals() == {"On other boards": [0, 0, 500]}
    assert 500 <= len(compared) < 3 * 500


def test_a_file_bigger_than_a_full_storage_is_read_and_one_over_the_limit_is_not():
    tab = page().import_file(HISTORY_1 + " " * 6_000_000)
    assert tab.titles() == ["Lost against Hard"]
    tab.send("page.history.import_file", size=25_000_001, text="")
    assert tab.said("complaint") == ["That file is over the limit of 25 MB."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HISTORY_1[:99], "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a Connect Four history"),
        (HISTORY_1.encode("utf-16").decode(errors="replace"), "saved as UTF-8"),
        (file_of(version=4), "format 4"),
        (file_of(solved=None), 'no list of "solved"'),
        (file_of(GAME_1, {**GAME_1, "level": "<b>"}), 'Entry 2 of "games"'),
        (file_of(GAME_1, None), 'Entry 2 of "games"'),
        (file_of({**GAME_1, "moves": "11111"}), "move 5: column 1 is full"),
        (file_of({**GAME_1, "moves": "12121213"}), "move 8: the game is already won"),
        (file_of({**GAME_1, "moves": "1111", "undone": [1]}), "undone moves do not fit"),
        (file_of({**GAME_1, "moves": "11", "undone": [0]}), "damaged"),
        (file_of(GAME_1, mistakes=[{"id": "<b>", "time": 1}]), "no puzzle '<b>'"),
        (file_of(GAME_1, solved=[{"id": "1-1212121", "time": 1}]), "the game is over"),
    ],
    ids=lambda value: value[:30],
)
def test_a_file_with_any_fault_names_it_and_adds_nothing(text, cause):
    tab = page()
    before = dict(tab.local)
    assert cause in tab.import_file(text).said("complaint")[0]
    assert tab.local == before


def test_the_rules_and_not_the_file_say_how_a_game_ended():
    assert page().import_file(file_of({**GAME_1, "result": "second"})).titles() == [
        "Lost against Hard"
    ]


def test_storage_of_version_1_opens_whole_and_is_left_as_it_is():
    tab = device("storage-v1.json")
    before = dict(tab.local)
    assert (tab.visit().moves, tab.opponent) == ("4453", "5")
    assert tab.send("game.play.redo").moves == "445326"
    assert tab.titles() == ["Unfinished against Expert", "Won against Easy"]
    assert tab.totals() == {"Easy, help not recorded": [1, 0, 0]}
    room = tab.send("practice.collection.choose", name="puzzle.own").settle().page["puzzles"]
    assert room["text"].endswith("1 of 680 solved") and labelled(room["tools"], "Delete")
    assert before.items() <= tab.local.items()


def test_version_2_of_storage_and_of_the_file_opens_whole():
    tab = device("storage-v2.json").visit()
    exported = (SAMPLES / "history-v2.json").read_text()
    assert (tab.moves, tab.opponent) == ("44", "5")
    assert (
        tab.send("page.history.show").import_file(exported).page["history"]["news"]
        == "That file holds nothing new."
    )
    for each in (tab, page().import_file(exported)):
        assert each.titles() == [
            "Unfinished against Expert",
            "Won from a given position",
            "Second try: a win, not counted",
            "Lost against Easy",
        ]


def test_version_3_of_storage_and_of_the_file_opens_whole():
    tab = device("storage-v3.json").visit()
    exported = (SAMPLES / "history-v3.json").read_text()
    assert (tab.moves, tab.cards, tab.players["score"]) == ("44", ["Cy", "Di"], "1 : 0")
    for each in (tab, page().import_file(exported)):
        assert each.titles() == [
            *("Unfinished, two players", "Cy won, two players", "Lost against Easy"),
            *("Bob: their turn", "Won against Bob", "Won against Bob"),
        ]
        lists = json.loads(each.export())
        assert [len(lists[name]) for name in ("mistakes", "practice", "tries")] == [1, 1, 1]
    assert tab.import_file(exported).page["history"]["news"] == "That file holds nothing new."


def test_a_live_seat_of_version_1_hears_a_letter_of_version_1():
    tab = device("storage-v3.json").visit()
    tab.press(*tab.players["friends"])
    letter = (SAMPLES / "letter-v1.json").read_text()
    hear(tab, [{"author": f"{8:064x}", "tab": "Bob's", "time": 1, "text": letter}])
    assert (tab.moves, tab.cards, tab.players["score"]) == ("4532", ["Ann", "Bob"], "2 : 0")


def test_what_a_tab_of_the_last_release_saves_later_is_counted():
    tab = page(level="1").play("1212121").settle()
    tab.local |= device("storage-v2.json").local
    rungs = tab.send("game.host.wake").players["rungs"]
    assert [rungs[level]["record"][::2] for level in "12"] == ["100", "001"]


def test_the_names_and_the_score_of_version_2_carry_over():
    tab = device("storage-v2.json")
    latest = json.loads(tab.local["v2:latest"])
    latest["choices"]["names"] = ["Ann", "Bob"]
    tab.local["v2:latest"] = json.dumps(latest)
    assert tab.visit().send("game.match.choose_opponent", name="2").players["score"] == "0 : 1"
    assert tab.send("game.match.choose_opponent", name="person").cards == ["Ann", "Bob"]


def test_nothing_new_is_stored_where_an_older_tab_would_set_it_aside():
    tab = page(level="2").play("12121232").send("analysis.coach.review").settle()
    read_by_version_1 = {
        key: text for key, text in (tab.local | tab.session).items() if "v3:" not in key
    }
    assert read_by_version_1
    assert {json.loads(text)["version"] for text in read_by_version_1.values()} == {1}


def test_an_illegal_saved_game_is_set_aside_and_no_other():
    tab = page(mode="two").play("44")
    illegal = tab.local["game:bad"] = json.dumps(
        {**GAME_1, "version": 1, "moves": "11111", "result": None}
    )
    tab.press(labelled(tab.history()["entries"][1]["buttons"], "Resume"))
    assert "column 1 is full" in tab.said("complaint")[0]
    assert [text for key, text in tab.local.items() if key.startswith("unreadable:")] == [illegal]
    assert (tab.visit().moves, tab.titles()) == ("44", ["Unfinished, two players"])


@pytest.mark.parametrize(
    "text", ["{not json", "null", "[]", '{"version": 9}', '{"version": 1, "theme": 3}']
)
@pytest.mark.parametrize(
    "key",
    [
        "settings",
        "latest",
        "v2:latest",
        "v3:latest",
        "game:a",
        "v2:game:1-a",
        "v3:game:1-a",
        "solved:a",
    ],
)
def test_damaged_data_is_set_aside_and_the_game_goes_on(key, text):
    tab = Tab({key: text}).visit(mode="two").play("4")
    assert [game["moves"] for game in json.loads(tab.export())["games"]] == ["4"]
    assert [text for name, text in tab.local.items() if name.startswith("unreadable:")] == [text]
