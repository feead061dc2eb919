"""The coach's panel: the moves and their variations, with the review's report among them."""

from ...coach import review as grading
from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity, line_on_show
from ..game.current import current_game, refuse_help
from ..game.line import column_of, shared_moves
from ..game.look import Look
from ..game.match import branch_off
from ..game.record import DEFAULT_LEVEL, OPPONENTS, Seat
from ..protocol import CoachView, ListedMove, View
from . import report
from .review import Review, graded_moves
from .variations import BestLine, Studying, back_to_game, find_best_line, lines_of, path_of

SIGNS = {
    grading.SLOWER_WIN: "?!",
    grading.FASTER_LOSS: "?!",
    grading.LOST_THE_WIN: "??",
    grading.LOST_THE_DRAW: "??",
}


class Coach(Feature):
    def follow(self, app: App) -> None:
        if current_game(app).is_sealed:
            self.close(app)

    def for_reload(self, app: App) -> dict[str, object]:
        return {"coach": True}

    def draw(self, app: App, view: View) -> None:
        if (page := view["page"]) and not page["puzzles"]:
            page["coach"] = _panel(app)


@action
def open_coach(app: App, is_open: bool) -> None:
    if is_open:
        refuse_help(app)
        Coach.of(app)
    else:
        Coach.close(app)
        BestLine.close(app)
        if Studying.find(app):
            back_to_game(app)


@action
def review(app: App, seeks_turning_move: bool = False) -> None:
    """Review the game on the board, even if that is a second go from another review."""
    open_coach(app, True)
    record = current_game(app)
    if len(record.moves) > record.set_up and Activity.of(app).is_about_game:
        Review(record, seeks_turning_move).begin(app)


@action
def play_from_here(app: App, level: str) -> None:
    refuse_help(app)
    activity, was_played = Activity.of(app), Seat.PERSON in current_game(app).by
    line, names, *_ = activity.shown(app)
    if activity.is_about_game and not line.position.is_over:
        branch_off(app, line.moves, OPPONENTS[level])
        key = "coach.plays-on-kept" if was_played else "coach.plays-on"
        app.tell(say(key, name=names[line.position.player]))


def _panel(app: App) -> CoachView:
    record, line, look = current_game(app), line_on_show(app), Look.of(app)
    has_begun, has_more = len(line.moves) > record.set_up, line.moves != path_of(app)
    is_open, move = not line.position.is_over, "analysis.variations.move"
    is_away = Studying.find(app) is not None
    best_line = "coach.looking" if find_best_line.is_busy(app) else "coach.best-line"
    legends = [say("coach.analysis-legend")] if look.has_verdicts else []
    legends += [say("coach.threats-legend")] if look.has_threats else []
    return {
        "steps": [
            button(say("coach.start"), move, has_begun, to="start"),
            button(say("coach.back"), move, has_begun, to="back"),
            button(say("browser.back-to-game"), "analysis.variations.back_to_game", is_away),
            button(say("coach.next"), move, has_more, to="next"),
            button(say("coach.end"), move, has_more, to="end"),
        ],
        "tools": [
            button(say("coach.review"), "analysis.coach.review", len(record.moves) > record.set_up),
            button(say(best_line), "analysis.variations.show_best_line", is_open),
        ],
        "lines": _lines(app),
        "level": record.opponent if record.opponent.is_level else DEFAULT_LEVEL,
        "can_play_on": is_open,
        "legend": " ".join(legends),
        "review": report.view_of(app),
    }


def _lines(app: App) -> list[list[ListedMove]]:
    """Each variation starts where it leaves the lines above it."""
    shown, lines, graded = Activity.of(app).shown(app), lines_of(app), graded_moves(app)

    def listed(line: str, ply: int) -> ListedMove:
        grade = graded[ply + 1].grade if line == lines[0] and ply + 1 in graded else ""
        column = column_of(line[ply])
        label = say(
            "coach.graded-move" if grade else "coach.move",
            move=ply + 1,
            name=shown.names[ply % 2],
            column=column + 1,
            grade=grade and say(f"grade.{grade}"),
        )
        return {
            "number": ply + 1,
            "column": column,
            "player": ply % 2 ^ shown.is_swapped,
            "sign": SIGNS.get(grade, ""),
            "label": label,
            "is_shown": line[: ply + 1] == shown.line.moves,
            "action": {"type": "analysis.variations.go_to", "line": line, "ply": ply + 1},
        }

    starts = [
        max((shared_moves(line, above) for above in lines[:n]), default=shown.set_up)
        for n, line in enumerate(lines)
    ]
    return [
        [listed(line, ply) for ply in range(start, len(line))]
        for line, start in zip(lines, starts, strict=True)
    ]
