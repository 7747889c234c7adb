"""An error as a beginner needs it: Python's own words, and then what to do about it."""

import re
import traceback

from game.arcade.blockfall.studio.remote import MEMORY_MB
from game.blockfall.bots import BotError

ADVICE = {
    r"IndentationError: unexpected indent": "This line has too many spaces before it.",
    r"IndentationError: expected": "After a colon, the next line needs four more spaces before it.",
    r"IndentationError: unindent": "Line it up with the other lines of its block.",
    r"TabError": "Delete the gap before this line, and indent it like those above.",
    r"SyntaxError: .*U\+00A0": "That is a special space, from pasting. Delete it and type a space.",
    r"SyntaxError: .*U\+201[89CD]": 'Python needs straight quotes, as in "hello".',
    r"TypeError: choose\(\) (takes|missing)": "Start it with `def choose(view):`.",
    r"TypeError: '(int|bool|list|tuple|str)' object is not callable": (
        "That is a value and not a function, so leave out the () after it."
    ),
    r"EOFError: EOF when reading a line": "A bot cannot use input(): nobody is there to answer.",
    r"ModuleNotFoundError": "The studio has only Python's standard library.",
    r"MemoryError": f"A bot may use {MEMORY_MB} MB.",
}
"""By how the error's text starts, after its line."""


def in_words(error: BotError) -> str:
    text, cause = str(error), error.__cause__
    if isinstance(cause, NameError | AttributeError):
        # Python works out its "Did you mean" only when it formats the exception.
        _, _, guess = traceback.format_exception(cause)[-1].strip().partition(str(cause))
        return text + guess
    for start, advice in ADVICE.items():
        if re.match(rf"(line \d+: )?{start}", text):
            return f"{text.removesuffix('.')}. {advice}"
    return text
