"""The solver's answers, put into words that help a player: analysis, hints, reviews, puzzles."""
