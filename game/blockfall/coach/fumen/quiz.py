"""A fumen's *quiz*: the comment `#Q=[hold](piece)next`, which later pages use up piece by piece.

A quiz ends at `;`. Another may follow, and takes over once the first has been played out.
"""

import re
from typing import NamedTuple

from game.blockfall.pieces import KINDS

_PIECE = f"[{KINDS}{KINDS.lower()}]"
# Small letters count as pieces unless they turn out to be the start of some words.
_QUIZ = re.compile(rf"#Q=\[({_PIECE}?)\]\(({_PIECE}?)\)({_PIECE}*(?=;|$)|[{KINDS}]*)(?:;(.*))?")


class Quiz(NamedTuple):
    hold: str = ""
    queue: str = ""
    """The piece in play, then those after it."""
    sequel: str = ""

    @staticmethod
    def of(comment: str) -> "Quiz":
        """An empty quiz, if the comment is none."""
        if not (found := _QUIZ.match("".join(comment.split()))):
            return Quiz()
        return Quiz(found[1].upper(), (found[2] + found[3]).upper(), found[4] or "")

    def __str__(self) -> str:
        return f"#Q=[{self.hold}]({self.queue[:1]}){self.queue[1:]}" if any(self) else ""

    def after(self, kind: str) -> "Quiz":
        """The next page's, once `kind` has locked. A piece that was not on offer uses up none."""
        hold, queue, sequel = self
        if kind and kind == queue[:1]:
            queue = queue[1:]
        elif kind and kind == hold:
            hold, queue = queue[:1], queue[1:]
        elif kind and not hold and kind == queue[1:2]:
            hold, queue = queue[0], queue[2:]
        if queue:
            return Quiz(hold, queue, sequel)
        return Quiz("", hold, sequel) if hold else Quiz.of(sequel)
