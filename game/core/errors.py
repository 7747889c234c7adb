"""Two kinds of failure: a plain ValueError is a caller's mistake, and BadData is junk input."""

from reprlib import repr as brief

__all__ = ["BadData", "brief"]


class BadData(ValueError):
    """A file, link or saved value cannot be used. The message is one line, fit for a player."""
