"""Takes away what is drawn around a board: captions, labels and rules."""

import re

from ..size import MAX_BITS, MIN_SIDE, Size, column_letter
from .cutting import BAR, WIDEST, cells_of
from .symbols import is_blank, is_known

_RULE = re.compile(r"[-=+_*:|~#‾¯/\\\s\u2500-\u259f]+")
_NUMBER_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]

_COLUMN_LABELS = {
    "".join(labels): width
    for width in range(MIN_SIDE, WIDEST + 1)
    for labels in (
        map(column_letter, range(width)),
        *((str(first + column) for column in range(width)) for first in (0, 1)),
        *([str((first + column) % 10) for column in range(width)] for first in (0, 1)),
    )
}


def labelled_width(line: str) -> int | None:
    """How many columns this line labels, if that is all that it does."""
    line = re.sub(r"(?:column|col|c)[ _]?(?=[0-9])", "", line.lower())
    for digit, name in enumerate(_NUMBER_NAMES):
        line = line.replace(f":{name}:", str(digit))
    return _COLUMN_LABELS.get(re.sub(r"[\W_]", "", line))


def without_captions(lines: list[str]) -> tuple[list[str], list[str]]:
    """Words among the rows stay, to be refused."""
    inside = [n for n, line in enumerate(lines) if not _is_caption(line)]
    if not inside:
        return lines, []
    first, end = inside[0], inside[-1] + 1
    return lines[first:end], [line.strip(" \t,;") for line in lines[:first] + lines[end:]]


def _is_caption(line: str) -> bool:
    """A mistyped row is no caption: it has no word, or it has empty cells."""
    if re.match(r"# +[^\W\d]{2}|sep=", line):
        return True
    runs = re.findall(r"[^\W\d]{2,}", re.sub(r":\w+:", "", line))
    words = [run for run in runs if not run.isupper()]
    is_wordy = any(set(word.lower()) - set("xoryb_") and not is_known(word) for word in words)
    is_spaced_out = re.search(r"\w[ :=]+\w|:$", line.strip()) or line.strip(" \t,;").istitle()
    cells = cells_of(line.strip(" \t,;"))
    is_mostly_cells = 2 * sum(map(is_known, cells)) > len(cells) and not re.search(r"\w \w\w", line)
    return is_wordy and bool(is_spaced_out) and not is_mostly_cells and not labelled_width(line)


def without_table_head(lines: list[str], size: Size) -> list[str]:
    """A Markdown table starts with a header and a rule, either of which may look like a row."""
    if len(lines) < 3 or not re.fullmatch(r"[ |:]*-[ :-]*\|[ |:-]*", lines[1]):
        return lines
    if labelled_width(lines[0]):
        return lines if len(lines) == size.height + 1 else lines[2:]
    is_blank_header = not lines[0].strip("| ") and "-" not in lines[3 % len(lines)]
    return lines[2:] if is_blank_header and len(lines) == size.height + 2 else lines


def without_rules(lines: list[str], size: Size) -> list[str]:
    """`-------` is a row on a board whose empty cells are dashes, and a rule on any other."""
    sure = {n for n, line in enumerate(lines) if not _RULE.fullmatch(line)}
    last = max(sure, default=len(lines))
    rows = [cells_of(lines[n]) for n in sure]
    used = {cell for row in rows for cell in row}
    shows_blanks = any(is_blank(cell) for row in rows for cell in row[1:-1])
    may_be_blank = used if shows_blanks or len(rows) == size.height else used | set("-_*")
    widths = {len(row) for row in rows} or {len(cells_of(line)) for line in lines[1:2]}

    def is_rule(n: int) -> bool:
        cells = cells_of(lines[n])
        marks = set(cells) - {""}
        if n in sure or not marks:
            return False
        if n > last:
            return True
        if marks == {"_"} and lines[n].count(BAR) > 2:
            return False
        is_as_wide = any(width - len(cells) in (0, 1) for width in widths)  # 1 for a row label.
        return not (is_as_wide and marks <= may_be_blank)

    return [line for n, line in enumerate(lines) if not is_rule(n)]


def without_row_labels(lines: list[str], size: Size) -> list[str]:
    """Numbers or letters that count the rows, either way, on the left or the right."""
    count = len(lines)
    if count > MAX_BITS // MIN_SIDE:
        return lines
    if count < MIN_SIDE and any(len(cells_of(line)) != size.width + 1 for line in lines):
        return lines
    upward = [list(map(str, range(first, first + count))) for first in (1, 0)]
    upward.append([column_letter(row % 26) for row in range(count)])
    for labels in [*(each[::-1] for each in upward), *upward] if count > 1 else []:
        for form in (r"(?i) *\|? *{}(?:[:),;\t]|\.(?= ))?(.*)", r"(?i)(.*[\s|]){}\s*"):
            found = list(map(re.fullmatch, map(form.format, labels), lines))
            if all(found):
                lines = [match[1] for match in found if match]
    return lines
