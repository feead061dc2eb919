"""The element's methods. They run in the order called, and `play` waits for the computer."""

from typing import NamedTuple

from ...errors import Connect4Error
from ...wording import ENGLISH, say, speaking
from .. import jobs
from ..context import App, Feature, action
from ..game.activity import Activity, Turn, game_state, line_on_show
from ..game.current import refuse_help
from ..game.line import Line


class Call(NamedTuple):
    id: int
    method: str
    argument: int | str | None


class Calls(Feature):
    def __init__(self) -> None:
        self.waiting: list[Call] = []
        self._waiting_at: tuple[type, Line] | None = None
        self.analysing: dict[int, Line] = {}

    def advance(self, app: App) -> None:
        """Calls that wait for a move are refused if it fails, or if the board changes otherwise."""
        has_changed = self._waiting_at not in (None, _board(app)) and not app.is_answer
        if cause := jobs.failure_to_move(app) or (has_changed and say("element.abandoned")):
            while self.waiting:
                _settle(app, self.waiting.pop(0).id, Exception(cause))
        while self.waiting and not _must_wait(app, self.waiting[0]):
            with speaking(ENGLISH):  # A refusal goes to a program.
                _make(app, self.waiting.pop(0))
        self._waiting_at = _board(app) if self.waiting and Activity.of(app).is_ready else None

    def follow(self, app: App) -> None:
        for call, line in list(self.analysing.items()):
            from .analyse import analyse, result_of  # A plain game starts without the coach.

            if (question := analyse.want(app, line, call)) and not question.is_open:
                del self.analysing[call]
                found = question.answer
                _settle(app, call, result_of(line, found) if found else Exception(question.failure))


def _board(app: App) -> tuple[type, Line]:
    return type(Activity.of(app)), line_on_show(app)


def _must_wait(app: App, call: Call) -> bool:
    activity = Activity.of(app)
    return not activity.is_ready or (call.method == "play" and activity.turn(app) is Turn.COMING)


def _make(app: App, call: Call) -> None:
    activity = Activity.of(app)
    try:
        match call:
            case Call(method="play", argument=int(column)):
                activity.play(app, column - 1)
            case Call(method="undo"):
                activity.undo(app)
            case Call(method="redo"):
                activity.redo(app)
            case Call(method="reset", argument=str(moves)):
                activity.reset(app, moves)
            case _:
                refuse_help(app)
                activity.note_help(app, "analysis")
                Calls.of(app).analysing[call.id] = line_on_show(app)
                return
    except Connect4Error as error:
        _settle(app, call.id, error)
    else:
        _settle(app, call.id, game_state(line_on_show(app)))


def _settle(app: App, call: int, outcome: object) -> None:
    """End a call with its result, or with an exception."""
    error = None
    if isinstance(outcome, Exception):
        name = type(outcome).__name__ if isinstance(outcome, Connect4Error) else "Error"
        outcome, error = None, {"name": name, "message": str(outcome)}
    app.effects.append({"type": "settle", "call": call, "result": outcome, "error": error})


@action
def call(app: App, id: int, method: str, argument: int | str | None) -> None:
    jobs.pause(app, False)
    jobs.retry_move(app)
    Calls.of(app).waiting.append(Call(id, method, argument))


@action
def pause(app: App, is_paused: bool) -> None:
    """A board that has left its page stops thinking, unless a call is waiting for it."""
    calls = Calls.of(app)
    jobs.pause(app, is_paused and not calls.waiting and not calls.analysing)
