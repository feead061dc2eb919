"""The manual names what the library has, and its links lead somewhere."""

import inspect
import re

import pytest

import connect4
from tools.environment import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SOURCES = ["*.json", "*.py", "*.toml", "*.html", ".github/**/*", "js/**/*", "py/**/*", "tests/**/*"]


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def listed(heading):
    """The code in the first column of the library's tables, where its heading matches."""
    for table in re.findall(r"(?:^\|.*\n)+", prose(ROOT / "docs/library.md"), re.MULTILINE):
        head, _, *cells = (row.split("|")[1].strip() for row in table.splitlines())
        if re.fullmatch(heading, head):
            yield from re.findall(r"`(.+?)`", " ".join(cells))


def names(entries):
    return {entry.partition("(")[0] for entry in entries}


def a_progress():
    reports = []
    connect4.solve("4455", progress=reports.append)
    return reports[-1]


SHOWN = {
    "Connect4": connect4.Connect4,
    "Game": connect4.Game,
    "Move": lambda: connect4.best_move("4455"),
    "Position": connect4.Position,
    "Progress": a_progress,
    "Size": connect4.Size,
}


def test_the_librarys_page_lists_just_what_is_exported():
    assert names(listed("Name")) == set(connect4.__all__)


@pytest.mark.parametrize("kind", SHOWN)
def test_the_librarys_page_lists_just_the_members_of_a_class(kind):
    value = SHOWN[kind]()
    inherited = dir(tuple) if isinstance(value, tuple) else []
    public = {name for name in dir(value) if not name.startswith("_") and name not in inherited}
    assert names(listed(f"Of .*`{kind}`.*")) == public


@pytest.mark.parametrize("call", [entry for entry in listed("Name") if "(" in entry])
def test_a_documented_call_has_the_real_parameters_and_defaults(call):
    name, parameters = re.fullmatch(r"(\w+)\((.*)\)", call).groups()
    shown = inspect.signature(eval(f"lambda {parameters}: 0", {"STANDARD": connect4.STANDARD}))
    real = inspect.signature(getattr(connect4, name)).parameters
    for each in shown.parameters.values():
        assert each.kind == real[each.name].kind
        assert each.default in (each.empty, real[each.name].default)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, start):
    """`start` is the page that a bare `#anchor` means, and its folder is where paths begin."""
    path, _, anchor = link.partition("#")
    target = start.parent / path if path else start
    return target.exists() and (not anchor or anchor in anchors(target))


def links(page):
    return re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    assert {ROOT / link for link in links(readme)} >= set(PAGES) - {readme}


def dead_mentions(files):
    mentions = [
        (str(file.relative_to(ROOT)), mention.decode())
        for file in files
        if file.is_file() and file.suffix != ".pyc"
        for mention in re.findall(rb"\bdocs/[\w-]+\.md(?:#[\w-]+)?", file.read_bytes())
    ]
    assert mentions
    return [each for each in mentions if not leads_somewhere(each[1], ROOT / "README.md")]


def test_every_page_that_the_source_mentions_exists():
    files = [file for pattern in SOURCES for file in ROOT.glob(pattern)]
    assert dead_mentions(files) == []
