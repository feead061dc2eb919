"""Two friends play through a relay that cannot be trusted, with strangers about."""

import json
from random import Random

import pytest

from connect4.app.friends.link import read_link
from connect4.app.friends.room import read_letter, write_letter
from fake_relay import (
    FakeRelay,
    OnlineTab,
    carrier,
    choose,
    handed_over,
    hear,
    labels,
    lobby,
    notice,
    send,
)
from tabs import Tab, labelled

WIN = "1212121"


class Table(FakeRelay):
    """Ann has invited, and unless she is to be alone, Bob has joined."""

    def __init__(self, is_alone=False, **board):
        super().__init__()
        self.ann = self.submit(OnlineTab().visit(mode="live", **board), "Ann")
        self.link = handed_over(self.ann)
        self.sync(self.ann)
        if not is_alone:
            self.bob = self.join("Bob")
            self.sync(self.ann, self.bob)

    def join(self, name, link=None):
        return self.submit(OnlineTab().visit(link or self.link), name)

    def play(self, moves):
        for move in moves:
            (mover,) = [
                tab for tab in (self.ann, self.bob) if tab.view["scene"]["hand"] is not None
            ]
            mover.play(move)
            self.sync(self.ann, self.bob)
        return self

    def carry(self, tab):
        return self.join(tab.cards[0], handed_over(choose(tab, "Use another browser")))


def details(tab):
    return [card["detail"] for card in tab.page["players"]["cards"]]


def resign(tab):
    return choose(choose(tab, "Resign"), "Resign")


def games(tab):
    return [
        (game["moves"], game["result"], game["ending"])
        for game in json.loads(tab.export())["games"]
    ]


def forged(tab, author=None, **changes):
    """The tab's own letter, with another game in it."""
    letter = read_letter(carrier(tab)["text"])
    if "moves" in changes:
        changes["line"] = letter.game.line.at(changes.pop("moves"))
    text = write_letter(letter._replace(game=letter.game._replace(**changes)))
    return {"author": author or carrier(tab)["seat"], "tab": "x", "time": 10**6, "text": text}


def test_one_link_leads_to_a_whole_game_that_both_can_review():
    table = Table().play(WIN)
    ann, bob = table.ann, table.bob
    assert ann.said("news") == ["Bob has joined."]
    assert (ann.view["status"], bob.view["status"]) == ("You win!", "Ann wins!")
    assert (ann.titles(), bob.titles()) == (["Won against Bob"], ["Lost against Ann"])
    for tab in (ann, bob):
        assert labels(tab) == ["Rematch", "Review"]
        assert choose(tab, "Review").settle().page["coach"]["review"]["report"]


def test_nothing_is_carried_until_invite_or_join_is_pressed_beside_what_a_relay_sees():
    host, guest = OnlineTab().visit(mode="live"), OnlineTab().visit(Table(is_alone=True).link)
    assert lobby(guest.reload())["title"] == "Ann invites you to play"
    for tab in (host, guest):
        assert "can see your internet address" in lobby(tab)["text"]
        assert not carrier(tab)
        assert not carrier(tab.send("friends.lobby.close").reload())
        assert tab.titles() == []


def test_the_choice_leaves_the_game_alone_until_a_way_is_chosen():
    tab = OnlineTab().visit(level="1").play("44").send("friends.lobby.ask")
    assert (tab.opponent, tab.moves) == ("1", "44")
    tab.press(lobby(tab)["buttons"][0])
    assert (tab.opponent, lobby(tab), labels(tab)) == ("friend", None, ["Invite a friend"])


def test_a_site_without_relays_has_links_only():
    for tab in (Tab().visit(mode="live"), Tab().visit().send("friends.lobby.ask")):
        assert (tab.opponent, lobby(tab), labels(tab)) == ("friend", None, [])


def test_pressing_invite_or_join_twice_makes_one_game():
    table, bob = Table(is_alone=True), OnlineTab()
    bob.visit(table.link)
    for tab, action in ((table.ann, "invite"), (bob, "join"), (bob, "join")):
        tab.send(f"friends.lobby.{action}", name="Me", keys=table.keys())
        assert len(tab.titles()) == 1


def test_the_cards_say_who_is_there_and_what_became_of_a_move():
    table = Table(is_alone=True)
    ann = table.ann
    assert details(ann) == ["", "Invited"]
    table.sync(ann, bob := table.join("Bob"))
    assert details(ann) == details(bob) == ["", "Here"]
    table.leave(bob)
    assert details(ann.play("4"))[0] == "Sending…"
    assert not ann.page["can_undo"]
    table.sync(ann)
    assert (details(ann), labels(ann)[0]) == (["Sent", "Away"], "Send a link too")
    table.sync(ann, bob.reload())
    assert (details(ann), details(bob)) == (["Delivered", "Here"], ["", "Here"])
    assert (ann.page["friend"]["title"], bob.page["friend"]["title"]) == ("", "Your turn")


