"""The view: all that a host draws, with nothing left for it to decide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..size import STANDARD
from ..wording import as_sentence, say
from . import annotated, visiting
from . import table as tables
from .context import App, button
from .record import PERSON, names_in, opponent_of, person_of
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
        return say("game.you-win" if position.winner == person else "game.computer-wins")
    if (game := table["annotated"]) is not None and game.startswith(line.moves):
        key = "annotated.move" if line.moves else "annotated.beginning"
        return say(key, move=len(line.moves), total=len(game))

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
    again, offer = (
        button("game.rematch", "playing.new_game"),
        button("coach.review", "reviewing.review"),
    )
    return {"text": text, "buttons": [again, offer] if app.state["is_page"] else [again]}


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
    state, table = app.state, app.game_table
    game, choices, is_puzzle = table["game"], state["choices"], app.table["puzzle"] is not None
    names = names_in(game, state["look"]["names"])
    side = person_of(game["seats"]) if game["result"] is None else None
    return {
        "opponent": choices["opponent"],
        "side": choices["side"] or 0 if side is None else side,
        "sides": [say("game.first", name=names[0]), say("game.second", name=names[1])],
        "can_choose_side": choices["opponent"] != PERSON,
        "can_undo": not is_puzzle and tables.undo_target(table) >= 0,
        "can_redo": not is_puzzle and tables.can_redo(table),
        "can_hint": tables.can_advise(table),
        "connect": game["connect"],
        "link": visiting.link_to(app),
        "address": visiting.address(app),
        "coach": None,
        "puzzles": None,
        "history": None,
        "editor": None,
        "question": None,
    }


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
