"""What the board is doing, which is always just one thing."""

from enum import Enum
from typing import NamedTuple

from ...errors import IllegalMoveError
from ...size import STANDARD
from ...wording import say
from ..context import App, Feature
from ..protocol import Banner, Button, GameState
from .host import Host
from .line import Line
from .look import Look
from .record import Pair


class Turn(Enum):
    PERSON = "the person may move"
    COMING = "a move is on its way"
    NOBODY = "it is over, or up to somebody elsewhere"


class Shown(NamedTuple):
    """The position on the board."""

    line: Line
    names: Pair
    """Of the first player and the second."""
    is_swapped: bool = False
    set_up: int = 0

    def colour(self, player: int | None) -> int | None:
        return None if player is None else player ^ self.is_swapped


class Activity(Feature):
    """One of these, each with only its own fields:

    Playing                 game/play.py
    Studying                analysis/variations.py
    Loading, Attempting     practice/attempt.py
    Watching                practice/solution.py
    Refuting                practice/refutation.py
    Annotating              element/annotated.py
    """

    is_about_game = False
    """Whether it shows the current game or a variation of it, and so ends with that game."""
    is_ready = True
    hints_at_plans = True
    full_column: int | None = None
    """One that was just picked in vain."""

    def shown(self, app: App) -> Shown:
        raise NotImplementedError

    def turn(self, app: App) -> Turn:
        return Turn.NOBODY if self.shown(app).line.position.is_over else Turn.PERSON

    def pick(self, app: App, column: int) -> None:
        """A click or a key, which out of turn is dropped."""
        position = self.shown(app).line.position
        if self.turn(app) is Turn.PERSON and 0 <= column < position.size.width:
            if position.landing(column):
                self.play(app, column)
            else:
                self.full_column = column

    def play(self, app: App, column: int) -> None:
        """The person moves. This and the next two raise an IllegalMoveError if they cannot."""
        raise NotImplementedError

    def undo(self, app: App) -> None:
        raise IllegalMoveError(say("rules.no-undo"))

    def redo(self, app: App) -> None:
        raise IllegalMoveError(say("rules.no-redo"))

    def can_undo(self, app: App) -> bool:
        return False

    def can_redo(self, app: App) -> bool:
        return False

    def reset(self, app: App, moves: str) -> None:
        size, connect, _ = self.shown(app).line
        Host.of(app).new_game(app, Line.read(moves, size, connect))

    def allows_overlay(self, app: App) -> bool:
        """Whether verdicts and threats may be shown, if they are switched on."""
        return True

    def note_help(self, app: App, kind: str) -> None:
        """Help was taken with the position on show."""

    def status(self, app: App) -> str:
        raise NotImplementedError

    def banner(self, app: App) -> Banner | None:
        return None

    def buttons(self, app: App) -> list[Button]:
        return []


def line_on_show(app: App) -> Line:
    return Activity.of(app).shown(app).line


def game_state(line: Line) -> GameState:
    position = line.position
    return {
        "moves": line.moves,
        "turn": None if position.is_over else position.player + 1,
        "winner": None if position.winner is None else position.winner + 1,
        "over": position.is_over,
    }


def status_of(shown: Shown, *labels: str, is_yours: bool = False) -> str:
    """Who has won, or else these labels and whose turn it is."""
    position = shown.line.position
    if position.is_draw:
        return say("game.draw")
    if position.winner is not None:
        return say("game.wins", name=shown.names[position.winner])
    turn = say("game.your-turn" if is_yours else "game.to-move", name=shown.names[position.player])
    is_usual = shown.line.connect == STANDARD.connect
    rule = [] if is_usual else [say("game.connect", connect=shown.line.connect)]
    return " · ".join([*labels, turn, *rule])


def announce_move(app: App, line: Line, person: int | None = None) -> None:
    """Tell the host of the last disc of `line`. If there is a `person`, the other side is none."""
    column, position, state = line.columns[-1], line.position, game_state(line)
    player = 1 - position.player
    by = "person" if person in (None, player) else "computer"
    Activity.of(app).full_column = None
    Host.of(app).clear_problem()
    app.emit("move", **state, column=column + 1, player=player + 1, by=by)
    if position.is_over:
        app.emit("gameover", **state)
    if Look.of(app).has_sound:
        is_glad = position.winner is not None and by == "person"
        app.effects.append(
            {
                "type": "sound",
                "row": position.height(column) - 1,
                "ending": ("glad" if is_glad else "sad") if position.is_over else None,
            }
        )
