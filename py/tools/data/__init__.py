"""The generators of what connect4/data holds: the book, the move ordering and the puzzles."""