def test_a_friend_who_falls_silent_is_away_after_a_minute():
    table = Table()
    for is_calling in (True, False):
        for _ in range(4):
            for _ in range(20):
                next(Tab.clock)
            tabs = [table.ann, table.bob][: 1 + is_calling]
            table.sync(*(tab.send("friends.live.tick") for tab in tabs))
        assert details(table.ann)[1] == ("Here" if is_calling else "Away")


def test_they_need_never_be_there_at_once():
    table = Table(is_alone=True)
    table.sync(table.ann.play("1"))
    table.sync(bob := table.join("Bob"))
    devices = [table.ann.local, bob.local]
    for ply, move in enumerate(WIN[1:], 1):
        table.sync(tab := OnlineTab(devices[ply % 2]).visit())
        assert details(tab)[1] == "Away"
        table.sync(tab.play(move))
    table.sync(bob := OnlineTab(bob.local).visit())
    assert games(bob) == games(tab) == [(WIN, "first", "line")]


@pytest.mark.parametrize("moves", ["", "4", "44"])
def test_either_can_resign_at_any_time_and_it_is_kept(moves):
    table = Table().play(moves)
    choose(choose(table.bob, "Resign"), "Play on")
    assert games(table.bob)[0][1] is None
    table.sync(table.ann, resign(table.bob))
    for tab in (table.ann, table.bob):
        tab.reload().send("game.play.pick", column=0).send("game.play.undo")
        assert games(tab) == games(Tab().visit().import_file(tab.export()))
        assert games(tab) == [(moves, "first", "resignation")]
    assert (notice(table.ann), table.bob.view["status"]) == ("Bob resigned.", "Ann wins!")
    assert (table.ann.players["score"], table.bob.players["score"]) == ("1 : 0", "0 : 1")


@pytest.mark.parametrize(
    ("move", "end"),
    [("3", ("1212123", "first", "resignation")), ("1", (WIN, "first", "line"))],
)
def test_a_move_that_crosses_with_a_resignation_leaves_one_game(move, end):
    table = Table().play(WIN[:-1])
    backup = resign(table.bob).export()
    table.sync(table.ann.play(move), table.bob)
    assert games(table.ann) == games(table.bob.import_file(backup)) == [end]


def test_two_who_resign_and_ask_for_a_rematch_at_once_agree_on_both_games():
    table = Table().play("44")
    table.sync(*(choose(resign(tab), "Rematch") for tab in (table.ann, table.bob)))
    assert (
        games(table.ann) == games(table.bob) == [("", None, None), ("44", "second", "resignation")]
    )
    assert (table.ann.players["score"], table.bob.players["score"]) == ("0 : 1", "1 : 0")


def test_a_rematch_is_offered_and_accepted_and_the_score_runs_on():
    table = Table().play(WIN)
    ann, bob = table.ann, table.bob
    table.sync(choose(ann, "Rematch").reload(), bob)
    assert (ann.moves, notice(ann)) == (WIN, "You have offered Bob a rematch.")
    assert (notice(bob), bob.page["friend"]["title"]) == ("Ann offers a rematch.", "Rematch?")
    table.sync(ann, choose(bob, "Accept the rematch"))
    assert (bob.view["status"], ann.view["status"]) == ("Your turn", "Waiting for Bob")
    table.play("12121232")
    assert (ann.players["score"], bob.reload().players["score"]) == ("2 : 0", "0 : 2")
    assert games(ann) == games(bob)


def test_a_rematch_that_is_asked_for_at_once_does_not_hide_the_winning_move():
    table = Table().play(WIN[:-1])
    table.sync(choose(table.ann.play("1"), "Rematch"))
    table.sync(table.bob)
    assert (table.bob.moves, notice(table.bob)) == (WIN, "Ann offers a rematch.")


def test_with_no_relay_the_same_game_goes_on_by_link_and_later_live_again():
    table = Table().play("44")
    ann, bob = table.ann, table.bob
    table.is_up = False
    table.sync(ann.play("5"), bob)
    assert notice(ann).startswith("No relay answers.")
    assert details(ann) == ["Not sent yet", "No relay"]
    table.sync(bob.visit(send(ann)).play("3"))
    table.is_up = True
    table.restart()
    table.sync(ann, bob)
    assert games(ann) == games(bob) == [("4453", None, None)]


