"""Gravity, the lock timer and auto-repeat, to the millisecond."""

import pytest

from game import new_game
from game.blockfall.engine import DROP_GUARD_MS
from game.blockfall.modes import MODES, ROW_MS
from tests.blockfall.boards import bottom, do, left, stack, start

ON_THE_FLOOR = "....*..... ...***...."
ON_A_LEDGE = "....**.... ....**.... #####..... #####..... #####....."


def locks_at(game, time):
    pieces = game.pieces
    game.advance(time - 1)
    early = game.pieces > pieces
    game.advance(time)
    return not early and game.pieces == pieces + 1


def test_the_gravity_table_is_the_formula():
    for level, ms in enumerate(ROW_MS, 1):
        assert ms == round(1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1))


@pytest.mark.parametrize(
    ("mode", "level", "ms"),
    [
        ("classic", 10, 64),
        ("classic", 11, 50),
        ("classic", 10**6, 50),
        ("marathon", 14, 11),
        ("marathon", 10**6, 7),
        ("sprint", 5, 1000),
        ("dig", 2, 1000),
        ("ultra", 2, 793),
        ("ultra", 10**6, 1),
    ],
)
def test_each_mode_caps_gravity(mode, level, ms):
    assert MODES[mode].row_ms(level) == ms


@pytest.mark.parametrize(("level", "ms"), [(1, 1000), (3, 618), (15, 7)])
def test_a_piece_falls_a_row_at_a_time_then_locks(level, ms):
    game = start(next="T", level=level)
    game.advance(ms - 1)
    assert bottom(game) == 18
    game.advance(ms)
    assert bottom(game) == 17
    assert locks_at(game, 18 * ms + 500)
    assert game.score == 0


def test_turning_and_moving_in_the_air_do_not_delay_the_fall():
    game = start(next="T")
    do(game, "400 cw 800 left 999 ccw 1000")
    assert bottom(game) == 17


@pytest.mark.parametrize("action", ["left", "cw", "half"])
def test_a_movement_resets_the_lock_timer_under_modern_rules(action):
    game = start(ON_THE_FLOOR, "T0")
    do(game, f"400 {action}")
    assert locks_at(game, 900)


@pytest.mark.parametrize("action", ["left", "cw"])
def test_a_movement_does_not_reset_it_in_classic(action):
    game = start(ON_THE_FLOOR, "T0", "classic")
    do(game, f"400 {action}")
    assert locks_at(game, 500)


def test_a_refused_movement_resets_nothing():
    game = start("**........ **........", "O0")
    do(game, "400 left soft_drop")
    assert locks_at(game, 500)


def test_resets_stop_after_fifteen():
    game = start(ON_THE_FLOOR, "T0")
    for move in range(1, 19):
        do(game, f"{move * 100} {'left' if move % 2 else 'right'}")
    assert locks_at(game, 1500 + 500)


def test_a_new_lowest_row_gives_the_resets_back():
    game = start(ON_A_LEDGE, "O0")
    do(game, "left right " * 8 + "right 3000")
    assert (game.pieces, bottom(game)) == (0, 0)
    do(game, "3400 right")
    assert locks_at(game, 3900)


@pytest.mark.parametrize("mode", ["classic", "marathon"])
def test_sliding_off_a_ledge_cancels_the_lock_and_starts_the_fall_afresh(mode):
    game = start(ON_A_LEDGE, "O0", mode)
    do(game, "400 right 1399")
    assert (game.pieces, bottom(game)) == (0, 3)
    game.advance(1400)
    assert bottom(game) == 2


@pytest.mark.parametrize("mode", ["classic", "marathon"])
def test_cancels_stop_after_fifteen_too(mode):
    game = start(ON_A_LEDGE, "O0", mode)
    for trip in range(16):
        do(game, f"{trip * 400 + 200} right {trip * 400 + 400} left")
    assert locks_at(game, 15 * 400 + 500)


def test_a_piece_whose_time_ran_out_in_the_air_locks_as_it_lands():
    game = start(ON_A_LEDGE, "O0")
    do(game, "left right " * 8 + "right 900")
    assert game.pieces == 0
    game.apply("left")
    assert stack(game)[:2] == ["....OO....", "....OO...."]


def test_kicks_cannot_juggle_a_piece_for_ever():
    game = start("...****... ..........", "I0")
    for time in range(0, 120_000, 250):
        game.advance(time)
        if game.pieces:
            return
        if bottom(game) == 1:
            do(game, "cw ccw left")
    pytest.fail("the piece never locked")


