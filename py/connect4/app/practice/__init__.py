"""Puzzles, lessons and progress. A kind of practice is one Exercise: see exercise.py."""
