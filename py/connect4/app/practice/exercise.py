"""Something to solve against a defender who plays best, and hands back any move that fails.

A kind of practice is one module of this folder, with a subclass of `Exercise` and a function
`load(store, name, day)` that makes one. attempt.py does the rest, for all kinds alike.
"""

from typing import ClassVar, Literal, NamedTuple, Protocol

from ...coach.plans import Plan
from ...tasks import Task
from ...wording import say
from ..context import App, button
from ..game.line import Line
from ..game.record import Pair
from ..protocol import Button, View

Stage = Literal["solving", "wrong", "solved"]
"""At "wrong" the last move is about to be handed back."""


class Judgement(NamedTuple):
    """Of the player's last move."""

    stage: Stage
    remark: str = ""
    reply: int | None = None
    is_refutable: bool = False
    """Whether best play punishes it. A move can be wrong and still win."""


class Attempt(Protocol):
    """How far the player has got."""

    line: Line
    stage: Stage
    slip: int
    """How many discs there were at the last wrong move or hint; -1 if there was none."""


class Guidance(NamedTuple):
    """What the player is to do now, and what the board shows of it."""

    text: str
    column: int | None = None
    plan: Plan | None = None


class Exercise:
    room: ClassVar[str] = ""
    """Where on the page it belongs. Each room keeps its place while the player is elsewhere."""
    is_race = False
    """Whether only the fastest win will do."""
    plan: Plan | None = None
    """One that is drawn, and is to be followed."""
    is_swapped = False
    shows_threats = False
    keeps_task = False
    """Whether the task stays in sight under the remark on a wrong move."""

    def __init__(self, name: str, start: Line, length: int) -> None:
        self.name, self.start = name, start
        self.length = length
        """How many moves there are to find; 0 for all until the game ends."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.name == self.name

    def moves_left(self, line: Line) -> int:
        """Counting the one that the player has just made, if there is one."""
        return self.length - (len(line.moves) - len(self.start.moves)) // 2

    def judge(self, line: Line) -> Task[Judgement]:
        raise NotImplementedError

    def task(self, player: str) -> str:
        raise NotImplementedError

    def guidance(self, app: App, attempt: Attempt, names: Pair) -> Guidance:
        player = self.start.position.player
        if self.plan:
            return Guidance(
                self.plan.describe(names[1 - player], attempt.line.position), plan=self.plan
            )
        return Guidance(self.task(names[player]))

    def praise(self, app: App, attempt: Attempt) -> str:
        raise NotImplementedError

    def ending(self) -> str:
        return say("practice.done")

    def buttons(self, attempt: Attempt, can_move: bool) -> list[Button]:
        restart = button(say("puzzle.restart"), "practice.attempt.restart")
        hint = button(say("browser.hint"), "analysis.hints.ask_hint", can_move)
        return [restart] if self.plan else [hint, restart]

    def ending_buttons(self, app: App, attempt: Attempt) -> list[Button]:
        return [button(say("puzzle.again"), "practice.attempt.restart")]

    def name_to_resume(self, is_under_way: bool) -> str:
        """What to `load` when the player comes back to the room."""
        return self.name

    def is_outdated(self, day: int) -> bool:
        return False

    def begin(self, app: App) -> None:
        """It has come on show."""

    def follow(self, app: App, attempt: Attempt) -> None:
        """Ask for any work that its guidance needs."""

    def slipped(self, app: App) -> None:
        """The attempt has had its first wrong move, or its first help."""

    def end(self, app: App, attempt: Attempt) -> None:
        """Note the player's progress."""

    def draw(self, app: App, view: View, attempt: Attempt) -> None:
        """Fill in the panel beside the board."""
