"""Blockfall's engine beside the PyPI package `tetris`, on the same pieces and the same moves."""

from collections.abc import Iterator
from typing import Any

import tetris

from game.blockfall.deal import Bag
from game.blockfall.engine import Blockfall
from game.replay.model import Replay, play
from tools import dropper
from tools.bench import Row, cpu_ms

SEED = 1
PIECES = 1000
OPTIONS = {"mode": "marathon", "endless": True}
THEIR_MOVES = {
    "left": tetris.Move.left(1),
    "right": tetris.Move.right(1),
    "cw": tetris.Move.rotate(1),
    "ccw": tetris.Move.rotate(-1),
    "hard_drop": tetris.Move.hard_drop(),
}


def _moves() -> Row:
    played = Blockfall(SEED, OPTIONS)
    actions = [action for _, action in dropper.play(played, PIECES)]
    bag = Bag(SEED)
    queue = [tetris.PieceType[bag.take()] for _ in range(PIECES + 7)]
    moves = [THEIR_MOVES[action] for action in actions]

    def ours() -> None:
        apply = Blockfall(SEED, OPTIONS).apply
        for action in actions:
            apply(action)

    def theirs() -> Any:
        game: Any = tetris.BaseGame(queue=queue)
        # Its gravity runs on the wall clock, and ours on `advance`: neither is timed here.
        game.gravity.calculate = lambda delta=None: None
        for move in moves:
            game.push(move)
        return game

    their_rows = [[bool(cell) for cell in row] for row in theirs().board][-20:]
    if played.over or their_rows != [[c != "." for c in row] for row in played.well.picture()]:
        raise RuntimeError("the two engines did not play the same game")
    rates = [len(actions) * 1000 / cpu_ms(work) for work in (ours, theirs)]
    name = "Blockfall: moves through apply"
    return Row(name, rates[0], rates[1], "a second", "5x, aim 10x", "PyPI tetris", True)


def _verification() -> Row:
    """A Sprint at a strong player's pace, with keys going down and up as a page records them."""
    game = Blockfall(SEED, {"mode": "sprint"})
    inputs = []
    for time, action in dropper.play(game, PIECES, gap_ms=80):
        if action in ("left", "right"):
            inputs += [(time, f"press_{action}"), (time + 50, f"release_{action}")]
        else:
            inputs.append((time, action))
    replay = Replay.of(game, inputs)
    if not game.finished or play(replay).snapshot() != game.snapshot():
        raise RuntimeError("the replay is not the finished Sprint that was played")
    took = cpu_ms(lambda: play(replay), repeat=20)
    name = "Blockfall: replaying a fast Sprint"
    return Row(name, took, replay.end, "ms", "1,000x, aim 10,000x", "real time")


def measure() -> Iterator[Row]:
    yield _moves()
    yield _verification()
