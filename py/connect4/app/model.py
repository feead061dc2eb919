"""The two entry points: `step` for an action, which is quick, and `work` for a slow job.

action ──> step ──> state, view, effects
   ^                               │
   └──── the answer <── work <── "think"
"""

from __future__ import annotations

import json
import sys
from types import GeneratorType
from typing import TYPE_CHECKING

from ..errors import Connect4Error
from ..tasks import Task
from ..wording import knows, learn, say, speaking
from . import ladder, methods, playing, sitting, visiting
from . import table as tables
from .context import App, named
from .embedding import look_of
from .line import Line
from .options import DEFAULT_LEVEL
from .record import PERSON, new_record
from .state import State, new_choices
from .store import Store, Unread
from .view import swap_colours, view_of

if TYPE_CHECKING:
    from .protocol import Action, Answer, Job, Moment, Outcome, Stored, View


def step(state: str | None, action: Action, moment: Moment, stored: Stored) -> Answer:
    """What follows from an action. With no state, it is the first. The value is an Outcome."""
    if unread := _missing_language(moment, stored):
        return unread
    with speaking(moment["language"]):
        return _step(state, action, moment, stored)


def work(job: Job, moment: Moment, stored: Stored) -> Task[Answer]:
    """Do what a "think" effect asks. Between its slices, other boards speak other languages."""
    if unread := _missing_language(moment, stored):
        return unread
    task = _work(job, moment, stored)
    try:
        while True:
            with speaking(moment["language"]):
                progress = next(task)
            yield progress
    except StopIteration as done:
        answer: Answer = done.value
        return answer
    finally:
        task.close()


def _missing_language(moment: Moment, stored: Stored) -> Answer | None:
    language, key = moment["language"], f"words/{moment['language']}"
    if key in stored:
        learn(language, stored[key][key])
    return None if knows(language) else {"read": [key], "writes": [], "value": None}


def _step(state: str | None, action: Action, moment: Moment, stored: Stored) -> Answer:
    try:
        app = _open(state, moment, stored)
        before = sitting.sitting_of(app) if state else None
        try:
            _act(app, action)
        except Connect4Error as error:
            app = _open(state, moment, stored)  # A refused action changes nothing.
            app.refuse(str(error))
        _follow(app)
    except Unread as unread:
        return {"read": list(unread.args), "writes": [], "value": None}
    if app.state["is_page"] and sitting.sitting_of(app) != before:
        sitting.save(app)
    if app.store.has_set_aside:
        app.tell(say("history.set-aside"))
    view = _view(app)
    outcome: Outcome = {"state": json.dumps(app.state), "view": view, "effects": app.effects}
    return {"read": [], "writes": app.store.writes, "value": outcome}


def _work(job: Job, moment: Moment, stored: Stored) -> Task[Answer]:
    """A job that has a parameter `store` is given one."""
    function, arguments = named(job["name"]), dict(job["arguments"])
    store = Store(stored, moment["now"])
    if "line" in arguments:
        arguments["line"] = Line(*arguments["line"])
    if "store" in function.__code__.co_varnames[: function.__code__.co_argcount]:
        arguments["store"] = store
    try:
        value = function(**arguments)
        if isinstance(value, GeneratorType):
            value = yield from value
    except Unread as unread:
        return {"read": list(unread.args), "writes": [], "value": None}
    return {"read": [], "writes": store.writes, "value": value}


def _open(state: str | None, moment: Moment, stored: Stored) -> App:
    return App(
        json.loads(state) if state else _first_state(moment), moment, Store(stored, moment["now"])
    )


def _first_state(moment: Moment) -> State:
    game = new_record(Line(), [PERSON, DEFAULT_LEVEL], moment["now"])
    return {
        "table": tables.new_table(game, moment["chance"]),
        "parked": {},
        "choices": new_choices(DEFAULT_LEVEL, None),
        "look": look_of({}),
        "problem": "",
        "is_page": False,
        "is_open": False,
        "is_paused": False,
        "attributes": {},
        "linked": None,
        "slots": {},
        "tickets": 0,
        "revision": 0,
        "ladder": None,
        "calls": [],
        "is_coach_open": False,
        "shelves": None,
        "history": None,
        "editor": None,
        "arrangements": [],
    }


def _act(app: App, action: Action) -> None:
    arguments = dict(action)
    handler = named(name := str(arguments.pop("type")))
    if handler.__name__ not in sys.modules[handler.__module__].ACTIONS:
        raise LookupError(f"there is no action called {name!r}")
    handler(app, **arguments)


def _follow(app: App) -> None:
    """Whatever the action was, start the work that the state now calls for, and drop the rest."""
    playing.play_waiting(app)
    methods.follow(app)
    playing.follow(app)
    if _needs_coach(app):
        from . import coaching

        coaching.follow(app)
    if app.state["is_page"]:
        ladder.follow(app)
    visiting.follow(app)


def _view(app: App) -> View:
    view = view_of(app)
    if _needs_coach(app):
        from . import coaching

        coaching.add_to(view, app)
    if app.table["game"]["is_swapped"]:
        swap_colours(view)
    return view


def _needs_coach(app: App) -> bool:
    """Importing the coach takes a moment, which the first move should not wait for."""
    state, look = app.state, app.state["look"]
    wanted = (
        state["is_coach_open"],
        state["history"],
        state["editor"],
        state["arrangements"],
        look["analysis"],
        look["threats"],
    )
    return any(wanted) or bool(app.table["puzzle"] or state["slots"].keys() - playing.SLOTS)
