"""The repertoire as the player stands in it: what is due, what comes next, and its map."""

from ...coach.repertoire import Chapter, chapters, mirrored, turns
from ...position import Position
from ...wording import say
from ..context import App, button
from ..game.line import Line
from ..protocol import ShelfItem
from .progress import Progress


def chapter_of(line: str) -> Chapter:
    return next(chapter for chapter in chapters() if line in chapter.lines)


def due_lines(app: App) -> list[str]:
    """The longest overdue first."""
    learnt = Progress.of(app).learnt
    lines = [line for each in chapters() for line in each.lines if line in learnt]
    return sorted(
        (line for line in lines if learnt[line].due <= app.day), key=lambda x: learnt[x].due
    )


def unlearnt_lines(app: App, *among: Chapter) -> list[str]:
    learnt = Progress.of(app).learnt
    return [line for each in among or chapters() for line in each.lines if line not in learnt]


def known_turns(app: App) -> set[Position]:
    learnt = Progress.of(app).learnt
    lines = (line for each in chapters() for line in each.lines if line in learnt)
    return {position for line in lines for position in turns(line)}


def drill_for(app: App, line: str) -> str:
    """The name of the drill that a line needs. Every other time it comes back in a mirror."""
    if not (memory := Progress.of(app).learnt.get(line)):
        return f"show-{line}"
    return f"ask-{mirrored(line) if memory.run % 2 else line}"


def chapter_tiles(app: App, stage: int, on_show: str) -> list[ShelfItem]:
    """A picture of each defence. `on_show` is a line."""
    known, due, tiles = known_turns(app), due_lines(app), []
    for chapter in (each for each in chapters() if each.stage == stage):
        unlearnt, waiting = unlearnt_lines(app, chapter), [x for x in due if x in chapter.lines]
        new = len({position for line in unlearnt for position in turns(line)} - known)
        text = say("drill.new-moves", count=new) if new else say("drill.new-plan")
        text = say("drill.due") if waiting else text if unlearnt else say("drill.learnt")
        name = drill_for(app, (*waiting, *unlearnt, *chapter.lines)[0])
        label = say("drill.defence", moves=", ".join(chapter.defence), state=text)
        is_learnt = not unlearnt and not waiting
        tiles.append(_tile(chapter.defence, text, label, name, is_learnt, on_show in chapter.lines))
    return tiles


def line_tiles(app: App, on_show: str) -> list[ShelfItem]:
    """Where each line of a chapter ends. A tap shows it, however well it is known."""
    learnt, due, tiles = Progress.of(app).learnt, due_lines(app), []
    for number, line in enumerate(chapter_of(on_show).lines, 1):
        text = say(
            "drill.due" if line in due else "drill.learnt" if line in learnt else "drill.new"
        )
        label = say("drill.line", number=number, state=text)
        is_learnt = line in learnt and line not in due
        tiles.append(_tile(line, text, label, f"show-{line}", is_learnt, line == on_show))
    return tiles


def _tile(
    moves: str, text: str, label: str, name: str, is_solved: bool, is_shown: bool
) -> ShelfItem:
    return {
        "text": text,
        "picture": Line(moves=moves).columns,
        "is_solved": is_solved,
        "is_shown": is_shown,
        "open": button(label, "practice.learn.open_drill", name=name),
    }
