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
from contextlib import AbstractContextManager, contextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING, Any, TypedDict

from ..app.game.line import Line
from ..app.game.scene import scene_of
from ..bots.entrants import Contestant, Entrant, name_of
from ..bots.exam import POSITIONS, Exam
from ..bots.grading import Grade, Mistake, Progress, examine
from ..bots.kaggle import Home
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
from ..bots.refutation import NOT_REFUTED, Refutation, find_refutation
from ..engine import compiled_search, default_table_bytes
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
    failed: bool
    file: str
    line: int
    """Where the visitor's code failed."""
    pause: int
    asks: bool
    """Whether the next view needs a column from the visitor."""
    done: bool


Views = Generator[Any, Any, View]


def prepare() -> None:
    """The slow half of starting. It leaves JavaScript alone, so a snapshot can follow it."""
    with suppress(Exception):  # The solver then falls back on the interpreted search.
        compiled_search(STANDARD, default_table_bytes(STANDARD))


class Lab:
    """`show` takes what is printed. `alarm` interrupts Python after so many seconds, unless 0."""

    def __init__(self, show: Callable[[str], None], alarm: Callable[[float], None]) -> None:
        self._output, self._alarm = _Output(show), alarm
        self._views: Views
        self._files: list[str] = []
        solver_for()  # Made now, and not on a bot's time.

    def begin(self, request: str) -> str:
        """Start what a button asks for. Returns its first view, as JSON."""
        sys.stdout = sys.stderr = self._output
        self._views = self._run(**json.loads(request))
        return self.advance()

    def advance(self, column: int | None = None) -> str:
        """The next view, as JSON."""
        self._output.room = PRINTED_PER_VIEW
        try:
            while (view := self._views.send(column)) is None:  # The solver has only paused.
                pass
            return json.dumps(view)
        except StopIteration as last:
            return json.dumps(last.value | {"done": True})

    def _run(
        self, action: str, code: str, file: str, level: int, side: int, rival: Any = None
    ) -> Views:
        """`rival` is the `code` and `file` of another bot, to race in place of the level."""
        seed = None if action == "play" else 0
        try:
            bot = self._load(code, file, seed)
            opponent = self._load(**rival, seed=seed) if rival and action == "race" else level
        except BotError as error:
            cause = str(error).splitlines()[-1]
            return self._failure(f"{self._files[-1]} could not be loaded. {cause}", str(error))
        except ForfeitError as slow:
            return self._failure(f"Loading {self._files[-1]} {slow.cause}.", slow.trace)
        try:
            if action == "play":
                return (yield from _play(bot, side))
            if action == "race":
                return (yield from _race(bot, opponent, rival["file"] if rival else name_of(level)))
            return (yield from _grade(bot))
        except _FaultError as stop:
            fault: Fault = stop.args[0]
            who = "The bot" if fault.who == "bot" else f"Its opponent, {self._files[-1]},"
            view = self._failure(f"{who} {fault.cause}.", str(fault))
            return view | {"scene": _scene(Line(moves=fault.moves).game)}
        finally:
            for warning in bot.warnings:
                self._output.show(f"Warning: {warning}.\n")

    def _load(self, code: str, file: str, seed: int | None) -> Contestant:
        self._files.append(file)
        # Tracebacks quote their lines from here.
        linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
        with self._on_the_clock():
            return _Timed(load(code, Home(file, MOVE_SECONDS), seed), self._on_the_clock)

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

    def _failure(self, status: str, report: str) -> View:
        self._output.show(f"\n{report}\n")
        view: View = {"status": status, "detail": "The output has more.", "failed": True}
        files = "|".join(map(re.escape, self._files))
        for file, line in re.findall(rf'File "({files})", line (\d+)', report)[-1:]:
            detail = f"See line {line} of {file}, and the output."
            view |= {"file": file, "line": int(line), "detail": detail}
        return view


