"""Runs pytest from the project's root: in several processes, unless test files are named."""

import os
import subprocess
import sys

from .environment import ROOT, install_node_packages

# One more than the cores, since a browser test often waits. Each may hold a browser's memory.
PROCESSES = min((os.cpu_count() or 1) + 1, 8)


def main(argv: list[str]) -> int:
    install_node_packages()
    if not any(".py" in argument for argument in argv):
        argv = [f"--numprocesses={PROCESSES}", "--dist=worksteal", *argv]
    # Hundreds of tests start Python, and each would compile the package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.call([sys.executable, "-m", "pytest", *argv], cwd=ROOT)
