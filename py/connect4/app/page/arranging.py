"""From discs to a game. On a real board either colour may have started."""

from collections.abc import Sequence

from ...coach.setup import set_up
from ...errors import SetupError
from ...tasks import Task
from ...wording import say
from ..context import App, Feature, action, button
from ..game.line import Line
from ..game.look import Look
from ..game.match import next_game, start
from ..game.record import Pair, by_side
from ..jobs import job
from ..protocol import View

Rows = Sequence[Sequence[int | None]]


class Arranging(Feature):
    def __init__(self, rows: Rows, connect: int, note: str = "") -> None:
        self.rows, self.connect, self.note = rows, connect, note

    def follow(self, app: App) -> None:
        arrange.want(app, self.rows, self.connect, Look.of(app).colours)

    def draw(self, app: App, view: View) -> None:
        """With as many discs of each colour, whoever started is to move."""
        if arrange.answer(app) and view["page"]:
            buttons = [
                button(say("game.to-move", name=name), "page.arranging.choose", starter=colour)
                for colour, name in enumerate(Look.of(app).colours)
            ]
            view["page"]["question"] = {"text": say("editor.whose-turn"), "buttons": buttons}


@job()
def arrange(rows: Rows, connect: int, colours: Pair) -> Task[dict[int, Line]]:
    """A game for each colour that could have started."""
    first, second = (sum(row.count(colour) for row in rows) for colour in (0, 1))
    games, errors = {}, []
    for starter in [0, 1] if first == second > 0 else [int(second > first)]:
        players = [[None if colour is None else colour ^ starter for colour in row] for row in rows]
        try:
            game, _ = yield from set_up(players, connect, names=by_side(colours, starter == 1))
        except SetupError as error:
            errors.append(error)
        else:
            games[starter] = Line.of(game)
    if not games:
        raise errors[0]
    return games


@arrange.then
def _open_if_clear(app: App, games: dict[int, Line]) -> None:
    if len(games) == 1:
        choose(app, *games)


@arrange.otherwise
def _give_up(app: App, message: str) -> None:
    Arranging.close(app)
    app.refuse(message)


@action
def choose(app: App, starter: int) -> None:
    """The person takes the side that is to move."""
    if (arranging := Arranging.find(app)) and (line := (arrange.answer(app) or {}).get(starter)):
        record = next_game(app, line, side=line.position.player)
        start(app, record._replace(set_up=len(line.moves), is_swapped=starter == 1))
        arranging.close(app)
        if arranging.note:
            app.tell(arranging.note)
