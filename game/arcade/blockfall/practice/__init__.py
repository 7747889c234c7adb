"""Blockfall's Practice, as far as it needs no browser."""
