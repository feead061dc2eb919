"""The worker's queue: who runs when, and what comes back."""

import json

import pytest

from connect4.errors import ColumnFullError
from connect4.web.dispatch import Dispatcher


def count_to(limit):
    for number in range(limit):
        yield {"at": number}
    return limit


def think_for_ever(stopped):
    try:
        while True:
            yield None
    finally:
        stopped.append(True)


def replies(dispatcher, steps=100):
    messages = (dispatcher.step() for _ in range(steps) if dispatcher.busy())
    return [json.loads(message) for message in messages if message]


def test_progress_comes_before_the_result():
    dispatcher = Dispatcher({"count": count_to})
    dispatcher.start(7, "count", '{"limit": 2}')
    assert replies(dispatcher) == [
        {"id": 7, "progress": {"at": 0}},
        {"id": 7, "progress": {"at": 1}},
        {"id": 7, "result": 2},
    ]
    assert not dispatcher.busy()


def test_a_move_is_answered_ahead_of_every_search():
    dispatcher = Dispatcher({"think": lambda: think_for_ever([]), "move": lambda: "done"})
    for request in range(9):
        dispatcher.start(request, "think", "{}")
    dispatcher.start(9, "move", "{}")
    assert replies(dispatcher, steps=1) == [{"id": 9, "result": "done"}]


def test_searches_take_turns():
    dispatcher = Dispatcher({"count": count_to})
    dispatcher.start(1, "count", '{"limit": 2}')
    dispatcher.start(2, "count", '{"limit": 2}')
    assert [reply["id"] for reply in replies(dispatcher)] == [2, 1, 2, 1, 2, 1]


def test_a_cancelled_search_stops_and_never_answers():
    stopped = []
    dispatcher = Dispatcher({"think": lambda: think_for_ever(stopped)})
    dispatcher.start(1, "think", "{}")
    dispatcher.step()
    dispatcher.cancel(1)
    dispatcher.cancel(1)
    assert stopped == [True]
    assert not dispatcher.busy()


def test_bad_input_is_refused_in_its_own_words(capsys):
    def play():
        raise ColumnFullError("column 4 is full")

    dispatcher = Dispatcher({"play": play})
    dispatcher.start(1, "play", "{}")
    error = {"name": "ColumnFullError", "message": "column 4 is full", "refused": True}
    assert replies(dispatcher) == [{"id": 1, "error": error}]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("unknown", "{}", "LookupError"),
        ("count", '{"lmit": 2}', "TypeError"),
        ("not json", "{}", "TypeError"),
        ("infinite", "{}", "ValueError"),
    ],
)
def test_a_bug_fails_only_its_own_request(name, arguments, error, capsys):
    handlers = {"count": count_to, "not json": object, "infinite": lambda: float("inf")}
    dispatcher = Dispatcher(handlers)
    dispatcher.start(1, "count", '{"limit": 0}')
    dispatcher.start(2, name, arguments)
    failed, answered = replies(dispatcher)
    assert (failed["id"], failed["error"]["name"], failed["error"]["refused"]) == (2, error, False)
    assert answered == {"id": 1, "result": 0}
    assert "Traceback" in capsys.readouterr().err
