"""Boards and runs that the coach's tests share."""

from pathlib import Path

from game import new_game
from game.replay.file import loads

QUAD_READY = ["#########."] * 4
T_SLOT = ["####......", "###...####", "####.#####"]
FOUR_WIDE = [*["###....###"] * 11, "######.###"]


def practice(board, queue, mode="practice", **more):
    return new_game("blockfall", mode=mode, position={"board": board, "next": queue, **more})


def mirrored(board):
    return [row[::-1] for row in board]


def reported(name):
    return loads((Path(__file__).parents[2] / "data" / "reports" / f"{name}.json").read_bytes())
