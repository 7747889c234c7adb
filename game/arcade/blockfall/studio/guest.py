"""A user's bot as an opponent in Versus. It thinks in its sandbox while the match goes on."""

from collections.abc import Callable, Generator

from game.arcade.blockfall.studio.remote import Fault, RemoteBot
from game.arcade.blockfall.versus.opponent import Opponent
from game.blockfall.bots import BotError, Move, View
from game.bots import Run

PIECE_MS = 1_000


class Warmup:
    """One move of a match, so that a bot's first error is shown beside its code."""

    def __init__(self, bot: RemoteBot, passed: Callable[[], None]) -> None:
        self._bot = bot
        bot.load(0, lambda: bot.choose(Run(seats=2).view(), lambda _: passed()))

    def stop(self) -> None:
        self._bot.close()


class Guest:
    def __init__(self, name: str, bot: RemoteBot, new_bot: Callable[[], RemoteBot]) -> None:
        """`new_bot` gives the same source in another sandbox, for a rematch after a failure."""
        self.opponent = Opponent(name, PIECE_MS, self._mind)
        self._new_bot = new_bot
        self._adopt(bot)

    def close(self) -> None:
        self._bot.close()

    def _adopt(self, bot: RemoteBot) -> None:
        self._bot = bot
        self._fault: Fault | None = None
        self._seed: int | None = None
        """That of the match for which the source was last loaded."""
        self._pieces = 0
        bot.on_print, bot.on_start, bot.on_fault = lambda _: None, lambda: None, self._failed

    def _failed(self, fault: Fault) -> None:
        self._fault = fault

    def _mind(self, view: View, seed: int) -> Generator[None, None, Move]:
        if self._bot.closed:
            self._adopt(self._new_bot())
        yield from self._wait()  # A thought that was dropped may still be owed its answer.
        if seed != self._seed or view.pieces < self._pieces:
            self._seed = seed
            self._bot.load(seed, lambda: None)
            yield from self._wait()
        self._pieces = view.pieces
        answers: list[Move] = []
        self._bot.choose(view, answers.append)
        yield from self._wait()
        return answers[0]

    def _wait(self) -> Generator[None, None, None]:
        while self._bot.busy and not self._bot.closed:
            try:
                yield
            except BotError:  # The match has waited long enough.
                self.close()
                raise
        if self._bot.closed:
            raise BotError(self._fault.text if self._fault else "it was stopped")
