"""Go through a finished game, and find the placements that cost the most.

Each placement is set against the coach's from the same situation: the same piece, hold and
previews. Its loss is the mean of two differences, with and without looking ahead, so that a hole
is not excused just because the coach could have repaired it.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.blockfall.bitboard import clear, pack_cells
from game.blockfall.coach.evaluate import evaluator
from game.blockfall.coach.reasons import Outcome, why, why_not
from game.blockfall.coach.search import Move, Situation, at_a_glance, think
from game.blockfall.engine import Blockfall
from game.blockfall.events import Held, Locked
from game.blockfall.falling import LOCK_MS
from game.blockfall.pieces import Piece
from game.core.engine import Event

WORST = 5
MISTAKE = 600
"""The least loss that is worth pointing out: a little under the cost of one hole."""
MAX_LOSS = 4 * MISTAKE
_IDEAL, _HALVING = 300, 3000
"""A stack valued at `_IDEAL` has a quality of 100, and one `_HALVING` lower has 50."""


class Turn(NamedTuple):
    """One piece of a game, from its spawn to its lock."""

    number: int
    """From 1."""
    time: int
    """When it locked."""
    situation: Situation
    rows: tuple[str, ...]
    """The well before it, floor first."""
    queue: str
    """The piece and those dealt after it, up to the end of a bag."""
    move: Move


class Mistake(NamedTuple):
    turn: Turn
    better: Move
    loss: int
    fault: str
    """What is wrong with the move that was played."""
    merit: str
    """What is good about the better one."""


class Review(NamedTuple):
    quality: Sequence[int]
    """From 0 to 100: at the start, and then after each piece."""
    mistakes: Sequence[Mistake]
    """The worst few, in the order of play."""
    sound: int
    """How many placements were not mistakes."""


def _batches(game: Blockfall, inputs: Iterable[tuple[int, str]], end: int) -> Iterator[list[Event]]:
    """Play the run in steps too short to hold two locks."""

    def wait(until: int) -> Iterator[list[Event]]:
        while game.time < until and not game.over:
            yield game.advance(min(until, game.time + LOCK_MS - 1) if game.gravity else until)

    for time, action in inputs:
        yield from wait(time)
        if game.over:
            return
        yield game.apply(action)
    yield from wait(end)


def turns(game: Blockfall, inputs: Iterable[tuple[int, str]], end: int) -> Iterator[Turn | None]:
    """Each turn of a logged run, given its engine at time 0, with None as a pause between."""

    def outset() -> tuple[Situation, tuple[str, ...], str]:
        return Situation.of(game), tuple(game.well.rows), game.falling.kind + game.bag.queue

    (situation, rows, queue), held = outset(), False
    for events in _batches(game, inputs, end):
        turn = None
        for event in events:
            held |= type(event) is Held
            if type(event) is Locked:
                move = Move(event.piece, event.spin, held)
                turn = Turn(game.pieces, game.time, situation, rows, queue, move)
                (situation, rows, queue), held = outset(), False
                # A held key or gravity may have moved the new piece already.
                situation = situation._replace(piece=Piece.spawned(situation.piece.kind))
        yield turn


def quality(value: int) -> int:
    return 100 * _HALVING // (_HALVING + max(_IDEAL - value, 0))


def _loss(now: Situation, played: Move) -> Generator[None, None, tuple[int, Move]]:
    better, best = yield from think(now)
    if (better.piece.cells, *better[1:]) == (played.piece.cells, *played[1:]):
        return 0, better
    _, value = yield from think(now, played)
    at_once = at_a_glance(now, better)[0].value - at_a_glance(now, played)[0].value
    loss = (best - value + at_once) // 2
    ours, theirs = Outcome.of(now, better), Outcome.of(now, played)
    needless_hole = theirs.after.holes > max(theirs.before.holes, ours.after.holes)
    if needless_hole and value < best + MISTAKE // 2:  # Unless it clearly pays, as some do.
        loss = max(loss, 0) + MISTAKE
    # Where a piece goes is the lesson. Whether it came out of the hold is not.
    return (0 if better.piece.cells == played.piece.cells else min(loss, MAX_LOSS)), better


def review(
    game: Blockfall, inputs: Sequence[tuple[int, str]], end: int
) -> Generator[float, None, Review]:
    """Review a logged run, given its engine at time 0. Yields the fraction done as it goes."""
    start = Situation.of(game)
    evaluate = evaluator(start.weights, slots=start.weights.slot_double > 0)
    graph = [quality(evaluate(start.board))]
    worst: list[tuple[int, int, Turn, Move, int]] = []
    sound = 0
    for turn in turns(game, inputs, end):
        done = game.time / max(end, 1)
        yield done
        if turn is None:
            continue
        work = _loss(turn.situation, turn.move)
        try:
            while True:
                next(work)
                yield done
        except StopIteration as result:
            loss, better = result.value
        if loss < MISTAKE or game.finished:  # What the winning piece leaves behind is no matter.
            sound += 1
        else:
            # The slip that spoils a good stack teaches more than one in a game already lost.
            worst = sorted([*worst, (-loss * graph[-1], turn.number, turn, better, loss)])[:WORST]
        board, _ = clear(turn.situation.board | pack_cells(turn.move.piece.cells))
        graph.append(quality(evaluate(board)))

    mistakes = []
    for _, _, turn, better, loss in sorted(worst, key=lambda entry: entry[1]):
        now = turn.situation
        mistakes.append(
            Mistake(turn, better, loss, why_not(now, turn.move, better), why(now, better))
        )
        yield 1.0
    return Review(graph, mistakes, sound)
