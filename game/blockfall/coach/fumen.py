"""Fumen, the community's format for boards, read and written with py-fumen-py.

A fumen is a list of pages. The queue and the hold travel in a page's comment, as a *quiz*:
`#Q=[hold](piece)next`.
"""

import re
from typing import Any, NamedTuple

from game.blockfall.pieces import KINDS
from game.blockfall.well import EMPTY, GARBAGE
from game.core.errors import BadData

MAX_CHARS = 10_000
MAX_ROWS = 23

_FUMEN = re.compile(r"[vmd](11[05]@[a-z0-9+/?]+)", re.IGNORECASE | re.ASCII)
_BREAKS = (r"[?\n\r][\s>]*", r"\?[\s>]*", r"\s+")
"""What may have been put inside a fumen: line breaks and quote marks, its own `?`, or spaces.
Words may also follow one after any of these, so each reading is tried in turn."""
_QUIZ = re.compile(rf"#Q=\[([{KINDS}]?)\]\(([{KINDS}]?)\)([{KINDS}]*)")
_FROM_FUMEN = str.maketrans("_X", EMPTY + GARBAGE)
_TO_FUMEN = str.maketrans(EMPTY + GARBAGE, "_X")


class Diagram(NamedTuple):
    rows: tuple[str, ...] = ()
    """Floor first."""
    queue: str = ""
    """The piece in play, then those after it. Empty leaves them to the bag."""
    hold: str = ""


def read(text: str) -> list[Diagram]:
    """Every page of the fumen in `text`, which may be a whole link. Any fault raises BadData."""
    # Both are slow to import, and most practice never needs them.
    from urllib.parse import unquote

    import py_fumen_py as codec

    if len(text) > MAX_CHARS:
        raise BadData(f"it is longer than {MAX_CHARS:,} characters")
    text = unquote(text)
    readings = [_FUMEN.search(re.sub(breaks, "", text)) for breaks in _BREAKS]
    if not any(readings):
        raise BadData("there is no fumen in it; one starts with v115@")
    for found in filter(None, readings):
        try:
            pages = codec.decode("v" + found[1])
        except Exception:  # The library raises whatever its parser trips over.
            continue
        if pages:
            return _diagrams(pages)
    raise BadData("it is damaged or cut short, or raises garbage between its pages")


def _diagrams(pages: list[Any]) -> list[Diagram]:
    diagrams: list[Diagram] = []
    drawn = ""  # Without a quiz, the queue is the pieces drawn on this page and the later ones.
    for page in reversed(pages):
        if page.operation and page.operation.mino.is_colored() and (page.flags.lock or not drawn):
            drawn = page.operation.mino.name + drawn
        quiz = _QUIZ.match("".join((page.comment or "").split()))
        rows = page.field.string(with_garbage=False).translate(_FROM_FUMEN).split()
        queue, hold = (quiz[2] + quiz[3], quiz[1]) if quiz else (drawn, "")
        diagrams.append(Diagram(tuple(reversed(rows)), queue, hold))
    return diagrams[::-1]


def write(diagram: Diagram) -> str:
    import py_fumen_py as codec

    rows, queue, hold = diagram
    if len(rows) > MAX_ROWS:
        raise BadData(f"a fumen holds {MAX_ROWS} rows, and this board has {len(rows)}")
    field = codec.Field([row.translate(_TO_FUMEN) for row in reversed(rows)])
    quiz = f"#Q=[{hold}]({queue[:1]}){queue[1:]}" if queue or hold else ""
    return str(codec.encode([codec.Page(field=field, comment=quiz)]))
