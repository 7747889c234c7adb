"""A moment of pretend play and saving, done once the first screen is up and the site is stored.

Chromium keeps compiled WebAssembly for the next visit only once enough of it has run hot. Our
start does too little for that, so without this a visit with no play would leave the next one slow.
"""

from collections.abc import Iterator

from game.arcade.play.session import Session
from game.replay.file import dumps, loads
from game.replay.link import pack, unpack
from game.tower import Game

ROUNDS = 40


def rehearse() -> Iterator[None]:
    for _ in range(ROUNDS):
        session = Session(Game(0, {}))
        session.pause(0)
        for _ in range(50):
            session.act("step_right", 0)
        loads(dumps(unpack(pack(session.replay(0)))))
        session.peek(0).snapshot()
        yield
