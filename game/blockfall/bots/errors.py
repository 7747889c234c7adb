"""What a bot did wrong."""


class BotError(ValueError):
    """A bot did not load, crashed, or chose something that is not a move. The text is one line."""

    def __init__(self, message: str, line: int | None = None, trace: str = "") -> None:
        super().__init__(message)
        self.line = line
        """Where in the bot's own source, from 1, if that is known."""
        self.trace = trace
        """The calls that led there, with only the bot's own among them."""
