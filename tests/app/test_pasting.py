"""What the page does with a pasted text."""

import json

import pytest

from connect4 import parse_game
from tabs import labelled, page
from writings import episode

LOW = ".......\n.......\n...O...\n..OXXX."


def pasted(text):
    return page(mode="two").send("page.paste.paste", text=text).settle()


def shape(tab):
    cells = tab.view["scene"]["cells"]
    return len(cells[0]), len(cells)


@pytest.mark.parametrize(
    ("answer", "size", "news"),
    [("The lowest rows", (7, 6), []), ("A whole board", (7, 4), ["7x4"])],
)
def test_the_page_asks_whether_a_low_grid_is_the_whole_board(answer, size, news):
    tab = pasted(LOW)
    assert "lowest rows of a 7x6 board, or a whole 7x4" in tab.page["question"]["text"]
    assert tab.send("page.arranging.choose", starter=1).moves == ""
    tab.press(labelled(tab.page["question"]["buttons"], answer)).settle()
    assert (shape(tab), len(tab.moves), tab.page.get("question")) == (size, 5, None)
    assert tab.said("news") == [f"The grid was read as a {each} board." for each in news]


@pytest.mark.parametrize(
    ("text", "size", "note"),
    [
        ("...O...\n..OXXX.", (7, 6), "top rows were missing"),
        ("....." + "/....." * 2 + "/..X..", (5, 4), "read as a 5x4 board"),
        ("44532 5", (7, 6), "5 was read as a move"),
    ],
)
def test_the_page_says_what_it_assumed(text, size, note):
    tab = pasted(text)
    assert shape(tab) == size
    assert note in tab.said("news")[-1]


def test_empty_cells_copied_from_a_spreadsheet_are_not_trimmed_away():
    tab = pasted("\t\t\t\t\t\t\r\n" * 5 + "\t\t\tX\t\t\t\r\n")
    assert (shape(tab), tab.moves) == ((7, 6), "4")


@pytest.mark.parametrize("end", ["", ".", ").", "!", '"'])
@pytest.mark.parametrize(
    "parameters",
    [{"level": "7"}, {"moves": "445", "size": "8x7"}, {"size": "8x7"}, {"puzzle": "12"}],
    ids=str,
)
def test_a_link_opens_alike_from_the_address_and_from_a_sentence(parameters, end):
    def shown(tab):
        return tab.settle().view["scene"]["cells"], tab.opponent, tab.said("complaint")

    *_, last = parameters
    query = "&".join(map("=".join, parameters.items()))
    wanted = shown(page(**parameters))
    assert wanted != shown(page())
    assert shown(page(**parameters | {last: parameters[last] + end})) == wanted
    text = f"Try this (https://example.org/c4/?{query}{end}"
    assert shown(page().send("page.paste.paste", text=text)) == wanted


def test_the_message_of_a_win_opens_its_level_and_board():
    winner = page(level="2", size="8x7").play("1212121").send("game.sharing.share_win")
    (share,) = [effect for effect in winner.effects if effect["type"] == "share"]
    query = "&".join(map("=".join, share["query"].items()))
    tab = pasted(f"{share['text']}\nhttps://example.org/?{query}")
    assert (shape(tab), tab.opponent, tab.said("complaint")) == ((8, 7), winner.opponent, [])


def test_a_link_to_anything_else_is_refused():
    assert "holds no game" in pasted("https://example.org/?q=4453").said("complaint")[0]


@pytest.mark.parametrize("text", ["445", "......./" * 4 + "...O.../...XX.."])
@pytest.mark.parametrize("connect", [4, 5])
def test_on_a_board_with_another_line_length_the_page_asks_which_is_meant(text, connect):
    tab = page(mode="two", connect="5").send("page.paste.paste", text=text).settle()
    assert tab.moves == ""
    tab.press(labelled(tab.page["question"]["buttons"], f"7x6, {connect} in a row")).settle()
    assert (len(tab.moves), tab.page["connect"], tab.page["question"]) == (3, connect, None)


@pytest.mark.parametrize(
    ("board", "rules"),
    [({"connect": "3"}, "7x6, 4 in a row"), ({"size": "8x7"}, "8x7, 4 in a row")],
)
def test_the_page_names_the_board_that_it_took_without_asking(board, rules):
    tab = page(mode="two", **board).send("page.paste.paste", text="445566").settle()
    assert (tab.moves, rules in tab.said("news")[-1]) == ("445566", True)


def test_a_kaggle_episode_opens_as_a_game_on_its_own_board():
    saved = episode(parse_game("?moves=2233441&size=5x4")) | {"url": "https://example.org/?id=1"}
    tab = page(connect="3").send("page.paste.paste", text=json.dumps(saved, indent=8)).settle()
    assert (tab.moves, shape(tab), tab.page["connect"]) == ("2233441", (5, 4), 4)


@pytest.mark.parametrize("moves", ["144253", "4453"])
def test_the_page_offers_each_reading_and_then_each_line_length(moves):
    tab = page(mode="two", connect="5").send("page.paste.paste", text="1 4 4 2 5 3")
    assert "numbered in pairs" in tab.page["question"]["text"]
    for answer in (moves, "7x6, 4 in a row"):
        tab.press(labelled(tab.page["question"]["buttons"], answer))
    assert (tab.moves, tab.page["connect"], tab.page["question"]) == (moves, 4, None)
