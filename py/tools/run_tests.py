"""Runs pytest from the project's root."""

import subprocess
import sys

from .environment import ROOT, install_node_packages


def main(argv: list[str]) -> int:
    install_node_packages()
    return subprocess.call([sys.executable, "-m", "pytest", *argv], cwd=ROOT)
