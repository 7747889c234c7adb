from hypothesis import given
from hypothesis import strategies as st

from game import new_game
from game.arcade.controls import Control, DoublePress, KeyMap, key_label
from game.arcade.play.session import Phase, Session
from game.replay.model import play

DROP = Control("drop", "Drop", ("Space", "Enter"), "drop")
STEP = Control("step", "Step", ("ArrowRight",), "step_right")
LEFT = Control("left", "Left", ("ArrowLeft",), "press_left", "release_left")


def started(name, stamp=1000.0):
    session = Session(new_game(name))
    session.start(stamp)
    return session


def test_nothing_counts_before_the_start():
    session = Session(new_game("stack"))
    assert session.press("Space", DROP, 500) == []
    assert (session.phase, session.time(9000), session.inputs) == (Phase.READY, 0, [])


def test_an_input_is_judged_at_its_own_stamp_but_time_never_runs_backwards():
    session = started("tower")
    session.press("Space", DROP, 2800.9)
    session.tick(3700)
    session.press("Space", DROP, 3690)
    assert session.inputs == [(1800, "drop"), (2700, "drop")]


def test_a_pause_and_a_freeze_take_no_game_time():
    session = started("stack")
    session.pause(1300)
    assert session.press("Space", DROP, 2000) == []
    session.start(50_000)
    session.freeze(50_100)
    assert (session.phase, session.time(99_000)) == (Phase.PLAYING, 400)
    assert session.press("Space", DROP, 60_000) == []
    session.thaw(100_000)
    assert session.time(100_050) == 450


def test_a_thaw_does_not_end_a_pause():
    session = started("stack")
    session.pause(1300)
    session.freeze(1400)
    session.thaw(1500)
    assert not session.running


def test_towers_pause_is_an_input_and_takes_more():
    session = started("tower")
    session.pause(1100)
    session.press("ArrowRight", STEP, 1200)
    session.press("ArrowRight", STEP, 60_000)
    session.start(61_000)
    assert session.inputs == [
        (100, "pause"),
        (200, "step_right"),
        (450, "step_right"),
        (450, "pause"),
    ]
    assert session.engine.x == 4


def test_stopping_the_clock_releases_held_keys():
    session = started("blockfall")
    session.press("ArrowLeft", LEFT, 1010)
    session.pause(1020)
    session.start(2000)
    session.release("ArrowLeft", 2500)
    assert session.inputs == [(10, "press_left"), (20, "release_left")]


def test_a_control_held_by_two_fingers_is_down_until_both_lift():
    session = started("blockfall")
    session.press("key", LEFT, 1010)
    session.press("finger", LEFT, 1020)
    session.release("key", 1030)
    session.release("finger", 1040)
    assert session.inputs == [(10, "press_left"), (40, "release_left")]


def test_peeking_moves_nothing():
    session = started("tower")
    assert session.peek(1500).x == 10
    assert session.engine.time == 0


@given(st.lists(st.tuples(st.floats(-30, 900), st.integers(0, 6)), max_size=40))
def test_the_log_always_replays_to_the_live_engine(steps):
    session, stamp = started("tower"), 1000.0
    moves = [session.tick, session.pause, session.start, session.freeze, session.thaw]
    moves += [lambda at: session.press("a", DROP, at), lambda at: session.press("b", STEP, at)]
    for gap, move in steps:
        stamp += gap
        moves[move](stamp)
    assert play(session.replay(stamp)).snapshot() == session.peek(stamp).snapshot()


def test_rebinding_takes_the_key_from_its_old_control_and_is_saved(tab):
    keys = KeyMap("tower", [DROP, STEP], tab().settings)
    keys.keyboard.bind("step", 1, "Space")
    keys = KeyMap("tower", [DROP, STEP], tab().settings)
    assert (keys.keys("drop"), keys.keys("step")) == (["Enter"], ["ArrowRight", "Space"])
    assert keys.for_key("Space") is STEP
    keys.keyboard.bind("drop", 0, None)
    assert keys.for_key("Enter") is None
    keys.keyboard.reset()
    assert keys.for_key("Space") is DROP


def test_key_labels_follow_the_layout():
    layout = {"KeyZ": "w", "Minus": "ß"}
    labels = [key_label(key, layout) for key in ("KeyZ", "Minus", "KeyX", "ArrowUp", "Space")]
    assert labels == ["W", "ß", "X", "↑", "Space"]


def test_a_double_press_is_two_within_half_a_second():
    escape = DoublePress()
    stamps = (0, 501, 1001, 1100, 1200)
    assert [escape.press(stamp) for stamp in stamps] == [False, False, True, False, True]


def test_a_key_bound_on_a_screen_with_fewer_controls_is_listed_once(tab):
    settings, edit = tab().settings, Control("edit", "Edit", ("KeyE",))
    KeyMap("tower", [DROP], settings).keyboard.bind("drop", 0, "KeyE")
    keys = KeyMap("tower", [DROP, edit], settings)
    assert keys.for_key("KeyE") is DROP
    assert keys.keys("edit") == []
    keys.keyboard.bind("edit", 0, "KeyE")
    assert keys.keys("edit") == ["KeyE"]
