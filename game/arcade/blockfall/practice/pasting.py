"""Find a position in pasted text: a link of our own, a fumen, or a board typed row by row.

It may have come through mail or chat, so it may be wrapped, quoted, escaped or set in a sentence.
"""

import re

from game.arcade import routes
from game.arcade.blockfall.practice import links
from game.arcade.blockfall.practice.scene import Scene
from game.blockfall.coach import fumen
from game.core.errors import BadData

_WRAP = re.compile(
    r"""[ \t]?\r?\n[>\ \t]*+     # A line break and any quote marks, before more of a link:
    (?= [\w-]*(?:[=&_]|\?\w)     # its punctuation,
      | [IJLOSTZX-]{8}           # rows or a queue,
      | \d+\W*$                  # or the end of its seed.
    )""",
    re.VERBOSE | re.ASCII | re.MULTILINE,
)
_PART = r"(?:board=[\w.-]*|fumen=[\w@+/?]*|\w+=(?:-?\d+|[A-Za-z,]*))"
_OUR_LINK = re.compile(rf"#(practice|puzzles)\?{_PART}(?:&{_PART})*", re.ASCII)
_ROW = re.compile(r"^[>|\s]{0,8}([IJLOSTZX#_.]{7,13})\|?[ \t\r]*$", re.MULTILINE | re.IGNORECASE)
"""A row that is a few cells out is still taken, so that it is refused rather than left out."""
_POSITION = {"board", "queue", "hold", "fumen", "seed"}
_OTHER_LINKS = {
    "#puzzles": "that link names an exercise: open it, and choose More and then Open in Practice",
    "#(replay|race|review|challenge)=": "that is a whole game: open it, and choose Review "
    "and then Try from here",
    "#practice": "that link holds no position; Position has one that does",
    "https?://": "that link has no fumen in it; if it is a short link, open it and copy the "
    "address that it leads to",
}
"""What to say of a link without a position. The first that matches is said."""


def scenes_in(text: str, seed: int) -> list[Scene]:
    """Several, for a fumen's pages. `seed` is for those that have none. Raises BadData."""
    text = fumen.unescaped(text)
    if found := _OUR_LINK.search(_WRAP.sub("", text)):
        options = dict(routes.parse(found[0], 0).options)
        if "fumen" in options:
            options["fumen"] = text  # Its reader knows better where a wrapped one ends.
        if _POSITION & options.keys():
            return links.scenes_of(options, seed)
    if fumen.is_in(text):
        return links.scenes_of({"fumen": text}, seed)
    board = "-".join(_ROW.findall(text))
    if "_" in board or "." in board:  # With no empty cell it is a word, or a queue.
        return links.scenes_of({"board": board}, seed)
    for pattern, advice in _OTHER_LINKS.items():
        if re.search(pattern, text):
            raise BadData(advice)
    raise BadData("there is no position in it; a fumen starts with v115@")
