"""Two devices with two tabs each, doing anything in any order. Every fact must stay true."""

import json
from collections import Counter

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from connect4 import Size, parse_game
from connect4.app.jobs import unpack
from connect4.levels import LEVELS
from fake_relay import FakeRelay, OnlineTab, carrier, handed_over, hear, labels, lobby
from tabs import Tab, labelled, new_clock

# Games are over in a few moves here.
BOARD = {"size": "4x4", "connect": "3"}

TABS = st.sampled_from([0, 0, 0, 0, 1, 2, 3])
COLUMNS = st.integers(0, 3)
PAIRS = [["Ann", "Bob"], ["Cy", "Di"]]
OWN_NAME = "Me"
PLAYERS = st.sampled_from([0, 1, 0, 1, 2, 3])
AT_THE_TABLE = [
    *("friends.exchange.resign", "friends.exchange.rematch", "friends.exchange.rematch"),
    *("friends.live.tick", "game.play.undo", "game.host.wake", "analysis.coach.review"),
]
SIMPLE = [
    *("game.play.undo", "game.play.redo", "game.play.new_game", "game.host.wake"),
    *("analysis.variations.back_to_game", "analysis.variations.show_best_line"),
    *("analysis.hints.ask_hint", "analysis.coach.review", "analysis.review.come_back"),
    "friends.exchange.resign",
    *("practice.attempt.leave", "practice.collection.next_puzzle", "practice.solution.show"),
]


def history_of(device):
    """As a tab that has seen nothing would export it."""
    return json.loads(Tab(dict(device)).export())["games"]


def goes_on(later, earlier):
    is_rival = "f" in earlier["seats"] and earlier["match"] not in (0, later["match"])
    is_later = later["started"] == earlier["started"] and later["log"].startswith(earlier["log"])
    return is_later and not is_rival


def game_on(tab):
    return unpack(tab.state)["Current"].record


def points(tab):
    return sum(int(each) for each in tab.players["score"].split() if each.isdigit())