def test_a_game_that_never_reached_a_relay_is_played_by_link_with_its_rematch():
    table = Table(is_alone=True)
    table.is_up = False
    tabs = table.ann, table.join("Bob")
    for ply, move in enumerate(WIN):
        table.sync(tabs[ply % 2].play(move))
        table.sync(tabs[1 - ply % 2].visit(send(tabs[ply % 2])))
    choose(tabs[0], "Rematch")
    table.is_up = True
    table.sync(*tabs)
    table.sync(choose(tabs[1], "Accept the rematch").play("4"), tabs[0])
    assert games(tabs[0]) == games(tabs[1]) == [("4", None, None), (WIN, "first", "line")]


@pytest.mark.parametrize("host", ["there", "away", "away, and they join at once"])
def test_the_first_to_join_has_the_seat_and_the_next_is_told(host):
    table = Table(is_alone=True)
    bob, cy = table.join("Bob"), table.join("Cy")
    if host != "away, and they join at once":
        table.sync(bob, *([table.ann] if host == "there" else []))
        table.sync(cy)
        assert lobby(cy)["title"] == "The seat is taken"
    table.sync(cy, bob)
    table.sync(table.ann.reload(), bob, cy)
    assert (table.ann.cards, lobby(bob)) == (["Ann", "Bob"], None)
    assert (lobby(cy)["title"], carrier(cy), cy.titles()) == ("The seat is taken", None, [])


def test_an_invitation_takes_those_who_have_a_seat_to_their_game():
    table = Table(is_alone=True)
    assert "your own invitation" in OnlineTab(table.ann.local).visit(table.link).said("news")[0]
    table.sync(table.ann.play("4"), bob := table.join("Bob"))
    bob.send("game.match.choose_opponent", name="1")
    assert (
        bob.send("page.paste.paste", text=f"Play: https://a.example/{table.link}.").moves
    ) == "4"
    assert not lobby(bob)


def test_a_game_that_was_deleted_stays_away_until_its_link_is_opened_again():
    table = Table().play("44")
    bob = table.bob.press(table.bob.history()["entries"][0]["buttons"][1])
    table.sync(table.ann.play("5"), bob)
    assert (games(bob), carrier(bob)) == ([], None)
    table.sync(table.submit(bob.visit(table.link), "Bob"))
    assert games(bob) == [("445", None, None)]


def test_a_seat_is_carried_to_another_browser_and_the_first_keeps_up():
    table = Table().play(WIN)
    table.sync(*(choose(tab, "Rematch") for tab in (table.ann, table.bob)))
    first, table.bob = table.bob, table.carry(table.bob)
    table.sync(table.ann, table.bob)
    assert (table.bob.cards, table.bob.players["score"]) == (["Bob", "Ann"], "0 : 1")
    table.play(WIN).sync(*(choose(tab, "Rematch") for tab in (table.ann, table.bob)))
    table.play("44").sync(first.reload())
    assert (games(first), first.players["score"]) == (games(table.ann), "1 : 1")


def test_a_host_can_change_browser_before_anybody_joins():
    table = Table(is_alone=True)
    other = table.carry(table.ann)
    table.sync(other, bob := table.join("Bob"))
    table.sync(other.play("4"), bob, table.ann)
    assert (table.ann.cards, table.ann.moves, bob.moves) == (["Ann", "Bob"], "4", "4")


def test_no_key_is_in_the_export_nor_a_private_one_in_any_link_or_letter():
    table = Table().play("44")
    for tab in (table.ann, table.bob):
        orders, file = carrier(tab), tab.export()
        assert not any(orders[name] in file for name in ("secret", "key", "seat"))
        assert not carrier(OnlineTab().visit().import_file(file).reload())
        copied = tab.send("friends.exchange.copy_link").effects[-1]["fragment"]
        assert orders["key"] not in json.dumps([table.link, copied, table.log])


def test_copy_link_gives_the_invitation_while_nobody_has_joined():
    table = Table(is_alone=True)
    copied = table.ann.send("friends.exchange.copy_link").effects[-1]["fragment"]
    assert read_link(copied) == read_link(table.link)


def test_a_label_for_the_friend_is_in_no_letter():
    table = Table()
    table.sync(table.ann.send("friends.exchange.rename", names=["Annie", "Loser"]), table.bob)
    assert table.bob.cards == ["Bob", "Annie"]
    assert b"Loser".hex() not in json.dumps(table.log)


