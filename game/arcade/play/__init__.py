"""Playing: the clock, controls, a seat, and what a screen does next."""
