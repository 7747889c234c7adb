"""The list of games. Entries name their code, so a game is imported only when it is chosen."""

from importlib import import_module
from typing import Any, NamedTuple

from game.core.engine import Engine
from game.core.errors import brief


class Entry(NamedTuple):
    """One game. Its rules are `game.<name>.Game` and its view is `game.web.<name>.view`."""

    name: str
    title: str
    blurb: str


GAMES = {
    entry.name: entry
    for entry in (
        Entry("tower", "Tower Stack", "Five blocks, one track, all the time you need."),
        Entry("stack", "Stack", "One tap a slab. How high can you go?"),
        Entry("blockfall", "Blockfall", "Falling blocks, five modes and a coach."),
    )
}


def engine_class(name: str) -> type[Engine]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"unknown game {brief(name)}; the games are {', '.join(GAMES)}")
    rules: type[Engine] = import_module(f"game.{name}").Game
    return rules


def new_game(name: str, /, seed: int = 0, **options: Any) -> Engine:
    """Start a game at time 0. An unknown game or option raises ValueError."""
    return engine_class(name)(seed, options)
