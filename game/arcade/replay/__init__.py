"""The replay viewer, as far as it needs no browser."""
