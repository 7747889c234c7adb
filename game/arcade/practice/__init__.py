"""Blockfall's Practice, Watch the coach and Review, as far as they need no browser."""
