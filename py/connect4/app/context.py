"""What an action works on: the state, the moment, storage, and the effects so far."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..size import STANDARD
from ..wording import as_sentence, say
from .line import Line
from .record import names_in
from .state import State, Table
from .store import Store

if TYPE_CHECKING:
    from .protocol import Button, Effect, Moment

Function = Callable[..., Any]


def name_of(function: Function) -> str:
    """How the state and the host refer to a function of this package: "playing.pick"."""
    return f"{function.__module__.rpartition('.')[2]}.{function.__name__}"


def named(name: str) -> Function:
    """A module is imported when it is first named, so a plain game starts without the coach."""
    module, _, function = name.partition(".")
    found: Function = getattr(import_module(f"{__package__}.{module}"), function)
    return found


def button(key: str, action: str, enabled: bool = True, /, **arguments: object) -> Button:
    return {"label": say(key), "action": {"type": action, **arguments}, "enabled": enabled}


class App:
    def __init__(self, state: State, moment: Moment, store: Store) -> None:
        self.state = state
        self.now, self.day, self.chance = moment["now"], moment["day"], moment["chance"]
        self.store = store
        self.effects: list[Effect] = []

    @property
    def table(self) -> Table:
        """The one on show."""
        return self.state["table"]

    @property
    def game_table(self) -> Table:
        """The page's game, even while an attempt covers it."""
        return self.state["parked"].get("game", self.table)

    @property
    def names(self) -> list[str]:
        """Of the players on show."""
        return names_in(self.table["game"], self.state["look"]["names"])

    def emit(self, event: str, **detail: object) -> None:
        self.effects.append({"type": "emit", "event": event, "detail": detail})

    def tell(self, text: str) -> None:
        self.effects.append({"type": "news", "text": as_sentence(text)})

    def show_problem(self, message: str) -> None:
        """It stays under the board until the next move or the next game."""
        self.state["problem"] = f"{self.state['problem']} {as_sentence(message)}".strip()
        self.emit("error", message=message)

    def refuse(self, message: str) -> None:
        """Say why something that was asked for cannot be done."""
        if self.state["is_page"]:
            self.effects.append({"type": "complaint", "text": as_sentence(message)})
        else:
            self.state["problem"] = ""
            self.show_problem(message)

    # Slow work. Each kind has a slot, which holds one question and in time its answer. Asking
    # another question empties it, so an answer can never be shown for the wrong position.

    def want(
        self, slot: str, work: Function | None, then: Function | None = None, **options: Any
    ) -> None:
        """Like `start`, unless this very question has been asked already."""
        about = json.dumps([work and name_of(work), options])
        if slot not in self.state["slots"] or self.state["slots"][slot]["about"] != about:
            self.start(slot, work, then, **options)
            self.state["slots"][slot]["about"] = about

    def start(
        self,
        slot: str,
        work: Function | None,
        then: Function | None = None,
        *,
        pause_ms: int = 0,
        uses_book: bool = False,
        **arguments: Any,
    ) -> None:
        """Have the host run `work(**arguments)`. Then `then(app, answer)` says what to keep."""
        self.drop(slot)
        self.state["tickets"] = ticket = self.state["tickets"] + 1
        self.state["slots"][slot] = {
            "about": "",
            "ticket": ticket,
            "then": name_of(then) if then else None,
            "result": None,
        }
        line: Line | None = arguments.get("line")
        self.effects.append(
            {
                "type": "think",
                "ticket": ticket,
                "job": {"name": name_of(work), "arguments": arguments} if work else None,
                "pause_ms": pause_ms,
                "needs_book": uses_book and line is not None and line.board == STANDARD,
            }
        )

    def drop(self, slot: str) -> None:
        dropped = self.state["slots"].pop(slot, None)
        if dropped and dropped["ticket"]:
            self.effects.append({"type": "cancel", "ticket": dropped["ticket"]})

    def drop_unless_about(self, slot: str, line: Line) -> None:
        """Empty a slot that was wanted for another line."""
        held = self.state["slots"].get(slot)
        if held and json.loads(held["about"])[1]["line"] != list(line):
            self.drop(slot)

    def forget_failure(self, slot: str) -> None:
        """Let a question that got no answer be asked again."""
        if not self.is_busy(slot) and self.result(slot) is None:
            self.drop(slot)

    def has(self, slot: str) -> bool:
        return slot in self.state["slots"]

    def is_busy(self, slot: str) -> bool:
        return self.has(slot) and self.state["slots"][slot]["ticket"] is not None

    def result(self, slot: str) -> Any:
        """The answer, or until then the latest report of progress."""
        return self.state["slots"][slot]["result"] if self.has(slot) else None
