"""A tournament's result: ratings, and its tables as text, CSV and JSON."""

import csv
import io
from collections.abc import Mapping
from math import log10
from statistics import geometric_mean
from typing import Any, NamedTuple

from .entrants import USES_SOLVER
from .match import MatchResult

MEAN_RATING = 1500


class Standing(NamedTuple):
    """One entrant's row."""

    rank: int
    name: str
    points: float
    """One for a win, and a half for a draw."""
    wins: int
    draws: int
    losses: int
    forfeits: int
    rating: int
    grade: float | None
    uses_solver: bool
    problem: str
    """Why it could not be loaded, was withdrawn, or first made no legal move."""
    warnings: tuple[str, ...]

    @property
    def remarks(self) -> list[str]:
        """What the numbers do not tell."""
        return [*filter(None, [USES_SOLVER * self.uses_solver, self.problem]), *self.warnings]


class Tournament(NamedTuple):
    """The standings are best first."""

    standings: list[Standing]
    matches: dict[tuple[str, str], MatchResult]
    """By the two names, and counted for the first."""
    finished: bool
    """False after Ctrl-C."""

    def as_dict(self) -> dict[str, Any]:
        """For JSON."""
        return {
            "version": 1,
            "finished": self.finished,
            "standings": [row._asdict() for row in self.standings],
            "matches": [
                {"bot": bot, "opponent": opponent, **result.as_dict()}
                for (bot, opponent), result in self.matches.items()
            ],
        }

    def as_csv(self) -> str:
        """The standings, and then each one's points against every other."""
        text, points = io.StringIO(), points_between(self.matches)
        names = [row.name for row in self.standings]
        table = [[*Standing._fields, *(f"against {name}" for name in names)]]
        for row in self.standings:
            crossed = (points.get((row.name, name)) for name in names)
            table.append([*row[:-1], "; ".join(row.warnings), *crossed])  # type: ignore[list-item]
        csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in table)
        return text.getvalue()

    def __str__(self) -> str:
        rows, points = self.standings, points_between(self.matches)
        table = [["", "", "Points", "Won", "Drawn", "Lost", "Forfeited", "Rating", "Grade"]]
        cross = [["", "", *(str(number) for number in range(1, len(rows) + 1))]]
        for number, row in enumerate(rows, 1):
            name = _printable(row.name) + " *" * bool(row.remarks)
            counts = row.wins, row.draws, row.losses, row.forfeits, row.rating
            grade = "-" if row.grade is None else f"{row.grade:.1%}"
            table.append([str(row.rank), name, f"{row.points:g}", *map(str, counts), grade])
            taken = (points.get((row.name, other.name)) for other in rows)
            cross.append([str(number), name, *("-" if p is None else f"{p:g}" for p in taken)])
        notes = [_printable(f"* {row.name}: {remark}") for row in rows for remark in row.remarks]
        parts = [
            "" if self.finished else "Interrupted: these are the games so far.",
            _aligned(table, "  "),
            "\n".join(notes),
            f"Each row's points against each column:\n{_aligned(cross, ' ')}",
        ]
        return "\n\n".join(filter(None, parts))

    def __repr__(self) -> str:
        return f"<Tournament of {len(self.standings)}, led by {self.standings[0].name}>"


def points_between(matches: Mapping[tuple[str, str], MatchResult]) -> dict[tuple[str, str], float]:
    """What the first of two took from the second, both ways round."""
    points = {}
    for (bot, opponent), result in matches.items():
        points[bot, opponent] = result.wins + result.draws / 2
        points[opponent, bot] = result.losses + result.draws / 2
    return points


def fit_ratings(names: list[str], points: Mapping[tuple[str, str], float]) -> dict[str, int]:
    """Bradley and Terry's model on Elo's scale: 400 more is ten points for every one conceded.

    Each round scales a strength by the points won over the points expected. Everyone is given one
    draw against an average player, so that winning or losing every game has a finite rating.
    """
    strength = dict.fromkeys(names, 1.0)
    for _ in range(1000):
        won = dict.fromkeys(names, 0.5)
        expected = {name: strength[name] / (strength[name] + 1) for name in names}
        for (name, other), taken in points.items():
            games = taken + points[other, name]
            won[name] += taken
            expected[name] += games * strength[name] / (strength[name] + strength[other])
        scaled = {name: strength[name] * won[name] / expected[name] for name in names}
        mean = geometric_mean(scaled.values())
        strength = {name: scaled[name] / mean for name in names}
    return {name: round(MEAN_RATING + 400 * log10(strength[name])) for name in names}


def _aligned(table: list[list[str]], gap: str) -> str:
    """The second column is the names. The others are numbers."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        gap.join(
            (str.ljust if n == 1 else str.rjust)(cell, widths[n]) for n, cell in enumerate(row)
        )
        for row in table
    )


def _printable(text: str) -> str:
    """A file's name or a bot's error must not steer the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _inert(cell: object) -> object:
    """After an apostrophe, a spreadsheet takes nothing for a formula."""
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(tuple("=+-@")) + _printable(cell)
