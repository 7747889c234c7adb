"""Versus without a browser: the bot at its seat, the series, and what the screen does next."""
