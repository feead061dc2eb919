"""What the page does with a grid that leaves something open."""

import pytest

from tabs import labelled, page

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
