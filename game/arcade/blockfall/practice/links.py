"""A position as text: the route `#practice?board=...`, and a queue as people type it.

A link's board is its rows, top first, joined by `-`, with `_` for empty and `X` for garbage.
"""

from collections.abc import Mapping
from typing import Any

from game.arcade import routes
from game.blockfall import position
from game.blockfall.coach import fumen
from game.blockfall.coach.fumen import Diagram
from game.blockfall.pieces import KINDS
from game.blockfall.well import EMPTY, GARBAGE
from game.core.engine import checked_seed
from game.core.errors import BadData, brief

MAX_QUEUE = 1000
_TO_LINK = str.maketrans(EMPTY + GARBAGE, "_X")
_FROM_LINK = str.maketrans("_X", EMPTY + GARBAGE)
_SEPARATORS = str.maketrans("", "", ",;-'\"[]()")


def queue_of(text: str) -> str:
    """Letters in either case, perhaps parted by spaces or commas."""
    queue = "".join(text.translate(_SEPARATORS).split()).upper()
    if len(queue) > MAX_QUEUE:
        raise BadData(f"the queue has {len(queue):,} pieces; the most is {MAX_QUEUE:,}")
    for letter in queue:
        if letter not in KINDS:
            raise BadData(f"{letter!r} is not a piece; the pieces are {' '.join(KINDS)}")
    return queue


def hold_of(text: str) -> str:
    if len(hold := queue_of(text)) > 1:
        raise BadData(f"the hold takes one piece, not {brief(hold)}")
    return hold


def link(diagram: Diagram, seed: int) -> str:
    """The seed comes last: chat programs drop a `_` from the end of a link."""
    board = "-".join(reversed(diagram.rows)).translate(_TO_LINK)
    parts = {"board": board, "queue": diagram.queue[:MAX_QUEUE], "hold": diagram.hold}
    return routes.link("practice", **{k: v for k, v in parts.items() if v}, seed=seed)


def seed_of(options: Mapping[str, Any], default: int) -> int:
    return checked_seed(options.get("seed", default))


def diagrams_of(options: Mapping[str, Any]) -> list[Diagram]:
    """What a route's options describe. Any fault raises BadData."""
    board, queue, hold, pasted = (
        _text(options, name) for name in ("board", "queue", "hold", "fumen")
    )
    if pasted:
        return fumen.read(pasted)
    rows = board.upper().translate(_FROM_LINK).split("-") if board else []
    try:
        position.parse({"board": rows})
    except ValueError as error:
        raise BadData(str(error).removeprefix("position ")) from None
    return [Diagram(tuple(reversed(rows)), queue_of(queue), hold_of(hold))]


def _text(options: Mapping[str, Any], name: str) -> str:
    if type(value := options.get(name, "")) is not str:
        raise BadData(f"{name} must be letters, not {brief(value)}")
    return value
