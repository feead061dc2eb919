"""Two devices with two tabs each, doing anything in any order. The history must stay true."""

import json
from collections import Counter

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from connect4 import Size, parse_game
from connect4.app import model
from connect4.levels import LEVELS
from tabs import Tab, new_clock

# Games are over in a few moves here.
BOARD = {"size": "4x4", "connect": "3"}
SIZE = Size(4, 4, 3)

TABS = st.sampled_from([0, 0, 0, 1, 2, 3])
COLUMNS = st.integers(0, 3)
SIMPLE = [
    *("playing.undo", "playing.redo", "playing.new_game", "advice.ask_hint", "visiting.wake"),
    *("study.back_to_game", "study.show_best_line", "reviewing.review", "reviewing.come_back"),
    *("shelves.leave", "shelves.next_puzzle", "puzzling.solution"),
]


def history_of(device):
    """As a tab that has seen nothing would export it."""
    return json.loads(Tab(dict(device)).export())["games"]


def goes_on(later, earlier):
    return later["started"] == earlier["started"] and later["log"].startswith(earlier["log"])


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        Tab.clock = new_clock()  # The computer's moves are seeded by it.
        self.devices = [{}, {}]
        self.tabs = [Tab(device).visit(level="1", **BOARD) for device in self.devices for _ in "ab"]
        self.files = []
        self.known = [[], []]

    @rule(tab=TABS, columns=st.lists(COLUMNS, min_size=1, max_size=6), wait=st.booleans())
    def play(self, tab, columns, wait):
        for column in columns:
            self.tabs[tab].settle_only("playing.reply", "puzzling.judge")
            self.tabs[tab].send("playing.pick", column=column)
        if wait:
            self.tabs[tab].settle()

    @rule(tab=TABS)
    def undo(self, tab):
        self.tabs[tab].send("playing.undo")

    @rule(tab=TABS, action=st.sampled_from(SIMPLE))
    def press(self, tab, action):
        self.tabs[tab].send(action)

    @rule(tab=TABS, seat=st.sampled_from("p12"), side=st.sampled_from([None, None, 0, 1]))
    def change_seats(self, tab, seat, side):
        self.tabs[tab].send("playing.choose_opponent", seat=seat)
        if side is not None:
            self.tabs[tab].send("playing.choose_side", side=side)

    @rule(
        tab=TABS,
        to=st.sampled_from(["start", "back", "next", "end"]),
        then=st.sampled_from([None, "play", "retry"]),
    )
    def study(self, tab, to, then):
        tab = self.tabs[tab].send("shelves.leave").send("study.open_coach", is_open=True)
        tab.send("study.move", to=to)
        if then == "play":
            tab.send("study.play_from_here", level="2")
        elif then:
            tab.send("reviewing.try_again", number=len(tab.moves))

    @rule(tab=TABS, is_new=st.booleans())
    def reload(self, tab, is_new):
        if is_new:
            self.tabs[tab].session.clear()
        self.tabs[tab].visit()

    @rule(tab=TABS, data=st.data())
    def answer_late(self, tab, data):
        tab = self.tabs[tab]
        if late := sorted(tab.cancelled):
            ticket = data.draw(st.sampled_from(late))
            job, before = tab.cancelled.pop(ticket), (tab.view, dict(tab.local))
            if not (job and job["name"].startswith("archive")):
                assert (tab.answer(ticket, job).view, tab.local) == before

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
        tab.press(entries[place]["buttons"][choice != "open"]).settle_only("listing.list_games")
        if choice == "regret":
            tab.press(tab.listing["entries"][place]["buttons"][0])
        elif choice == "delete":
            del before[place]
            self.known[device] = before
        assert history_of(tab.local) == before

    @invariant()
    def the_history_is_true(self):
        for index, device in enumerate(self.devices):
            games = history_of(device)
            self.check_nothing_is_lost(self.known[index], games)
            self.check_nothing_is_doubled(games)
            self.check_totals(device, games)
            self.known[index] = games
            assert not [key for key in device if key.startswith("unreadable:")]

    def check_nothing_is_lost(self, known, games):
        for old in known:
            heirs = [game for game in games if goes_on(game, old)]
            if old["result"]:
                heirs = [
                    game
                    for game in heirs
                    if (game["moves"], game["result"]) == (old["moves"], old["result"])
                ]
            assert heirs, old

    def check_nothing_is_doubled(self, games):
        for game in games:
            others = [other for other in games if other is not game and goes_on(other, game)]
            assert all(game["result"] and other["log"] != game["log"] for other in others)

    def check_totals(self, device, games):
        """Counted again from the moves alone."""
        counts = Counter()
        for game in games:
            played = (
                parse_game(game["moves"], SIZE)
                if game["size"] == "4x4"
                else parse_game(game["moves"])
            )
            assert played.is_over == bool(game["result"])
            sides = [set(game["by"][side::2]) for side in (0, 1)]
            if played.is_over and not game["reopened"] and {"p"} in sides:
                person = sides.index({"p"})
                for level in LEVELS:
                    if sides[1 - person] == {str(level.number)}:
                        row = level.name + (", with help" if game["help"] else "")
                        counts[row, {person: 0, None: 1, 1 - person: 2}[played.winner]] += 1
        totals = Tab(dict(device)).visit().totals()
        shown = {(row, at): n for row, each in totals.items() for at, n in enumerate(each) if n}
        assert {
            key: n for key, n in shown.items() if not key[0].startswith(("From", "Players"))
        } == counts

    @invariant()
    def a_step_is_pure(self):
        tab, moment = (
            self.tabs[0],
            {"now": 1, "day": self.tabs[0].day, "chance": 1, "language": "en"},
        )
        twice = [
            model.step(tab.state, {"type": "playing.undo"}, moment, {"": dict(tab.local)})
            for _ in "ab"
        ]
        assert twice[0] == twice[1]

    def teardown(self):
        files = [Tab(dict(device)).export() for device in self.devices]
        merged = [
            Tab(dict(self.devices[side])).import_file(files[1 - side]).export() for side in (0, 1)
        ]
        assert merged[0] == merged[1]


Devices.TestCase.settings = settings(
    max_examples=80,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
TestAnySequence = Devices.TestCase
