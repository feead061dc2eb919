"""The application, as one pure function: `step(state, action)` in model.py.

It knows nothing of browsers or terminals. A host keeps the state, draws the view, and carries
out the effects, whose answers come back as actions. docs/application.md is the guide.
"""
