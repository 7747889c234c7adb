"""The review of a game, as far as it needs no browser."""
