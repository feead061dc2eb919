"""A run of games between the same two: their names, the score, and who starts next."""

from . import playing
from . import table as tables
from .context import App
from .record import FRIEND, PERSON, line_of, opponent_of, person_of, tidy_name

ACTIONS = ("rematch", "rename", "climb")


def rematch(app: App) -> None:
    """The other one starts. Two people keep their colours, so the colour that starts changes."""
    game = app.table["game"]
    seats, line = game["seats"], line_of(game).at("")
    if not game["result"]:
        return
    if opponent_of(seats) != app.state["choices"]["opponent"]:
        playing.new_game(app)
    elif (side := person_of(seats)) is not None:
        playing.open_from(app, line, 1 - side)
    else:
        playing.open_from(app, line, 0)
        app.table["game"]["is_swapped"] = not game["is_swapped"]


def climb(app: App, level: str) -> None:
    playing.choose_opponent(app, level)
    playing.new_game(app)


def rename(app: App, names: list[str]) -> None:
    """Of two players by colour; or the player's own, and then the friend's."""
    first, second = map(tidy_name, names)
    table, choices = app.game_table, app.state["choices"]
    game = table["game"]
    if FRIEND in game["seats"]:
        choices["names"] = [first, choices["names"][1]]
        tables.revise(
            app,
            {**game, "names": [first, second] if game["seats"][0] == PERSON else [second, first]},
            table,
        )
    else:
        choices["names"] = [first, second]
        if person_of(game["seats"]) is None:
            tables.revise(app, {**game, "names": [first, second]}, table)
    app.effects.append({"type": "close-dialog"})
