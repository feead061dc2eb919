"""The catalogue and the code agree."""

import re

from connect4.app import totals
from connect4.coach import review
from connect4.coach.puzzles import DIFFICULTIES
from connect4.levels import LEVELS
from connect4.wording import catalogue, say
from tools.environment import ROOT


def sources(folder, *patterns):
    return "\n".join(f.read_text("utf-8") for p in patterns for f in (ROOT / folder).rglob(p))


PYTHON = sources("py/connect4", "*.py")
BROWSER = sources("js", "*.js", "*.html") + (ROOT / "index.html").read_text("utf-8")


def test_every_sentence_that_python_names_is_there():
    named = set(re.findall(r'(?:say|button|_refusal)\(\s*"([\w.-]+)"', PYTHON))
    assert len(named) > 100
    assert named <= catalogue().keys()


def test_every_sentence_is_used():
    built = [key for _, key in re.findall(r"""f(["'])([a-z]+\.[\w-]*\{.*?)\1""", PYTHON)]
    built += ["browser." + key for key in re.findall(r"say\(\s*`([^`]+)`", BROWSER)]
    patterns = [re.sub(r"\$?\{.*?\}", ".+", key.replace(".", "[.]", 1)) for key in built]
    patterns += [r"hint\.play.*"]

    def is_used(key):
        name = key.removeprefix("browser.")
        is_named = (
            re.search(f"[\"']{re.escape(key)}[\"']", PYTHON)
            or f'"{name}"' in BROWSER
            or f"{{{{{name}}}}}" in BROWSER
        )
        return is_named or any(re.fullmatch(pattern, key) for pattern in patterns)

    assert [key for key in catalogue() if not is_used(key)] == []


def test_the_names_that_the_library_gives_are_the_ones_that_players_read():
    assert [say(f"level.{level.number}") for level in LEVELS] == [level.name for level in LEVELS]
    assert tuple(say(f"difficulty.{n + 1}") for n in range(len(DIFFICULTIES))) == DIFFICULTIES
    assert all(say(f"grade.{grade}") == grade for grade in (*review.POINTS, review.UNKNOWN))
    assert all(f"totals.{kind}" in catalogue() for kind in totals.COUNTED)
