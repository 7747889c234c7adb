"""A review in words and figures, for the page and for the command line alike."""

import re
from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.arcade import chart
from game.arcade.blockfall.practice import hints, links
from game.arcade.blockfall.practice.hints import Hint, sentence
from game.arcade.blockfall.practice.scene import Scene
from game.arcade.text import counted, run_name
from game.blockfall.bitboard import pack_cells
from game.blockfall.coach.reasons import columns
from game.blockfall.coach.review import Review, Turn, Verdict, review
from game.blockfall.coach.weights import ROW_OF_ATTACK
from game.blockfall.engine import Blockfall
from game.blockfall.pieces import VISIBLE, Piece
from game.blockfall.versus.match import Match
from game.core.errors import BadData
from game.replay.model import Replay

WORST, BEST, MISSED = 5, 3, 3
"""How many of each get a card. The rest are there to be stepped through."""
MOST_POINTS = 300
_LEAST_ROWS = 8


class Section(NamedTuple):
    name: str
    heading: str
    verdicts: Sequence[Verdict]


def start_of(replay: Replay) -> Blockfall | Match:
    run = replay.start()
    if not isinstance(run, Blockfall | Match):
        raise BadData("only a game of Blockfall or a match can be reviewed")
    return run


def seat_in(link: str) -> int:
    """A link to the review of a match may end in `&seat=1`."""
    return 1 if re.search(r"&seat=1\b", link) else 0


def of(replay: Replay, seat: int = 0, previews: int = 5) -> Generator[float, None, Review]:
    return review(start_of(replay), replay.inputs, replay.end, seat, previews)


def title(replay: Replay, seat: int) -> str:
    run = start_of(replay)
    if isinstance(run, Match):
        return f"{run.names[seat]} against {run.names[1 - seat]}"
    return run_name(run.name, run.category)


def figures(review: Review) -> list[tuple[str, str]]:
    pieces = len(review.verdicts)
    sound = pieces - len(review.mistakes)
    rows = [
        ("Pieces", f"{pieces:,}"),
        ("Sound moves", f"{100 * sound // pieces}%" if pieces else "None"),
        ("Mean quality", str(sum(review.quality) // len(review.quality))),
    ]
    if opener := review.opener:
        rows.append(("Opener", opener.name + ", mirrored" * opener.mirrored))
    return rows


def sections(review: Review) -> list[Section]:
    """The first is always there, if only to say that nothing went wrong."""
    worst = review.mistakes[:WORST]
    missed = [one for one in review.missed if one not in worst][:MISSED]
    if len(worst) > 1:
        heading = f"The {len(worst)} moves that cost most"
    elif worst:
        heading = "The move that cost most"
    else:
        heading = "No mistakes: well played" if review.verdicts else "No piece was placed"
    others = (
        Section("missed", "Missed chances", missed),
        Section("best", "Best moves", review.best[:BEST]),
    )
    return [Section("mistake", heading, worst), *(one for one in others if one.verdicts)]


def cost(verdict: Verdict) -> float:
    """In rows of attack, to a tenth."""
    return max(round(verdict.cost / ROW_OF_ATTACK, 1), 0.1)


def label(review: Review, verdict: Verdict) -> tuple[str, str]:
    """A word or two on a move, and their tone: bad, missed, good or plain."""
    if verdict.cost:
        return f"Cost {cost(verdict)}", "bad"
    if verdict.missed:
        return "Missed", "missed"
    if verdict.made and not verdict.wait:
        return "Best", "good"
    return ("Opener" if _in_opener(review, verdict) else "Sound"), "plain"


def _in_opener(review: Review, verdict: Verdict) -> bool:
    return review.opener is not None and verdict.turn.number <= review.opener.pieces


def yours(review: Review, verdict: Verdict) -> str:
    """A sentence on the move that was played."""
    if verdict.cost:
        said = verdict.fault
        if verdict.missed and not said.startswith("misses"):
            said += f", and misses {verdict.missed}"
    elif verdict.missed:
        said = f"misses {verdict.missed}"
    elif verdict.made and not verdict.wait:
        said = f"scores {verdict.made}"
    elif review.opener and _in_opener(review, verdict):
        said = f"builds the opener: {review.opener.name}"
    elif verdict.made:
        said = f"sets up {verdict.made}, {counted(verdict.wait, 'pieces')} later"
    else:
        said = "gives up little or nothing"
    return sentence(f"holds; {said}" if verdict.turn.move.hold else said)


def better(verdict: Verdict) -> Hint | None:
    """The coach's line, where the review had to find it."""
    return hints.worded(verdict.turn.situation, verdict.better) if verdict.better else None


def coachs(verdict: Verdict, hint: Hint) -> str:
    if hint.move.piece.cells == verdict.turn.move.piece.cells:
        return f"The same place. {hint.outlook}".strip()
    reason = f"Holds; {hint.reason[0].lower()}{hint.reason[1:]}" if hint.move.hold else hint.reason
    return f"{reason} {hint.outlook}".strip()


def where(piece: Piece) -> str:
    return f"{piece.kind} in {columns(pack_cells(piece.cells))}"


def rows_shown(turn: Turn, hint: Hint | None) -> int:
    """Enough of the well for the stack, both placements and the plan."""
    cells = [*turn.move.piece.cells]
    if hint:
        cells += [*hint.move.piece.cells, *(cell for step in hint.steps for cell in step.cells)]
    top = max(len(turn.game.well.rows), *(y + 1 for _, y in cells))
    return min(max(top + 1, _LEAST_ROWS), VISIBLE + 4)


def rows_for_all(review: Review) -> int:
    """One height for every move, so that stepping through them never moves the page."""
    tallest = max((rows_shown(one.turn, None) for one in review.verdicts), default=0)
    return min(tallest + 2, VISIBLE + 1)


def retry_link(turn: Turn) -> str:
    """Practice at that turn, with all that its hint needs to agree with the review."""
    now = turn.situation
    threat = {"incoming": now.incoming, "ready": now.ready} if now.incoming else {}
    return links.link(Scene.of(turn.game), "practice", **threat)


def graph(review: Review, width: int, height: int) -> str:
    """In a long game each point stands for several pieces, and is the lowest of them."""
    quality = review.quality
    stride = len(quality) // MOST_POINTS + 1
    line = [
        min(
            ((n, quality[n]) for n in range(len(quality))[start : start + stride]),
            key=lambda p: p[1],
        )
        for start in range(0, len(quality), stride)
    ]

    def dots(verdicts: Sequence[Verdict]) -> list[chart.Point]:
        return [(one.turn.number, quality[one.turn.number]) for one in verdicts[:MOST_POINTS]]

    worst = sorted(one.turn.number for one in review.mistakes[:WORST])
    description = (
        f"The stack's quality from 0 to 100 over {counted(len(quality) - 1, 'pieces')}. "
        f"It starts at {quality[0]}, is {min(quality)} at its lowest and ends at {quality[-1]}."
    )
    return chart.svg(
        description,
        chart.Axis("Piece", limits=(0, max(len(quality) - 1, 1)), whole=True),
        chart.Axis("Quality of the stack", limits=(0, 100)),
        [
            chart.Series(line, "area"),
            chart.Series(dots(review.best), "dots", "good"),
            chart.Series(dots(review.mistakes), "dots", "bad"),
        ],
        [chart.Mark(number, str(number), above=True) for number in worst],
        (width, height),
    )
