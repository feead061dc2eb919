"""The application, as one pure function that knows nothing of browsers or terminals.

A host keeps the state, draws the view, and carries out the effects, whose answers come back as
actions. docs/application.md follows one click all the way. Read in this order:

    step.py       the loop
    context.py    features, which are the state, and actions, which change them
    jobs.py       slow work
    game/         the game on the board: start with record.py, current.py and play.py
    view.py       what a host draws, in the types of protocol.py

Then any of these. Each imports only from those above it:

    storage/      the history: its formats, its totals and its file
    friends/      games with someone elsewhere
    analysis/     hints, variations and reviews
    practice/     puzzles, lessons, the repertoire and the player's progress
    element/      the attributes and methods of <connect-four>
    page/         what only the site has
"""
