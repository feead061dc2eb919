"""Moving about in a game and its variations, while the game itself stands still."""

from ...coach import analysis
from ...notation import format_moves
from ...tasks import Task
from ...wording import say
from ..context import App, Feature, action
from ..game.activity import Activity, Shown, announce_move, line_on_show, status_of
from ..game.current import arrival, current_game, note_help, refuse_help, shown_at
from ..game.line import Line, is_standard
from ..game.play import Playing
from ..jobs import job

BEST_LINE_SECONDS = 8.0
STEP_MS = 700


class Studying(Activity):
    is_about_game = True

    def __init__(self, moves: str, path: str, is_playing_out: bool = False) -> None:
        self.moves, self.is_playing_out = moves, is_playing_out
        self.path = path
        """The line that stepping forward follows."""

    def shown(self, app: App) -> Shown:
        return shown_at(app, self.moves)

    def play(self, app: App, column: int) -> None:
        line = self.shown(app).line.then(column)
        note_help(app, "analysis")
        look_at(app, line.moves)
        announce_move(app, line)

    def can_undo(self, app: App) -> bool:
        return len(self.moves) > current_game(app).set_up

    def undo(self, app: App) -> None:
        if not self.can_undo(app):
            super().undo(app)
        look_at(app, self.moves[:-1])

    def note_help(self, app: App, kind: str) -> None:
        note_help(app, kind)

    def status(self, app: App) -> str:
        return status_of(self.shown(app), say("game.exploring"))

    def follow(self, app: App) -> None:
        if self.is_playing_out:
            pace.want(app, self.moves)


class Variations(Feature):
    """The lines that have been tried in the current game."""

    def __init__(self, app: App, lines: list[str]) -> None:
        self.lines, self.arrival = lines, arrival(app)


class BestLine(Feature):
    def __init__(self, app: App) -> None:
        self._line, self._arrival = line_on_show(app), arrival(app)

    def follow(self, app: App) -> None:
        is_same_game = Activity.of(app).is_about_game and self._arrival == arrival(app)
        if is_same_game and self._line == line_on_show(app):
            find_best_line.want(app, self._line)
        else:
            self.close(app)


def lines_of(app: App) -> list[str]:
    """The game, and then its variations."""
    whole, tried = current_game(app).whole, Variations.find(app)
    lines = tried.lines if tried and tried.arrival == arrival(app) else []
    return [whole, *(line for line in lines if not whole.startswith(line))]


def path_of(app: App) -> str:
    return study.path if (study := Studying.find(app)) else current_game(app).whole


def look_at(app: App, moves: str, along: str | None = None) -> None:
    """Show another position without losing the game. Looking at the game's own returns to it."""
    refuse_help(app)
    record, path = current_game(app), along or path_of(app)
    moves = max(moves, record.whole[: record.set_up], key=len)  # Nobody played those before.
    if Activity.of(app).is_about_game:
        path = path if path.startswith(moves) else _path_through(app, moves)
        (Playing() if moves == record.moves else Studying(moves, path)).open(app)


def _path_through(app: App, moves: str) -> str:
    """A line that begins with these moves. If there is none, they become one."""
    _, *tried = lines = lines_of(app)
    if known := next((line for line in lines if line.startswith(moves)), None):
        return known
    at = next((n for n, line in enumerate(tried) if moves.startswith(line)), len(tried))
    Variations(app, [*tried[:at], moves, *tried[at + 1 :]]).open(app)
    return moves


@action
def move(app: App, to: str) -> None:
    ply, path = len(line_on_show(app).moves), path_of(app)
    target = {"start": 0, "back": max(ply - 1, 0), "next": ply + 1, "end": len(path)}[to]
    look_at(app, path[:target])


@action
def go_to(app: App, line: str, ply: int) -> None:
    """The click may be from a list that has since changed."""
    if any(known.startswith(line) for known in lines_of(app)):
        look_at(app, line[:ply], _path_through(app, line))


@action
def back_to_game(app: App) -> None:
    look_at(app, current_game(app).moves)


@action
def show_best_line(app: App) -> None:
    refuse_help(app)
    if not line_on_show(app).position.is_over and not find_best_line.is_busy(app):
        find_best_line.forget(app)
        BestLine(app).open(app)


def best_line(line: Line) -> Task[Line]:
    """Perfect play to the end, or as much of it as there is time for."""
    columns = yield from analysis.best_line(line.position, time_limit=BEST_LINE_SECONDS)
    return line.at(line.moves + format_moves(columns, line.board))


@job(needs_book=is_standard)
def find_best_line(line: Line) -> Task[Line]:
    return best_line(line)


@find_best_line.then
def _play_out(app: App, best: Line) -> None:
    BestLine.close(app)
    note_help(app, "analysis")
    if not best.position.is_over:
        app.tell(say("coach.too-hard"))
    if best != line_on_show(app):
        _step_along(app, _path_through(app, best.moves))


@job(pause_ms=STEP_MS)
def pace(moves: str) -> Task[None]:
    yield None


@pace.then
def _step_on(app: App, _: None) -> None:
    _step_along(app, path_of(app))


def _step_along(app: App, path: str) -> None:
    moves = path[: len(line_on_show(app).moves) + 1]
    if moves == path:
        look_at(app, moves, path)
    else:  # Even through the game's own position, where the computer would start to think.
        Studying(moves, path, is_playing_out=True).open(app)
