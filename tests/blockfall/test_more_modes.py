"""Goals, the refilled Dig, Survival and custom games."""

from itertools import pairwise

import pytest

from game import new_game
from game.blockfall.deal import garbage
from game.blockfall.events import Ended, Locked, Rose
from game.blockfall.well import Well
from tests.blockfall.boards import bottom, do, left, only, start
from tools import dropper


@pytest.mark.parametrize(
    ("mode", "goal", "category"),
    [
        ("sprint", 20, "sprint-20"),
        ("sprint", 40, "sprint"),
        ("sprint", 100, "sprint-100"),
        ("dig", 10, "dig"),
        ("dig", 18, "dig-18"),
        ("dig", 100, "dig-100"),
        ("survival", 0, "survival"),
        ("custom", 40, None),
    ],
)
def test_each_goal_has_its_own_best(mode, goal, category):
    game = new_game("blockfall", mode=mode, goal=goal)
    assert (game.category, game.goal or 0) == (category, goal)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mode": "sprint", "goal": 30}, "one of 20, 40, 100"),
        ({"mode": "ultra", "goal": 40}, "option of sprint or dig or custom"),
        ({"mode": "sprint", "hold": False}, "option of custom"),
        ({"mode": "custom", "lock_ms": 0}, "from 50 to 5000"),
    ],
)
def test_an_option_that_would_bend_a_mode_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        new_game("blockfall", **options)


@pytest.mark.parametrize("mode", ["sprint", "custom"])
def test_a_goal_of_lines_ends_the_run(mode):
    game = new_game("blockfall", mode=mode, goal=20)
    list(dropper.play(game, 200, gap_ms=10))
    assert game.finished and 20 <= game.lines < 24
    assert (game.result, len(game.tally.splits)) == (game.time, 2)


def test_a_long_dig_shows_ten_rows_until_it_runs_out():
    game, risen = new_game("blockfall", seed=3, mode="dig", goal=18), []
    laid = garbage(3, 18)
    assert game.well.rows == laid[8:]
    while not game.over:
        # Only the garbage is left, with its top row filled: the next lock digs that row.
        rows = [row for row in game.well.rows if "#" in row]
        assert len(rows) == min(10, 18 - game.dug)
        game.well = Well([*rows[:-1], "#" * 10])
        game.falling.ride(game.well, 0)
        risen += [hole for rose in only(Rose, game.apply("hard_drop")) for hole in rose.holes]
    assert (game.finished, game.dug) == (True, 18)
    assert risen == [row.index(".") for row in reversed(laid[:8])]


def test_survival_rises_ever_faster_and_scores_seconds():
    game, times = new_game("blockfall", mode="survival"), []
    game.apply("hard_drop")
    while not game.over:
        if only(Rose, game.advance(game.deadline)):
            times.append(game.time)
    assert times[:3] == [4000, 7950, 11850]
    assert game.result == game.score == game.time // 1000 > 11
    holes = [row.index(".") for row in game.well.rows if "#" in row]
    assert len(holes) == len(times) and all(a != b for a, b in pairwise(holes))


def test_instant_gravity_lands_a_piece_at_once_and_drops_it_into_the_first_gap():
    game = start("##..###### ##..######", mode="custom", next="OO", row_ms=0, das=0, arr=0)
    assert bottom(game) == 2
    game.apply("press_left")
    assert (left(game), bottom(game)) == (2, 0)
    do(game, "release_left hard_drop")
    assert bottom(game) == 0


def test_a_custom_lock_delay():
    game = start(mode="custom", row_ms=0, lock_ms=120)
    assert not game.advance(119)
    assert only(Locked, game.advance(120))


def test_a_custom_game_can_do_without_hold_and_previews():
    game = start(mode="custom", hold=None, previews=0)
    assert game.next == ""
    game = new_game("blockfall", mode="custom", hold=False, spawn_hold=True)
    do(game, "press_hold hard_drop hold")
    assert (game.hold, game.can_hold) == (None, False)


def test_a_custom_time_limit():
    game = new_game("blockfall", mode="custom", seconds=30, gravity=False)
    assert game.advance(60_000) == [Ended(True)]
    assert game.time == 30_000
