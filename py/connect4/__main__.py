"""`python -m connect4` is the `connect4` command."""

import sys

from .cli import main

sys.exit(main())
