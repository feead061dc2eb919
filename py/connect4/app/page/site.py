"""The site's own page, as the board's host."""

from typing import Any

from ...errors import Connect4Error
from ...levels.defences import Defence
from ...urls import parameters_of
from ...wording import as_sentence, say
from ..context import App, action
from ..game.activity import Activity, Turn
from ..game.current import current_game
from ..game.host import Host
from ..game.line import Line
from ..game.match import Score, next_game, start
from ..game.record import Record, Seat
from ..protocol import View
from ..storage import keeping, totals
from ..store import require
from . import boards, ending, links, players, session

SETTINGS = {
    "theme": str,
    "discs": str,
    "sound": bool,
    "analysis": bool,
    "threats": bool,
    "lang": str,
}


class Page(Host):
    def __init__(self, has_relays: bool) -> None:
        self.has_relays = has_relays

    def new_game(self, app: App, line: Line | None = None) -> None:
        start(app, next_game(app, line or current_game(app).line.at("")))

    def keep(self, app: App, before: Record, after: Record) -> Record:
        record = keeping.keep(app, before, after)
        if record.ending != before.ending:
            Score.of(app).count(app, record)
        return record

    def advance(self, app: App) -> None:
        if current_game(app).opponent is Seat.FRIEND:
            from ..friends.view import Friend

            Friend.of(app)

    def wake(self, app: App) -> None:
        keeping.catch_up(app)

    def beaten_defences(self, app: App) -> tuple[Defence, ...]:
        return totals.Totals.of(app).summary.beaten_defences

    def end_step(self, app: App) -> None:
        for message in app.refusals:
            app.effects.append({"type": "complaint", "text": as_sentence(message)})
        session.save(app)

    def draw(self, app: App, view: View) -> None:
        super().draw(app, view)
        activity, record = Activity.of(app), current_game(app)
        view["page"] = {
            "players": players.view_of(app),
            "notice": ending.notice_of(app),
            "boards": boards.view_of(),
            "can_undo": activity.can_undo(app),
            "can_redo": activity.can_redo(app),
            "can_hint": activity.turn(app) is Turn.PERSON and not record.is_sealed,
            "connect": record.line.connect,
            "link": links.link_to(app),
            "address": links.address(app),
            "friend": None,
            "coach": None,
            "puzzles": None,
            "history": None,
            "editor": None,
            "question": None,
        }


@action
def visit(
    app: App, parameters: dict[str, str], fragment: str = "", has_relays: bool = False
) -> None:
    """The game is the link's if it names another than the saved one, else that."""
    parameters = parameters_of(parameters.items())
    page, link = Page(has_relays).open(app), links.link_in(parameters, fragment)
    app.store.expect("settings", totals.KEY, *session.OWN, *session.LATEST)
    app.store.load("settings", _check_settings)
    totals.Totals(totals.stored_summary(app.store)).open(app)
    Score().open(app)
    problems = []
    if not session.recall(app, link):
        try:
            problems = links.open_link(app, parameters)
        except Connect4Error as error:
            problems = [say("link.refused", cause=error)]
        if has_relays and parameters.get("mode", "").strip().lower() == "live":
            from ..friends import lobby

            lobby.ask(app)
        problems += _receive(app, fragment)
    links.Address(app, "" if problems else link).open(app)
    if "puzzle" in parameters:
        from ..practice import collection

        collection.enter_by_link(app, parameters["puzzle"])
    for problem in problems:
        page.show_problem(app, problem)


@action
def follow_fragment(app: App, fragment: str) -> None:
    """The end of the address holds a friend's move. It can change while the page is open."""
    for problem in _receive(app, fragment):
        Host.of(app).show_problem(app, problem)
    links.Address.close(app)


def _receive(app: App, fragment: str) -> list[str]:
    if fragment:
        from ..friends import exchange

        try:
            exchange.receive(app, fragment)
        except Connect4Error as error:
            return [str(error)]
    return []


def _check_settings(data: Any) -> None:
    """The page reads these itself, since it needs them before Python has loaded."""
    require(data["version"] == 1)
    require(all(type(data[name]) is kind for name, kind in SETTINGS.items() if name in data))
