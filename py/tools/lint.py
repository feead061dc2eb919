"""Runs every linter and type checker, and reports all that fail."""

import argparse
import subprocess
import sys

from .environment import ROOT, ToolError, install_node_packages, run_node_tool
from .protocol_types import write_protocol_types
from .translations import faults

PYTHON_CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]
IMPORT_CHECK = "from importlinter.cli import lint_imports_command as check; check()"
JAVASCRIPT_CHECKS = [
    ["biome", "ci", "--error-on-warnings", "--colors=off"],
    ["tsc", "--checkJs", "--project", "tsconfig.json"],
    ["tsc", "--checkJs", "--project", "js/tsconfig.service-worker.json"],
]


def main(argv: list[str]) -> int:
    argparse.ArgumentParser("build.py lint", description=__doc__).parse_args(argv)
    install_node_packages()
    write_protocol_types()
    failed = []
    for check in PYTHON_CHECKS:
        print("$", *check, flush=True)
        if subprocess.call([sys.executable, "-m", *check], cwd=ROOT):
            failed.append(check[0])
    print("$ translations", *(missing := list(faults())), sep="\n", flush=True)
    if missing:
        failed.append("translations")
    print("$ lint-imports", flush=True)
    if subprocess.call(
        [
            sys.executable,
            "-c",
            IMPORT_CHECK,
            "--no-logo",
            "--no-cache",
            ROOT / "pyproject.toml",
        ],
        cwd=ROOT / "py",
    ):
        failed.append("lint-imports")
    for check in JAVASCRIPT_CHECKS:
        print("$", *check, flush=True)
        try:
            print(run_node_tool(*check), end="")
        except ToolError as error:
            print(error)
            failed.append(check[0])
    if failed:
        raise ToolError(f"these checks failed: {', '.join(failed)}")
    return 0
