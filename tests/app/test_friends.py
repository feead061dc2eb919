"""Two devices play by link, and the links are treated as links really are."""

import re
from binascii import b2a_base64
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.app.friends.link import Message, read_link, write_link
from connect4.app.game.line import Line
from connect4.app.game.record import tidy_name
from connect4.errors import Connect4Error
from fake_relay import choose, labels, notice, send
from tabs import Tab, labelled, page
from tools.environment import ROOT


def named(tab, own, friend=""):
    return tab.send("friends.exchange.rename", names=[own, friend])


def exchange(moves):
    """Ann starts and Bob answers. Gives their tabs, and the link for each move."""
    tabs, links = [named(page(mode="friend"), "Ann", "Bob"), Tab()], []
    for ply, move in enumerate(moves):
        links.append(send(tabs[ply % 2].play(move)))
        tabs[1 - ply % 2].visit(links[-1])
    return *tabs, links


def test_a_whole_game_is_one_entry_on_each_device():
    ann, bob, _ = exchange("1212121")
    assert (ann.view["status"], bob.view["status"]) == ("You win!", "Ann wins!")
    assert (ann.titles(), bob.titles()) == (["Won against Bob"], ["Lost against Ann"])
    assert ann.totals() == {}


def test_the_message_has_a_picture_and_the_move_drops_when_it_is_opened():
    ann, bob, _ = exchange("443")
    assert ann.said("share")[-1] == "I played column 3. Your turn:\n⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🔴⚪⚪⚪"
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
    assert (choose(ann, "Rematch").view["status"], ann.titles()[0]) == (
        "Not sent yet",
        "Bob: your move is not sent",
    )
    offer = send(ann.reload(), "Offer the rematch")
    assert ann.view["status"] == "Waiting for Bob"
    if both_offer:
        bob.press(labelled(bob.page["notice"]["buttons"], "Rematch"))
    ann.visit(send(bob.visit(offer).play("4")))
    assert notice(ann) == "Bob played column 4."
    assert ann.titles() == ["Bob: your turn", "Won against Bob"]
    assert bob.titles() == ["Ann: their turn", "Lost against Ann"]
    assert (ann.players["score"], bob.players["score"]) == ("1 : 0", "0 : 1")


def test_there_is_no_rematch_until_the_winning_move_is_sent():
    ann = exchange("121212")[0].play("1")
    assert labels(ann) == ["Send your move", "Review"]
    assert ann.send("friends.exchange.rematch").moves == "1212121"


@pytest.mark.parametrize("meanwhile", ["", "unsent", "sent"])
def test_a_resignation_goes_by_link_and_may_cross_with_a_move(meanwhile):
    ann, bob, _ = exchange("44")
    resignation = send(choose(choose(bob, "Resign"), "Resign"), "Tell your friend")
    if meanwhile:
        ann.play("5")
    if meanwhile == "sent":
        bob.visit(send(ann))
    assert notice(ann.visit(resignation).send("game.play.redo")) == "Bob resigned."
    assert ann.moves == bob.moves == ("445" if meanwhile == "sent" else "44")
    assert (ann.titles(), bob.titles()) == (["Won against Bob"], ["Lost against Ann"])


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
    ann, _, links = exchange("4444")
    other = send(Tab().visit(links[2]).play("1"))
    assert ann.visit(other).moves == "4444"
    assert "differs from your game at move 4" in notice(ann)
    ann.press(labelled(ann.page["notice"]["buttons"], "Keep both, and open it"))
    assert ann.moves == "4441"
    assert [ann.visit(link).moves for link in (links[3], other)] == ["4444", "4441"]
    assert len(ann.titles()) == 2


def test_two_who_answer_one_invitation_alike_each_have_their_own_game():
    ann, bob, links = exchange("44")
    cy = named(Tab().visit(links[0]), "Cy")
    assert "someone else has answered" in notice(ann.visit(send(cy.play("4"))))
    assert ann.cards == ["Ann", "Bob"]
    cy.visit(send(choose(ann, "Keep both, and open it").play("5")))
    bob.visit(send(ann.visit(links[1]).play("5")))
    assert [ann.visit(send(tab.play("5"))).cards[1] for tab in (bob, cy)] == ["Bob", "Cy"]
    titles = Tab().visit().import_file(ann.export()).titles()
    assert titles == ann.titles() == ["Cy: your turn", "Bob: your turn"]


