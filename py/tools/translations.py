"""The gettext catalogues in locales/: checks them, and brings them into step with the English."""

import argparse
import gettext
import json
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from connect4.wording import PLURAL_RANGE, catalogue

from .environment import ROOT

LOCALES = ROOT / "locales"
ENGLISH_ONLY = ("terminal.", "element.")


def languages() -> dict[str, Catalog]:
    return {file.stem: _read(file) for file in sorted(LOCALES.glob("*.po"))}


def template() -> Catalog:
    """The English, with each entry's key as its context."""
    english = Catalog()
    for key, entry in catalogue().items():
        if not key.startswith(ENGLISH_ONLY):
            english.add(
                entry if isinstance(entry, str) else (entry["one"], entry["other"]), context=key
            )
    return english


def translated(language: Catalog) -> dict[str, str | list[str]]:
    """The entries that are there, up to date, and have the English one's blanks."""
    entries: dict[str, str | list[str]] = {}
    for english in template():
        message = english.context and language.get(english.id, english.context)
        if message and english.context and message.id == english.id and _is_sound(message):
            text = message.string or ""
            entries[english.context] = text if isinstance(text, str) else list(text)
    return entries


def packed(language: Catalog) -> bytes:
    """As the site downloads it. `forms` says which plural form each count takes."""
    rule = gettext.c2py(language.plural_expr)
    forms = "".join(str(rule(count)) for count in range(PLURAL_RANGE))
    return json.dumps(
        {"forms": forms, "entries": translated(language)}, ensure_ascii=False
    ).encode()


def faults() -> Iterator[str]:
    keys = {message.context for message in template() if message.context}
    for code, language in languages().items():
        for key in sorted(keys - translated(language).keys()):
            yield f"locales/{code}.po: {key} is missing, out of date, or has other blanks"


def _is_sound(message: Message) -> bool:
    def blanks(texts: object) -> set[str]:
        return set(re.findall(r"\{(\w+)\}", str(texts)))

    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    return all(forms) and not message.fuzzy and blanks(message.string) == blanks(message.id)


def _read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py translations", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="LANGUAGE", help="start these too, such as: it")
    new = {code: Catalog(locale=code, fuzzy=False) for code in parser.parse_args(argv).new}
    for code, language in (new | languages()).items():
        language.update(template(), update_creation_date=False)
        with (LOCALES / f"{code}.po").open("wb") as file:
            write_po(file, language, width=100, no_location=True, ignore_obsolete=True)
    print("\n".join(faults()))
    return 0
