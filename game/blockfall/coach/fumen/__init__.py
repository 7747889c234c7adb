"""Fumen, the community's format for boards: a list of pages, each a field, a piece and a comment.

The queue and the hold travel in the comments, as a quiz.
"""

import re
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from game.blockfall.coach.fumen import codec
from game.blockfall.coach.fumen.quiz import Quiz
from game.core.errors import BadData

MAX_CHARS = 100_000
MAX_PAGES = 5_000
MAX_QUEUE = 1_000

_FUMEN = re.compile(r"[vmd](11[05])@([a-z0-9+/]+)", re.IGNORECASE | re.ASCII)
_BREAKS = (
    r"[?\n\r][\s>]*",  # Its own `?`, and line breaks with their quote marks.
    r"\?[\s>]*",  # Only its own `?`.
    r"[?\s]+",  # Spaces too.
    r"\?[\s>]*|(?<![\s>])[\s>]++(?!(?:[A-Z]?[a-z]+|I)\b)",  # All those, up to a word.
)
"""What may have been put inside a fumen. Words may also follow one after any of these, so each
reading is tried in turn."""
_ADDED = re.compile(r"[\xad\u200b-\u200f\u2060\ufeff]|\\(?=_)|(?<=&)amp;")
"""Unseen characters, Markdown's backslash before `_`, and the rest of HTML's `&amp;`."""
_TRACKER = re.compile(r"\?(?=fbclid=|utm_)")
_LINE = 47
"""By custom a `?` follows every so many characters, where a line may break."""


class Diagram(NamedTuple):
    rows: tuple[str, ...] = ()
    """Floor first."""
    queue: str = ""
    """The piece in play, then those after it. Empty leaves them to the bag."""
    hold: str = ""


def unescaped(text: str) -> str:
    """Without what mail, chat and redirects do to a link. Too long a text raises BadData."""
    if len(text) > MAX_CHARS:
        raise BadData(f"it is longer than {MAX_CHARS:,} characters")
    text = unquote(unquote(text))  # Once for a browser, and once for a redirect.
    return _TRACKER.sub("&", _ADDED.sub("", text))


def is_in(text: str) -> bool:
    """Whether a fumen starts in it, whole or not."""
    return bool(_FUMEN.search(re.sub(_BREAKS[0], "", text)))


def read(text: str) -> list[Diagram]:
    """Every page of the fumen in `text`, which may be a whole link. Any fault raises BadData."""
    text = unescaped(text)
    readings = [_FUMEN.search(re.sub(breaks, "", text)) for breaks in _BREAKS]
    if not any(readings):
        raise BadData("there is no fumen in it; one starts with v115@")
    for found in filter(None, readings):
        try:
            pages = list(islice(codec.decode(found[1], found[2]), MAX_PAGES + 1))
        except codec.Damaged:
            continue
        if len(pages) > MAX_PAGES:
            raise BadData(f"it has more than {MAX_PAGES:,} pages")
        return _diagrams(pages)
    raise BadData("it is damaged or cut short")


def _diagrams(pages: list[codec.Page]) -> list[Diagram]:
    diagrams, quiz = [], Quiz()
    for page, drawn in zip(pages, _drawn(pages), strict=True):
        if page.comment is not None:
            quiz = Quiz.of(page.comment)
        queue = quiz.queue[:MAX_QUEUE] if quiz.queue or quiz.hold else drawn
        diagrams.append(Diagram(page.rows, queue, quiz.hold))
        quiz = quiz.after(page.kind if page.locks else "")
    return diagrams


def _drawn(pages: list[codec.Page]) -> list[str]:
    """Without a quiz, a page's queue is the pieces drawn on it and on the later ones."""
    queues, queue = [], ""
    for page in reversed(pages):
        if page.locks or not queue:
            queue = (page.kind + queue)[:MAX_QUEUE]
        queues.append(queue)
    return queues[::-1]


def write(diagram: Diagram) -> str:
    rows, queue, hold = diagram
    if len(rows) > codec.ROWS:
        raise BadData(f"a fumen holds {codec.ROWS} rows, and this board has {len(rows)}")
    text = "v115@" + codec.encode(rows, str(Quiz(hold, queue[:MAX_QUEUE])))
    return "?".join(text[at : at + _LINE] for at in range(0, len(text), _LINE))
