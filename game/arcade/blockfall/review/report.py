"""A review, made ready to show: its graph, its summing-up and the way back into each moment."""

from game.arcade import chart
from game.arcade.blockfall.practice import links
from game.arcade.text import counted
from game.blockfall.coach.review import Review, Verdict
from game.blockfall.pieces import VISIBLE

MOST_POINTS = 300
_LEAST_ROWS = 8


def graph(review: Review, width: int, height: int) -> str:
    """In a long game each point stands for several pieces, and is the lowest of them."""
    quality = review.quality
    stride = len(quality) // MOST_POINTS + 1
    line = [
        min(((n, quality[n]) for n in range(len(quality))[at : at + stride]), key=lambda p: p[1])
        for at in range(0, len(quality), stride)
    ]
    slips = [mistake.turn.number for mistake in review.mistakes[:5]]
    description = (
        f"The stack's quality from 0 to 100 over {counted(len(quality) - 1, 'pieces')}. "
        f"It starts at {quality[0]}, is {min(quality)} at its lowest and ends at {quality[-1]}."
    )
    return chart.svg(
        description,
        chart.Axis("Piece", limits=(0, max(len(quality) - 1, 1)), whole=True),
        chart.Axis("Quality of the stack", limits=(0, 100)),
        [chart.Series(line, "area"), chart.Series([(n, quality[n]) for n in slips], "dots", "bad")],
        [chart.Mark(number, str(number), above=True) for number in slips],
        (width, height),
    )


def figures(review: Review) -> list[tuple[str, str]]:
    pieces = len(review.quality) - 1
    return [
        ("Pieces", f"{pieces:,}"),
        (
            "Sound moves",
            f"{100 * (pieces - len(review.mistakes)) // pieces}%" if pieces else "None",
        ),
        ("Mean quality", str(sum(review.quality) // len(review.quality))),
    ]


def heading(review: Review) -> str:
    if count := len(review.mistakes[:5]):
        return "The move that cost most" if count == 1 else f"The {count} moves that cost most"
    if len(review.quality) == 1:
        return "No piece was placed in this game"
    return "Nothing to point out: well played"


def rows_shown(mistake: Verdict) -> int:
    """Enough of the well for the stack and both placements."""
    pieces = mistake.turn.move.piece, mistake.better[0].piece
    top = max(
        len(mistake.turn.game.well.rows), *(y + 1 for piece in pieces for _, y in piece.cells)
    )
    return min(max(top + 1, _LEAST_ROWS), VISIBLE + 4)


def retry_link(mistake: Verdict) -> str:
    return links.link_to(mistake.turn.game)
