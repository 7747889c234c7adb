"""Choose a placement: a beam search over the piece, the hold and the previews on show.

The limits are counts, and ties go to the first found, so the same situation gets the same answer
on every machine. `think` pauses after each position that it expands, about a millisecond's work.
"""

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.blockfall.bitboard import (
    COLUMN,
    FORMS,
    ROW,
    SPARE,
    clear,
    each,
    pack,
    pack_cells,
    piece_at,
    spot_of,
)
from game.blockfall.coach.evaluate import evaluator
from game.blockfall.coach.moves import Landings, landings
from game.blockfall.coach.weights import Weights, weights_for
from game.blockfall.engine import Blockfall
from game.blockfall.pieces import KINDS, VISIBLE, Piece
from game.blockfall.scoring import Spin
from game.core.work import finish

BEAM = (5, 4, 3)
"""How many lines of play go on after the first placement, the second, and so on."""
LOST = -100_000
"""Added to the value of a line of play that tops out."""

_HIDDEN = VISIBLE * ROW
_SPAWN_CELLS = {kind: pack_cells(Piece.spawned(kind).cells) for kind in KINDS} | {"": 0}


class Situation(NamedTuple):
    """All that the player can see, and so all that the coach may know."""

    board: int
    piece: Piece
    hold: str
    """A letter, or empty."""
    can_hold: bool
    next: str
    back_to_back: bool
    modern: bool
    weights: Weights

    @staticmethod
    def of(game: Blockfall) -> "Situation":
        return Situation(
            board=pack(game.well.rows),
            piece=game.falling.piece,
            hold=game.hold or "",
            can_hold=game.can_hold,
            next=game.next,
            back_to_back=game.chain.hard_clears > 0,
            modern=game.mode.modern,
            weights=weights_for(game.mode),
        )


class Move(NamedTuple):
    piece: Piece
    """Where it locks."""
    spin: Spin
    hold: bool
    """Whether hold is pressed first."""


class Plan(NamedTuple):
    move: Move
    value: int
    """That of the best line of play that starts with the move."""


_Step: TypeAlias = tuple[str, int, int, Spin, bool]
"""A move before it is worth making a Move of: kind, state, spot, spin and hold."""
_Node: TypeAlias = tuple[int, int, int, str, int, bool, _Step]
"""Value, rewards so far, board, hold, pieces taken, back-to-back, and the line's first step."""


class _Judge:
    """The weights, laid out for the inner loop."""

    def __init__(self, weights: Weights) -> None:
        w = self.weights = weights
        self.evaluate = evaluator(w, slots=w.slot_double > 0)
        self.clears = {
            "none": (0, w.single, w.double, w.triple, w.quad),
            "mini": (0, w.mini, w.mini),
            "full": (0, w.spin_single, w.spin_double, w.spin_triple),
        }
        self.held = {"T": w.held_t, "I": w.held_i}


_judge = lru_cache(maxsize=8)(_Judge)


