"""Links to the page, and its own address."""

from collections.abc import Mapping

from ...game import Game
from ...notation import linked_game, linked_size
from ...urls import moves_in
from ..context import App, Feature
from ..element.options import Options
from ..game.activity import Activity
from ..game.current import arrival, current_game
from ..game.line import Line
from ..game.match import Player, next_game
from ..game.play import open_game
from ..game.record import Seat

GAME_PARAMETERS = ("moves", "pos", "mode", "level", "side", "size", "connect", "setup", "starts")


class Address(Feature):
    """The link that the page was opened with, for as long as it describes the board."""

    def __init__(self, app: App, link: str) -> None:
        self._link, self._game = link, (arrival(app), current_game(app))

    def follow(self, app: App) -> None:
        if self._game != (arrival(app), current_game(app)) or not Activity.of(app).is_about_game:
            self.close(app)

    def for_reload(self, app: App) -> dict[str, object]:
        return {"link": self._link}


def link_in(parameters: Mapping[str, str], fragment: str) -> str:
    """The part of an address that names a game."""
    named = [f"{name}={parameters[name]}" for name in GAME_PARAMETERS if name in parameters]
    return "&".join(named) + fragment


def address(app: App) -> dict[str, str | None]:
    """A link that no longer describes the game must go, or a reload would return to it."""
    spent = () if Address.find(app) else (*GAME_PARAMETERS, "#")
    return dict.fromkeys((*spent, "puzzle") if Activity.of(app).is_ready else spent)


def open_link(app: App, parameters: Mapping[str, str]) -> list[str]:
    """What a link leaves out stays as it was. Returns what was wrong with its players."""
    record, options = current_game(app), Options(parameters)
    opponent, side = options.opponent(record.opponent, friends=True), options.side()
    complaints = list(options.complaints.values())
    if moves_in(parameters) is not None:
        line = Line.of(linked_game(parameters))
    else:
        line = Line.of(Game(size=linked_size(parameters, record.line.board)))
        is_invitation = opponent is Seat.FRIEND and "mode" in parameters and record.by
        is_same = line.board == record.line.board and opponent is record.opponent
        if is_same and side in (None, Player.of(app).side) and not is_invitation:
            return complaints
        if side is not None:  # With moves, a side is for that game only.
            Player.of(app).prefer(side)
    record = next_game(app, line, opponent, side)
    if line.moves:
        invented = parameters.get("setup", "")[:3]
        set_up = min(int(invented), len(line.moves)) if invented.isdecimal() else 0
        record = record._replace(set_up=set_up, is_swapped=parameters.get("starts") == "2")
    open_game(app, record)
    return complaints


def link_to(app: App) -> dict[str, str]:
    shown, usual, opponent = Activity.of(app).shown(app), Line(), current_game(app).opponent
    link = {"moves": shown.line.moves}
    if shown.line.size != usual.size:
        link["size"] = shown.line.size
    if shown.line.connect != usual.connect:
        link["connect"] = str(shown.line.connect)
    if shown.set_up:
        link["setup"] = str(shown.set_up)
    if shown.is_swapped:
        link["starts"] = "2"
    return link | ({"level": opponent.outward} if opponent.is_level else {"mode": "two"})
