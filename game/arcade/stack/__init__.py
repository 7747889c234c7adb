"""The parts of Stack's view and results that need no browser."""
