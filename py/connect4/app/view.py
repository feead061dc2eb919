"""The view: all that a host draws, with nothing left for it to decide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..size import STANDARD
from ..wording import as_sentence, say
from . import annotated, boards, players_view, visiting
from . import table as tables
from .context import App, button
from .record import FRIEND, opponent_of, person_of
from .scene import scene_of
from .state import GUESS

if TYPE_CHECKING:
    from .protocol import Banner, Button, PageView, Scene, View

SEPARATOR = " · "


def view_of(app: App) -> View:
    """The view of a plain game. coaching.py fills in the rest."""
    state, table = app.state, app.table
    line, story = tables.shown(table), table["annotated"]
    position, scene, status = line.position, _scene(app), _status(app)
    annotation = None
    if story is not None:
        annotation = len(line.moves) if story.startswith(line.moves) else -1
    return {
        "is_ready": state["is_open"] and not app.is_busy("puzzle"),
        "game": tables.game_state(line),
        "scene": scene,
        "status": status,
        "is_guess": table["remark"] == GUESS,
        "player": position.winner if position.is_over else position.player,
        "speech": f"{last_move(app, scene)} {as_sentence(status)}",
        "columns": None,
        "banner": _banner(app, status),
        "buttons": _buttons(app),
        "advice": "",
        "advice_buttons": [],
        "note": None,
        "annotation": annotation,
        "problem": state["problem"],
        "page": _page(app) if state["is_page"] else None,
    }


def _scene(app: App) -> Scene:
    table, line = app.table, tables.shown(app.table)
    scene = scene_of(
        line, app.names, threats=tables.shows(app, "threats"), set_up=table["game"]["set_up"]
    )
    if table["waiting"] is not None:
        scene["waiting"], scene["hand"] = table["waiting"], person_of(table["game"]["seats"])
    elif tables.can_advise(table) and not tables.shows(app, "analysis"):
        scene["hand"] = line.position.player
    return scene


def _status(app: App) -> str:
    table, line = app.table, tables.shown(app.table)
    position, seats, is_studying = line.position, table["game"]["seats"], table["study"] is not None
    person = None if is_studying else person_of(seats)
    if table["remark"] == GUESS and not position.is_over:
        return say("game.guess")
    if isinstance(full := table["remark"], int):
        return say("game.column-full", column=full + 1)
    if position.is_draw:
        return say("game.draw")
    if position.winner is not None and person is None:
        return say("game.wins", name=app.names[position.winner])
    if position.winner is not None:
        if position.winner != person and FRIEND in seats:
            return say("game.wins", name=app.names[position.winner])
        return say("game.you-win" if position.winner == person else "game.computer-wins")
    if (game := table["annotated"]) is not None and game.startswith(line.moves):
        key = "annotated.move" if line.moves else "annotated.beginning"
        return say(key, move=len(line.moves), total=len(game))

    if tables.is_opponents_turn(table) and FRIEND in seats:
        is_sent = table["game"]["sent"] == len(line.moves)
        return say(
            "friend.waiting" if is_sent else "friend.to-send", name=app.names[position.player]
        )
    labels = [say("game.exploring")] if is_studying else []
    if table["waiting"] is not None:
        labels.append(say("browser.waiting", column=table["waiting"] + 1))
    if tables.is_opponents_turn(table) and not table["puzzle"]:
        labels.append(say("game.thinking", level=say(f"level.{opponent_of(seats)}")))
        return SEPARATOR.join(labels)
    labels.append(
        say("game.to-move" if person is None else "game.your-turn", name=app.names[position.player])
    )
    if line.connect != STANDARD.connect:
        labels.append(say("game.connect", connect=line.connect))
    return SEPARATOR.join(labels)


def last_move(app: App, scene: Scene) -> str:
    if not (last := scene["last"]):
        return say("game.set-up" if scene["discs"] else "game.empty")
    name, number = app.names[last["player"]], len(scene["discs"])
    return say(
        "game.last-move", move=number, name=name, column=last["column"] + 1, row=last["row"] + 1
    )


def _banner(app: App, text: str) -> Banner | None:
    table = app.table
    if table["study"] is not None or table["game"]["result"] is None:
        return None
    if table["annotated"] is not None:
        return {"text": text, "buttons": [button("annotated.replay", "annotated.go", to="start")]}
    if not app.state["is_page"]:
        return {"text": text, "buttons": [button("game.rematch", "playing.new_game")]}
    again = button(
        "game.rematch", "friends.rematch" if FRIEND in table["game"]["seats"] else "match.rematch"
    )
    return {"text": text, "buttons": [again, button("coach.review", "reviewing.review")]}


def _buttons(app: App) -> list[Button]:
    table = app.table
    if table["annotated"] is not None:
        return annotated.buttons(app)
    return [
        button("browser.undo", "playing.undo", tables.undo_target(table) >= 0),
        button("browser.redo", "playing.redo", tables.can_redo(table)),
        button("browser.new-game", "playing.new_game"),
    ]


def _page(app: App) -> PageView:
    table = app.game_table
    game, is_puzzle = table["game"], app.table["puzzle"] is not None
    return {
        "players": players_view.view_of(app),
        "notice": None if is_puzzle else _notice(app),
        "boards": boards.view_of(),
        "can_undo": not is_puzzle and tables.undo_target(table) >= 0,
        "can_redo": not is_puzzle and tables.can_redo(table),
        "can_hint": tables.can_advise(table) and not tables.is_sealed(table),
        "connect": game["connect"],
        "link": visiting.link_to(app),
        "address": visiting.address(app),
        "coach": None,
        "puzzles": None,
        "history": None,
        "editor": None,
        "question": None,
    }


def _notice(app: App) -> Banner | None:
    if FRIEND in app.table["game"]["seats"]:
        from . import friends

        return None if app.table["study"] is not None else friends.notice(app)
    return None if app.state["is_coach_open"] else players_view.ending(app)


def swap_colours(view: View) -> None:
    """In a view, a player stands for a colour. Here the second colour has started."""
    scene, coach = view["scene"], view["page"] and view["page"]["coach"]
    for disc in (*scene["discs"], *scene["threats"], *scene["marks"]):
        disc["player"] ^= 1
    scene["hand"], view["player"] = _other(scene["hand"]), _other(view["player"])
    if not coach:
        return
    for move in (move for line in coach["lines"] for move in line):
        move["player"] ^= 1
    if report := coach["review"] and coach["review"]["report"]:
        report["leaders"].reverse()
        for bar in report["bars"]:
            bar["leader"] = _other(bar["leader"])


def _other(player: int | None) -> int | None:
    return None if player is None else 1 - player
