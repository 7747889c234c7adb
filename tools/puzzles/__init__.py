"""Mine the puzzle library: `python -m tools.puzzles`. It takes some minutes."""
