"""A line of the repertoire, from the empty board to the win.

It is first shown: each new move with its reason, and its plan with its marks. Then it is asked,
with neither. A drill's name is "show-" or "ask-", and the line or its mirror image.
"""

from ...coach import hints
from ...coach.plans import Plan
from ...coach.repertoire import chapters, mirrored, turns, upright
from ...coach.ways import Way
from ...errors import Connect4Error
from ...position import Position
from ...tasks import Task
from ...wording import say
from ..context import App, action, button
from ..game.line import Line, column_of, is_standard, shared_moves
from ..game.match import next_game, start
from ..game.opening import Rehearsal
from ..game.record import Pair, Seat
from ..jobs import job
from ..protocol import Button, View
from ..storage.ticks import PRACTICE, TRIES, ticks
from ..storage.totals import Totals
from ..store import Store
from . import learn
from .chapters import chapter_of, drill_for, due_lines, unlearnt_lines
from .exercise import Attempt, Exercise, Guidance, Judgement
from .judges import best_defence, following, plan_from, result_of, throwing_away
from .memory import memories, recall_id
from .progress import Progress, note, note_done


class Drill(Exercise):
    room = learn.ROOM
    keeps_task = True

    def __init__(self, name: str, line: str, plans: dict[str, Plan], new: set[Position]) -> None:
        super().__init__(name, Line(), 0)
        self.is_shown = name.startswith("show-")
        self.line = line
        """As the repertoire has it, whichever way round it is played."""
        self._plans, self._new = plans, new

    def _moves(self, line: Line) -> str | None:
        """On a symmetrical board, the player's move decides which way round the line goes."""
        return next(
            (each for each in self._plans if each.startswith(line.moves[: len(each)])), None
        )

    def _plan(self, line: Line) -> Plan | None:
        """The line's, if it has been reached, and followed since."""
        if (moves := self._moves(line)) and len(line.moves) >= len(moves):
            plan, played = self._plans[moves], line.columns[len(moves) :]
            return plan if Way((), plan).moves_kept(played) == len(played) else None
        return None

    def _column_to_show(self, attempt: Attempt) -> int | None:
        line, ply = attempt.line, len(attempt.line.moves)
        moves = self._moves(line) or ""
        is_wanted = attempt.slip == ply or upright(line.position) in self._new
        return column_of(moves[ply]) if is_wanted and ply % 2 == 0 and ply < len(moves) else None

    def judge(self, line: Line) -> Task[Judgement]:
        moves, ply = self._moves(line), len(line.moves)
        if moves and ply < len(moves):
            return Judgement("solving", "", column_of(moves[ply]))
        if self.is_shown and (plan := self._plan(line.at(line.moves[:-1]))):
            return (yield from following(plan, line))
        if (result := (yield from result_of(line))) < 1:
            return throwing_away(line, result)
        if not moves:
            return Judgement("wrong", say("drill.wins-too", column=line.columns[-1] + 1))
        return Judgement("solving", "", (yield from best_defence(line)))

    def follow(self, app: App, attempt: Attempt) -> None:
        if (column := self._column_to_show(attempt)) is not None:
            reason.want(app, attempt.line, column)

    def guidance(self, app: App, attempt: Attempt, names: Pair) -> Guidance:
        line, plan = attempt.line, self._plan(attempt.line)
        if (column := self._column_to_show(attempt)) is not None:
            return Guidance(reason.answer(app) or say("hint.play", column=column + 1), column)
        if len(line.moves) < len(self.line):
            return Guidance(say("drill.ask-known" if self.is_shown else "drill.ask"))
        if plan and (self.is_shown or attempt.slip >= len(self.line)):
            text = plan.describe(names[1], line.position)
            is_new = len(line.moves) == len(self.line)
            return Guidance(f"{say('drill.plan')} {text}" if is_new else text, plan=plan)
        return Guidance(say("drill.ask-plan"))

    def buttons(self, attempt: Attempt, can_move: bool) -> list[Button]:
        hint, restart = super().buttons(attempt, can_move)
        if len(attempt.line.moves) < len(self.line) or self._plan(attempt.line):
            hint = button(say("browser.hint"), "practice.attempt.give_up", can_move)
        is_told = len(attempt.line.moves) >= len(self.line) and self.is_shown
        return (
            [restart] if is_told or self._column_to_show(attempt) is not None else [hint, restart]
        )

    def praise(self, app: App, attempt: Attempt) -> str:
        memory = Progress.of(app).learnt.get(self.line)
        if self.is_shown or attempt.slip >= 0 or not memory:
            return say("drill.shown" if self.is_shown else "drill.once-more")
        sentences = [say("drill.comes-back", count=max(memory.due - app.day, 1))]
        if not due_lines(app) and not unlearnt_lines(app, chapter_of(self.line)):
            sentences.append(say("drill.chapter-done"))
        return " ".join(sentences)

    def ending_buttons(self, app: App, attempt: Attempt) -> list[Button]:
        if self.is_shown or attempt.slip >= 0:
            label = say("drill.from-memory" if self.is_shown else "puzzle.again")
            return [learn.drill_button(label, self.name.replace("show-", "ask-"))]
        chapter = chapter_of(self.line)
        if lines := due_lines(app) or unlearnt_lines(app, chapter):
            return [learn.drill_button(say("practice.continue"), drill_for(app, lines[0]))]
        later = [
            learn.drill_button(say("drill.next-chapter"), drill_for(app, line))
            for line in unlearnt_lines(app)[:1]
        ]
        return [learn.game_button(self.line), *later]

    def begin(self, app: App) -> None:
        learn.come_in(app, f"stage-{chapter_of(self.line).stage}")

    def slipped(self, app: App) -> None:
        if not self.is_shown:
            note(app, TRIES, recall_id(self.line, False, app.day, app.now))

    def end(self, app: App, attempt: Attempt) -> None:
        if self.is_shown or attempt.slip >= 0:
            note_done(app, PRACTICE)
        else:
            note_done(app, TRIES, recall_id(self.line, True, app.day, app.now))

    def draw(self, app: App, view: View, attempt: Attempt) -> None:
        chapter = chapter_of(self.line)
        title = say(
            "drill.title",
            stage=chapter.stage,
            number=chapter.lines.index(self.line) + 1,
            total=len(chapter.lines),
        )
        key = "drill.show-text" if self.is_shown else "drill.ask-text"
        key = key if self.name.endswith(self.line) else "drill.mirror-text"
        text = "" if attempt.line.moves else say(key)
        learn.draw_room(app, view, self.name, title, text, self.line)


