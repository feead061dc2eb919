"""How often a model learner beats the page's Perfect, after each stage of the repertoire.

The learner knows the moves of the stages so far and none of the plans. Where its moves run out,
it plays on like a level.
"""

import argparse
from functools import cache
from statistics import fmean

import connect4
from connect4.coach.repertoire import STAGES, chapters, column_for, turns, upright
from connect4.levels.defences import DEFENCES, Defence, defence_in, fresh_reply
from connect4.position import Position
from connect4.tasks import finish

LEVELS = ("Hard", "Expert")


@cache
def _move(position: Position, level: str, seed: int) -> int:
    return connect4.best_move(position, level, seed=seed, time_limit=None).column


def _wins(known: set[Position], level: str, defence: Defence, seed: int) -> bool:
    beaten = [other for other in DEFENCES if other != defence]
    position, columns = Position(), list[int]()
    while not position.is_over:
        if position.player == 0:
            column = column_for(position) if upright(position) in known else None
        elif connect4.solve(position, weak=True) >= 0:
            return False  # Perfect never gives a lost win back.
        else:
            column = finish(fresh_reply(columns, beaten, seed)) if len(columns) < 4 else None
        if column is None:
            column = _move(position, "Perfect" if position.player else level, seed)
        columns.append(column)
        position = position.play(column)
    return position.winner == 0


def _met_in(stage: int) -> list[Defence]:
    lines = (line for each in chapters() if each.stage == stage for line in each.lines)
    met = {defence_in(connect4.parse_game(line).moves) for line in lines}
    return [defence for defence in DEFENCES if defence in met]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py bench repertoire", description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each defence (default: 20)")
    games = range(parser.parse_args(argv).games)
    groups = {"its favourite": _met_in(1), "other first replies": _met_in(2), "all": DEFENCES}
    for stage in STAGES:
        lines = [line for each in chapters() if each.stage <= stage for line in each.lines]
        known = {position for line in lines for position in turns(line)}
        print(f"Stage {stage}: {len(known)} moves in {len(lines)} lines")
        for level in LEVELS:
            shares = {
                defence: fmean(_wins(known, level, defence, seed) for seed in games)
                for defence in DEFENCES
            }
            figures = (
                f"{name} {fmean(shares[each] for each in group):.0%}"
                for name, group in groups.items()
            )
            print(f"  then like {level}: {', '.join(figures)}", flush=True)
    return 0
