"""The lab's three buttons. This runs in the sandbox, beside the visitor's code.

Each button is a generator of views. The page draws one, and then asks for the next.
"""

from __future__ import annotations

import io
import json
import linecache
import re
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Any, TypedDict

from ..app.game.line import Line
from ..app.game.scene import scene_of
from ..bots.entrants import name_of
from ..bots.grading import POSITIONS, Grade, Mistake, Progress, examine
from ..bots.loading import load
from ..bots.match import MatchResult, race
from ..bots.referee import (
    MOVE_SECONDS,
    Bot,
    BotError,
    Fault,
    ForfeitError,
    ask,
    own_traceback,
    too_slow,
)
from ..game import Game
from ..position import Position
from ..size import STANDARD
from ..solver import solver_for
from ..tasks import reporting

if TYPE_CHECKING:
    from ..app.protocol import Scene

GAMES = 20
MISTAKES_SHOWN = 5
PRINTED_PER_VIEW = 10_000

# Milliseconds for which a view stays. The first two games of a race are slow enough to follow.
SLOW_MOVE, QUICK_MOVE, END_OF_GAME = 250, 20, 600

COLOURS = ("Red", "Yellow")


class Exhibit(TypedDict):
    """A button that puts a position on the board."""

    label: str
    caption: str
    scene: Scene


class View(TypedDict, total=False):
    """What the page is to show. js/lab/types.d.ts has the same."""

    status: str
    detail: str
    """Changes too often for a screen reader to be told."""
    scene: Scene
    exhibits: list[Exhibit]
    line: int
    """The line of the visitor's code that failed."""
    pause: int
    asks: bool
    """Whether the next view needs a column from the visitor."""
    done: bool


Views = Generator[Any, Any, View]


class Lab:
    """`show` takes what is printed. `alarm` interrupts Python after so many seconds, unless 0."""

    def __init__(self, show: Callable[[str], None], alarm: Callable[[float], None]) -> None:
        self._output, self._alarm = _Output(show), alarm
        self._views: Views
        solver_for()  # Compiled now, and not on a bot's time.

    def begin(self, request: str) -> str:
        """Start what a button asks for. Returns its first view, as JSON."""
        sys.stdout = sys.stderr = self._output
        self._views = self._run(**json.loads(request))
        return self.advance()

    def advance(self, column: int | None = None) -> str:
        """The next view, as JSON."""
        self._output.room = PRINTED_PER_VIEW
        try:
            return json.dumps(self._views.send(column))
        except StopIteration as last:
            return json.dumps(last.value | {"done": True})

    def _run(self, action: str, code: str, file: str, level: int, side: int) -> Views:
        # Tracebacks quote their lines from here.
        linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
        try:
            with self._on_the_clock():
                untimed = load(code, file, seed=None if action == "play" else 0)
        except BotError as error:
            cause = str(error).splitlines()[-1]
            return self._failure(f"The code could not be loaded. {cause}", str(error), file)
        except ForfeitError as slow:
            return self._failure(f"Loading the code {slow.cause}.", slow.trace, file)

        def bot(position: Position) -> object:
            with self._on_the_clock():
                return untimed(position)

        try:
            if action == "play":
                return (yield from _play(bot, side))
            return (yield from _race(bot, level) if action == "race" else _grade(bot))
        except _FaultError as stop:
            fault: Fault = stop.args[0]
            view = self._failure(f"The bot {fault.cause}.", str(fault), file)
            return view | {"scene": _scene(Line(moves=fault.moves).game)}

    @contextmanager
    def _on_the_clock(self) -> Iterator[None]:
        started = monotonic()
        self._alarm(MOVE_SECONDS)
        try:
            yield
        except KeyboardInterrupt as interrupt:
            trace = own_traceback(interrupt).replace("KeyboardInterrupt", "It was stopped here.")
            raise too_slow(MOVE_SECONDS, trace) from None
        finally:
            self._alarm(0)
        if monotonic() - started > MOVE_SECONDS:  # It slept through the alarm, or caught it.
            raise too_slow(MOVE_SECONDS)

    def _failure(self, status: str, report: str, file: str) -> View:
        self._output.show(f"\n{report}\n")
        view: View = {"status": status, "detail": "The output has more."}
        if lines := re.findall(rf'File "{re.escape(file)}", line (\d+)', report):
            view["line"] = int(lines[-1])
            view["detail"] = f"See line {lines[-1]}, and the output."
        return view