def on_screen(tab):
    page = tab.settle().page
    review = page["coach"] and page["coach"]["review"]
    return (
        game_on(tab),
        tab.moves if page["puzzles"] and "solution" not in tab.view["note"] else None,
        page["puzzles"] and page["puzzles"]["id"],
        review and review["buttons"],
        tab.players["score"],
    )


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        Tab.clock = new_clock()  # The computer's moves are seeded by it.
        self.devices = [{}, {}]
        self.tabs = [OnlineTab(device) for device in self.devices for _ in "ab"]
        self.tabs = [tab.visit(level="1", **BOARD) for tab in self.tabs]
        self.relay, self.live_id = FakeRelay(), 0
        self.tabs[0].send("game.match.choose_opponent", name="person")
        self.files, self.links = [], []
        self.known = [[], []]

    @rule(tab=TABS, columns=st.lists(COLUMNS, min_size=1, max_size=6), wait=st.booleans())
    def play(self, tab, columns, wait):
        for column in columns:
            self.tabs[tab].settle_only("game.play.reply", "practice.attempt.judge")
            self.tabs[tab].send("game.play.pick", column=column)
        if wait:
            self.tabs[tab].settle()

    @rule(tab=TABS)
    def two_players_finish_a_game(self, tab):
        tab = self.tabs[tab].send("game.match.choose_opponent", name="person")
        others = {key: text for key, text in tab.local.items() if key.startswith("v3:score:")}
        before = points(tab.send("game.play.new_game").send("game.host.wake"))
        assert points(tab.play("11223")) == before + 1
        others.pop(f"v3:score:{game_on(tab).match}", None)
        assert others.items() <= tab.local.items()

    @rule(tab=TABS)
    def undo_and_redo_change_nothing_about_a_finished_game(self, tab):
        tab = self.tabs[tab].send("game.host.wake").settle()
        if tab.view["banner"] and tab.page["can_undo"] and "p" in game_on(tab).by:
            before = tab.page["notice"], tab.players["score"], history_of(tab.local)
            tab.send("game.play.undo").send("game.play.redo").settle()
            assert (tab.page["notice"], tab.players["score"], history_of(tab.local)) == before

    @rule(tab=TABS)
    def undo(self, tab):
        tab = self.tabs[tab].send("game.host.wake")
        before, game = points(tab), game_on(tab)
        was_scored = f'"{game.id}"' in tab.local.get(f"v3:score:{game.match}", "")
        tab.send("game.play.undo")
        if game.match and game.ending and not game_on(tab).ending and set(game.by) == {"p"}:
            assert points(tab) == before - was_scored

    @rule(tab=TABS, action=st.sampled_from(SIMPLE))
    def press(self, tab, action):
        self.tabs[tab].send(action)

    @rule(
        tab=TABS,
        name=st.sampled_from(["person", "friend", "1", "2"]),
        side=st.sampled_from([None, None, 0, 1]),
    )
    def change_seats(self, tab, name, side):
        tab = self.tabs[tab]
        if side is not None:
            tab.send("game.match.choose_side", side=side).settle_only("game.play.reply")
        before = game_on(tab)
        assert tab.send("game.match.choose_opponent", name=name).opponent == name
        if "p" not in before.by and before.opponent.outward != name:
            assert set(game_on(tab).by) <= {"g"}  # No move of the last opponent's is left.

    @rule(tab=TABS)
    def rematch(self, tab):
        tab = self.tabs[tab]
        if tab.opponent == "friend":
            tab.send("friends.exchange.rematch")
        elif tab.view["banner"] and not (tab.page["puzzles"] or tab.page["coach"]):
            before, match = (tab.opponent, tab.cards, tab.players["score"]), game_on(tab).match
            tab.press(labelled(tab.page["notice"]["buttons"], "Rematch"))
            assert tab.opponent == before[0]
            assert not match or (tab.opponent, tab.cards, tab.players["score"]) == before

    @rule(tab=TABS, names=st.sampled_from(PAIRS))
    def rename(self, tab, names):
        tab = self.tabs[tab]
        if (naming := tab.players["naming"]) and naming["is_with_friend"]:
            tab.send("friends.exchange.rename", names=[OWN_NAME, "Pal"])
        elif naming and naming["names"] != names:
            assert (tab.send("game.match.rename", names=names).cards) == names
            assert tab.players["score"] == "vs"

    @rule(tab=TABS, moves=st.sampled_from(["1", "1122", "11223"]))
    def open_a_linked_game(self, tab, moves):
        tab = self.tabs[tab].visit(moves=moves, mode="two", **BOARD)
        assert game_on(tab).by != "g" * len(moves) or tab.players["score"] == "vs"
        assert game_on(tab).match or tab.cards == ["Red", "Yellow"]

    @rule(tab=TABS)
    def send_to_a_friend(self, tab):
        tab = self.tabs[tab]
        tab.effects.clear()
        for effect in tab.send("friends.exchange.send").effects:
            if effect["type"] == "share":
                self.links.append("#" + effect["fragment"])
                tab.press({"action": effect["after"]})

    @precondition(lambda self: not self.relay.log)
    @rule(tab=TABS, guest=TABS)
    def begin_a_live_game(self, tab, guest):
        host = self.relay.submit(self.tabs[tab].send("friends.lobby.ask"), OWN_NAME)
        self.live_id = game_on(host).id
        if lobby(self.tabs[guest].visit(handed_over(host))):
            self.relay.submit(self.tabs[guest], "Pal")
        self.relay.sync(*self.tabs)

    @precondition(lambda self: self.relay.log)
    @rule()
    def the_relay_delivers(self):
        self.relay.sync(*self.tabs)

    @precondition(lambda self: self.links)
    @rule(tab=TABS, data=st.data())
    def open_a_friends_link(self, tab, data):
        tab = self.tabs[tab].visit(data.draw(st.sampled_from(self.links)))
        for button in tab.page["notice"]["buttons"]:
            if button["label"].startswith("Keep both"):
                tab.press(button)

    @rule(
        tab=TABS,
        to=st.sampled_from(["start", "back", "next", "end"]),
        then=st.sampled_from([None, "play", "retry"]),
    )
    def study(self, tab, to, then):
        tab = self.tabs[tab].send("practice.attempt.leave").send("analysis.coach.review")
        tab.send("analysis.variations.move", to=to)
        if then == "play":
            tab.send("analysis.coach.play_from_here", level="2")
        elif then:
            tab.settle().send("analysis.review.try_again", number=len(tab.moves))

    @rule(tab=TABS)
    def a_reload_changes_nothing(self, tab):
        tab = self.tabs[tab].settle().send("game.host.wake")
        assert on_screen(tab) == on_screen(tab.reload())

    @rule(tab=TABS)
    def open_anew(self, tab):
        self.tabs[tab].session.clear()
        self.tabs[tab].visit()

    @rule(tab=TABS, data=st.data())
    def answer_late(self, tab, data):
        tab = self.tabs[tab]
        if late := sorted(tab.cancelled):
            ticket = data.draw(st.sampled_from(late))
            job, before = tab.cancelled.pop(ticket), (tab.view, history_of(tab.local))
            assert job is None or (tab.answer(ticket, job).view, history_of(tab.local)) == before

    @rule(tab=TABS)
    def export(self, tab):
        self.files.append(self.tabs[tab].export())

    @precondition(lambda self: self.files)
    @rule(tab=TABS, data=st.data())
    def import_file(self, tab, data):
        text, device = data.draw(st.sampled_from(self.files)), self.tabs[tab].local
        self.tabs[tab].import_file(text)
        self.known[tab // 2] += json.loads(text)["games"]
        once = history_of(device)
        self.tabs[tab].import_file(text)
        assert history_of(device) == once

    @rule(tab=TABS, place=st.integers(0, 3), choice=st.sampled_from(["open", "delete", "regret"]))
    def use_history(self, tab, place, choice):
        device, tab = tab // 2, self.tabs[tab]
        before, entries = history_of(tab.local), tab.history()["entries"]
        if place >= len(entries):
            return
        tab.press(entries[place]["buttons"][choice != "open"])
        if choice == "regret":
            tab.press(tab.listing["entries"][place]["buttons"][0])
        elif choice == "delete":
            del before[place]
            self.known[device] = before
        else:
            assert list(game_on(tab).names) == before[place]["names"]
        assert history_of(tab.local) == before

    @invariant()
    def the_history_is_true(self):
        for index, device in enumerate(self.devices):
            games = history_of(device)
            self.check_nothing_is_lost(self.known[index], games)
            self.check_nothing_is_doubled(games)
            self.check_names(games)
            self.check_summary(device, games)
            self.known[index] = games
            assert not [key for key in device if key.startswith("unreadable:")]

    def check_nothing_is_lost(self, known, games):
        """A finished game keeps its result, and two players keep their names."""
        for old in known:
            heirs = [game for game in games if goes_on(game, old)]
            is_live = 0 <= old["started"] - self.live_id < 100  # Or one of its rematches.
            if is_live or old["ending"] == "resignation":
                # Of two things that crossed, one may give way. `Friends` checks what stays.
                assert [game for game in games if game["started"] == old["started"]]
                continue
            facts = ("moves", "result") + (() if "f" in old["seats"] else ("names", "match"))
            if old["result"]:
                heirs = [game for game in heirs if all(game[each] == old[each] for each in facts)]
            assert heirs, old

    def check_nothing_is_doubled(self, games):
        for game in games:
            others = [other for other in games if other is not game and goes_on(other, game)]
            assert all(game["result"] and other["log"] != game["log"] for other in others)

    def check_names(self, games):
        for game in games:
            if "f" in game["seats"]:
                assert set(game["names"]) <= {"", OWN_NAME, "Pal"}
            else:
                assert game["names"] in (["", ""], *(PAIRS if game["seats"] == ["p", "p"] else ()))

    def check_summary(self, device, games):
        """What a new tab shows without reading the games, against a count of their moves."""
        counts = Counter()
        for game in games:
            played = parse_game(game["moves"], Size(4, 4, 3) if game["size"] == "4x4" else Size())
            assert played.is_over == (game["ending"] in ("line", "full-board"))
            sides = [set(game["by"][side::2]) for side in (0, 1)]
            if played.is_over and not game["reopened"] and {"p"} in sides:
                person = sides.index({"p"})
                if any(sides[1 - person] == {str(level.number)} for level in LEVELS):
                    counts[{person: 0, None: 1, 1 - person: 2}[played.winner]] += 1
        tab = Tab(dict(device)).visit(mode="two")
        going_on = [
            g
            for g in games
            if "f" in g["seats"]
            and (not g["result"] or g["is_owed"] or g["sent"] < len(g["moves"]))
        ]
        assert len(tab.players["friends"]) == len(going_on)
        assert not any(rung["record"] for rung in tab.players["rungs"].values())
        summary = unpack(tab.state)["Totals"].summary
        assert summary.results("other-board") == [counts[outcome] for outcome in range(3)]

    @invariant()
    def the_cards_show_the_chosen_opponent(self):
        for tab in self.tabs:
            game, players = game_on(tab), tab.page["players"]
            is_nobodys = game.ending and set(game.by) == {"g"}
            assert is_nobodys or players["cards"][1]["face"] == players["opponent"]

    def teardown(self):
        files = [Tab(dict(device)).export() for device in self.devices]
        merged = [
            Tab(dict(self.devices[side])).visit().import_file(files[1 - side]).export()
            for side in (0, 1)
        ]
        assert merged[0] == merged[1]


class Friends(RuleBasedStateMachine):
    """Ann has two tabs, Bob two browsers, and Cy the invitation. The relay does as it likes."""

    def __init__(self):
        super().__init__()
        Tab.clock = new_clock()
        relay = self.relay = FakeRelay()
        ann = relay.submit(OnlineTab().visit(mode="live", **BOARD), "Ann")
        self.link = handed_over(ann)
        relay.sync(ann, bob := relay.submit(OnlineTab().visit(self.link), "Bob"))
        carried = OnlineTab().visit(handed_over(bob.send("friends.lobby.carry")))
        self.tabs = [ann, bob, OnlineTab(ann.local).visit(), relay.submit(carried, "Bob")]
        self.cy = relay.submit(OnlineTab().visit(self.link), "Cy")
        self.keys = {carrier(tab)[name] for tab in self.tabs for name in ("secret", "key")}

    @rule(turns=st.lists(st.tuples(PLAYERS, COLUMNS, st.booleans()), min_size=1, max_size=8))
    def play(self, turns):
        for tab, column, is_delivered in turns:
            self.tabs[tab].send("game.play.pick", column=column)
            if is_delivered:
                self.relay.sync(*self.tabs[:2])

    @rule(tab=PLAYERS, action=st.sampled_from(AT_THE_TABLE))
    def press(self, tab, action):
        self.tabs[tab].send(action)

    @rule(tabs=st.sets(PLAYERS, min_size=1), is_finished=st.booleans())
    def deliver(self, tabs, is_finished):
        tabs = [self.cy, *(self.tabs[tab] for tab in sorted(tabs))]
        for tab in tabs:
            self.relay.serve(tab)
        if is_finished:
            self.relay.sync(*tabs)

    @rule(is_up=st.sampled_from([True, True, False]))
    def restart_empty(self, is_up):
        self.relay.is_up = is_up
        self.relay.restart()

    @rule(tab=PLAYERS, data=st.data())
    def repeat_an_old_letter(self, tab, data):
        hear(self.tabs[tab], [data.draw(st.sampled_from(self.relay.log))[1]])

    @rule(tab=PLAYERS, is_by_link=st.booleans())
    def reload(self, tab, is_by_link):
        self.tabs[tab].visit(self.link) if is_by_link else self.tabs[tab].reload()

    @rule(tab=st.sampled_from([0, 1]))
    def send_a_link(self, tab):
        sender = self.tabs[tab]
        sender.effects.clear()
        for effect in sender.send("friends.exchange.send").effects:
            if effect["type"] == "share":
                sender.press({"action": effect["after"]})
                self.tabs[1 - tab].send("page.site.follow_fragment", fragment=effect["fragment"])

    @invariant()
    def the_end_of_a_game_has_at_most_three_buttons(self):
        assert all(len(labels(tab)) <= 3 for tab in self.tabs if tab.view["banner"])

    def teardown(self):
        """Once all is delivered, both sides have the same game, once."""
        self.relay.is_up = True
        self.relay.sync(*(tab.visit(self.link) for tab in self.tabs), self.cy)
        for tab in self.tabs * 2:
            self.relay.sync(tab.send("friends.live.believe"), *self.tabs)
        latest = game_on(self.tabs[0])
        for tab in self.tabs:
            assert (game_on(tab).id, tab.moves) == (latest.id, latest.moves)
            (game,) = [game for game in history_of(tab.local) if game["started"] == latest.id]
            assert (game["moves"], game_on(tab).ending) == (latest.moves, latest.ending)
            assert sorted(tab.cards) == ["Ann", "Bob"]
            assert not any(key in tab.export() for key in self.keys)
        assert (carrier(self.cy), history_of(self.cy.local)) == (None, [])


Devices.TestCase.settings = settings(
    max_examples=30,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
Friends.TestCase.settings = settings(
    Devices.TestCase.settings, max_examples=20, stateful_step_count=25
)
TestAnySequence, TestAnyLiveSequence = Devices.TestCase, Friends.TestCase
