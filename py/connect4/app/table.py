"""What can happen to the game on the table. Every change goes through `revise`, which saves it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from ..errors import Connect4Error, IllegalMoveError
from ..wording import say
from . import formats
from .context import App
from .line import Line
from .options import DEFAULT_LEVEL
from .record import (
    DRAW,
    FRIEND,
    GIVEN,
    PERSON,
    SIDES,
    Record,
    is_worth_keeping,
    line_of,
    new_record,
    person_of,
    seats_for,
    with_help,
    with_move,
    wound_to,
)
from .state import Table
from .totals import standing

if TYPE_CHECKING:
    from .protocol import GameState

BOARDS = "board:"
"""Where an element with `remember` keeps its game."""
BOARD_VERSION = 1


def new_table(game: Record, seed: int, *, is_kept: bool = False) -> Table:
    return {
        "game": game,
        "is_kept": is_kept,
        "seed": seed,
        "remark": None,
        "waiting": None,
        "study": None,
        "path": game["moves"] + game["undone"],
        "variations": [],
        "is_playing_out": False,
        "is_explaining": False,
        "seeks_turning_move": False,
        "news": None,
        "puzzle": None,
        "annotated": None,
        "retry": None,
    }


def shown(table: Table) -> Line:
    line = line_of(table["game"])
    return line if table["study"] is None else line.at(table["study"])


def game_state(line: Line) -> GameState:
    position = line.position
    return {
        "moves": line.moves,
        "turn": None if position.is_over else position.player + 1,
        "winner": None if position.winner is None else position.winner + 1,
        "over": position.is_over,
    }


def room_of(table: Table) -> str:
    return table["puzzle"]["room"] if table["puzzle"] else "game"


def has_ended(table: Table) -> bool:
    """An attempt can end before its game does."""
    return bool(table["game"]["result"] or (table["puzzle"] and table["puzzle"]["ending"]))


def is_opponents_turn(table: Table) -> bool:
    game = table["game"]
    is_running = table["study"] is None and not has_ended(table)
    return is_running and game["seats"][len(game["moves"]) % 2] != PERSON


def can_advise(table: Table) -> bool:
    is_over = has_ended(table) if table["study"] is None else shown(table).position.is_over
    return not is_over and not is_opponents_turn(table)


def is_sealed(table: Table) -> bool:
    """A friend cannot see what help is taken, so there is none until the game ends."""
    return FRIEND in table["game"]["seats"] and table["game"]["result"] is None


def refuse_help(app: App, is_wanted: bool = True) -> None:
    if is_wanted and is_sealed(app.table):
        raise Connect4Error(say("friend.no-help"))


def lay(app: App, table: Table) -> None:
    """Put another table on show. On the page, what is in another room waits there."""
    state = app.state
    if state["is_page"]:
        state["parked"][room_of(app.table)] = app.table
        state["parked"].pop(room_of(table), None)
    state["table"], state["is_open"], state["problem"] = table, True, ""
    if is_sealed(table):
        state["is_coach_open"] = False
    for slot in ("puzzle", "reply", "hint", "best-line"):
        app.drop(slot)


def open_game(app: App, line: Line, side: int | None) -> None:
    lay(app, fresh_table(app, line, side))


def fresh_table(app: App, line: Line, side: int | None) -> Table:
    """A game against the chosen opponent. With no side, the person is to move."""
    opponent = app.state["choices"]["opponent"]
    if opponent == FRIEND and line.moves:
        opponent = app.state["choices"]["opponent"] = DEFAULT_LEVEL
    if opponent == FRIEND:
        side = 0  # The first move is the invitation.
    if side is None and line.position.is_over:
        opponent = PERSON  # Nobody here played it.
    seats = seats_for(opponent, line.position.player if side is None else side)
    return new_table(
        {**new_record(line, seats, app.now), "names": _names(app, opponent)}, app.chance
    )


def _names(app: App, opponent: str) -> list[str]:
    own, other = app.state["choices"]["names"]
    return {PERSON: [own, other], FRIEND: [own, ""]}.get(opponent, ["", ""])


def revise(app: App, game: Record, table: Table | None = None) -> None:
    table = table or app.table
    before = table["game"]
    if game == before:
        return
    game = {**game, "updated": max(app.now, before["updated"] + 1)}
    if app.state["is_page"] and not table["puzzle"]:
        if table["is_kept"]:
            formats.keep(app.store, game, replaces=[formats.key_of(before)])
        elif is_worth_keeping(game):
            # Until now, any number of tabs could be showing this same untouched game.
            game["started"] = game["started"] if game["reopened"] else app.now
            formats.keep(app.store, game)
            table["is_kept"] = True
        if game["result"] or FRIEND in game["seats"]:
            app.state["revision"] += 1
    table["game"] = game


def remember(app: App) -> None:
    """Save an embedded board. Only what the reader does calls for it, never a mere visit."""
    name, table = app.state["attributes"].get("remember"), app.table
    if name and not table["puzzle"] and table["annotated"] is None:
        game = table["game"]
        data = {
            "version": BOARD_VERSION,
            **line_of(game)._asdict(),
            "side": person_of(game["seats"]),
        }
        app.store.put(BOARDS + name, data)


def shows(app: App, overlay: Literal["analysis", "threats"]) -> bool:
    """The page's switches are for its game, and give none of its puzzles away."""
    if app.state["is_page"] and (attempt := app.table["puzzle"]):
        return overlay == "threats" and attempt["shows_threats"]
    return app.state["look"][overlay] and not is_sealed(app.table)


def note_help(app: App, kind: str, table: Table | None = None) -> None:
    table = table or app.table
    if table["game"]["result"] is None and not is_sealed(table):
        revise(app, with_help(table["game"], kind), table)


