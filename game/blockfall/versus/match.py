"""A match: two seats on one clock, dealt the same pieces, whose clears attack each other.

The seats go from deadline to deadline together, so neither ever runs past something that the other
does. What falls due for both in one millisecond happens at once: each cancels only what was queued
before it, and if both top out the match is drawn. Inputs apply in the order in which they come.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from game.blockfall.engine import Blockfall
from game.blockfall.modes import ROW_MS
from game.blockfall.position import copied
from game.blockfall.versus import options as match_options
from game.blockfall.versus.events import Attacked, Decided, OfSeat, Queued, SpedUp
from game.blockfall.versus.seat import Seat
from game.core.copying import shallow
from game.core.engine import Engine, Event, Options

SEATS = (0, 1)
CALM_MS = 60_000
SPEED_UP_MS = 20_000
"""Gravity goes up a level when the calm ends, and then this often. Lines do not raise it."""


def _behind(seat: int, action: str) -> Callable[["Match", list[Event]], None]:
    return lambda match, events: match._act(seat, action, events)


class Match(Engine):
    """Its `score` is the rows that both seats have sent, which is the same from either side."""

    name = "versus"
    defaults = match_options.DEFAULTS
    category = None
    progress_unit = "rows"
    actions: ClassVar = {
        f"{seat}:{action}": _behind(seat, action) for seat in SEATS for action in Blockfall.actions
    }

    def __init__(self, seed: int = 0, options: Options | None = None) -> None:
        super().__init__(seed, options)
        self.names = match_options.names(self.options)
        self.seats = [Seat(seed, chosen) for chosen in match_options.of_seats(self.options)]
        self.options = copied(self.options)
        self.winner: int | None = None
        self.speed = 1
        for seat in self.seats:
            seat.set_gravity(ROW_MS[0])
        self._decide([])

    def copy(self) -> Self:
        twin = shallow(self)
        twin.seats = [seat.copy() for seat in self.seats]
        return twin

    @property
    def result(self) -> None:
        return None

    @property
    def placed(self) -> int:
        return max(seat.pieces for seat in self.seats)

    @property
    def outcome(self) -> str:
        return match_options.outcome(self.names, self.winner) if self.over else ""

    def _run(self, to_ms: int, events: list[Event]) -> None:
        first, second = self.seats
        while not self.over and self.time < to_ms:
            speed_up_at = self._speed_up_at()
            deadlines = first.deadline, second.deadline, speed_up_at
            now = self.time = min(to_ms, *filter(None, deadlines))
            self._settle(first.advance(now), second.advance(now), events)
            if now == speed_up_at:
                self._speed_up(events)
            self._decide(events)

    def _act(self, seat: int, action: str, events: list[Event]) -> None:
        happened = self.seats[seat].apply(action)
        self._settle([] if seat else happened, happened if seat else [], events)
        self._decide(events)

    def _settle(self, first: list[Event], second: list[Event], events: list[Event]) -> None:
        """Report what each seat did just now, and only then carry their attacks across."""
        crossing: list[Event] = []
        for seat, happened in enumerate((first, second)):
            for event in happened:
                events.append(OfSeat(seat, event))
                if type(event) is Attacked and event.sent:
                    self.score += event.sent
                    self.seats[1 - seat].queue(event.sent)
                    crossing.append(OfSeat(1 - seat, Queued(event.sent)))
        events += crossing

    def _speed_up_at(self) -> int | None:
        return CALM_MS + (self.speed - 1) * SPEED_UP_MS if self.speed < len(ROW_MS) else None

    def _speed_up(self, events: list[Event]) -> None:
        self.speed += 1
        for seat in self.seats:
            if not seat.over:
                seat.set_gravity(ROW_MS[self.speed - 1])
        events.append(SpedUp(self.speed))

    def _decide(self, events: list[Event]) -> None:
        first, second = self.seats
        if first.over or second.over:
            self.over = True
            self.winner = 0 if not first.over else 1 if not second.over else None
            events.append(Decided(self.winner))

    def _describe(self) -> dict[str, Any]:
        return {
            "winner": self.winner,
            "speed": self.speed,
            "seats": [seat.snapshot() for seat in self.seats],
        }


def own_game(game: Blockfall | Match, seat: int) -> Blockfall:
    """The game of the player in that seat of a match, or of the only player."""
    return game.seats[seat] if isinstance(game, Match) else game


Game = Match