@pytest.mark.parametrize("is_same_browser", [True, False])
@pytest.mark.parametrize("moves", ["13", "31", "33", "35"])
def test_two_tabs_that_move_at_once_end_with_the_friends_game(is_same_browser, moves):
    table = Table().play(WIN[:-1])
    other = OnlineTab(table.ann.local).visit() if is_same_browser else table.carry(table.ann)
    table.sync(other, table.ann, table.bob)
    table.sync(table.ann.play(moves[0]), other.play(moves[1]), table.bob)
    assert table.ann.moves == other.moves == table.bob.moves
    assert games(table.ann) == games(other) == games(table.bob)
    assert table.ann.players["score"][0] == table.bob.players["score"].replace("vs", "v")[-1]


def test_the_game_goes_on_behind_another_and_after_a_reload():
    table = Table(is_alone=True)
    ann = table.ann.play("4").send("game.match.choose_opponent", name="1").play("12").reload()
    table.sync(ann, bob := table.join("Bob"))
    table.sync(ann, bob.play("5"))
    assert (ann.moves, ann.said("news")) == ("12", ["Bob has joined.", "Bob: your turn."])
    assert ann.press(labelled(ann.players["friends"], "Bob: your turn · 2 moves")).moves == "45"
    table.sync(ann.send("game.play.new_game"), resign(bob))
    assert ann.said("news")[-1] == "Your game with Bob has ended. It is in History."
    table.sync(ann, choose(bob, "Rematch"))
    assert ann.said("news")[-1] == "Bob offers a rematch."
    assert ann.visit(table.link).players["score"] == "1 : 0"


@pytest.mark.parametrize("seed", range(3))
def test_letters_that_are_repeated_and_out_of_order_change_nothing(seed):
    table = Table().play(WIN)
    table.sync(*(choose(tab, "Rematch") for tab in (table.ann, table.bob)))
    table.play("44").sync(table.bob.send("friends.exchange.rename", names=["Rob", ""]), table.ann)
    before, posts = table.ann.export(), [post for _, post in table.log]
    for post in Random(seed).sample(posts, len(posts)):
        assert (hear(table.ann, [post]).moves, table.ann.cards) == ("44", ["Ann", "Rob"])
    assert table.ann.export() == before


FORGERIES = {
    "a stranger's move": {"moves": "4455", "author": "f" * 64},
    "a stranger's resignation": {"resigned": 1, "author": "f" * 64},
    "a move for the other side": {"moves": "44551"},
    "another past": {"moves": "1111"},
    "a move taken back": {"moves": "4"},
    "a full column": {"moves": "44444444"},
    "no such column": {"moves": "4459"},
    "the other's resignation": {"resigned": 0},
    "the other's voice": {"moves": "4455", "sender": 0},
    "another match": {"moves": "4455", "match": 5},
    "a game far ahead": {"id": 2**47, "moves": ""},
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_only_the_friends_own_legal_move_counts(forgery):
    table = Table().play("445")
    before = table.ann.export()
    assert hear(table.ann, [forged(table.bob, **FORGERIES[forgery])]).export() == before
    assert hear(table.ann, [forged(table.bob, moves="4453")]).moves == "4453"
    assert notice(table.ann) == "Bob played column 3."
    assert hear(table.ann, [forged(table.bob, moves="4451")]).moves == "4453"


def test_what_is_no_letter_is_passed_over():
    table = Table().play("445")
    post, before = forged(table.bob, moves="4453"), table.ann.export()
    letter = json.loads(post["text"])
    texts = ["", "null", "[" * 3000, "\ud800", post["text"][:-1]]
    texts += [json.dumps(letter | {name: bad}) for name in letter for bad in ([1], {"a": 7}, 2.5)]
    assert hear(table.ann, [post | {"text": text} for text in texts]).export() == before
    assert table.ann.said("complaint") == []


def test_a_move_made_by_link_in_another_browser_counts_once_its_maker_says_so():
    table = Table().play("44")
    table.leave(table.bob)
    table.sync(table.ann.play("5"))
    in_app = choose(Tab().visit(send(table.ann, "Send a link too")), "For me: Yellow")
    table.sync(table.ann.visit(send(in_app.play("3"))).play("2"), table.bob)
    assert (table.bob.moves, "Was that you" in notice(table.bob)) == ("445", True)
    assert choose(table.bob, "Yes, go on from there").moves == "44532"


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_rematch_that_is_offered_during_a_review_shows_on_the_board(is_reloaded):
    table = Table().play(WIN)
    ann, bob = choose(table.ann, "Rematch"), choose(table.bob, "Review")
    table.sync(ann, bob.reload() if is_reloaded else bob)
    table.sync(ann, bob.press(labelled(bob.view["banner"]["buttons"], "Accept the rematch")))
    assert (ann.moves, bob.moves, bob.page["coach"]) == ("", "", None)
