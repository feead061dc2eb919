"""The element's `analyse()`, which answers even if the game moves on meanwhile."""

from ...coach import analysis
from ...coach.verdict import verdict
from ...tasks import Task, reporting
from ...wording import ENGLISH, speaking
from ..analysis.overlays import patience
from ..context import App
from ..game.line import Line, is_standard
from ..jobs import job


@job(needs_book=is_standard)
def analyse(line: Line, call: int) -> Task[analysis.Analysis]:
    return reporting(analysis.analyse(line.position, time_limit=patience(line)), lambda _: None)


@analyse.otherwise
def _leave_to_the_caller(app: App, message: str) -> None:
    """The call is refused with it, and the reader sees nothing."""


def result_of(line: Line, found: analysis.Analysis) -> object:
    """In the form of docs/embedding.md, whose English words programs rely on."""
    closed, columns = "game over" if line.position.is_over else "full", []
    for column, known in enumerate(found.verdicts):
        text = "unknown" if column in found.pending else closed
        with speaking(ENGLISH):
            text = verdict(line.position, known.score).text if known else text
        columns.append({"column": column + 1, "score": known and known.score, "text": text})
    best = [column + 1 for column in found.best]
    return {"moves": line.moves, "exact": not found.pending, "best": best, "columns": columns}
