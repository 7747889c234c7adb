"""Two kinds of failure: a plain ValueError is a caller's mistake, and BadData is junk input."""

from reprlib import Repr


class BadData(ValueError):
    """A file, link or saved value cannot be used. The message is one line, fit for a player."""


class _AsWritten(Repr):
    """Values as a file or a link spells them, and not as Python does."""

    def repr_bool(self, value: bool, _level: int) -> str:
        return "true" if value else "false"

    def repr_NoneType(self, _value: None, _level: int) -> str:
        return "null"


def brief(value: object) -> str:
    """A value for a message, cut short if it is long."""
    return "(blank)" if value == "" else _AsWritten().repr(value)