def reseat(app: App, side: int | None = None) -> None:
    """Seat the chosen opponent in a game that goes on. A finished game keeps its players."""
    table, choices = app.table, app.state["choices"]
    game = table["game"]
    if FRIEND in (*game["seats"], choices["opponent"]):
        return
    if game["result"] or table["puzzle"] or table["annotated"] is not None:
        return
    sides = (side, person_of(game["seats"]), choices["side"], game["by"].count(GIVEN) % 2)
    seats = seats_for(choices["opponent"], next(each for each in sides if each is not None))
    if seats != game["seats"]:
        table["remark"] = None
        revise(app, {**game, "seats": seats, "names": _names(app, choices["opponent"])})


def show(table: Table, moves: str) -> None:
    """Look at another position without losing the game. Looking at the game's own returns."""
    game = table["game"]
    whole = game["moves"] + game["undone"]
    moves = max(moves, whole[: game["set_up"]], key=len)  # Nobody played the moves before those.
    table["study"] = None if moves == game["moves"] else moves
    table["remark"], table["is_playing_out"], table["waiting"] = None, False, None
    table["is_explaining"] = False
    table["variations"] = [line for line in table["variations"] if not whole.startswith(line)]
    if table["study"] is None:
        table["path"] = whole
    elif not table["path"].startswith(moves):
        follow_line(table, moves)


def follow_line(table: Table, moves: str) -> None:
    """Make stepping forward go through these moves, and list them if they are new."""
    game, variations = table["game"], table["variations"]
    for line in (game["moves"] + game["undone"], *variations):
        if line.startswith(moves):
            table["path"] = line
            return
    at = next((n for n, line in enumerate(variations) if moves.startswith(line)), len(variations))
    variations[at : at + 1] = [moves]
    table["path"] = moves


def drop(app: App, column: int) -> None:
    """The side to move plays, in the game or in a variation. Raises an IllegalMoveError."""
    table, look = app.table, app.state["look"]
    before = shown(table)
    if table["study"] is None and has_ended(table) and not table["game"]["result"]:
        raise IllegalMoveError(say("practice.over"))
    after, by_person, waiting = before.then(column), not is_opponents_turn(table), table["waiting"]
    if table["study"] is not None or (by_person and (look["analysis"] or look["threats"])):
        note_help(app, "analysis")
    if table["study"] is None:
        revise(app, with_move(table["game"], column))
        table["news"] = None
        _add_to_score(app, table["game"])
        if PERSON in table["game"]["by"]:
            remember(app)
    show(table, after.moves)
    table["waiting"], app.state["problem"] = waiting, ""

    position, state = after.position, game_state(after)
    by = "person" if by_person else "computer"
    app.emit("move", **state, column=column + 1, player=before.position.player + 1, by=by)
    if position.is_over:
        app.emit("gameover", **state)
    if table["game"]["result"] and app.state["is_page"]:
        app.effects.append({"type": "persist"})
    if look["sound"]:
        person = person_of(table["game"]["seats"]) if table["study"] is None else None
        is_glad = position.winner is not None and person in (None, position.winner)
        app.effects.append(
            {
                "type": "sound",
                "row": before.position.height(column),
                "ending": ("glad" if is_glad else "sad") if position.is_over else None,
            }
        )


def _add_to_score(app: App, game: Record) -> None:
    """The score is the player's and the level's, or else that of each colour."""
    choices, (kind, level, side) = app.state["choices"], standing(game)
    is_whole = level or (kind == "two-players" and GIVEN not in game["by"])
    if is_whole and game["result"] not in (None, DRAW) and not app.table["puzzle"]:
        opponent = level or PERSON
        score = list(choices["score"]) if choices["scored_against"] == opponent else [0, 0]
        score[SIDES.index(game["result"]) ^ (game["is_swapped"] if side is None else side)] += 1
        choices["score"], choices["scored_against"] = score, opponent


def undo_target(table: Table) -> int:
    """How many moves an undo leaves: against the computer, back to the person's last turn.

    It is below 0 if there is nothing to undo.
    """
    last, person = len(shown(table).moves) - 1, person_of(table["game"]["seats"])
    if FRIEND in table["game"]["seats"] and table["study"] is None:
        return last if is_sealed(table) and last >= table["game"]["sent"] else -1
    is_single = table["study"] is not None or person in (None, last % 2)
    target = last if is_single else last - 1
    return target if target >= table["game"]["set_up"] else -1


def can_redo(table: Table) -> bool:
    return table["study"] is None and bool(table["game"]["undone"])


def undo(app: App) -> None:
    table, target = app.table, undo_target(app.table)
    if target < 0:
        raise IllegalMoveError(say("rules.no-undo"))
    if table["study"] is not None:
        show(table, table["study"][:target])
        return
    game = wound_to(table["game"], target)
    if not is_sealed(table):
        game = with_help(game, "undo")
    if table["game"]["result"] and table["is_kept"]:
        # The result stands. Whatever comes of this is a second try, with a record of its own.
        game["reopened"], table["is_kept"] = table["game"]["moves"], False
    _wind(app, game)
    # The opponent may have been changed since the game ended.
    reseat(app, target % 2 if person_of(game["seats"]) is None else None)


def redo(app: App) -> None:
    game = app.table["game"]
    if not can_redo(app.table):
        raise IllegalMoveError(say("rules.no-redo"))
    ply = len(game["moves"])
    _wind(app, wound_to(game, ply + (2 if person_of(game["seats"]) == ply % 2 else 1)))


def _wind(app: App, game: Record) -> None:
    revise(app, game)
    show(app.table, game["moves"])
    remember(app)
