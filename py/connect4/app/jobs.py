"""Answers to slow work. One whose slot has since been emptied is dropped unread."""

from typing import Any

from . import calls
from .context import App, named

ACTIONS = ("progressed", "answered", "failed")
CALL = "call:"
"""The slots that a call of the element waits for start so, and end in its id."""


def progressed(app: App, ticket: int, progress: Any) -> None:
    if name := _slot_of(app, ticket):
        app.state["slots"][name]["result"] = progress


def answered(app: App, ticket: int, answer: Any) -> None:
    if name := _slot_of(app, ticket):
        slot = app.state["slots"][name]
        slot["ticket"] = None
        slot["result"] = named(slot["then"])(app, answer) if slot["then"] else answer


def failed(app: App, ticket: int, message: str) -> None:
    """The slot keeps its question, which is so not asked again until someone wants it."""
    if not (name := _slot_of(app, ticket)):
        return
    app.state["slots"][name].update({"ticket": None, "result": None})
    if name.startswith(CALL):
        app.drop(name)
        calls.reject(app, int(name.removeprefix(CALL)), message)
        return
    if name == "reply":
        calls.abandon(app, message)
    app.refuse(message)


def _slot_of(app: App, ticket: int) -> str | None:
    return next(
        (name for name, slot in app.state["slots"].items() if slot["ticket"] == ticket), None
    )
