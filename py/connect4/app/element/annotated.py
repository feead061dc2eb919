"""A game to step through, with the host's notes at any move."""

from ...wording import say
from ..context import App, action, button
from ..game.activity import Activity, Shown, announce_move, status_of
from ..game.current import shown_at
from ..game.line import Line, shared_moves
from ..protocol import Banner, Button, View

GO = "element.annotated.go"


class Annotating(Activity):
    def __init__(self, story: Line, moves: str = "") -> None:
        self.story, self.moves = story, moves
        self.has_strayed = not story.moves.startswith(moves)

    def shown(self, app: App) -> Shown:
        return shown_at(app, self.moves)

    def play(self, app: App, column: int) -> None:
        line = self.shown(app).line.then(column)
        Annotating(self.story, line.moves).open(app)
        announce_move(app, line)

    def undo(self, app: App) -> None:
        if not self.moves:
            super().undo(app)
        go(app, "back")

    def reset(self, app: App, moves: str) -> None:
        go(app, "start")

    def status(self, app: App) -> str:
        shown = self.shown(app)
        if self.has_strayed or shown.line.position.is_over:
            return status_of(shown, say("game.exploring"))
        key = "annotated.move" if self.moves else "annotated.beginning"
        return say(key, move=len(self.moves), total=len(self.story.moves))

    def banner(self, app: App) -> Banner | None:
        if self.moves != self.story.moves or not self.story.position.is_over:
            return None
        replay = button(say("annotated.replay"), GO, to="start")
        return {"text": self.status(app), "buttons": [replay]}

    def buttons(self, app: App) -> list[Button]:
        has_begun, has_more = bool(self.moves), self.moves != self.story.moves
        return [
            button(say("annotated.start"), GO, has_begun, to="start"),
            button(say("annotated.back"), GO, has_begun, to="back"),
            button(say("annotated.next"), GO, has_more, to="next"),
            button(say("annotated.end"), GO, has_more, to="end"),
        ]

    def draw(self, app: App, view: View) -> None:
        view["annotation"] = -1 if self.has_strayed else len(self.moves)


@action
def go(app: App, to: str) -> None:
    """From a reader's own moves, "next" returns to the game."""
    if reading := Annotating.find(app):
        game, now = reading.story.moves, reading.moves
        places = {"start": "", "back": now[:-1], "next": game[: shared_moves(now, game) + 1]}
        Annotating(reading.story, places.get(to, game)).open(app)
