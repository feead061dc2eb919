"""What the browser asks of Python: one JSON request in, one JSON answer out."""
