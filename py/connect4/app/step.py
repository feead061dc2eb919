"""The two entry points: `step` for an action, which is quick, and `work` for a slow job.

action ──> step ──> state, view, effects
   ^                               │
   └──── the answer <── work <── "think"
"""

from ..errors import Connect4Error
from ..tasks import Task
from ..wording import say, speaking
from .context import App, find_action
from .element.attributes import Element
from .game.host import Host
from .jobs import Agenda, find_job, pack, unpack
from .protocol import Action, Answer, Moment, Outcome, Stored, Work
from .store import Store, Unread
from .view import view_of


def step(state: str | None, action: Action, moment: Moment, stored: Stored) -> Answer:
    """What follows from an action. With no state, it is the first. The value is an Outcome."""
    with speaking(moment["words"]):
        try:
            app = _act(state, action, moment, stored)
            _settle(app)
        except Unread as unread:
            return {"read": list(unread.args), "writes": [], "value": None}
        view = view_of(app)
    outcome: Outcome = {"state": pack(app.features), "view": view, "effects": app.effects}
    return {"read": [], "writes": app.store.writes, "value": outcome}


def _act(state: str | None, action: Action, moment: Moment, stored: Stored) -> App:
    app, arguments = _open(state, moment, stored), dict(action)
    try:
        find_action(str(arguments.pop("type")))(app, **arguments)
    except Connect4Error as error:
        app = _open(state, moment, stored)  # A refused action changes nothing.
        app.refuse(str(error))
    return app


def _open(state: str | None, moment: Moment, stored: Stored) -> App:
    app = App(unpack(state) if state else {}, moment, Store(stored, moment["now"]))
    if not state:
        Agenda().open(app)
        Element().open(app).new_game(app)
    return app


def _settle(app: App) -> None:
    """Whatever the action was, start the work that the state now calls for, and drop the rest."""
    app.each_feature(lambda feature: feature.advance(app))
    app.each_feature(lambda feature: feature.follow(app))
    Agenda.of(app).drop(app, lambda question: not question.is_wanted)
    Host.of(app).end_step(app)
    if app.store.has_set_aside:
        app.tell(say("history.set-aside"))


def work(job: Work, moment: Moment, stored: Stored) -> Task[Answer]:
    """Do what a "think" effect asks. Between its slices, other boards speak other languages."""
    store = Store(stored, moment["now"])
    task = find_job(job["name"]).run(store, *unpack(job["arguments"]))
    try:
        while True:
            with speaking(moment["words"]):
                progress = next(task)
            yield None if progress is None else pack(progress)
    except Unread as unread:
        return {"read": list(unread.args), "writes": [], "value": None}
    except StopIteration as done:
        return {"read": [], "writes": store.writes, "value": pack(done.value)}
    finally:
        task.close()