@pytest.mark.parametrize("answer", [None, "From me: Red", "For me: Yellow"])
def test_ones_own_link_in_another_browser_asks_whose_side_it_is(answer):
    _, bob, links = exchange("4")
    other = Tab().visit(links[0]).reload()
    assert notice(other) == "Ann played column 4. Is this link for you, or from you?"
    if answer:
        choose(other, answer)
    other.visit(send(named(bob, "Bob", "Ann").play("3")))
    if answer != "From me: Red":
        choose(other, "For me: Red")
    assert (notice(other), other.cards) == ("Bob played column 3.", ["Ann", "Bob"])
    assert (bob.visit(send(other.play("3"))).moves, len(other.titles())) == ("433", 1)


def test_a_browser_with_empty_storage_plays_on_and_the_usual_one_catches_up():
    ann, bob, links = exchange("445")
    in_app = Tab().visit(links[-1])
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
    ann.visit(send(bob.play("3"))).press(ann.players["friends"][0]).settle()
    assert labels(ann)[:2] == ["Bob: your turn · 2 moves", "Send it again"]
    named(ann, "Annie", "Cy").send("game.match.choose_opponent", name="2").settle()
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
    assert "newer version" in Tab().visit("#game3-whatever").view["problem"]


@pytest.mark.parametrize(
    "escapes", [{}, {"~": "%7e"}, {"~": "%7E", "_": "%5F"}, {"_": "%5f", "-": "%2d"}]
)
def test_a_link_of_version_1_still_opens_and_is_answered(escapes):
    names = b2a_base64("Ann\nनिकम्मा ¿".encode(), newline=False).decode()
    body = f"game1-1a2b2124016-7x6-4-445-{names.translate(str.maketrans('+/', '~_', '='))}-"
    assert "~" in body
    link = f"{body}{crc32(body.encode()) & 0xFFFFFF:06x}"
    bob = Tab().visit("#" + link[:6] + link[6:].translate(str.maketrans(escapes)))
    assert (bob.moves, bob.cards) == ("445", ["You", "Ann"])
    assert read_link(send(bob.play("3"))).line.moves == "4453"


def test_the_links_of_the_manual_are_as_it_says():
    manual = (ROOT / "docs/playing.md").read_text("utf-8")
    assert [read_link(link) for link in re.findall(r"#game\d\S+", manual)] == [
        Message(0x1A2B2124016, match, Line("7x6", 4, "445"), 0, "Ann")
        for match in (0x1A2B2130A2F, 0)
    ]


@given(st.text().map(tidy_name), st.sampled_from(["", "al"]))
def test_any_name_survives_the_trip_in_a_link_that_no_app_takes_for_markup(name, moves):
    message = Message(1, 0, Line("12x4", 3, moves), 1, name)
    assert read_link("#" + write_link(message)) == message
    assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)+", write_link(message))


def test_copy_link_gives_this_game_and_sends_a_move():
    ann, bob, _ = exchange("44")
    copied = ann.send("friends.exchange.copy_link").effects[-1]
    assert Tab().visit(copied["fragment"]).play("5").moves == "445"
    copied = ann.play("5").send("friends.exchange.copy_link").effects[-1]
    assert not ann.press({"action": copied["after"]}).page["can_undo"]
    assert (notice(bob.visit(copied["fragment"])), len(bob.titles())) == ("Ann played column 5.", 1)


def test_a_label_for_the_friend_stays_with_whoever_typed_it():
    link = send(named(page(mode="friend"), "", "Loser").play("4"))
    assert b"Loser".hex() not in link
    assert named(page(mode="friend"), "Bob").visit(link).cards == ["Bob", "Friend"]


def test_a_friend_with_no_name_is_called_the_same_everywhere():
    ann = named(exchange("121212")[0], "Ann")
    assert (ann.play("3").cards[1], ann.view["scene"]["cells"][0][1]) == ("Friend", "Friend")
    send(ann)
    assert ann.view["status"] == "Waiting for Friend"


def test_each_has_the_say_over_their_own_name():
    ann, bob, _ = exchange("4")
    ann.visit(send(named(bob, "Robert", "Loser").play("4")))
    assert [card["name"] for card in ann.page["players"]["cards"]] == ["Ann", "Robert"]
