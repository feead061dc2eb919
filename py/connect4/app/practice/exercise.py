"""Something to solve against a defender who plays best, and hands back any move that fails.

A kind of practice is one module of this folder, with a subclass of `Exercise` and a function
`load(store, name, day)` that makes one. attempt.py does the rest, for all kinds alike.
"""

from typing import ClassVar, Literal, NamedTuple

from ...coach.plans import Plan
from ...tasks import Task
from ...wording import say
from ..context import App, button
from ..game.line import Line
from ..protocol import Button, View

Stage = Literal["solving", "wrong", "solved", "slipped"]
"""At "wrong" the last move is about to be handed back. The last two are endings."""


class Judgement(NamedTuple):
    """Of the player's last move."""

    stage: Stage
    remark: str = ""
    reply: int | None = None


class Exercise:
    room: ClassVar[str] = ""
    """Where on the page it belongs. Each room keeps its place while the player is elsewhere."""
    is_race = False
    """Whether only the fastest win will do."""
    plan: Plan | None = None
    """One that is drawn, and is to be followed."""
    is_swapped = False
    shows_threats = False

    def __init__(self, name: str, start: Line, length: int) -> None:
        self.name, self.start = name, start
        self.length = length
        """How many moves there are to find; 0 for all until the game ends."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.name == self.name

    def moves_left(self, line: Line) -> int:
        """Counting the one that the player has just made, if there is one."""
        return self.length - (len(line.moves) - len(self.start.moves)) // 2

    def judge(self, line: Line, seed: int) -> Task[Judgement]:
        raise NotImplementedError

    def task(self, player: str) -> str:
        raise NotImplementedError

    def praise(self) -> str:
        raise NotImplementedError

    def ending(self, stage: Stage) -> str:
        return say("practice.done")

    def buttons(self, can_move: bool) -> list[Button]:
        restart = button(say("puzzle.restart"), "practice.attempt.restart")
        hint = button(say("browser.hint"), "analysis.hints.ask_hint", can_move)
        return [restart] if self.plan else [hint, restart]

    def ending_buttons(self) -> list[Button]:
        return [button(say("puzzle.again"), "practice.attempt.restart")]

    def name_to_resume(self, is_under_way: bool) -> str:
        """What to `load` when the player comes back to the room."""
        return self.name

    def is_outdated(self, day: int) -> bool:
        return False

    def begin(self, app: App) -> None:
        """It has come on show."""

    def end(self, app: App, line: Line, stage: Stage) -> None:
        """Note the player's progress."""

    def draw(self, app: App, view: View, has_ended: bool) -> None:
        """Fill in the panel beside the board."""
