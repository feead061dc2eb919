"""What the coach shows: hints, verdicts, variations and reviews."""
