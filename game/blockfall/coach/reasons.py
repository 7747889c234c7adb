"""Put the evaluation into words.

The weights fall into a few topics. A move is explained by the topic in which it differs most from
what it is compared with, provided that the sentence for that topic is plainly true of it.
Sentences have no subject: "keeps the right column open".
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.blockfall.bitboard import ROW, clear, pack_cells
from game.blockfall.coach.evaluate import evaluator, well_of
from game.blockfall.coach.search import Move, Situation, at_a_glance
from game.blockfall.coach.weights import Weights
from game.blockfall.pieces import VISIBLE, WIDTH

TOPICS = {
    "holes": ("hole", "hole_row", "overhang", "cover"),
    "surface": ("bump", "cliff", "edge"),
    "pits": ("pit",),
    "well": ("ready", "side_well", "cramped_well"),
    "height": ("height", "high", "peril"),
    "slot": ("slot", "slot_single", "slot_double"),
}
RIVALS = 6
"""A hint says what its move has over this many of the next best."""
_LINES = ("", "single", "double", "triple", "quad")


class Facts(NamedTuple):
    """A stack, as the evaluator sees it."""

    topics: Mapping[str, int]
    holes: int
    cover: int
    pits: int
    ready: int
    slot: int
    """0 for no T-slot, or else 1 more than the rows that it would clear."""
    height: int
    well: int


@cache
def _meter(slots: bool, **weights: int) -> Callable[[int], int]:
    """The evaluator with every other weight at 0."""
    return evaluator(Weights(**dict.fromkeys(Weights._fields, 0) | weights), slots)


def facts(board: int, weights: Weights) -> Facts:
    def measure(**only: int) -> int:
        return _meter(weights.slot_double > 0, **only)(board)

    return Facts(
        topics={
            topic: measure(**{name: getattr(weights, name) for name in names})
            for topic, names in TOPICS.items()
        },
        holes=measure(hole=1),
        cover=measure(cover=1),
        pits=measure(pit=1),
        ready=measure(ready=1) if weights.ready else 0,
        slot=measure(slot=1, slot_single=2, slot_double=3),
        height=(board.bit_length() + ROW - 1) // ROW,
        well=well_of(board),
    )


class Outcome(NamedTuple):
    move: Move
    lines: int
    before: Facts
    after: Facts

    @staticmethod
    def of(now: Situation, move: Move) -> "Outcome":
        board, lines = clear(now.board | pack_cells(move.piece.cells))
        return Outcome(move, lines, facts(now.board, now.weights), facts(board, now.weights))

    @property
    def feat(self) -> str:
        """A clear that speaks for itself, or nothing."""
        if not self.after.height:
            return "a perfect clear"
        if self.lines and self.move.spin == "full":
            return f"a T-spin {_LINES[min(self.lines, 3)]}"
        return "a quad" if self.lines >= 4 else ""


def _column(x: int) -> str:
    return {0: "the left column", WIDTH - 1: "the right column"}.get(x, f"column {x + 1}")


def _by_lead(ours: Facts, others: Sequence[Facts]) -> list[str]:
    """The topics in which `ours` beats the mean of the others, the widest lead first."""
    lead = {t: sum(ours.topics[t] - other.topics[t] for other in others) for t in TOPICS}
    return sorted((topic for topic in TOPICS if lead[topic] > 0), key=lambda topic: -lead[topic])


def _virtue(topic: str, outcome: Outcome) -> str:
    _, lines, before, after = outcome
    match topic:
        case "holes" if after.holes < before.holes:
            return "opens up a hole" if lines else "fills the gap under the ledge"
        case "holes" if after.cover < before.cover:
            return "digs towards a hole"
        case "holes" if after.holes == before.holes:
            return "stays off the holes" if before.holes else "leaves no hole"
        case "slot" if after.slot:
            return "keeps the T-spin slot" if before.slot else "builds a T-spin slot"
        case "well" if after.ready == 4 > before.ready:
            return f"gets {_column(after.well)} ready for a quad"
        case "well" if after.ready and after.well == before.well:
            return f"keeps {_column(after.well)} open"
        case "pits" if after.pits < before.pits:
            return "fills a narrow gap"
        case "pits" if not after.pits:
            return "leaves no narrow gap"
        case "height" if after.height < before.height:
            return "brings the stack down"
        case "height" if after.height == before.height > VISIBLE // 3:
            return "keeps the stack from growing"
        case "surface" if after.topics[topic] >= before.topics[topic]:
            return "evens out the surface"
        case "surface":
            return "keeps the surface easy to build on"
    return ""


def _vice(topic: str, yours: Outcome, coach: Outcome) -> str:
    before, after = yours.before, yours.after
    match topic:
        case "holes" if (buried := after.holes - before.holes) > 0:
            return "buries a hole" if buried == 1 else f"buries {buried} cells"
        case "holes" if after.cover > before.cover:
            return "piles more on top of a hole"
        case "holes" if coach.after.holes < before.holes:
            return "misses a chance to repair a hole"
        case "slot":
            return (
                "spoils the T-spin slot" if before.slot > after.slot else "misses a T-spin set-up"
            )
        case "well" if after.ready < before.ready and not yours.lines:
            return f"blocks {_column(before.well)}, which was open for a quad"
        case "pits" if after.pits > before.pits:
            return "leaves a narrow gap that few pieces fit"
        case "height" if after.height > max(before.height, VISIBLE // 2):
            return "builds too high"
        case "surface":
            return "leaves a jagged surface"
    return ""


def why(now: Situation, move: Move) -> str:
    """What is good about a move."""
    outcome = Outcome.of(now, move)
    if outcome.feat:
        return f"scores {outcome.feat}"
    rivals = [Outcome.of(now, plan.move).after for plan in at_a_glance(now, most=RIVALS)]
    topics = _by_lead(outcome.after, rivals)
    # Most good moves are flat and leave no hole, so those are the last things worth saying.
    plain = ["surface"] if outcome.before.holes else ["surface", "holes"]
    said = [_virtue(topic, outcome) for topic in [*topics, "well"] if topic not in plain]
    if move.hold and {"T": now.weights.held_t, "I": now.weights.held_i}.get(now.piece.kind):
        said.append(f"saves the {now.piece.kind} for later")
    said += [_virtue(topic, outcome) for topic in plain if topic in [*topics, "holes"]]
    return next(filter(None, said), "makes room for the pieces to come")


def why_not(now: Situation, yours: Move, coach: Move) -> str:
    """What is wrong with a move, beside the coach's."""
    worse, better = Outcome.of(now, yours), Outcome.of(now, coach)
    topics = _by_lead(better.after, [worse.after])
    if "holes" in topics and worse.after.holes > worse.before.holes:
        return _vice("holes", worse, better)
    if better.feat and not worse.feat:
        return f"misses {better.feat}"
    if now.weights.quad and worse.lines > better.lines and not worse.feat:
        return f"spends rows on a {_LINES[worse.lines]} that could have gone into a quad"
    said = (_vice(topic, worse, better) for topic in topics)
    return next(filter(None, said), "leaves no good place for the pieces to come")