@pytest.mark.parametrize("turn", ["cw", "ccw", "half"])
@pytest.mark.parametrize("kind", "IJLSTZ")
def test_a_turn_in_the_millisecond_of_a_fall_leaves_nothing_floating(kind, turn):
    for fall in (17, 18, 19):
        game = start(next=kind)
        game.advance(fall * 1000)
        if not game.pieces:
            game.apply(turn)
        while not game.pieces:
            game.advance(game.time + 100)
        assert kind in game.snapshot()["board"][-1]


def test_a_key_pressed_on_the_first_frame_gets_the_full_delay():
    game = start(next="O", das=120, arr=20)
    game.apply("press_left")
    seen = {time: (game.advance(time), left(game))[1] for time in (0, 119, 120, 139, 140, 999)}
    assert seen == {0: 3, 119: 3, 120: 2, 139: 2, 140: 1, 999: 0}


def test_a_release_stops_the_repeat_and_a_second_press_is_no_second_step():
    game = start(next="O")
    do(game, "press_right press_right 149 release_right release_right 900")
    assert left(game) == 5


def test_a_rate_of_zero_is_instant():
    game = start(next="OO", das=100, arr=0, soft_das=0, soft_arr=0)
    do(game, "press_right 99")
    assert left(game) == 5
    do(game, "100 press_down")
    assert (left(game), bottom(game), game.score, game.pieces) == (8, 0, 18, 0)


def test_soft_drop_has_its_own_delay_and_rate():
    game = start(next="O", das=0, arr=1, soft_das=200, soft_arr=50)
    game.apply("press_down")
    seen = {time: (game.advance(time), bottom(game))[1] for time in (199, 200, 249, 250)}
    assert seen == {199: 17, 200: 16, 249: 16, 250: 15}
    do(game, "release_down 1249")
    assert (bottom(game), game.score) == (15, 3)


@pytest.mark.parametrize(("arr", "at_once", "soon"), [(0, 0, 0), (30, 4, 3)])
@pytest.mark.parametrize("change", ["hard_drop", "hold"])
def test_the_charge_carries_over_to_the_next_piece(change, arr, at_once, soon):
    game = start(next="OO", das=150, arr=arr)
    do(game, f"press_left 600 {change}")
    assert left(game) == at_once
    game.advance(630)
    assert left(game) == soon


def test_hold_right_tap_left_and_right_carries_on():
    game = start(next="O", das=100, arr=50)
    do(game, "press_right 110")
    assert left(game) == 6
    do(game, "press_left 190")
    assert left(game) == 5
    do(game, "release_left 240")
    assert left(game) == 6
    game.advance(340)
    assert left(game) == 8


def test_releasing_the_older_key_leaves_the_newer_one_alone():
    game = start(next="O", das=100, arr=50)
    do(game, "press_right 50 press_left 60 release_right 150")
    assert left(game) == 3


def test_the_drop_key_just_after_a_self_lock_does_not_slam_the_next_piece():
    game = start(ON_THE_FLOOR, "T0")
    do(game, f"500 press_drop {499 + DROP_GUARD_MS} press_drop")
    assert game.pieces == 1
    do(game, f"{500 + DROP_GUARD_MS} press_drop press_drop")
    assert game.pieces == 3


def test_a_plain_hard_drop_has_no_guard():
    game = start(ON_THE_FLOOR, "T0")
    do(game, "500 hard_drop")
    assert game.pieces == 2


@pytest.mark.parametrize("rate", [0, 1])
@pytest.mark.parametrize("keys", ["", "press_left", "press_left press_right press_down"])
@pytest.mark.parametrize("options", [{"mode": m} for m in MODES] + [{"gravity": False}])
def test_a_huge_timestamp_returns(options, keys, rate):
    game = new_game("blockfall", **{"mode": "practice"} | options, arr=rate, soft_arr=rate)
    do(game, f"{keys} {10**30}")
    assert game.over is game.gravity


def test_without_gravity_nothing_falls_or_locks():
    game = start(next="T", mode="practice", gravity=False)
    do(game, "60000")
    assert bottom(game) == 18
    do(game, "press_down 120000 left")
    assert (bottom(game), game.pieces) == (0, 0)
    game.apply("press_drop")
    assert game.pieces == 1


def test_a_tap_of_the_opposite_key_does_not_cut_the_delay_short():
    game = new_game("blockfall", das=150, arr=30)
    for action in ("press_right", "press_left", "release_left"):
        game.apply(action)
    start = game.piece.x
    game.advance(149)
    assert game.piece.x == start
    game.advance(150)
    assert game.piece.x == start + 1
