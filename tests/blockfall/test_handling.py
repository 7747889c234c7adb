"""The handling options. Each is tried beside its default, which is the rule without it."""

import pytest

from game.blockfall.events import Held, Spawned
from game.blockfall.finesse import Finesse
from game.blockfall.pieces import KICKS, SYMMETRIC_KICKS
from tests.blockfall.boards import bottom, do, left, only, start


@pytest.mark.parametrize(("arr", "columns"), [(30, [3, 3, 2, 1]), (0, [0, 0, 0, 0])])
def test_a_charged_key_repeats_without_its_delay(arr, columns):
    game = start(next="O", arr=arr)
    game.apply("charge_left")
    assert [(game.advance(time), left(game))[1] for time in (0, 29, 30, 60)] == columns


def test_a_charged_soft_drop_repeats_without_its_delay():
    game = start(next="O")
    do(game, "charge_down 50")
    assert bottom(game) == 15


@pytest.mark.parametrize(("cut", "column"), [(0, 0), (50, 4)])
def test_the_cut_holds_a_charged_key_back_from_a_new_piece(cut, column):
    game = start(next="OO", arr=0, das_cut=cut)
    do(game, "press_left 200 hard_drop 249")
    assert left(game) == column
    game.advance(250)
    assert left(game) == 0


@pytest.mark.parametrize(("cut", "column"), [(0, 0), (50, 2)])
def test_the_cut_holds_a_charged_key_back_after_a_turn(cut, column):
    game = start(next="I", arr=0, das_cut=cut)
    do(game, "press_left 200 cw 249")
    assert left(game) == column


def test_the_cut_neither_delays_a_fresh_press_nor_shortens_a_delay():
    game = start(next="OO", das_cut=50)
    do(game, "hard_drop press_left")
    assert left(game) == 3
    do(game, "cw 149")
    assert left(game) == 3


@pytest.mark.parametrize(
    ("on", "keys", "state"),
    [
        (False, "press_cw", 0),
        (True, "press_cw", 1),
        (True, "press_cw release_cw", 0),
        (True, "press_cw press_ccw", 3),
        (True, "press_cw press_half release_half", 1),
    ],
)
@pytest.mark.parametrize("new_piece", ["hard_drop", "hold"])
def test_a_turn_key_that_is_down_turns_a_new_piece(on, keys, state, new_piece):
    game = start(next="OT", spawn_turn=on)
    events = do(game, f"{keys} {new_piece}")
    assert game.piece.state == state
    assert only(Spawned, events) == [Spawned(game.piece)]


def test_classic_has_no_half_turn_at_spawn_either():
    game = start(next="OT", mode="classic", spawn_turn=True)
    do(game, "press_half hard_drop")
    assert game.piece.state == 0


@pytest.mark.parametrize("on", [False, True])
def test_a_turn_at_spawn_can_save_the_game(on):
    game = start("...#....** " * 2 + "...#...... " * 17, "O0", next="T", spawn_turn=on)
    do(game, "press_cw hard_drop")
    assert game.over is not on


@pytest.mark.parametrize(("on", "kind", "held"), [(False, "S", "O"), (True, "O", "S")])
def test_a_hold_key_that_is_down_swaps_a_new_piece(on, kind, held):
    game = start(next="OTS", spawn_hold=on)
    game.apply("press_hold")
    events = game.apply("hard_drop")
    assert (game.piece.kind, game.hold, game.can_hold) == (kind, held, not on)
    assert only(Held, events) == [Held("S")] * on
    do(game, "release_hold hard_drop")
    assert game.can_hold


@pytest.mark.parametrize(("carry", "height"), [(True, 14), (False, 18)])
def test_a_held_soft_drop_can_stop_at_a_new_piece(carry, height):
    game = start(next="OO", soft_carry=carry)
    do(game, "press_down 105 hard_drop 205")
    assert bottom(game) == height
    do(game, "release_down press_down")
    assert bottom(game) == height - 1


def test_the_symmetric_table_mirrors_itself_and_has_the_tests_of_srs():
    for (before, after), tests in SYMMETRIC_KICKS["I"].items():
        assert sorted(tests) == sorted(KICKS["I"][before, after])
        if (before - after) % 2:
            mirrored = SYMMETRIC_KICKS["I"][-before % 4, -after % 4]
            assert tests == tuple((-right, up) for right, up in mirrored)


@pytest.mark.parametrize("on", [False, True])
def test_an_i_kicks_alike_to_both_sides_only_with_the_symmetric_table(on):
    board = "....##.... ...****... .........."
    games = [start(board, "I2", symmetric_i=on) for _ in range(2)]
    games[0].apply("cw")
    games[1].apply("ccw")
    assert (left(games[0]) == 9 - left(games[1])) is on


def test_a_turn_can_be_begun_afresh_under_other_options():
    game = start(mode="practice", next="TOI")
    do(game, "hard_drop hold press_left cw 400")
    twin = game.afresh({"gravity": False, "das": 20})
    assert twin.snapshot() == game.snapshot() | {"piece": start(next="I").snapshot()["piece"]}
    do(twin, "9000 press_right 9020")
    assert (left(twin), bottom(twin), game.gravity, game.options["das"]) == (5, 19, True, 150)


@pytest.mark.parametrize("on", [False, True])
def test_finesse_finds_its_ways_with_the_games_own_kicks(on):
    game = start("....##.... ...****... ..........", "I2", symmetric_i=on)
    finesse = Finesse(game)
    fault = finesse.follow(do(game, "left right ccw hard_drop"))
    again = start("....##.... ...****... ..........", "I2", symmetric_i=on)
    do(again, " ".join(fault.keys) + " hard_drop")
    assert (fault.extra, again.well.rows) == (2, game.well.rows)
