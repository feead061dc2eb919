"""The coach's panel: the moves and their variations,; review_view.py has the review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach import review as grading
from ..wording import say
from . import review_view
from . import table as tables
from .context import App, button
from .line import column_of, shared_moves
from .options import DEFAULT_LEVEL

if TYPE_CHECKING:
    from .protocol import CoachView, ListedMove

SIGNS = {
    grading.SLOWER_WIN: "?!",
    grading.FASTER_LOSS: "?!",
    grading.LOST_THE_WIN: "??",
    grading.LOST_THE_DRAW: "??",
}


def view_of(app: App) -> CoachView:
    table, opponent = app.table, app.state["choices"]["opponent"]
    shown, set_up = tables.shown(table), table["game"]["set_up"]
    has_begun, has_more, is_open = (
        len(shown.moves) > set_up,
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
            button("coach.review", "reviewing.review", len(table["game"]["moves"]) > set_up),
            button(best_line, "study.show_best_line", is_open),
        ],
        "lines": _lines(app),
        "level": opponent if opponent.isdigit() else DEFAULT_LEVEL,
        "can_play_on": is_open,
        "legend": " ".join(legends),
        "review": review_view.view_of(app),
    }


def _lines(app: App) -> list[list[ListedMove]]:
    """Each variation starts where it leaves the lines above it."""
    table, graded = app.table, review_view.graded_moves(app)
    shown = tables.shown(table).moves
    lines = [table["game"]["moves"] + table["game"]["undone"], *table["variations"]]

    def listed(line: str, ply: int) -> ListedMove:
        grade = graded[ply + 1]["grade"] if line == lines[0] and ply + 1 in graded else None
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
        max((shared_moves(line, above) for above in lines[:n]), default=table["game"]["set_up"])
        for n, line in enumerate(lines)
    ]
    return [
        [listed(line, ply) for ply in range(start, len(line))]
        for line, start in zip(lines, starts, strict=True)
    ]
