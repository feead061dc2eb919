"""Two devices play by link, and the links are treated as links really are."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.app.friends.link import Message, read_link, write_link
from connect4.app.game.line import Line
from connect4.app.game.record import tidy_name
from connect4.errors import Connect4Error
from tabs import Tab, labelled, page


def send(tab):
    """Press the button, let the share sheet succeed, and give the link's fragment."""
    tab.press(tab.page["notice"]["buttons"][0])
    share = [effect for effect in tab.effects if effect["type"] == "share"][-1]
    tab.press({"action": share["after"]})
    return "#" + share["fragment"]


def exchange(moves):
    """Ann starts and Bob answers. Gives their tabs, and the link for each move."""
    tabs, links = (
        [page(mode="friend").send("friends.exchange.rename", names=["Ann", "Bob"]), Tab()],
        [],
    )
    for ply, move in enumerate(moves):
        links.append(send(tabs[ply % 2].play(move)))
        tabs[1 - ply % 2].visit(links[-1])
    return *tabs, links


def notice(tab):
    return tab.page["notice"]["text"]


def test_a_whole_game_is_one_entry_on_each_device():
    ann, bob, _ = exchange("1212121")
    assert (ann.view["status"], bob.view["status"]) == ("You win!", "Ann wins!")
    assert (ann.titles(), bob.titles()) == (["Won against Bob"], ["Lost against Ann"])
    assert ann.totals() == {}


def test_the_message_has_a_picture_and_the_move_drops_when_it_is_opened():
    ann, bob, _ = exchange("443")
    assert (
        ann.said("share")[-1] == "Ann played column 3. Your turn:\n⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🔴⚪⚪⚪"
    )
    assert notice(bob) == "Ann played column 3."
    assert {"type": "drop-again"} in bob.effects


def test_each_plays_their_own_side_only():
    ann, bob, _ = exchange("444")
    assert ann.send("game.play.pick", column=0).moves == "444"
    assert bob.play("5").send("game.play.pick", column=0).moves == "4445"


def test_a_move_can_be_taken_back_until_it_is_sent():
    _, bob, _ = exchange("4")
    assert bob.play("1").send("game.play.undo").play("2").moves == "42"
    bob.press(bob.page["notice"]["buttons"][0])  # The share sheet is dismissed.
    assert bob.page["can_undo"]
    send(bob)
    assert not bob.page["can_undo"]
    assert bob.send("game.play.undo").visit().send("game.play.undo").moves == "42"
    assert bob.titles() == ["Ann: their turn"]


def test_a_move_taken_back_under_the_share_sheet_stands_once_it_is_sent():
    _, bob, _ = exchange("4")
    bob.play("1").press(bob.page["notice"]["buttons"][0]).send("game.play.undo")
    bob.press({"action": bob.effects[-1]["after"]})
    assert (bob.moves, bob.page["can_undo"]) == ("41", False)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "analysis.hints.ask_hint"},
        {"type": "analysis.coach.review"},
        {"type": "analysis.coach.open_coach", "is_open": True},
        {"type": "page.setup.begin"},
    ],
)
def test_there_is_no_help_until_the_end(action):
    _, bob, _ = exchange("121")
    bob.press({"action": action}).settle()
    assert bob.said("complaint") == [
        "Hints and analysis are off until a game with a friend has ended."
    ]


def test_analysis_that_was_left_on_shows_nothing():
    _, bob, _ = exchange("12121")
    bob.set(analysis="", threats="").settle()
    assert (bob.view["columns"], bob.view["scene"]["threats"]) == (None, [])


def test_both_can_review_it_afterwards():
    for tab in exchange("1212121")[:2]:
        tab.press(labelled(tab.page["notice"]["buttons"], "Review")).settle()
        assert tab.page["coach"]["review"]["report"]


@pytest.mark.parametrize("both_offer", [False, True])
def test_the_other_one_starts_the_rematch(both_offer):
    ann, bob, _ = exchange("1212121")
    offer = send(ann.press(labelled(ann.page["notice"]["buttons"], "Rematch")))
    if both_offer:
        bob.press(labelled(bob.page["notice"]["buttons"], "Rematch"))
    ann.visit(send(bob.visit(offer).play("4")))
    assert notice(ann) == "Bob played column 4."
    assert ann.titles() == ["Bob: your turn", "Won against Bob"]
    assert bob.titles() == ["Ann: their turn", "Lost against Ann"]


