"""The parts of Stack's view, results and lab that need no browser."""
