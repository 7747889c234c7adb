"""Lines of play: what follows from a situation, placement by placement.

Nobody knows where the holes of incoming garbage will be, so rows that rise are only counted. The
board stays as it is, and is taken to stand that much higher.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.blockfall.bitboard import ROW, pack_cells, piece_at, spot_of
from game.blockfall.coach.judge import Judge, Outcome
from game.blockfall.coach.moves import landings
from game.blockfall.coach.situation import Move, Situation
from game.blockfall.pieces import KINDS, VISIBLE, Piece
from game.blockfall.versus.attack import MOST_RISING, attack

LOST = -1_000_000
"""Added to the value of a line of play that tops out."""
INTEREST = 32
"""Earnings grow by one part in this with each placement, so that sooner is better than later."""

_SPAWN_CELLS = {kind: pack_cells(Piece.spawned(kind).cells) for kind in KINDS}
_SPAWN_CELLS[""] = _SPAWN_CELLS["T"]  # For a piece that is not on show.
_SAFE = 1 << (VISIBLE - 3) * ROW
"""No board below this is near the top."""


class Option(NamedTuple):
    """A piece that can be placed next."""

    kind: str
    held: bool
    """Whether hold is pressed first."""
    hold: str
    """What is in the hold afterwards."""
    to_come: str


class Line(NamedTuple):
    """A line of play, and the position at its end."""

    value: int
    """What it has earned, and what that position is worth."""
    earned: int
    board: int
    hold: str
    to_come: str
    """The pieces on show that are still to be played."""
    back_to_back: bool
    clears: int
    incoming: int
    risen: int
    before: "Line | None" = None
    """The same line without its last placement."""
    last: Outcome | None = None
    held: bool = False

    @property
    def lost(self) -> bool:
        return self.value < LOST // 2

    @property
    def opening(self) -> "Line":
        """The line up to its first placement."""
        return self.before.opening if self.before and self.before.before else self

    def moves(self) -> list[Move]:
        if self.before is None or (last := self.last) is None:
            return []
        piece = piece_at(last.kind, last.state, last.spot)
        return [*self.before.moves(), Move(piece, last.spin, self.held)]


class Lines:
    """Makes the lines that start from one situation."""

    def __init__(self, now: Situation, judge: Judge) -> None:
        self.now, self.judge = now, judge
        self.start = Line(
            value=0,
            earned=0,
            board=now.board,
            hold=now.hold,
            to_come=now.piece.kind + now.next,
            back_to_back=now.back_to_back,
            clears=now.clears,
            incoming=now.incoming,
            risen=0,
        )

    def options(self, line: Line) -> Iterator[Option]:
        if not line.to_come or line.lost:
            return
        kind, rest = line.to_come[0], line.to_come[1:]
        yield Option(kind, False, line.hold, rest)
        if self.now.can_hold if line is self.start else self.now.has_hold:
            if line.hold:
                yield Option(line.hold, True, kind, rest)
            elif rest:
                yield Option(rest[0], True, kind, rest[1:])

    def every(self, line: Line) -> Iterator[list[Line]]:
        """The line with each placement added that there is, in a batch for each piece."""
        for option in self.options(line):
            piece = self.now.piece
            moved = line is self.start and not option.held and piece != Piece.spawned(piece.kind)
            found = landings(line.board, option.kind, self.now.modern, piece if moved else None)
            yield self._extend(line, option, self.judge.outcomes(line.board, option.kind, found))

    def promising(self, line: Line) -> list[Line]:
        """The line with each placement added that is worth looking beyond."""
        longer = []
        for option in self.options(line):
            if not (option.held and option.kind == option.hold):
                longer += self._extend(line, option, self.judge.promising(line.board, option.kind))
        return longer

    def follow(self, line: Line, move: Move) -> Line:
        """The line with this move added. The move's cells must be free."""
        kind = move.piece.kind
        # The piece may come from beyond the previews, or go into the hold for one that does.
        unseen = Option(kind, move.hold, line.to_come[:1] if move.hold else line.hold, "")
        option = next((one for one in self.options(line) if one.held == move.hold), unseen)
        found = [(move.piece.state, move.spin, 1 << spot_of(move.piece))]
        return self._extend(line, option, self.judge.outcomes(line.board, kind, found))[0]

    def _extend(self, line: Line, option: Option, outcomes: Sequence[Outcome]) -> list[Line]:
        judge, longer = self.judge, []
        _, held, hold, to_come = option
        in_hand = judge.in_hand(hold, to_come)
        savings = line.earned + line.earned // INTEREST
        ready = self.now.ready if line is self.start else line.incoming
        rising = min(ready, line.incoming, MOST_RISING)
        unchained = judge.chain(line.back_to_back, 0)
        for last in outcomes:
            board = last.board
            if last.lines:
                hard = last.lines >= 4 or last.spin != "none"
                clear = last.lines, last.spin, line.clears, hard and line.back_to_back, not board
                earned, clears = savings + judge.goal.reward(*clear), line.clears + 1
                incoming = line.incoming and max(line.incoming - attack(*clear), 0)
                risen, value = line.risen, judge.chain(hard, clears)
            else:
                hard, earned, clears = line.back_to_back, savings, 0
                incoming, risen, value = line.incoming - rising, line.risen + rising, unchained
            value += earned + last.value + in_hand[last.slot]
            if incoming or risen:
                value += judge.threat(board, incoming + risen)
            if (lifted := board << risen * ROW) >= _SAFE or last.spot >= VISIBLE * ROW:
                blocked = (lifted | (1 << risen * ROW) - 1) & _SPAWN_CELLS[to_come[:1]]
                if blocked or last.spot // ROW + line.risen >= VISIBLE:
                    value += LOST
            longer.append(
                Line(
                    value=value,
                    earned=earned,
                    board=board,
                    hold=hold,
                    to_come=to_come,
                    back_to_back=hard,
                    clears=clears,
                    incoming=incoming,
                    risen=risen,
                    before=line,
                    last=last,
                    held=held,
                )
            )
        return longer
