"""The solver confirms every board that the docs and the embedding page show."""

import re

import pytest

from connect4 import parse_game, review
from connect4.coach.reasons import merits
from tabs import element
from tools.environment import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("js/static/*.html")]
TEXT = "".join(page.read_text("utf-8") for page in sorted(PAGES))
EXAMPLES = re.findall(r"<connect-four (?!bare)([^>]*)>(.*?)</connect-four>", TEXT, re.DOTALL)


def attributes(tag):
    return dict(re.findall(r'([\w-]+)(?:="([^"]*)")?', tag))


@pytest.mark.parametrize("tag", [tag for tag, _ in EXAMPLES])
def test_an_example_opens_without_complaint(tag):
    assert element(**attributes(tag)).settle().view["problem"] == ""


@pytest.mark.parametrize(("tag", "notes"), [each for each in EXAMPLES if "annotated" in each[0]])
def test_an_annotated_game_bears_out_its_notes(tag, notes):
    game = parse_game(attributes(tag)["moves"])
    graded = review(game).moves
    kinds = [reason.kind for move in graded if move.why for reason in move.why.reasons]
    assert "missed-win" not in kinds
    for number, note in re.findall(r'data-move="(\d+)">(.*?)</p>', notes):
        ply = int(number)
        if "had to" in note:
            assert graded[ply - 1].is_mistake
        if "threats" in note:
            # The note names the columns that would make them, or else the last move did.
            named = [(game.positions[ply], int(column) - 1) for column in re.findall(r"\d", note)]
            for position, column in named or [(game.positions[ply - 1], game.moves[ply - 1])]:
                assert "double-threat" in [reason.kind for reason in merits(position, column)]
