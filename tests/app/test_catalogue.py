"""The catalogue and the code agree."""

import ast
import re
from functools import cache

from connect4.app.game.record import OPPONENTS
from connect4.app.game.standing import COUNTED
from connect4.coach import review
from connect4.coach.puzzles import DIFFICULTIES
from connect4.levels import LEVELS
from connect4.wording import catalogue, say
from tools.environment import ROOT
from tools.protocol_types import actions


def sources(folder, *patterns):
    return [file.read_text("utf-8") for each in patterns for file in (ROOT / folder).rglob(each)]


PYTHON = sources("py/connect4", "*.py")
BROWSER = "\n".join([*sources("js", "*.js", "*.html"), (ROOT / "index.html").read_text("utf-8")])
NODES = [node for source in PYTHON for node in ast.walk(ast.parse(source))]
TEXTS = {each.value for each in NODES if isinstance(each, ast.Constant) and type(each.value) is str}
BROWSER_TEXTS = set(re.findall(r'(?:"|\{\{)([\w-]+)(?="|\}\})', BROWSER))


@cache
def forms():
    """A pattern for each key that is put together. Its blanks hold only words that the code has."""

    def any_of(texts):
        words = (text for text in texts if re.fullmatch("[a-z0-9 -]*", text))
        word = f"(?:{'|'.join(sorted(words))}|[0-9]{{1,2}})"
        return f"{word}(?:-{word})?"

    in_python, in_browser = any_of({*TEXTS, *OPPONENTS}), any_of(BROWSER_TEXTS)
    found = [
        [re.escape(part.value) if isinstance(part, ast.Constant) else in_python for part in parts]
        for parts in (node.values for node in NODES if isinstance(node, ast.JoinedStr))
        if isinstance(parts[0], ast.Constant) and re.fullmatch(r"[a-z]+\.[a-z-]*", parts[0].value)
    ]
    found += [["browser[.]", start, in_browser] for start in re.findall(r"say\(`(.*?)\$", BROWSER)]
    found.append([r"hint\.play", rf"(?:\+{in_python})*"])  # With each reason that holds.
    return [re.compile("".join(parts)) for parts in found]


def is_used(key):
    is_named = key in TEXTS or key.removeprefix("browser.") in BROWSER_TEXTS
    return is_named or any(form.fullmatch(key) for form in forms())


def test_every_sentence_and_action_that_python_names_is_there():
    source = "\n".join(PYTHON)
    sentences = set(re.findall(r'(?:say|_refusal)\(\s*"([\w.-]+)"', source))
    assert len(sentences) > 100
    assert sentences <= catalogue().keys()
    buttons = [
        n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "button"
    ]
    named = {each.args[1].value for each in buttons if isinstance(each.args[1], ast.Constant)}
    assert len(named) > 25
    assert named <= actions().keys()


def test_every_sentence_is_used():
    assert [key for key in catalogue() if not is_used(key)] == []


def test_a_sentence_that_is_not_used_would_be_found_in_any_section():
    strays = [stray for key in catalogue() for stray in (f"{key}-stray", f"{key[:-1]}stray")]
    assert [key for key in strays if is_used(key)] == []


def test_the_names_that_the_library_gives_are_the_ones_that_players_read():
    assert [say(f"level.{level.number}") for level in LEVELS] == [level.name for level in LEVELS]
    assert tuple(say(f"difficulty.{n + 1}") for n in range(len(DIFFICULTIES))) == DIFFICULTIES
    assert all(say(f"grade.{grade}") == grade for grade in (*review.POINTS, review.UNKNOWN))
    assert all(f"totals.{kind}" in catalogue() for kind in COUNTED)
