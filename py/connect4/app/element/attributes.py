"""The element's attributes. Only a change does anything, so a framework may set them at will."""

from collections.abc import Callable

from ...errors import Connect4Error
from ...wording import say
from ..context import App, action, button
from ..game.current import current_game
from ..game.host import Host
from ..game.line import Line
from ..game.look import Look
from ..game.play import change, open_game
from ..game.record import DEFAULT_LEVEL, Record, Seat, seats_for
from ..protocol import Button, View
from .annotated import Annotating
from .options import Options
from .remember import Memory

POSITION = {"moves", "size", "connect"}
GAME = POSITION | {"starts", "puzzle", "annotated", "remember"}
PLAYERS = {"mode", "level", "side"}


class Element(Host):
    attributes: dict[str, str] | None = None
    """None until the host has said which game it wants."""
    opponent = DEFAULT_LEVEL
    side: int | None = None
    """The person's; None for whoever is to move."""
    start = Line()
    """The author's position, which a new game returns to."""

    def configure(self, app: App, attributes: dict[str, str], shown: str | None) -> None:
        is_first, before, self.attributes = self.attributes is None, self.attributes, attributes
        changed = {name for name, _ in attributes.items() ^ (before or {}).items()}
        options = Options(attributes)
        if changed & PLAYERS:
            self.opponent, self.side = options.opponent(DEFAULT_LEVEL), options.side()
        line = _starting_line(attributes, options)
        if shown is not None and shown not in (attributes.get("moves", ""), line.moves):
            changed.add("moves")
        elif "moves" not in options.complaints:
            changed.discard("moves")  # The host has only written back the game on show.
        if line.board == self.start.board:
            changed -= {"size", "connect"} - options.complaints.keys()
        starters = changed & GAME - options.complaints.keys()

        if changed & (GAME | PLAYERS):
            self.clear_problem()
        if is_first or starters:
            self._begin(app, line, attributes, {"remember"} if is_first else starters)
        elif "side" in changed and self.side is not None:
            self._seat(app, self.side)
        for name, complaint in options.complaints.items():
            if is_first or starters or name in changed:
                self.show_problem(app, complaint)

    def _begin(self, app: App, line: Line, attributes: dict[str, str], changed: set[str]) -> None:
        self.start = line
        if "remember" in changed:
            Memory(attributes.get("remember", "")).open(app)
        if "puzzle" not in attributes or "remember" in changed:  # A puzzle may yet be refused.
            open_game(app, self._record(app, line))
        if (puzzle := attributes.get("puzzle")) is not None:
            from ..practice.attempt import Bookmark, go_to

            at_moves = f"1-{line.moves}-{line.size}-{line.connect}"
            go_to(
                app,
                Bookmark("puzzles", at_moves if puzzle.strip() in ("", "true") else puzzle.strip()),
            )
        elif "annotated" in attributes:
            Annotating(line).open(app)
        elif changed & POSITION and "remember" not in changed:
            Memory.of(app).save(app, current_game(app))

    def _record(self, app: App, line: Line) -> Record:
        side = line.position.player if self.side is None else self.side
        is_swapped = (self.attributes or {}).get("starts", "").strip() == "2"
        return Record.new(line, self.opponent, side, app.now)._replace(is_swapped=is_swapped)

    def _seat(self, app: App, side: int) -> None:
        """A finished game keeps its players."""
        record = current_game(app)
        if not record.ending and record.seats != (seats := seats_for(self.opponent, side)):
            change(app, record._replace(seats=seats))

    def new_game(self, app: App, line: Line | None = None) -> None:
        self.start = line or self.start
        is_spent = not line and self.start.position.is_over
        open_game(app, self._record(app, self.start.at("") if is_spent else self.start))
        Memory.of(app).save(app, current_game(app))

    def keep(self, app: App, before: Record, after: Record) -> Record:
        Memory.of(app).keep(app, before, after)
        return after

    def advance(self, app: App) -> None:
        Memory.of(app).catch_up(app, self.opponent)
        record = current_game(app)
        sides = record.person, self.side, record.by.count(Seat.GIVEN) % 2
        self._seat(app, next(side for side in sides if side is not None))

    def ending_buttons(self, app: App) -> list[Button]:
        return [button(say("game.rematch"), "game.play.new_game")]

    def end_step(self, app: App) -> None:
        for message in app.refusals:
            if not app.is_answer:
                self.clear_problem()
            self.show_problem(app, message)

    def draw(self, app: App, view: View) -> None:
        super().draw(app, view)
        view["is_ready"] = self.attributes is not None
        if view["banner"] and "bare" in (self.attributes or {}):
            view["banner"]["buttons"] = []


@action
def configure(app: App, attributes: dict[str, str], shown: str | None = None) -> None:
    """`shown` comes if `moves` has been written, and is the game that was on show just then."""
    look = Look(attributes).open(app)
    if look.has_verdicts or look.has_threats:
        from ..analysis.overlays import Overlays  # A plain game starts without the coach.

        Overlays.of(app)
    Host.of(app).configure(app, attributes, shown)


@action
def seat_bot(app: App) -> None:
    """In place of a level. The host sends its moves with "game.play.bot_moved"."""
    Element.of(app).opponent = Seat.BOT


def _starting_line(attributes: dict[str, str], options: Options) -> Line:
    """Each of three attributes that is good has its say."""
    line = Line()
    readers: dict[str, Callable[[str], Line]] = {
        "size": lambda text: Line.read("", text, line.connect),
        "connect": lambda text: Line.read("", line.size, text.strip()),
        "moves": lambda text: Line.read(text, line.size, line.connect),
    }
    for name, read in readers.items():
        if text := attributes.get(name):
            try:
                line = read(text)
            except Connect4Error as error:
                options.complaints[name] = str(error)
    return line
