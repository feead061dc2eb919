"""A review as the coach's panel shows it."""

from collections.abc import Iterable

from ...coach import review as grading
from ...coach.course import lesson_for
from ...coach.review import ReviewedMove
from ...wording import say
from ..context import App, button
from ..game.activity import Activity, Shown
from ..game.current import current_game
from ..game.record import Pair
from ..protocol import Bar, Button, Mistake, Report, ReviewView
from .review import Explanation, Graded, Review, grade, graded_moves, remarks_on

LEAST_HEIGHT = 0.3
"""In the graph a win, however far off, has to stand clear of a draw."""

TITLES = {
    grading.LOST_THE_WIN: "coach.lost-win",
    grading.LOST_THE_DRAW: "coach.lost-draw",
    grading.FASTER_LOSS: "coach.hastened",
    grading.SLOWER_WIN: "coach.delayed",
}


def view_of(app: App) -> ReviewView | None:
    review, question, shown = Review.find(app), grade.question(app), Activity.of(app).shown(app)
    view: ReviewView = {"text": "", "progress": None, "buttons": [], "report": None}
    if review and (retry := review.retry):
        name = shown.names[(retry.number - 1) % 2]
        view["text"] = say("coach.retry", move=retry.number, name=name)
        view["buttons"] = [button(say("coach.come-back"), "analysis.review.come_back")]
    elif question and question.is_open:
        done = question.progress
        view["text"] = say("coach.reviewing")
        view["progress"] = done.done / done.total if isinstance(done, grading.Progress) else 0
        view["buttons"] = [button(say("coach.cancel"), "analysis.review.cancel")]
    elif question and (graded := question.answer):
        view["text"], view["report"] = graded.review.summary(shown.names), _report(app, graded)
        if number := graded.turning_move:
            view["buttons"] = _buttons(app, graded.review.move(number), shown.names)[:2]
    return view if view["text"] else None


def _report(app: App, graded: Graded) -> Report:
    game, shown, review = current_game(app).moves, Activity.of(app).shown(app), graded.review
    ply, names = len(shown.line.moves) if game.startswith(shown.line.moves) else 0, shown.names
    if explanation := Explanation.find(app):
        ply = explanation.number
    comment = say("coach.pick-a-move")
    if move := graded_moves(app).get(ply):
        name, grade = names[move.player], say(f"grade.{move.grade}")
        heading = say("coach.comment", move=ply, name=name, column=move.column + 1, grade=grade)
        comment = f"{heading} {remarks_on(move)}".strip()
    tags = {
        review.hastening_move: say("coach.hastening"),
        review.deciding_move: say("coach.deciding"),
    }
    return {
        "bars": [_bar(move, game, ply, shown) for move in review.moves],
        "graph_label": say("coach.graph", stretches=", ".join(_stretches(review.moves, names))),
        "leaders": [say("coach.winning", name=names[c ^ shown.is_swapped]) for c in (0, 1)],
        "comment": comment,
        "accuracies": [
            {
                "figure": "\N{EN DASH}" if percent is None else f"{percent}%",
                "label": say("coach.accuracy", name=name),
            }
            for name, percent in zip(names, review.accuracy, strict=True)
        ],
        "news": say("coach.new-puzzles", count=len(graded.puzzles)) if graded.puzzles else "",
        "mistakes": [
            _mistake(app, move, tags.get(move.number, ""), names)
            for move in review.moves
            if move.severity or move.number == graded.turning_move
        ],
    }


def _leader(move: ReviewedMove) -> int | None:
    return int(move.advantage < 0) if move.advantage else None


def _bar(move: ReviewedMove, game: str, ply: int, shown: Shown) -> Bar:
    advantage = move.advantage
    return {
        "leader": shown.colour(_leader(move)),
        "height": None if advantage is None else LEAST_HEIGHT + (1 - LEAST_HEIGHT) * abs(advantage),
        "is_mistake": bool(move.severity),
        "is_shown": move.number == ply,
        "label": say("coach.bar", move=move.number, grade=say(f"grade.{move.grade}")),
        "action": {"type": "analysis.variations.go_to", "line": game, "ply": move.number},
    }


def _stretches(moves: Iterable[ReviewedMove], names: Pair) -> list[str]:
    """The graph in words: each move at which the lead changed."""
    stretches, before = [], None
    for move in moves:
        leader = _leader(move)
        kind = "unknown" if move.advantage is None else "level" if leader is None else "lead"
        if (kind, leader) != before:
            stretches.append(say(f"coach.{kind}-from", name=names[leader or 0], move=move.number))
        before = kind, leader
    return stretches


def _mistake(app: App, move: ReviewedMove, tag: str, names: Pair) -> Mistake:
    title = say(TITLES[move.grade], move=move.number, name=names[move.player])
    buttons = _buttons(app, move, names)
    return {"title": title, "tag": tag, "comment": remarks_on(move), "buttons": buttons}


def _buttons(app: App, move: ReviewedMove, names: Pair) -> list[Button]:
    is_own = current_game(app).person == move.player
    again = say("coach.try-again" if is_own else "coach.try-as", name=names[move.player])
    return [
        button(say("coach.show-why"), "analysis.review.show_why", number=move.number),
        button(again, "analysis.review.try_again", number=move.number),
        button(say("coach.lesson"), "practice.course.open_lesson", lesson=lesson_for(move)),
    ]
