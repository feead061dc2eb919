"""A review as the coach's panel shows it, and the reason for one of its moves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..coach import review as grading
from ..wording import say
from . import table as tables
from .context import App, button
from .line import column_of
from .record import person_of

if TYPE_CHECKING:
    from .protocol import Bar, Button, Mistake, Report, ReviewView

LEAST_HEIGHT = 0.3
"""In the graph a win, however far off, has to stand clear of a draw."""

TITLES = {
    grading.LOST_THE_WIN: "coach.lost-win",
    grading.LOST_THE_DRAW: "coach.lost-draw",
    grading.FASTER_LOSS: "coach.hastened",
    grading.SLOWER_WIN: "coach.delayed",
}


def graded_moves(app: App) -> dict[int, dict[str, Any]]:
    """By their numbers."""
    answer = None if app.table["retry"] or app.table["puzzle"] else app.result("review")
    return {move["number"]: move for move in answer.get("moves", ())} if answer else {}


def view_of(app: App) -> ReviewView | None:
    answer = app.result("review")
    if retry := app.table["retry"]:
        text = say("coach.retry", move=retry["number"], name=app.names[(retry["number"] - 1) % 2])
        return {
            "text": text,
            "progress": None,
            "buttons": [button("coach.come-back", "reviewing.come_back")],
            "report": None,
        }
    if app.is_busy("review"):
        share, cancel = answer["share"] if answer else 0, button("coach.cancel", "reviewing.cancel")
        return {
            "text": say("coach.reviewing"),
            "progress": share,
            "buttons": [cancel],
            "report": None,
        }
    if not answer:
        return None
    turning = graded_moves(app).get(answer["deciding_move"] or answer["hastening_move"])
    buttons = _buttons(app, turning)[:2] if turning else []
    return {
        "text": answer["summary"],
        "progress": None,
        "buttons": buttons,
        "report": _report(app, answer),
    }


def _report(app: App, answer: dict[str, Any]) -> Report:
    game, shown, moves = (
        app.table["game"]["moves"],
        tables.shown(app.table).moves,
        graded_moves(app),
    )
    ply = len(shown) if game.startswith(shown) else 0
    comment = say("coach.pick-a-move")
    if move := moves.get(ply):
        name, column = app.names[(ply - 1) % 2], column_of(game[ply - 1]) + 1
        heading = say(
            "coach.comment", move=ply, name=name, column=column, grade=say(f"grade.{move['grade']}")
        )
        comment = f"{heading} {move['remarks']}".strip()
    count = len(answer["puzzles"])
    tags = {
        answer["hastening_move"]: say("coach.hastening"),
        answer["deciding_move"]: say("coach.deciding"),
    }
    listed = [
        move
        for move in moves.values()
        if move["severity"]
        or move["number"] == (answer["deciding_move"] or answer["hastening_move"])
    ]
    return {
        "bars": [_bar(move, game, ply) for move in moves.values()],
        "graph_label": say("coach.graph", stretches=", ".join(_stretches(app, answer["moves"]))),
        "leaders": [say("coach.winning", name=name) for name in app.names],
        "comment": comment,
        "accuracies": [
            {
                "figure": "\N{EN DASH}" if percent is None else f"{percent}%",
                "label": say("coach.accuracy", name=name),
            }
            for name, percent in zip(app.names, answer["accuracy"], strict=True)
        ],
        "news": say("coach.new-puzzles", count=count) if count else "",
        "mistakes": [_mistake(app, move, tags.get(move["number"], "")) for move in listed],
    }


def _leader(move: dict[str, Any]) -> int | None:
    return int(move["advantage"] < 0) if move["advantage"] else None


def _bar(move: dict[str, Any], game: str, ply: int) -> Bar:
    advantage, number = move["advantage"], move["number"]
    return {
        "leader": _leader(move),
        "height": None if advantage is None else LEAST_HEIGHT + (1 - LEAST_HEIGHT) * abs(advantage),
        "is_mistake": bool(move["severity"]),
        "is_shown": number == ply,
        "label": say("coach.bar", move=number, grade=say(f"grade.{move['grade']}")),
        "action": {"type": "study.go_to", "line": game, "ply": number},
    }


def _stretches(app: App, moves: list[dict[str, Any]]) -> list[str]:
    """The graph in words: each move at which the lead changed."""
    stretches, before = [], None
    for move in moves:
        leader = _leader(move)
        kind = "unknown" if move["advantage"] is None else "level" if leader is None else "lead"
        if (kind, leader) != before:
            stretches.append(
                say(f"coach.{kind}-from", name=app.names[leader or 0], move=move["number"])
            )
        before = kind, leader
    return stretches


def _mistake(app: App, move: dict[str, Any], tag: str) -> Mistake:
    title = say(
        TITLES[move["grade"]], move=move["number"], name=app.names[(move["number"] - 1) % 2]
    )
    return {"title": title, "tag": tag, "comment": move["remarks"], "buttons": _buttons(app, move)}


def _buttons(app: App, move: dict[str, Any]) -> list[Button]:
    number, retry = (
        move["number"],
        button("coach.try-again", "reviewing.try_again", number=move["number"]),
    )
    if person_of(app.table["game"]["seats"]) != (number - 1) % 2:
        retry["label"] = say("coach.try-as", name=app.names[(number - 1) % 2])
    return [
        button("coach.show-why", "reviewing.show_why", number=number),
        retry,
        button("coach.lesson", "learning.open_lesson", lesson=move["lesson"]),
    ]
