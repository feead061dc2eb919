"""The opening trainer: keep the win against replies that vary. A line with a slip comes back."""

from random import Random

from ...position import Position
from ...solver import solver_for
from ...tasks import Task, within
from ...wording import alternatives, say
from ..context import App, action, button
from ..game.line import Line
from ..protocol import Button, View
from ..storage.ticks import PRACTICE, ticks
from ..store import Store
from . import learn
from .attempt import Bookmark, go_to
from .exercise import Exercise, Judgement, Stage
from .progress import note_done

MOVES = 10
TESTING_SECONDS = 1.5
GAPS = (0, 2, 5)
"""How many rounds pass before a line comes back: after the slip, and each time that it is held."""


class Round(Exercise):
    """Its name is the moves that it starts from."""

    room = learn.ROOM

    def judge(self, line: Line, seed: int) -> Task[Judgement]:
        if (yield from solver_for().at_least(line.position, 0)):
            winning = yield from _winning_moves(line.at(line.moves[:-1]).position)
            columns = alternatives([column + 1 for column in winning])
            remark = say("trainer.slip", column=line.columns[-1] + 1, columns=columns)
            return Judgement("slipped", remark)
        if self.moves_left(line) == 1:
            return Judgement("solved")
        reply = yield from _testing_reply(line.position, Random(seed))
        return Judgement("solving", say("practice.keeps-win"), reply)

    def task(self, player: str) -> str:
        return say("trainer.again" if self.name else "trainer.task")

    def praise(self) -> str:
        return say("trainer.held")

    def ending(self, stage: Stage) -> str:
        return say("trainer.slipped" if stage == "slipped" else "practice.done")

    def buttons(self, can_move: bool) -> list[Button]:
        return super().buttons(can_move)[1:]

    def ending_buttons(self) -> list[Button]:
        return [button(say("trainer.next"), "practice.trainer.train")]

    def begin(self, app: App) -> None:
        learn.come_in(app)

    def end(self, app: App, line: Line, stage: Stage) -> None:
        slip = line.moves[:-1] if stage == "slipped" else None
        names = [] if slip == self.name else [f"held-{self.name}-{app.now}"]
        note_done(app, PRACTICE, *names, *([] if slip is None else [f"slip-{slip}-{app.now}"]))

    def draw(self, app: App, view: View, has_ended: bool) -> None:
        learn.draw_room(app, view, "trainer", say("trainer.title"), say("trainer.text"))


def load(store: Store, name: str, day: int) -> Task[Exercise]:
    yield None
    return Round(name, Line(moves=name), MOVES - len(name) // 2)


@action
def train(app: App) -> None:
    """From the opening in which a slip was made longest ago, if it is time for it again."""
    practice = ticks(app.store, PRACTICE).values()
    events = [tick for tick in practice if tick.id.startswith(("held-", "slip-"))]
    rounds = {time: number for number, time in enumerate(sorted({e.time for e in events}), 1)}
    lines: dict[str, tuple[int, int]] = {}  # When each was last seen, and how often held since.
    for event in events:
        kind, moves, _ = event.id.split("-")
        if kind == "slip":
            lines[moves] = rounds[event.time], 0
        elif moves in lines:
            lines[moves] = rounds[event.time], lines[moves][1] + 1
    due = [
        (seen, moves)
        for moves, (seen, held) in lines.items()
        if held < len(GAPS) and len(rounds) - seen >= GAPS[held]
    ]
    go_to(app, Bookmark("trainer", min(due, default=(0, ""))[1]))


def _testing_reply(position: Position, chance: Random) -> Task[int]:
    """Any reply may come, and the fewer winning answers it leaves, the likelier it is."""
    if blocks := position.winning_columns(1 - position.player):
        return blocks[0]
    columns = position.legal_moves()
    chance.shuffle(columns)
    weights: dict[int, float] = {}

    def weigh() -> Task[None]:
        for column in columns:
            after = position.play(column)
            if not after.winning_columns(after.player):
                weights[column] = len((yield from _winning_moves(after))) ** -2

    yield from within(weigh(), TESTING_SECONDS)
    return chance.choices(list(weights), list(weights.values()))[0] if weights else columns[0]


def _winning_moves(position: Position) -> Task[list[int]]:
    scores = yield from solver_for().column_scores(position, weak=True)
    return [column for column, score in enumerate(scores) if score == 1]