def load(store: Store, name: str, day: int) -> Task[Exercise]:
    phase, _, moves = name.partition("-")
    lines = [line for each in chapters() for line in each.lines]
    if not (line := next((each for each in (moves, mirrored(moves)) if each in lines), None)):
        raise Connect4Error(say("practice.no-plan"))
    learnt = memories(ticks(store, TRIES)).keys() & lines
    known = [] if line in learnt else [position for each in learnt for position in turns(each)]
    new = set(turns(line)).difference(known) if phase == "show" else set()
    plans = {}
    is_players_choice = shared_moves(moves, mirrored(moves)) % 2 == 0
    for each in (moves, mirrored(moves)) if is_players_choice else (moves,):
        plans[each] = yield from plan_from(Line(moves=each), outcome="win")
    return Drill(name, line, plans, new)


@job(needs_book=is_standard)
def reason(line: Line, column: int) -> Task[str]:
    return hints.reason_for(line.columns, column)


@action
def play_chapter(app: App, line: str) -> None:
    """Most defences are weaker than Perfect's own, so they earn no first star."""
    chapter, (won, _, _) = chapter_of(line), Totals.of(app).summary.results("alone", Seat.PERFECT)
    record = next_game(app, Line(), Seat.PERFECT, 0)
    start(app, record if won or chapter.stage == 1 else record.with_help("defence"))
    Rehearsal(app, chapter.defence).open(app)
