"""A bot at a seat of a live match: it thinks, presses keys one by one, and drops at its pace.

All of that is scheduled in game time. Each step of thought counts as `STEP_US` of it, so thinking
is spread evenly over the frames, and the match is the same at any frame rate. Only on a device that
cannot keep up is the bot late: the player is never made to wait for it.
"""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import NamedTuple, Protocol, TypeAlias

from game.blockfall.bots import BotError, View, bot_seed
from game.blockfall.coach.player import steps
from game.blockfall.coach.search import Move
from game.blockfall.pieces import Piece
from game.blockfall.scoring import Spin
from game.blockfall.versus import ladder
from game.blockfall.versus.match import Match
from game.core.engine import Event
from game.replay.model import Input

STEP_US = 2000
LONGEST_THOUGHT_MS = 9
"""Of real time in one call. What is left over waits for the next."""
KEYS_A_PIECE = 20
"""A key takes this share of a piece's time, and a row of soft drop a quarter of that."""


class Placement(Protocol):
    """A move of the coach's, or one of `view.moves`."""

    @property
    def piece(self) -> Piece: ...
    @property
    def spin(self) -> Spin: ...
    @property
    def hold(self) -> bool: ...


Thought: TypeAlias = Generator[None, None, Placement]


class Opponent(NamedTuple):
    name: str
    piece_ms: int
    mind: Callable[[View, int], Thought]
    """Given a view and a seed, it yields until it has a move. It may wait for a worker in that
    way, and it resigns by raising BotError."""
    level: int = 0
    """Its place on the ladder, if it has one."""


def of_ladder(level: int) -> Opponent:
    traits = ladder.LEVELS[level]
    return Opponent(traits.name, traits.piece_ms, partial(ladder.think, level), level)


class _Wait(NamedTuple):
    until: int
    thinking: bool = False


class BotPlayer:
    def __init__(
        self,
        opponent: Opponent,
        match: Match,
        seat: int,
        log: list[Input],
        stamp: Callable[[], float],
    ) -> None:
        """Its inputs are added to `log`. `stamp` reads real time, in milliseconds."""
        self.fault = ""
        """Why it resigned, if it did."""
        self._opponent, self._match, self._log, self._stamp = opponent, match, log, stamp
        self._number, self._seat = seat, match.seats[seat]
        self._key_ms = max(opponent.piece_ms // KEYS_A_PIECE, 1)
        self._events: list[Event] = []
        self._script = self._play()
        self._wait = _Wait(match.time)

    @property
    def due(self) -> int:
        """The game time of the next thing that it does."""
        return self._wait.until

    def play(self, to_ms: int) -> list[Event]:
        """Do what is due up to a game time, advancing the match as far as that takes."""
        match, events = self._match, self._events
        if self._wait.until <= to_ms:
            give_up_at = self._stamp() + LONGEST_THOUGHT_MS
            while self._wait.until <= to_ms and not match.over:
                if not self._wait.thinking:
                    events += match.advance(max(self._wait.until, match.time))
                elif self._stamp() > give_up_at:
                    break
                if not match.over:
                    self._wait = next(self._script)
        self._events = []
        return events

    def _play(self) -> Iterator[_Wait]:
        try:
            while True:
                yield from self._place_piece()
        except BotError as error:
            self.fault = str(error)
        while True:
            self._press("hard_drop")
            yield _Wait(self._match.time + self._key_ms)

    def _place_piece(self) -> Iterator[_Wait]:
        match, seat, piece_ms = self._match, self._seat, self._opponent.piece_ms
        began, placed = match.time, seat.pieces
        lined_up = False
        # Gravity can carry the piece past the way to its place, and then it has to choose again.
        while not lined_up and seat.pieces == placed:
            move, decided_at = yield from self._think()
            yield _Wait(max(decided_at, began + piece_ms // 3))
            lined_up = yield from self._line_up(move, placed)
        if seat.pieces == placed:
            yield _Wait(began + piece_ms)
        if seat.pieces == placed:
            self._press("hard_drop")
            yield _Wait(match.time)

    def _think(self) -> Generator[_Wait, None, tuple[Move, int]]:
        """Returns the move, and the game time by which it has been found."""
        match, began, count = self._match, self._match.time, 0
        seed = bot_seed(match.seed, self._number)
        thought = self._opponent.mind(View.of(match, self._number), seed)
        while True:
            count += 1
            now = began + count * STEP_US // 1000
            try:
                next(thought)
            except StopIteration as done:
                return Move(done.value.piece, done.value.spin, done.value.hold), now
            yield _Wait(now, thinking=True)

    def _line_up(self, move: Move, placed: int) -> Generator[_Wait, None, bool]:
        """Press the keys that lead to the move. Returns whether they got there."""
        seat = self._seat
        left_at: Piece | None = None
        while seat.pieces == placed:
            try:
                if seat.piece != left_at:  # It has fallen since the way was found.
                    way = steps(seat, move)
                action = next(way, None)
            except ValueError:
                return False
            if action is None:
                return True
            self._press(action)
            left_at, move = seat.piece, move._replace(hold=False)
            yield _Wait(seat.time + self._key_ms // (4 if action == "soft_drop" else 1))
        return False

    def _press(self, action: str) -> None:
        match, name = self._match, f"{self._number}:{action}"
        self._log.append((match.time, name))
        self._events += match.apply(name)
