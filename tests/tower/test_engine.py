import pytest

from game import new_game
from game.core.span import Span
from game.tower.engine import Block, Missed, Placed


def drop_at(tower, x):
    if not tower.paused:
        tower.apply("pause")
    while tower.x != x:
        tower.apply("step_right" if tower.x < x else "step_left")
    return tower.apply("drop")


def test_the_start():
    assert new_game("tower").snapshot() == {
        "game": "tower",
        "time": 0,
        "score": 0,
        "over": False,
        "blocks": [{"x": 35, "width": 30, "level": 0}],
        "moving": {"x": 0, "width": 30, "direction": 1, "speed": 1},
        "paused": False,
        "misses": 0,
    }


def test_the_worked_example():
    tower, seen = new_game("tower"), []
    for x in (36, 37, 38, 39, 40):
        assert not tower.over
        drop_at(tower, x)
        seen.append((tower.top.width, tower.score, tower.paused))
    assert seen == [(29 - n, 200 * (n + 1), True) for n in range(5)]
    assert tower.over and tower.complete
    assert tower.snapshot()["moving"] is None


def test_ticks_fall_on_multiples_of_fifty():
    tower = new_game("tower")
    for time, x in [(49, 0), (50, 1), (99, 1), (1800, 36)]:
        tower.advance(time)
        assert tower.x == x
    tower.advance(1830)
    assert tower.apply("drop") == [Placed(Block(36, 29, 1), Span(65, 1))]
    tower.advance(1850)
    assert tower.snapshot()["moving"] == {"x": 2, "width": 29, "direction": 1, "speed": 2}


@pytest.mark.parametrize("speed", range(1, 6))
def test_500_ticks_follow_the_rule_and_stay_on_the_track(speed):
    for width in range(1, 31):
        tower = new_game("tower")
        tower.blocks = [Block(35, width, speed - 1)]
        x, direction, room = 0, 1, 100 - width
        for tick in range(1, 501):
            x += direction * speed
            if not 0 <= x <= room:
                x, direction = (-x if x < 0 else 2 * room - x), -direction
            tower.advance(50 * tick)
            assert (tower.x, tower.direction) == (x, direction)
            assert 0 <= tower.x <= room


@pytest.mark.parametrize(("x", "width"), [(5, 0), (6, 1), (35, 30), (64, 1), (65, 0)])
def test_touching_edges_hold_nothing(x, width):
    tower = new_game("tower")
    (event,) = drop_at(tower, x)
    assert (event.block.width if isinstance(event, Placed) else 0) == width


def test_one_miss_is_forgiven_and_the_second_deadlocks():
    tower = new_game("tower")
    drop_at(tower, 35)
    assert drop_at(tower, 3) == [Missed(Span(3, 30), 2)]
    assert (tower.score, tower.speed, tower.x, tower.over, len(tower.blocks)) == (
        200,
        2,
        0,
        False,
        2,
    )
    drop_at(tower, 35)
    tower.apply("drop")
    assert tower.over and not tower.complete


def test_a_pause_is_not_caught_up():
    tower = new_game("tower")
    tower.advance(120)
    tower.apply("pause")
    tower.advance(9990)
    tower.apply("pause")
    assert tower.x == 2
    tower.advance(10_000)
    assert tower.x == 3


def test_steps_need_a_pause_stop_at_the_ends_and_keep_the_direction():
    tower = new_game("tower")
    assert tower.apply("step_right") == []
    tower.advance(71 * 50)
    tower.apply("pause")
    for _ in range(3):
        tower.apply("step_right")
    assert (tower.x, tower.direction) == (70, -1)
    for _ in range(80):
        tower.apply("step_left")
    assert (tower.x, tower.direction) == (0, -1)
    tower.apply("pause")
    tower.advance(72 * 50)
    assert (tower.x, tower.direction) == (1, 1)


def test_a_huge_time_is_one_step():
    tower = new_game("tower")
    tower.advance(50 * (140 * 10**15 + 12))
    assert tower.x == 12


def test_the_block_after_one_dropped_heading_left_heads_right():
    tower = new_game("tower")
    tower.advance(5250)
    assert tower.snapshot()["moving"]["direction"] == -1
    tower.apply("drop")
    assert tower.snapshot()["moving"] == {"x": 0, "width": 30, "direction": 1, "speed": 2}