class _FaultError(Exception):
    """Ends a run at the bot's first fault, which its author will want to look at."""


class _Output(io.TextIOBase):
    """Passes text on at once, up to a limit, so that printing in a loop cannot drown the page."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self.show, self.room = show, PRINTED_PER_VIEW

    def write(self, text: str) -> int:
        if self.room > 0:
            self.show(text[: self.room])
            self.room -= len(text)
            if self.room <= 0:
                self.show("\n[The rest of this move's output is left out.]\n")
        return len(text)


def _play(bot: Bot, side: int) -> Views:
    game, news = Game(), f"You are {COLOURS[side]}."
    while not game.is_over:
        if game.position.player == side:
            scene = _scene(game) | {"hand": side}
            column = yield {"status": f"{news} Your move.", "scene": scene, "asks": True}
            if column in game.legal_moves():
                game.play(column)
            else:
                news = "That column is full."
        else:
            yield View(status="The bot is thinking…", scene=_scene(game), pause=SLOW_MOVE)
            game.play(column := _unless_fault(ask(bot, game)))
            news = f"The bot played {column + 1} (it returned {column})."
    status = {None: "It is a draw.", side: "You win!"}.get(game.winner, "The bot wins.")
    return {"status": status, "scene": _scene(game)}


def _race(bot: Bot, level: int) -> Views:
    def view(so_far: MatchResult) -> View:
        game, number = so_far.games[-1], len(so_far.games)
        if game.fault:
            raise _FaultError(game.fault)
        score = f"{so_far.wins} won, {so_far.draws} drawn, {so_far.losses} lost"
        return {
            "status": f"Racing against {name_of(level)}…",
            "detail": f"Game {number} of {GAMES}, as {COLOURS[game.bot_player]}. So far {score}.",
            "scene": _scene(game),
            "pause": END_OF_GAME if game.outcome else SLOW_MOVE if number <= 2 else QUICK_MOVE,
        }

    result = yield from reporting(race(bot, level, GAMES, 0, STANDARD), view)
    losses: list[Exhibit] = [
        {
            "label": f"Game {number}: lost as {COLOURS[game.bot_player]}",
            "caption": f"Game {number}: {Line.of(game).moves}",
            "scene": _scene(game),
        }
        for number, game in enumerate(result.games, 1)
        if game.outcome == "loss"
    ]
    status = f"Against {name_of(level)}: {result.summary}."
    return {"status": status, "exhibits": losses[:MISTAKES_SHOWN]}


def _grade(bot: Bot) -> Views:
    def view(progress: Progress) -> View:
        _unless_fault(progress.answer)
        detail = (
            f"Position {progress.number} of {POSITIONS}. So far {progress.kept} kept the result."
        )
        return {"status": "The solver is marking the bot's moves…", "detail": detail}

    yield View(scene=_scene(Game()))
    grade: Grade = yield from reporting(examine(bot, POSITIONS, 0), view)
    stages = ", ".join(f"{stage} {share:.0%}" for stage, share in grade.stages.items())
    exhibits = [_exhibit(mistake) for mistake in grade.mistakes[:MISTAKES_SHOWN]]
    return {"status": grade.summary, "detail": f"By stage: {stages}.", "exhibits": exhibits}


def _exhibit(mistake: Mistake) -> Exhibit:
    """Columns count from 1 here, as under the board."""
    position, best = mistake.position, mistake.best[0]
    scene = _scene(Line(moves=mistake.moves).then(mistake.column).game)
    scene["hint"] = {"column": best, "row": position.height(best)}
    return {
        "label": f"Move {position.ply + 1} {mistake.change}",
        "caption": (
            f"As {COLOURS[position.player]} after {mistake.moves}, the bot played "
            f"{mistake.column + 1}. Playing {best + 1} keeps the {mistake.before}."
        ),
        "scene": scene,
    }


def _unless_fault(answer: int | Fault) -> int:
    if isinstance(answer, Fault):
        raise _FaultError(answer)
    return answer


def _scene(game: Game) -> Scene:
    return scene_of(Line.of(game), COLOURS)
