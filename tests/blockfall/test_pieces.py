"""Spawning, turning, dealing and holding, and the reference answers for turns and spins."""

import json
from pathlib import Path

import pytest

from game import new_game
from game.blockfall.events import Ended, Held, Spawned
from game.blockfall.pieces import KINDS, Piece
from tests.blockfall.boards import do, stack, start

DATA = Path(__file__).parents[1] / "data"
ROTATIONS = json.loads((DATA / "rotations.json").read_bytes())
SPINS = json.loads((DATA / "spins.json").read_bytes())


def turned(case, mode="marathon"):
    piece = {"kind": case["piece"], "state": case["from_state"], "cells": case["cells_before"]}
    game = new_game("blockfall", mode=mode, position={"board": case["board"], "piece": piece})
    before = game.snapshot()
    game.apply(case["turn"])
    return game, before


@pytest.mark.parametrize("mode", ["classic", "marathon"])
def test_every_reference_turn(mode):
    assert len(ROTATIONS) == 240
    for case in ROTATIONS:
        game, before = turned(case, mode)
        if case["cells_after"] is None:
            assert game.snapshot() == before, case
        else:
            state = "0R2L0L".index(case["from_state"]) + (1 if case["turn"] == "cw" else -1)
            piece = game.snapshot()["piece"]
            assert (piece["cells"], piece["state"]) == (case["cells_after"], "0R2L"[state % 4]), (
                case
            )


@pytest.mark.parametrize("case", SPINS, ids=lambda case: case["name"] or None)
def test_reference_spin(case):
    game, _ = turned(case)
    assert game.snapshot()["piece"]["cells"] == case["cells_after"]
    game.apply("hard_drop")
    assert game.snapshot()["last_lock"] == {"lines": case["lines"], "spin": case["spin"]}


@pytest.mark.parametrize(
    ("kind", "top", "second"),
    [
        ("I", "...####...", ".........."),
        ("J", "...#......", "...###...."),
        ("L", ".....#....", "...###...."),
        ("O", "....##....", "....##...."),
        ("S", "....##....", "...##....."),
        ("T", "....#.....", "...###...."),
        ("Z", "...##.....", "....##...."),
    ],
)
def test_pieces_spawn_flat_centred_and_visible(kind, top, second):
    cells = [[x, y] for x in range(10) for y, row in ((18, second), (19, top)) if row[x] == "#"]
    assert start(next=kind).snapshot()["piece"] == {"kind": kind, "state": "0", "cells": cells}


@pytest.mark.parametrize(("turn", "state"), [("cw", 1), ("half", 2), ("ccw", 3)])
def test_o_turns_and_never_moves(turn, state):
    game = start("########## #**####### #**#######", "O0")
    game.apply(turn)
    assert (game.piece.state, game.piece.cells) == (state, ((1, 0), (1, 1), (2, 0), (2, 1)))


def test_a_half_turn_kicks_off_the_floor_but_not_in_classic():
    modern, classic = (start("....*..... ...***....", "T0", m) for m in ("marathon", "classic"))
    modern.apply("half")
    assert modern.piece.cells == ((3, 1), (4, 0), (4, 1), (5, 1))
    assert classic.apply("half") == []
    assert classic.piece.state == 0


def test_hold_is_once_a_piece_and_brings_back_the_spawn_state():
    game = start(next="TIOS")
    assert do(game, "cw left soft_drop hold")[-2:] == [Held("T"), Spawned(Piece.spawned("I"))]
    assert game.apply("hold") == []
    assert (game.piece.kind, game.hold, game.next[:2]) == ("I", "T", "OS")
    do(game, "hard_drop hold")
    assert (game.piece, game.hold, game.next[0]) == (Piece.spawned("T"), "O", "S")


@pytest.mark.parametrize(("mode", "count"), [("classic", 3), ("marathon", 5), ("dig", 5)])
def test_previews_are_what_comes_and_looking_consumes_nothing(mode, count):
    game = new_game("blockfall", seed=5, mode=mode)
    coming = game.snapshot()["next"]
    assert len(coming) == count
    for kind in coming:
        game.apply("hard_drop")
        assert game.snapshot()["piece"]["kind"] == kind


def test_a_position_deals_its_pieces_before_a_whole_bag():
    game = start(next="OOO")
    assert game.piece.kind + game.bag.queue[:2] == "OOO"
    assert sorted(game.bag.queue[2:9]) == list(KINDS)


def test_the_ghost_is_where_a_hard_drop_lands():
    game = start("....*..... ...***.... .......... ...#...... ...#......", "T0")
    ghost = game.ghost
    game.apply("hard_drop")
    assert game.last_lock.piece == ghost
    assert stack(game) == ["....T.....", "...TTT....", "...#......", "...#......"]


def test_a_piece_under_a_roof_drops_only_to_its_own_floor():
    game = start("###....... **........ **........ .......... #......... ..........", "O0")
    game.apply("hard_drop")
    assert game.last_lock.piece.cells == ((0, 2), (0, 3), (1, 2), (1, 3))


def test_the_game_ends_when_a_piece_cannot_spawn():
    game = start("....##.... " * 18, next="OO")
    assert game.apply("hard_drop")[-1] == Ended(finished=False)
    final = game.snapshot()
    assert (final["over"], final["piece"], final["pieces"]) == (True, None, 1)
    assert do(game, "left hold hard_drop 99999") == []
    assert game.snapshot() == final


def test_a_held_piece_that_cannot_spawn_ends_the_game():
    game = start("......#... " * 20, next="T", hold="I")
    assert not game.over
    game.apply("hold")
    assert game.over


@pytest.mark.parametrize(("height", "over"), [(19, False), (20, True)])
def test_the_game_ends_when_a_piece_locks_wholly_above_the_well(height, over):
    game = start("**........ " * 2 + "#......... " * height, "O0")
    game.apply("hard_drop")
    assert game.over is over
    assert len(game.snapshot()["board"]) == height + 2
