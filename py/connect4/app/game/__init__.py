"""The game on the board, who plays it, and the match that it is part of."""
