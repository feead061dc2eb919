"""Playing the current game: the person's moves, and the computer's replies."""

from typing import NamedTuple

from ...errors import IllegalMoveError
from ...levels import choose_move, find_level
from ...solver import solver_for
from ...tasks import Task
from ...wording import say
from ..context import App, action, button
from ..jobs import job, retry_move
from ..protocol import Banner, Button, View
from .activity import Activity, Shown, Turn, announce_move, line_on_show, status_of
from .current import current_game, note_help, put, revise, shown_at
from .host import Host
from .line import Line, is_standard
from .opening import Opening, opening_of
from .record import Record, Seat, seats_for

REPLY_PAUSE_MS = 500
"""An answer that came sooner would land on the person's falling disc, or their second click."""

THINKING_SECONDS = 0.85
"""Leaves room, within the promised second, for a slow phone to finish its last slice."""


class Playing(Activity):
    is_about_game = True

    def __init__(self, is_guess: bool = False) -> None:
        self.is_guess = is_guess

    def shown(self, app: App) -> Shown:
        return shown_at(app, current_game(app).moves)

    def turn(self, app: App) -> Turn:
        record = current_game(app)
        if record.ending or record.to_move is Seat.FRIEND:
            return Turn.NOBODY
        return Turn.PERSON if record.to_move is Seat.PERSON else Turn.COMING

    def play(self, app: App, column: int) -> None:
        if current_game(app).is_sealed and self.turn(app) is Turn.NOBODY:
            raise IllegalMoveError(say("element.not-your-turn"))
        _move(app, column)

    def can_undo(self, app: App) -> bool:
        return _undo_target(current_game(app)) is not None

    def can_redo(self, app: App) -> bool:
        return bool(current_game(app).undone) and not current_game(app).ending

    def undo(self, app: App) -> None:
        record = current_game(app)
        if (target := _undo_target(record)) is None:
            raise IllegalMoveError(say("rules.no-undo"))
        wound = record.wound_to(target)
        if record.ending and Seat.PERSON in record.by:
            wound = wound._replace(
                reopened=record.moves
            )  # The result stands: see storage/keeping.py.
        elif record.ending:
            wound = wound._replace(seats=seats_for(record.opponent, target % 2))
        change(app, wound if record.is_sealed else wound.with_help("undo"))

    def redo(self, app: App) -> None:
        record = current_game(app)
        if not record.undone:
            raise IllegalMoveError(say("rules.no-redo"))
        ply = len(record.moves)
        change(app, record.wound_to(ply + (2 if record.person == ply % 2 else 1)))

    def allows_overlay(self, app: App) -> bool:
        return not current_game(app).is_sealed

    def note_help(self, app: App, kind: str) -> None:
        note_help(app, kind)

    def follow(self, app: App) -> None:
        record = current_game(app)
        if record.opponent.is_level:
            prepare.want(app, record.line.at(""))
            if self.turn(app) is Turn.COMING:
                reply.want(app, record.line, record.opponent, record.id, opening_of(app))

    def status(self, app: App) -> str:
        record, shown = current_game(app), self.shown(app)
        winner, person = record.ending and record.ending.winner, record.person
        if winner is not None and winner == person:
            return say("game.you-win")
        if winner is not None and person is not None and record.opponent.is_level:
            return say("game.level-wins", level=record.opponent.level_name)
        if winner is not None:
            return say("game.wins", name=shown.names[winner])
        if self.is_guess and not record.ending:
            return say("game.guess")
        if self.turn(app) is Turn.COMING and record.opponent.is_level:
            return say("game.thinking", level=record.opponent.level_name)
        return status_of(shown, is_yours=record.person == shown.line.position.player)

    def banner(self, app: App) -> Banner | None:
        if not current_game(app).ending:
            return None
        return {"text": self.status(app), "buttons": Host.of(app).ending_buttons(app)}

    def buttons(self, app: App) -> list[Button]:
        return [
            button(say("browser.undo"), "game.play.undo", self.can_undo(app)),
            button(say("browser.redo"), "game.play.redo", self.can_redo(app)),
            button(say("browser.new-game"), "game.play.new_game"),
        ]

    def draw(self, app: App, view: View) -> None:
        view["is_guess"] = self.is_guess


def open_game(app: App, record: Record) -> None:
    """Put another game on the board, whatever the board was doing."""
    put(app, record)
    Playing().open(app)
    Host.of(app).clear_problem()


def replace_game(app: App, record: Record) -> None:
    """The same, but a puzzle or a lesson that covers the game stays on show."""
    put(app, record)
    _return_to_game(app)


def change(app: App, record: Record) -> None:
    """Revise the game's moves or seats, and show it as it then stands."""
    revise(app, record)
    _return_to_game(app)


def _return_to_game(app: App) -> None:
    if Activity.of(app).is_about_game:
        Playing().open(app)


def _move(app: App, column: int, is_guess: bool = False) -> None:
    record = current_game(app).with_move(column)
    revise(app, record)
    Playing(is_guess).open(app)
    announce_move(app, record.line, record.person)


def _undo_target(record: Record) -> int | None:
    """How many moves an undo leaves: against the computer, back to the person's last turn."""
    last = len(record.moves) - 1
    if record.opponent is Seat.FRIEND:
        return last if record.is_sealed and record.sent <= last else None
    target = last if record.person in (None, last % 2) else last - 1
    return target if target >= record.set_up else None


@action
def pick(app: App, column: int) -> None:
    retry_move(app)
    Activity.of(app).pick(app, column)


@action
def pick_early(app: App, column: int, size: str, columns: list[int]) -> None:
    """One that was made while Python loaded. It counts only on the position that was shown."""
    line = line_on_show(app)
    if (line.size, line.columns) == (size, columns):
        pick(app, column)


@action
def undo(app: App) -> None:
    if Activity.of(app).can_undo(app):
        Activity.of(app).undo(app)


@action
def redo(app: App) -> None:
    if Activity.of(app).can_redo(app):
        Activity.of(app).redo(app)


@action
def new_game(app: App) -> None:
    Host.of(app).new_game(app)


@action
def bot_moved(app: App, column: int) -> None:
    if current_game(app).to_move is Seat.BOT:
        _move(app, column)


@job()
def prepare(line: Line) -> Task[None]:
    """Compile the search for a board while the person thinks, and not during the first reply."""
    yield None
    solver_for(line.board)


class Reply(NamedTuple):
    column: int
    is_guess: bool = False
    """Whether Perfect had to estimate it."""


@job(
    pause_ms=REPLY_PAUSE_MS,
    needs_book=lambda line, level, *_: level >= Seat.MASTER and is_standard(line),
)
def reply(line: Line, level: Seat, seed: int, opening: Opening) -> Task[Reply]:
    if (column := (yield from opening.reply(line, seed))) is not None:
        return Reply(column)
    player = find_level(level)
    move = yield from choose_move(line.position, player, seed=seed, time_limit=THINKING_SECONDS)
    return Reply(move.column, level is Seat.PERFECT and not move.exact)


@reply.then
def _play_reply(app: App, move: Reply) -> None:
    _move(app, *move)
