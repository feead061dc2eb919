"""The history: its formats, its totals and its file. docs/storage.md is the manual."""