class _Timed(Contestant):
    """A bot whose every move is on the clock."""

    def __init__(self, bot: Contestant, clock: Callable[[], AbstractContextManager[None]]) -> None:
        self._bot, self._clock = bot, clock
        self.is_agent = bot.is_agent

    def __call__(self, position: Position) -> Any:
        bot = self._bot
        with self._clock():
            answer = bot(position)
        self.is_agent, self.uses_solver, self.warnings = bot.is_agent, bot.uses_solver, bot.warnings
        return answer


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


def _race(bot: Bot, opponent: Entrant, name: str) -> Views:
    def view(so_far: MatchResult) -> View:
        game, number = so_far.games[-1], len(so_far.games)
        if game.fault:
            raise _FaultError(game.fault)
        score = f"{so_far.wins} won, {so_far.draws} drawn, {so_far.losses} lost"
        return {
            "status": f"Racing against {name}…",
            "detail": f"Game {number} of {GAMES}, as {COLOURS[game.bot_player]}. So far {score}.",
            "scene": _scene(game),
            "pause": END_OF_GAME if game.outcome else SLOW_MOVE if number <= 2 else QUICK_MOVE,
        }

    result = yield from reporting(race(bot, opponent, GAMES, 0, STANDARD), view)
    losses: list[Exhibit] = [
        {
            "label": f"Game {number}: lost as {COLOURS[game.bot_player]}",
            "caption": f"Game {number}: {Line.of(game).moves}",
            "scene": _scene(game),
        }
        for number, game in enumerate(result.games, 1)
        if game.outcome == "loss"
    ]
    status = f"Against {name}: {result.summary}."
    return {
        "status": status,
        "detail": " ".join(result.remarks),
        "exhibits": losses[:MISTAKES_SHOWN],
    }


def _grade(bot: Bot) -> Views:
    def view(progress: Progress) -> View:
        _unless_fault(progress.answer)
        detail = (
            f"Position {progress.number} of {POSITIONS}. So far {progress.kept} kept the result."
        )
        return {"status": "The solver is marking the bot's moves…", "detail": detail}

    yield View(scene=_scene(Game()))
    grade: Grade = yield from reporting(examine(bot, Exam(POSITIONS, 0)), view)
    trying = View(status="The solver is looking for a quick way to beat it…")
    lost = yield from reporting(find_refutation(bot), lambda game: trying)
    stages = ", ".join(f"{stage} {share:.0%}" for stage, share in grade.stages.items())
    exhibits = [_exhibit(mistake) for mistake in grade.mistakes[:MISTAKES_SHOWN]]
    detail = f"By stage: {stages}. {'' if lost else NOT_REFUTED}".strip()
    return {"status": grade.summary, "detail": detail, "exhibits": _how_to_beat(lost) + exhibits}


def _how_to_beat(game: Refutation | None) -> list[Exhibit]:
    """The game's end, and the move that lost it."""
    if not game:
        return []
    moves, why = Line.of(game).moves, game.explain(first_column=1)
    caption = f"As {COLOURS[game.bot_player]}, the bot loses {moves or 'at once'}. {why}"
    label = f"How to beat it in {len(game.moves)} moves"
    exhibits = [Exhibit(label=label, caption=caption, scene=_scene(game))]
    if (ply := game.losing_move) is not None:
        scene = _scene_with_better(Game(game.moves[: ply + 1]), game.best[0])
        exhibits.append(Exhibit(label=f"Move {ply + 1} lost that game", caption=why, scene=scene))
    return exhibits


def _scene_with_better(game: Game, column: int) -> Scene:
    """An arrow marks this column, where the last disc should have gone."""
    return _scene(game) | {"hint": {"column": column, "row": game.positions[-2].height(column)}}


def _exhibit(mistake: Mistake) -> Exhibit:
    """Columns count from 1 here, as under the board."""
    position, best = mistake.position, mistake.best[0]
    scene = _scene_with_better(Line(moves=mistake.moves).then(mistake.column).game, best)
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
