"""Rows that rise from below, and the rest of what a match needs from a seat."""

import pytest

from game.blockfall.engine import Blockfall
from game.blockfall.events import Dropped, Ended, Locked, Rose, Spawned
from tests.blockfall.boards import bottom, do, stack, start


def test_rows_rise_under_the_stack_and_leave_a_piece_in_the_air_alone():
    game = start("TTT.......", next="O")
    piece = game.piece
    assert game.rise([0, 9]) == [Rose((0, 9))]
    assert stack(game) == ["TTT.......", ".#########", "#########."]
    assert game.piece == piece
    assert min(y for _, y in game.ghost.cells) == 2


def test_a_piece_on_the_ground_is_carried_and_still_locks_on_time():
    game = start("....**.... ....**....", "O0")
    game.advance(300)
    game.rise([0, 0, 0])
    assert bottom(game) == 3
    assert not game.advance(499)
    assert isinstance(game.advance(500)[0], Locked)


def test_a_piece_that_the_stack_reaches_starts_to_lock():
    game = start("....**.... ....**.... ..........", "O0")
    game.advance(100)
    game.rise([0])
    assert (bottom(game), game.deadline) == (1, 600)


@pytest.mark.parametrize(("board", "room"), [("#......... " * 38, 2), ("", 38)])
def test_the_stack_or_the_piece_pushed_out_of_the_top_ends_the_game(board, room):
    game = start(board, next="O")
    assert game.rise([0] * room) == [Rose((0,) * room)]
    assert game.rise([0]) == [Rose((0,)), Ended(False)]
    assert game.rise([0]) == []
    assert len(game.snapshot()["board"]) <= 40


def test_a_hole_outside_the_well_is_refused():
    with pytest.raises(ValueError, match="column from 0 to 9"):
        start().rise([10])


@pytest.mark.parametrize(("rows", "last"), [(2, Spawned), (19, Ended), (45, Ended)])
def test_rows_can_rise_between_a_lock_and_the_next_piece(rows, last):
    class Buried(Blockfall):
        def after_lock(self, clear, events):
            return [0] * rows

    assert [type(e) for e in Buried().apply("hard_drop")] == [Dropped, Locked, Rose, last]


def test_gravity_that_is_set_reaches_the_piece_in_play_and_outlasts_a_new_level():
    game = start("########## " * 10, next="OO")
    game.advance(100)
    game.set_gravity(50)
    game.advance(200)
    assert bottom(game) == 16
    game.apply("hard_drop")
    assert (game.level, game.deadline) == (2, 250)


def test_the_deadline_counts_held_keys():
    game = start(next="O")
    assert game.deadline == 1000
    game.apply("press_left")
    assert game.deadline == 150


def test_the_snapshot_has_the_combo_and_back_to_back():
    game = start("#########. " * 9, next="II")
    do(game, "cw right right right right hard_drop " * 2)
    assert (game.snapshot()["combo"], game.snapshot()["back_to_back"]) == (1, 1)
