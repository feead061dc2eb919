"""Costly positions beyond the opening: on Perfect's lines, one move on, and in common games."""

from collections import Counter
from random import Random

from connect4.book import book_key
from connect4.levels import LEVELS, choose_move
from connect4.position import Position
from connect4.tasks import finish

from . import questions
from .crew import Crew
from .opening import children, distinct, known_score

GAMES_SEED = "book"
GAME_PLIES = 13


def follow_perfect(crew: Crew, scores: dict[int, int], start: Position, floor: int) -> None:
    """Follow every best move against every reply, as either colour, while the search is costly.

    A line is left once a position in it takes fewer than `floor` nodes.
    """
    frontier = distinct([start, *children(start)])
    while frontier:
        onward: list[Position] = []
        unknown = []
        for position in frontier:
            replies = [known_score(scores, child) for child in children(position)]
            if None in replies:
                unknown.append(position)
            else:
                best = min(reply for reply in replies if reply is not None)
                pairs = zip(children(position), replies, strict=True)
                onward += [child for child, reply in pairs if reply == best]
        title = f"Perfect, after {max(position.ply for position in frontier)} moves"
        findings = crew.ask(questions.best_moves, unknown, title)
        for position, finding in zip(unknown, findings, strict=True):
            if finding.nodes >= floor:
                onward += [position.play(column) for column in finding.columns]
        frontier = distinct(reply for position in onward for reply in children(position))


def step_beyond(crew: Crew, scores: dict[int, int], last_layer: list[Position]) -> None:
    """Try every move out of the opening, so that leaving the book is never a long wait."""
    reached = distinct(child for position in last_layer for child in children(position))
    missing = [position for position in reached if book_key(position) not in scores]
    crew.ask(questions.score_if_costly, missing, "one move on")


def follow_games(crew: Crew, scores: dict[int, int], start: Position, games: int) -> None:
    """Analyse the early positions that come up more than once in games between the levels."""
    random, visits = Random(GAMES_SEED), Counter[Position]()
    for _ in range(games):
        # Master and Perfect would have to search these very positions; Expert plays much alike.
        players, seed = random.choices(LEVELS[:-2], k=2), random.getrandbits(32)
        position = start
        while position.ply < start.ply + GAME_PLIES and not position.is_over:
            move = choose_move(position, players[position.player], seed=seed, time_limit=None)
            position = position.play(finish(move).column)
            visits.update(distinct([position]))
    wanted = [
        position
        for position, count in visits.most_common()
        if count > 1
        and any(book_key(child) not in scores for child in distinct(children(position)))
    ]
    crew.ask(questions.every_column, wanted, "games")