def test_an_old_link_changes_nothing():
    _, bob, links = exchange("445")
    assert bob.play("1").visit(links[0]).moves == "4451"
    assert "old one" in notice(bob)
    assert bob.visit(links[2]).page["can_undo"]
    assert len(bob.titles()) == 1


def test_ones_own_link_does_not_give_the_other_side():
    ann, _, links = exchange("445")
    ann.visit(links[-1]).send("game.play.pick", column=0)
    assert (ann.moves, notice(ann)) == ("445", "That is your own link. It is for Bob to open.")


def test_a_link_that_contradicts_the_game_loses_neither():
    ann, _, links = exchange("44")
    other = send(Tab().visit(links[0]).play("1"))
    assert ann.visit(other).moves == "44"
    assert "differs from your game at move 2" in notice(ann)
    ann.press(labelled(ann.page["notice"]["buttons"], "Keep both, and open it"))
    assert ann.moves == "41"
    assert [ann.visit(link).moves for link in (links[1], other)] == ["44", "41"]
    assert len(ann.titles()) == 2


def test_a_browser_with_empty_storage_plays_on_and_the_usual_one_catches_up():
    ann, bob, links = exchange("445")
    in_app = Tab().visit(links[-1])
    assert notice(in_app).endswith("which is for Bob.")
    ann.visit(send(in_app.play("3")))
    assert bob.visit(send(ann.play("2"))).moves == "44532"
    assert "moves of yours" in notice(bob)
    assert bob.titles() == ["Ann: your turn"]


def test_a_link_reaches_a_tab_that_is_open_and_the_other_tab_follows():
    ann, bob, _ = exchange("4")
    other = Tab(ann.local).visit()
    ann.send("page.site.follow_fragment", fragment=send(bob.play("3")))
    assert ann.moves == other.send("game.host.wake").moves == "43"
    assert len(other.titles()) == 1


def test_the_game_that_a_link_covers_is_kept():
    tab = page(level="1").play("44").visit(exchange("4")[2][0])
    assert len(tab.titles()) == 2


def test_several_games_run_at_once_and_the_list_says_whose_turn_it_is():
    ann, bob, _ = exchange("4")
    send(
        ann.send("game.play.new_game")
        .send("friends.exchange.rename", names=["Ann", "Cy"])
        .play("1")
    )
    ann.visit(send(bob.play("3"))).send("game.match.choose_opponent", name="2").settle()
    games = ann.page["players"]["friends"]
    assert [game["label"] for game in games] == [
        "Bob: your turn · 2 moves",
        "Cy: their turn · 1 move",
    ]
    assert ann.press(games[0]).play("5").moves == "435"


@pytest.mark.parametrize("form", ["{}.", "{}),", "{}%22", "{}\u200b", "{}abc", "{}?utm_source=x"])
def test_what_is_stuck_on_a_link_is_left_off(form):
    assert Tab().visit(form.format(exchange("445")[2][-1])).moves == "445"


def test_a_pasted_message_opens_even_if_its_link_was_wrapped():
    ann, _, links = exchange("445")
    link = f"https://example.org/c4/{links[-1][:20]}\r\n{links[-1][20:]}"
    assert page().send("page.paste.paste", text=f"{ann.said('share')[-1]}\n{link}").moves == "445"


def test_a_link_that_is_cut_anywhere_or_altered_is_refused():
    link = exchange("445")[2][-1]
    for spoiled in [link[:end] for end in range(5, len(link))] + [link.replace("-445-", "-446-")]:
        with pytest.raises(Connect4Error, match="cut short"):
            read_link(spoiled)
    tab = page(mode="two").play("12").visit(link[:-3])
    assert (tab.moves, "cut short" in tab.view["problem"]) == ("12", True)


def test_a_link_of_a_later_version_says_so():
    assert "newer version" in Tab().visit("#game2-whatever").view["problem"]


def test_a_link_of_version_1_still_opens():
    assert read_link("#game1-1a2b2124016-7x6-4-4-Cg-717055") == Message(
        0x1A2B2124016, Line("7x6", 4, "4"), ("", "")
    )


@given(st.lists(st.text().map(tidy_name), min_size=2, max_size=2))
def test_any_name_survives_the_trip(names):
    letter = Message(1, Line("12x4", 3, "al"), tuple(names))
    assert read_link("#" + write_link(letter)) == letter


def test_each_has_the_say_over_their_own_name():
    ann, bob, _ = exchange("4")
    ann.visit(send(bob.send("friends.exchange.rename", names=["Robert", "Loser"]).play("4")))
    assert [card["name"] for card in ann.page["players"]["cards"]] == ["Ann", "Robert"]
