"""What can be switched on over the board: each column's verdict, and the threats."""

from ...coach import analysis
from ...tasks import Task
from ...wording import say
from ..context import App, Feature
from ..game.activity import Activity, Shown, Turn, line_on_show
from ..game.current import current_game
from ..game.line import Line, is_standard
from ..game.look import Look
from ..game.record import Seat
from ..game.scene import add_fact
from ..jobs import Question, job
from ..protocol import ColumnLabel, Scene, Threat, View

PATIENCE_SECONDS = 20.0


def patience(line: Line) -> float | None:
    """The standard board has a book. On others, an exact answer may never come."""
    return None if is_standard(line) else PATIENCE_SECONDS


class Overlays(Feature):
    def advance(self, app: App) -> None:
        if not Look.of(app).has_verdicts and not Look.of(app).has_threats:
            self.close(app)
        elif Seat.PERSON in current_game(app).by:
            Activity.of(app).note_help(app, "analysis")

    def follow(self, app: App) -> None:
        activity = Activity.of(app)
        # The computer gets the processor to itself while it thinks.
        is_wanted = Look.of(app).has_verdicts and activity.turn(app) is Turn.PERSON
        if is_wanted and activity.allows_overlay(app):
            analyse.want(app, line_on_show(app))

    def draw(self, app: App, view: View) -> None:
        activity = Activity.of(app)
        if Look.of(app).has_threats and activity.allows_overlay(app):
            draw_threats(view["scene"], activity.shown(app))
        if question := analyse.question(app):
            view["columns"] = _column_labels(line_on_show(app), question)
            view["scene"]["hand"] = None


@job(needs_book=is_standard)
def analyse(line: Line) -> Task[analysis.Analysis]:
    """Reported as the answers arrive."""
    return analysis.analyse(line.position, time_limit=patience(line))


def draw_threats(scene: Scene, shown: Shown) -> None:
    position = shown.line.position
    for player, column, row, parity, _ in [] if position.is_over else analysis.threats(position):
        label = say(f"cell.{parity}")
        threat: Threat = {"column": column, "row": row, "player": player, "label": label}
        scene["threats"].append(threat)
        add_fact(scene, threat, say(f"cell.{parity}-threat", name=shown.names[player]))


def _column_labels(line: Line, question: Question[analysis.Analysis]) -> list[ColumnLabel]:
    found = question.answer or question.progress
    if not isinstance(found, analysis.Analysis):
        found = analysis.Analysis((None,) * line.board.width, (), ())
    labels: list[ColumnLabel] = []
    for column, verdict in enumerate(found.verdicts):
        if verdict:
            text, heading = verdict.text, say(f"column.{verdict.outcome}")
        elif not line.position.landing(column):
            text = heading = say("cell.full")
        else:
            text, heading = say("column.unknown"), "…" if question.is_open else "?"
        is_best, moves = column in found.best, verdict and verdict.moves
        labels.append(
            {
                "outcome": verdict.outcome if verdict else "unknown",
                "is_best": is_best,
                "heading": heading,
                "detail": say("column.in", moves=moves) if moves else "",
                "brief": f"{heading[0].upper()}\n{moves or ''}",
                "spoken": say(
                    "column.best" if is_best else "column.other", column=column + 1, verdict=text
                ),
            }
        )
    return labels
