"""The coach's panel: the moves and their variations, and the review."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..coach import review as grading
from ..wording import say
from . import table as tables
from .context import App, button
from .line import column_of, shared_moves
from .options import DEFAULT_LEVEL
from .record import PERSON

if TYPE_CHECKING:
    from .protocol import Bar, CoachView, ListedMove, Mistake, Report, ReviewView

SIGNS = {
    grading.SLOWER_WIN: "?!",
    grading.FASTER_LOSS: "?!",
    grading.LOST_THE_WIN: "??",
    grading.LOST_THE_DRAW: "??",
}
LEAST_HEIGHT = 0.3
"""In the graph a win, however far off, has to stand clear of a draw."""


def view_of(app: App) -> CoachView:
    table, opponent = app.table, app.state["choices"]["opponent"]
    shown = tables.shown(table)
    has_begun, has_more, is_open = (
        bool(shown.moves),
        shown.moves != table["path"],
        not shown.position.is_over,
    )
    best_line = "coach.looking" if app.is_busy("best-line") else "coach.best-line"
    legends = [say("coach.analysis-legend")] if tables.shows(app, "analysis") else []
    legends += [say("coach.threats-legend")] if tables.shows(app, "threats") else []
    return {
        "steps": [
            button("coach.start", "study.move", has_begun, to="start"),
            button("coach.back", "study.move", has_begun, to="back"),
            button("browser.back-to-game", "study.back_to_game", table["study"] is not None),
            button("coach.next", "study.move", has_more, to="next"),
            button("coach.end", "study.move", has_more, to="end"),
        ],
        "tools": [
            button(best_line, "study.show_best_line", is_open),
            button("coach.review", "reviewing.review", bool(table["game"]["moves"])),
        ],
        "lines": _lines(app),
        "level": DEFAULT_LEVEL if opponent == PERSON else opponent,
        "can_play_on": is_open,
        "legend": " ".join(legends),
        "review": _review(app),
    }


def _graded_moves(app: App) -> list[dict[str, Any]]:
    answer = None if app.table["retry"] else app.result("review")
    return list(answer.get("moves", ())) if answer else []


def _lines(app: App) -> list[list[ListedMove]]:
    """Each variation starts where it leaves the lines above it."""
    table, graded = app.table, _graded_moves(app)
    shown = tables.shown(table).moves
    lines = [table["game"]["moves"] + table["game"]["undone"], *table["variations"]]

    def listed(line: str, ply: int) -> ListedMove:
        grade = graded[ply]["grade"] if line == lines[0] and ply < len(graded) else None
        column = column_of(line[ply])
        label = say(
            "coach.graded-move" if grade else "coach.move",
            move=ply + 1,
            name=app.names[ply % 2],
            column=column + 1,
            grade=grade and say(f"grade.{grade}"),
        )
        return {
            "number": ply + 1,
            "column": column,
            "player": ply % 2,
            "sign": SIGNS.get(grade or "", ""),
            "label": label,
            "is_shown": line[: ply + 1] == shown,
            "action": {"type": "study.go_to", "line": line, "ply": ply + 1},
        }

    starts = [
        max((shared_moves(line, above) for above in lines[:n]), default=0)
        for n, line in enumerate(lines)
    ]
    return [
        [listed(line, ply) for ply in range(start, len(line))]
        for line, start in zip(lines, starts, strict=True)
    ]


def _review(app: App) -> ReviewView | None:
    answer = app.result("review")
    if retry := app.table["retry"]:
        text, back = (
            say("coach.retry", move=retry["number"]),
            button("coach.come-back", "reviewing.come_back"),
        )
        return {"text": text, "progress": None, "buttons": [back], "report": None}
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
    return {
        "text": answer["summary"],
        "progress": None,
        "buttons": [],
        "report": _report(app, answer),
    }


def _report(app: App, answer: dict[str, Any]) -> Report:
    game, shown, moves = app.table["game"]["moves"], tables.shown(app.table).moves, answer["moves"]
    ply = len(shown) if game.startswith(shown) else 0
    comment = say("coach.pick-a-move")
    if ply:
        name, column, move = app.names[(ply - 1) % 2], column_of(game[ply - 1]) + 1, moves[ply - 1]
        heading = say(
            "coach.comment", move=ply, name=name, column=column, grade=say(f"grade.{move['grade']}")
        )
        comment = f"{heading} {move['comment']}".strip()
    count = len(answer["puzzles"])
    return {
        "bars": [_bar(move, number, game, ply) for number, move in enumerate(moves, 1)],
        "graph_label": say("coach.graph", stretches=", ".join(_stretches(app, moves))),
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
        "mistakes": [
            _mistake(app, move, number, is_deciding=number == answer["deciding_move"])
            for number, move in enumerate(moves, 1)
            if move["is_mistake"]
        ],
    }


def _leader(move: dict[str, Any]) -> int | None:
    return int(move["advantage"] < 0) if move["advantage"] else None


def _bar(move: dict[str, Any], number: int, game: str, ply: int) -> Bar:
    advantage = move["advantage"]
    return {
        "leader": _leader(move),
        "height": None if advantage is None else LEAST_HEIGHT + (1 - LEAST_HEIGHT) * abs(advantage),
        "is_mistake": move["is_mistake"],
        "is_shown": number == ply,
        "label": say("coach.bar", move=number, grade=say(f"grade.{move['grade']}")),
        "action": {"type": "study.go_to", "line": game, "ply": number},
    }


def _stretches(app: App, moves: list[dict[str, Any]]) -> list[str]:
    """The graph in words: each move at which the lead changed."""
    stretches, before = [], None
    for number, move in enumerate(moves, 1):
        leader = _leader(move)
        kind = "unknown" if move["advantage"] is None else "level" if leader is None else "lead"
        if (kind, leader) != before:
            stretches.append(say(f"coach.{kind}-from", name=app.names[leader or 0], move=number))
        before = kind, leader
    return stretches


def _mistake(app: App, move: dict[str, Any], number: int, *, is_deciding: bool) -> Mistake:
    key = "coach.lost-win" if move["grade"] == grading.LOST_THE_WIN else "coach.lost-draw"
    return {
        "title": say(key, move=number, name=app.names[(number - 1) % 2]),
        "tag": say("coach.deciding") if is_deciding else "",
        "comment": move["comment"],
        "buttons": [
            button("coach.show", "study.go_to", line=app.table["game"]["moves"], ply=number),
            button("coach.try-again", "reviewing.try_again", number=number),
        ],
    }
