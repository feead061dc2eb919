"""Build, serve, test and measure the project: `python build.py --help`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - the one place where an older Python gets to
    sys.exit("This project needs Python 3.11 or newer.")

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tools.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
