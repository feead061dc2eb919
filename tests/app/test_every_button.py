"""A visitor who presses whatever is on show, with slow work half done, meets no crash."""

from random import Random

import pytest

from tabs import Tab, new_clock

STARTS = [
    {"moves": "54454453521521213342141215233736"},
    {"moves": "44135443", "size": "5x4", "mode": "two"},
    {"moves": "4157312", "side": "second"},
    {"moves": "2434", "size": "4x4", "connect": "3", "setup": "4", "starts": "2"},
    {"mode": "friend", "size": "4x4", "connect": "3"},
]
GRID = "..../..../R.../YYR."
ALWAYS_THERE = [
    *({"type": f"playing.{name}"} for name in ("undo", "redo")),
    *({"type": name} for name in ("advice.ask_hint", "reviewing.review", "visiting.wake")),
    *({"type": name} for name in ("shelves.enter", "shelves.leave", "learning.enter")),
    *({"type": name} for name in ("history.show", "history.close", "editor.begin", "editor.use")),
    *({"type": "study.open_coach", "is_open": is_open} for is_open in (True, False)),
    *({"type": "playing.choose_opponent", "seat": seat} for seat in "pf2"),
    {"type": "study.play_from_here", "level": "1"},
    {"type": "pasting.paste", "text": GRID},
    {"type": "editor.touch", "column": 3},
]


def actions_in(part):
    if isinstance(part, dict) and "action" in part:
        yield part["action"]
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from actions_in(each)


def answer_link(tab, share, chance):
    """A friend whose browser keeps nothing opens it, and sends a move back."""
    tab.press({"action": share["after"]})
    friend = Tab().visit(share["fragment"]).send("playing.pick", column=chance.randrange(4))
    for effect in friend.send("friends.send").effects:
        if effect["type"] == "share":
            tab.send("visiting.follow_fragment", fragment=effect["fragment"])


def wander(seed):
    chance, Tab.clock = Random(seed), new_clock()
    tab = Tab().visit(**STARTS[seed % len(STARTS)])
    offered = []
    for _ in range(80):
        # A click may come from the view before this one.
        offered = [*offered[-3:], list(actions_in(tab.view))]
        roll = chance.random()
        if roll < 0.25:
            tab.send("playing.pick", column=chance.randrange(7))
        elif roll < 0.5:
            tab.press({"action": chance.choice(ALWAYS_THERE)})
        elif roll < 0.75:
            tab.press({"action": chance.choice(chance.choice(offered) or ALWAYS_THERE)})
        elif roll < 0.77:
            tab.visit()
        elif roll < 0.8 and tab.jobs:
            ticket = chance.choice(sorted(tab.jobs))
            del tab.jobs[ticket]
            tab.send("jobs.failed", ticket=ticket, message="it failed")
        elif shares := [each for each in tab.effects if each.get("after")]:
            answer_link(tab, chance.choice(shares[-2:]), chance)
        if chance.random() < 0.5:
            tab.settle()
        assert not [key for key in tab.local if key.startswith("unreadable:")]
    assert tab.settle().view["is_ready"]
    assert set(tab.said("complaint")) <= {"It failed."} | set(
        filter(is_about_discs, tab.said("complaint"))
    )
    assert Tab().visit().import_file(tab.export()).export() == tab.export()


def is_about_discs(complaint):
    return any(
        words in complaint
        for words in ("take turns", "order of", "winning line", "Another tab", "friend")
    )


@pytest.mark.parametrize("seed", range(15))
def test_nothing_breaks(seed):
    wander(seed)
