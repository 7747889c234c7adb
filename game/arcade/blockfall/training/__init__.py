"""Training: puzzles, openers and lessons, as far as they need no browser."""
