"""The view: all that a host draws, with nothing left for it to decide."""

from ..wording import as_sentence, say
from .context import App
from .game.activity import Activity, Shown, Turn, game_state
from .game.scene import scene_of
from .protocol import Scene, View


def view_of(app: App) -> View:
    """The board as it stands, and then each feature's part."""
    activity = Activity.of(app)
    shown = activity.shown(app)
    position = shown.line.position
    scene = scene_of(shown.line, shown.names, set_up=shown.set_up)
    scene["hand"] = position.player if activity.turn(app) is Turn.PERSON else None
    full = activity.full_column
    view: View = {
        "is_ready": True,
        "game": game_state(shown.line),
        "scene": scene,
        "status": activity.status(app)
        if full is None
        else say("game.column-full", column=full + 1),
        "is_guess": False,
        "player": position.winner if position.is_over else position.player,
        "speech": "",
        "columns": None,
        "banner": activity.banner(app),
        "buttons": activity.buttons(app),
        "advice": "",
        "advice_buttons": [],
        "note": None,
        "annotation": None,
        "problem": "",
        "page": None,
    }
    app.each_feature(lambda feature: feature.draw(app, view))
    view["speech"] = f"{_last_move(shown, scene)} {as_sentence(view['status'])}"
    _make_room_for_coach(view)
    _give_each_cell_one_sign(scene)
    # So far a player has been the first or the second. To a host, it is a colour.
    for disc in (*scene["discs"], *scene["threats"], *scene["marks"]):
        disc["player"] ^= shown.is_swapped
    scene["hand"], view["player"] = shown.colour(scene["hand"]), shown.colour(view["player"])
    return view


def _last_move(shown: Shown, scene: Scene) -> str:
    if not (last := scene["last"]):
        return say("game.set-up" if scene["discs"] else "game.empty")
    name, number = shown.names[last["player"]], len(scene["discs"])
    return say(
        "game.last-move", move=number, name=name, column=last["column"] + 1, row=last["row"] + 1
    )


def _make_room_for_coach(view: View) -> None:
    """Its panel takes the place of the notice, whose main button moves to the board."""
    if (page := view["page"]) and page["coach"]:
        if view["banner"] and page["notice"]:
            view["banner"]["buttons"] = page["notice"]["buttons"][:1]
        page["notice"] = None


def _give_each_cell_one_sign(scene: Scene) -> None:
    """A threat says more than a dash. Around any other mark it is a ring."""
    threatened = {(threat["column"], threat["row"]) for threat in scene["threats"]}
    scene["marks"] = [
        mark
        for mark in scene["marks"]
        if mark["role"] != "concede" or (mark["column"], mark["row"]) not in threatened
    ]
    marked = {(mark["column"], mark["row"]) for mark in scene["marks"]}
    ringed = {(mark["column"], mark["row"]) for mark in scene["marks"] if mark["role"] == "threat"}
    scene["marks"] += [
        {
            "column": t["column"],
            "row": t["row"],
            "player": t["player"],
            "role": "threat",
            "label": "",
        }
        for t in scene["threats"]
        if (t["column"], t["row"]) in marked - ringed
    ]
    scene["threats"] = [t for t in scene["threats"] if (t["column"], t["row"]) not in marked]
