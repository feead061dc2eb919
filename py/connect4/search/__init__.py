"""The search, in the subset of Python that compiles (see compiler/language.py).

Read it in this order:

    settings.py   the board's size, and switches for the shortcuts
    board.py      bit tricks: playable cells, threats, safe moves
    negamax.py    the exact search
    table.py      what it remembers
    ordering.py   which move it tries first
                  (helped by candidates.py, lines.py and history.py)
    tactics.py    a plain search for the last few moves
    follow_up.py  a way to prove a result without searching
    sharing.py    how several threads divide the work
    estimate.py   a depth-limited search, for when an exact one takes too long
    exports.py    what the solver calls, in slices (fuel.py)
"""
