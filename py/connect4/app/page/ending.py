"""What the end of a game leads to: one main button, and at most two others."""

from ...wording import say
from ..context import App, button
from ..game.current import current_game
from ..game.match import Score
from ..game.play import Playing
from ..game.record import LEVEL_SEATS, Seat
from ..game.standing import standing
from ..protocol import Banner, Button
from ..storage.totals import Totals

DISCOURAGING_LEAD = 2
"""A level that is this many games ahead in the match offers the one below it."""


def notice_of(app: App) -> Banner | None:
    record = current_game(app)
    if not record.ending or not Playing.find(app):
        return None
    kind, level, _, outcome = standing(record)
    rematch = button(say("game.rematch"), "game.match.rematch")
    review = button(say("coach.review"), "analysis.coach.review")
    if not level or not outcome:
        return {"text": "", "buttons": [rematch, review]}
    key, buttons = f"ending.{outcome}", [rematch, review]
    if outcome == "lost":
        why = button(say("ending.turning-move"), "analysis.coach.review", seeks_turning_move=True)
        won, lost = Score.of(app).points
        is_too_hard = lost - won >= DISCOURAGING_LEAD and level is not Seat.BEGINNER
        buttons = [rematch, *([_step("ending.easier", level, -1)] if is_too_hard else []), why]
    elif outcome == "won":
        if kind in ("helped", "unrecorded"):
            key = "ending.helped"
        elif kind == "alone" and level is Seat.PERFECT:
            key = "ending.top"
        elif kind == "alone":
            key = "ending.first" if Totals.of(app).summary.results(kind, level)[0] == 1 else key
            buttons = [_step("ending.next", level, 1), rematch]
        buttons.append(button(say("ending.share"), "game.sharing.share_win"))
    count = (len(record.moves) + 1) // 2
    return {"text": say(key, level=level.level_name, count=count), "buttons": buttons}


def _step(key: str, level: Seat, rungs: int) -> Button:
    other = LEVEL_SEATS[LEVEL_SEATS.index(level) + rungs]
    return button(say(key, level=other.level_name), "game.match.climb", level=other.outward)
