"""A visitor who presses whatever is on show, with slow work half done, meets no crash.

On the way, every step is checked to be pure, and every feature to be written by its own folder.
"""

import copy
import re
import sys
from pathlib import Path
from random import Random

import pytest

from connect4 import wording
from connect4.app.context import Feature
from connect4.wording import as_sentence, catalogue
from tabs import Tab, new_clock
from tools import translations

STARTS = [
    {"moves": "54454453521521213342141215233736"},
    {"moves": "44135443", "size": "5x4", "mode": "two"},
    {"moves": "4157312", "side": "second"},
    {"moves": "2434", "size": "4x4", "connect": "3", "setup": "4", "starts": "2"},
    {"mode": "friend", "size": "4x4", "connect": "3"},
]
GRID = "..../..../R.../YYR."
ALWAYS_THERE = [
    *({"type": f"game.{name}"} for name in ("play.undo", "play.redo", "host.wake")),
    *({"type": f"analysis.{name}"} for name in ("hints.ask_hint", "coach.review")),
    *(
        {"type": f"practice.{name}"}
        for name in ("collection.enter", "attempt.leave", "learn.enter")
    ),
    *({"type": f"page.{name}"} for name in ("history.show", "history.close")),
    *({"type": f"page.setup.{name}"} for name in ("begin", "use")),
    *({"type": "analysis.coach.open_coach", "is_open": is_open} for is_open in (True, False)),
    *({"type": "game.match.choose_opponent", "name": name} for name in ("person", "friend", "2")),
    {"type": "analysis.coach.play_from_here", "level": "1"},
    {"type": "page.paste.paste", "text": GRID},
    {"type": "page.setup.touch", "column": 3},
]
GERMAN = translations.packed(translations.languages()["de"]).decode()

# What a visitor can rightly be refused.
REFUSALS = ["friend.no-help", "history.gone"]
REFUSALS += [key for key in catalogue() if key.startswith("grid.")]


class CheckedTab(Tab):
    def step(self, action, moment, stored):
        """Each is taken twice, with another board's step in another language between."""
        given = copy.deepcopy((action, moment, stored))
        first = super().step(action, moment, stored)
        if action["type"].startswith(("jobs.", "game.play.pick")) and moment["now"] % 4000:
            return first  # These are most of all steps, and a quarter of them is enough.
        super().step(action, {**moment, "words": "" if moment["words"] else GERMAN}, stored)
        assert super().step(action, moment, stored) == first
        assert (action, moment, stored) == given
        assert wording.say("game.draw") == "Draw"
        return first


@pytest.fixture(autouse=True)
def only_its_own_folder_writes_to_a_feature(monkeypatch):
    def checked(feature, name, value):
        writer = Path(sys._getframe(1).f_code.co_filename).parent
        classes = [each for each in type(feature).__mro__ if each not in (Feature, object)]
        assert writer in {Path(sys.modules[each.__module__].__file__).parent for each in classes}
        object.__setattr__(feature, name, value)

    monkeypatch.setattr(Feature, "__setattr__", checked)


@pytest.fixture(autouse=True)
def a_big_board_is_soon_given_up_on(monkeypatch):
    monkeypatch.setattr("connect4.app.analysis.overlays.PATIENCE_SECONDS", 0.3)
    monkeypatch.setattr("connect4.app.analysis.variations.BEST_LINE_SECONDS", 0.3)


def actions_in(part):
    if isinstance(part, dict) and "action" in part:
        yield part["action"]
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from actions_in(each)


def answer_link(tab, share, chance):
    """A friend whose browser keeps nothing opens it, and sends a move back."""
    tab.press({"action": share["after"]})
    friend = Tab().visit(share["fragment"]).send("game.play.pick", column=chance.randrange(4))
    for effect in friend.send("friends.exchange.send").effects:
        if effect["type"] == "share":
            tab.send("page.site.follow_fragment", fragment=effect["fragment"])


def wander(seed, words=""):
    chance, Tab.clock, tab = Random(seed), new_clock(), CheckedTab()
    tab.words = words
    tab.visit(**STARTS[seed % len(STARTS)])
    offered = []
    for _ in range(80):
        # A click may come from the view before this one.
        offered = [*offered[-3:], list(actions_in(tab.view))]
        roll, before = chance.random(), len(tab.said("complaint"))
        was_sealed = tab.opponent == "friend"
        if roll < 0.25:
            tab.send("game.play.pick", column=chance.randrange(7))
        elif roll < 0.5:
            tab.press({"action": chance.choice(ALWAYS_THERE)})
        elif roll < 0.75:
            tab.press({"action": chance.choice(chance.choice(offered) or ALWAYS_THERE)})
        elif roll < 0.77:
            tab.reload()
        elif roll < 0.8 and tab.jobs:
            ticket = chance.choice(sorted(tab.jobs))
            del tab.jobs[ticket]
            tab.send("jobs.failed", ticket=ticket, message="it failed")
        elif shares := [each for each in tab.effects if each.get("after")]:
            answer_link(tab, chance.choice(shares[-2:]), chance)
        if chance.random() < 0.5:
            tab.settle()
        assert not [key for key in tab.local if key.startswith("unreadable:")]
        for complaint in [] if words else tab.said("complaint")[before:]:
            assert complaint == "It failed." or is_due(complaint, was_sealed)
    assert tab.settle().view["is_ready"]
    assert Tab().visit().import_file(tab.export()).export() == tab.export()


def is_due(complaint, is_with_friend):
    def says(key):
        sentence = re.escape(as_sentence(catalogue()[key]))
        return re.fullmatch(re.sub(r"\\\{\w+\\\}", ".+", sentence), complaint, re.IGNORECASE)

    return any(map(says, REFUSALS[0 if is_with_friend else 1 :]))


@pytest.mark.parametrize("seed", range(12))
def test_nothing_breaks(seed):
    wander(seed)


@pytest.mark.parametrize("seed", range(12, 15))
def test_nor_in_another_language(seed):
    wander(seed, GERMAN)
