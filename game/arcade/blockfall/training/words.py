"""Goals and themes, in a player's words."""

from game.arcade.text import counted
from game.blockfall.coach.puzzles.goals import Combo, Goal, Lines

THEMES = {
    "perfect": "Perfect clears",
    "tsd": "T-spin doubles",
    "tst": "T-spin triples",
    "tuck": "Tucks",
    "dig": "Digging",
    "combo": "Combos",
}
GOALS = {
    "perfect": ("Perfect clear", "Empty the well"),
    "tss": ("T-spin", "Clear a line with a T-spin"),
    "tsd": ("T-spin double", "Clear two lines with a T-spin"),
    "tst": ("T-spin triple", "Clear three lines with a T-spin"),
    "quad": ("Quad", "Clear four lines at once"),
    "tidy": ("No holes", "Leave no gap under any block"),
    "dig": ("Dig", "Clear every grey row"),
}
"""For each goal that has no number: its title, and what it asks."""
OFFERED = {name: title for name, (title, _) in GOALS.items()} | {
    **{f"lines{count}": counted(count, "lines") for count in (1, 2, 3, 4, 6)},
    **{f"combo{count}": f"{count} clears in a row" for count in (2, 3, 4, 5, 6, 8)},
}
"""What a position in Practice can be given."""


def setting(name: str, goal: Goal, pieces: int) -> tuple[str, str]:
    """A puzzle's title and its task."""
    if isinstance(goal, Combo):
        title, asks = "Combo", f"Clear a line with {counted(goal.length, 'pieces')} in a row"
        if pieces == goal.length:
            return title, f"{asks}."
    elif isinstance(goal, Lines):
        title, asks = "Lines", f"Clear {counted(goal.lines, 'lines')}"
    else:
        title, asks = GOALS[name]
    return title, f"{asks}, {'with one piece' if pieces == 1 else f'within {pieces} pieces'}."
