"""The site's pages, with their blanks filled and their references to js/ replaced.

Style sheets go inside a page. One that stalled on its way would leave the page blank.
"""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from connect4.wording import say

from ..environment import ROOT
from .bundle import bundle_guard, bundle_scripts, bundle_styles

_SCRIPT = re.compile(r'(?<=src=")js/[^"]+\.js')
_STYLE = re.compile(r'<link rel="stylesheet" href="(js/[^"]+\.css)">')
_PART = re.compile(r"<!-- (\w+) -->")
"""Stands for the file of that name in js/page/."""
_BLANK = re.compile(r"\{\{([\w-]+)\}\}")


def write_pages(site: Path, constants: Mapping[str, object], facts: Mapping[str, str]) -> None:
    """A blank is one of `facts`, or else a sentence of the catalogue."""

    def filling(blank: re.Match[str]) -> str:
        return facts[blank[1]] if blank[1] in facts else say(f"browser.{blank[1]}")

    texts = {
        page.name: page.read_text("utf-8")
        for page in [ROOT / "index.html", *sorted(site.glob("*.html"))]
    }
    whole = "".join(texts.values())
    scripts = bundle_scripts(site, sorted(set(_SCRIPT.findall(whole))), constants)
    styles = bundle_styles(site, sorted(set(_STYLE.findall(whole))))
    parts = {part.stem: part.read_text("utf-8") for part in (ROOT / "js/page").glob("*.html")}
    parts["guard"] += f"<script>{bundle_guard(site)}</script>"
    texts["index.html"] = _for_translation(texts["index.html"])
    for name, text in texts.items():
        text = _PART.sub(lambda comment: parts[comment[1]], text)
        text = _BLANK.sub(lambda blank: html.escape(filling(blank)), text)
        text = _SCRIPT.sub(lambda source: scripts[source[0]], text)
        text = _STYLE.sub(lambda source: f"<style>{styles[source[1]]}</style>", text)
        (site / name).write_bytes(text.encode())

    manifest = site / "manifest.webmanifest"
    text = _BLANK.sub(lambda blank: json.dumps(filling(blank))[1:-1], manifest.read_text("utf-8"))
    manifest.write_bytes(text.encode())


def _for_translation(page: str) -> str:
    """Note which sentence each label is, so that the page can put it into another language."""
    page = re.sub(r'aria-label="\{\{([\w-]+)\}\}"', r'data-label="\1" \g<0>', page)
    return re.sub(
        r"(?<=>)\{\{([\w-]+)\}\}(?=</(?:button|a)>)", r'<span data-say="\1">\g<0></span>', page
    )