class _Search:
    def __init__(self, situation: Situation) -> None:
        self._now = situation
        self._queue = situation.piece.kind + situation.next
        self._judge = _judge(situation.weights)

    def first(self, only: Move | None = None) -> list[_Node]:
        """The positions after the first placement, best first."""
        now = self._now
        nodes: dict[object, _Node] = {}
        for kind, hold, taken, held in self._options(now.hold, 0, now.can_hold, False):
            if only is None:
                moved = not held and now.piece != Piece.spawned(kind)
                found = landings(now.board, kind, now.modern, now.piece if moved else None)
            elif only.hold == held:
                found = [(only.piece.state, only.spin, 1 << spot_of(only.piece))]
            else:
                continue
            root = 0, 0, now.board, hold, taken, now.back_to_back, None
            self._place(root, kind, held, found, nodes)
        return _ranked(nodes)

    def deepen(self, nodes: list[_Node], beam: Sequence[int]) -> Generator[None, None, _Node]:
        """The best position at the end of the lines of play that start at `nodes`."""
        now = self._now
        # Every line must be as long as the others, and a first hold uses up one more piece.
        for width in beam[: max(len(now.next) - (not now.hold), 0)]:
            children: dict[object, _Node] = {}
            for value, reward, board, hold, taken, chained, step in nodes[:width]:
                if value > LOST // 2:
                    for kind, kept, used, held in self._options(hold, taken, True, True):
                        parent = value, reward, board, kept, used, chained, step
                        self._place(parent, kind, held, landings(board, kind, now.modern), children)
                    yield
            nodes = _ranked(children) or nodes
        return nodes[0]

    def _options(
        self, hold: str, taken: int, can_hold: bool, distinct: bool
    ) -> Iterator[tuple[str, str, int, bool]]:
        """The piece to place, the hold after it, the pieces taken by then, and whether it held."""
        kind = self._queue[taken]
        yield kind, hold, taken + 1, False
        if can_hold and hold and not (distinct and hold == kind):
            yield hold, kind, taken + 1, True
        elif can_hold and not hold and taken + 1 < len(self._queue):
            yield self._queue[taken + 1], kind, taken + 2, True

    def _place(
        self,
        parent: tuple[int, int, int, str, int, bool, _Step | None],
        kind: str,
        held: bool,
        found: Landings,
        nodes: dict[object, _Node],
    ) -> None:
        """Add to `nodes` what each landing leads to, keeping the best way to each position."""
        _, earned, before, hold, taken, was_chained, first = parent
        judge = self._judge
        weights, evaluate = judge.weights, judge.evaluate
        in_hand = judge.held.get(hold, 0)
        unspun = weights.wasted_t if kind == "T" else 0
        spawn = _SPAWN_CELLS[self._queue[taken : taken + 1]]
        for state, spin, spots in found:
            mask, clears = FORMS[kind][state].mask, judge.clears[spin]
            while spots:
                spot = spots.bit_length() - 1
                spots ^= 1 << spot
                board, reward, chained = before | mask << spot, earned + unspun, was_chained
                if board + COLUMN & SPARE:
                    board, lines = clear(board)
                    reward += clears[min(lines, len(clears) - 1)]
                    reward += (not board) * weights.perfect - (spin == "full") * unspun
                    chained = lines >= 4 or spin != "none"
                if spot >= _HIDDEN or board & spawn:
                    reward += LOST
                key = board, hold, chained
                if key not in nodes or nodes[key][1] < reward:
                    value = reward + evaluate(board) + in_hand + chained * weights.back_to_back
                    step = first or (kind, state, spot, spin, held)
                    nodes[key] = value, reward, board, hold, taken, chained, step


def _ranked(nodes: dict[object, _Node]) -> list[_Node]:
    return sorted(nodes.values(), key=itemgetter(0), reverse=True)


def _plan(node: _Node) -> Plan:
    kind, state, spot, spin, held = node[-1]
    return Plan(Move(piece_at(kind, state, spot), spin, held), node[0])


def think(
    situation: Situation, only: Move | None = None, beam: Sequence[int] = BEAM
) -> Generator[None, None, Plan]:
    """Find the best move, or the worth of the move `only`. The piece must fit where it is."""
    search = _Search(situation)
    return _plan((yield from search.deepen(search.first(only), beam)))


def advise(game: Blockfall) -> Move | None:
    """The coach's move, or None if the game is over."""
    return None if game.over else finish(think(Situation.of(game))).move


def choices(game: Blockfall) -> list[Move]:
    """Every placement that the piece in play can reach, without hold."""
    if game.over:
        return []
    now = Situation.of(game)
    return [
        Move(piece_at(now.piece.kind, state, spot), spin, hold=False)
        for state, spin, spots in landings(now.board, now.piece.kind, now.modern, now.piece)
        for spot in each(spots)
    ]


def at_a_glance(situation: Situation, only: Move | None = None, most: int = 1) -> list[Plan]:
    """The best moves, or the move `only`, judged without looking ahead."""
    return [_plan(node) for node in _Search(situation).first(only)[:most]]
