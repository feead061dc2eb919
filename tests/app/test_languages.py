"""The catalogues in locales/, and the application in their languages."""

import json
import re

import pytest

from connect4 import wording
from connect4.wording import say, speaking
from tabs import Tab
from tools import translations

LANGUAGES = translations.languages()


@pytest.fixture(params=LANGUAGES)
def code(request):
    return request.param


def tab_in(code, language=None):
    tab = Tab()
    tab.words = translations.packed(language or LANGUAGES[code]).decode()
    return tab


def test_no_catalogue_lacks_a_sentence():
    assert list(LANGUAGES) == ["de", "es", "fr"]
    assert list(translations.faults()) == []


def test_the_game_and_the_coach_speak_it_and_the_library_does_not(code):
    tab = tab_in(code).visit(moves="445", mode="two").send("analysis.hints.ask_hint").settle()
    english = Tab().visit(moves="445", mode="two").send("analysis.hints.ask_hint").settle()
    for part in ("status", "advice", "speech"):
        assert tab.view[part] not in ("", english.view[part])
    assert say("game.draw") == wording.catalogue()["game.draw"]


def test_what_a_program_gets_from_the_element_stays_english(code):
    tab = tab_in(code).set(moves="444444", mode="two")
    refused, analysed = tab.call("play", 4), tab.call("analyse")
    assert tab.settle().outcomes[refused]["message"] == "move 7: column 4 is full"
    assert tab.outcomes[analysed]["columns"][3]["text"] == "full"


@pytest.mark.parametrize(("code", "singular"), [("de", [1]), ("es", [1]), ("fr", [0, 1])])
def test_plurals_follow_the_language(code, singular):
    with speaking(translations.packed(LANGUAGES[code]).decode()):
        nouns = {n: re.sub(r"\d", "", say("history.moves", count=n)) for n in (0, 1, 2, 101, 1001)}
    assert [count for count, noun in nouns.items() if noun == nouns[1]] == singular


@pytest.mark.parametrize("spoiled", ["", "{nmae} gewinnt!"])
def test_a_missing_or_broken_sentence_is_english_and_a_fault(spoiled, monkeypatch):
    german = translations.languages()["de"]
    german.get("{name} wins!", "game.wins").string = spoiled
    monkeypatch.setattr(translations, "languages", lambda: {"de": german})
    assert [fault.split()[1] for fault in translations.faults()] == ["game.wins"]
    assert tab_in("de", german).visit(moves="1212121").view["status"].endswith(" wins!")


def test_every_sentence_can_be_filled_in(code):
    for key, entry in json.loads(translations.packed(LANGUAGES[code]))["entries"].items():
        blanks = dict.fromkeys(re.findall(r"\{(\w+)", str(wording.catalogue()[key])), 7)
        for form in [entry] if isinstance(entry, str) else entry:
            assert "{" not in form.format_map(blanks)
