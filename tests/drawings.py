"""The many ways in which people and programs draw a board as text."""

import io
import json

import numpy as np


def cells(position, marks=".XO"):
    return [[marks[0 if each is None else each + 1] for each in row] for row in position.rows()]


def lines(position, marks=".XO", gap="", row="{}", between="\n"):
    height = position.size.height
    return between.join(
        row.format(gap.join(each), down=height - n, up=n)
        for n, each in enumerate(cells(position, marks))
    )


def numbers(position, gap=" ", first=1):
    return gap.join(str(first + column) for column in range(position.size.width))


def markdown(position, marks=" XO", rule="---", header=None):
    width = position.size.width
    head = f"| {header or numbers(position, ' | ')} |\n|{f'{rule}|' * width}\n"
    return head + lines(position, marks, " | ", "| {} |")


def boxed(position, bar="|", rule="+---" * 7 + "+"):
    return f"{rule}\n" + lines(position, " XO", f" {bar} ", f"{bar} {{}} {bar}\n{rule}")


def saved(position):
    np.savetxt(file := io.StringIO(), np.asarray(position))
    return file.getvalue()


SHORTCODES = (":black_circle:", ":red_circle:", ":large_yellow_circle:")
KEYCAPS = "".join(f"{n}\ufe0f\u20e3" for n in range(1, 8))
COLOURED = (".", "\x1b[31mX\x1b[0m", "\x1b[1;33mO\x1b[0m")

DRAWINGS = {
    "plain": lines,
    "dashes": lambda p: lines(p, "-RY"),
    "dashes over a rule": lambda p: lines(p, "-xo", " ") + "\n" + "-" * 13,
    "dashes and words": lambda p: lines(p, ("-", "red", "yellow"), " "),
    "underscores": lambda p: lines(p, "_XO", "|", "|{}|"),
    "digits": lambda p: lines(p, "012"),
    "zero for O": lambda p: lines(p, " X0", " | ", "| {} |"),
    "rules": lambda p: f"-------\n{lines(p)}\n=======",
    "stars": lambda p: f"*********\n{lines(p, row='|{}|')}\n*********",
    "markdown": markdown,
    "tight markdown": lambda p: markdown(p, ".XO", "-"),
    "markdown of dashes": lambda p: markdown(p, "-XO", "-"),
    "aligned markdown": lambda p: markdown(p, "⚪🔴🟡", ":-:", " | ".join("ABCDEFG")),
    "markdown with no header": lambda p: markdown(p, header=" | " * 6),
    "fenced": lambda p: f"```text\n{lines(p)}\n```",
    "quoted": lambda p: lines(p, row="> {}"),
    "commented": lambda p: lines(p, gap=" ", row="    // {}"),
    "boxed": boxed,
    "box drawing": lambda p: boxed(p, "│", "├" + "───┼" * 6 + "───┤"),
    "inner bars": lambda p: lines(p, " XO", " | ", " {} "),
    "outer bars": lambda p: lines(p, " XO", " ", "| {} |"),
    "bracketed cells": lambda p: lines(p, ("[ ]", "[X]", "[O]")),
    "labelled": lambda p: f"{lines(p, gap=' ', row='{down} {}')}\n  {numbers(p)}",
    "labelled on the right": lambda p: lines(p, " XO", "|", "|{}| {down}"),
    "labelled frame": lambda p: f"  a b c d e f g\n{lines(p, ' RY', '|', '{down} |{}|')}",
    "data frame": lambda p: f"   {numbers(p, '  ', 0)}\n{lines(p, '012', '  ', '{up}  {}')}",
    "data frame as csv": lambda p: f",{numbers(p, ',', 0)}\n{lines(p, '012', ',', '{up},{}')}",
    "csv": lambda p: lines(p, ("", "X", "O"), ","),
    "padded csv": lambda p: ";;;;;;;;\n" + lines(p, "012", ";", "{};;"),
    "quoted csv": lambda p: lines(p, ('""', '"R"', '"Y"'), ","),
    "tabs": lambda p: lines(p, ("", "1", "2"), "\t"),
    "keycaps": lambda p: f"{lines(p, '⚪🔴🟡')}\n{KEYCAPS}",
    "blue holes": lambda p: lines(p, "🔵🔴🟡", " "),
    "shortcodes": lambda p: ":one::two::three::four::five::six::seven:\n" + lines(p, SHORTCODES),
    "coloured": lambda p: lines(p, COLOURED, " "),
    "slashes": lambda p: lines(p, between="/"),
    "one line": lambda p: lines(p, ".RY", between=" "),
    "run together": lambda p: lines(p, "012", between=""),
    "matlab": lambda p: f"[{lines(p, '012', ' ', between='; ')}]",
    "java": lambda p: f"{{{lines(p, '012', ', ', '{{{}}}', ', ')}}}",
    "json": lambda p: json.dumps(p.rows()),
    "indented json": lambda p: json.dumps(cells(p, (0, 1, 2)), indent=2),
    "assignment": lambda p: f"board = np.array({cells(p, (0, 1, -1))})",
    "numpy floats": lambda p: str(np.asarray(p, float)),
    "flat numpy": lambda p: repr(np.ravel(p)),
    "numpy scalars": lambda p: str([list(row) for row in np.asarray(p)]),
    "savetxt": saved,
    "spreadsheet": lambda p: lines(p, ("", "1", "2"), ","),
    "joined by bars": lambda p: lines(p, " XO", " | "),
    "joined tightly": lambda p: lines(p, " XO", "|"),
    "numbered in words": lambda p: lines(p, row="Row {up}: {}"),
    "autocorrected": lambda p: lines(p).replace("...", "…"),
    "labelled above": lambda p: f"{numbers(p)}\n{lines(p, gap=' ')}",
}
