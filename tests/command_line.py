"""Runs the `connect4` command as a user does, in a process of its own."""

import subprocess
import sys
from pathlib import Path

COMMAND = [sys.executable, "-m", "connect4"]
SOURCE = Path(__file__).parents[1] / "py"
PATIENCE = 120


def run(*arguments, stdin=""):
    """Its exit status, standard output and standard error."""
    process = start(*arguments)
    out, err = process.communicate(stdin, timeout=PATIENCE)
    return process.returncode, out, err


def start(*arguments):
    """The running command, with a pipe for each stream."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=SOURCE, encoding="utf-8", **pipes)


def say(process, line):
    """Send one line, and leave the pipe open."""
    print(line, file=process.stdin, flush=True)
