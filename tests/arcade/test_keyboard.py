import pytest

from game.arcade.play.keyboard import Keyboard, focus_keeps


@pytest.mark.parametrize(
    ("input_type", "kept"),
    [
        (None, ["Space", "Enter"]),
        ("checkbox", ["Space"]),
        ("range", ["ArrowLeft"]),
        ("radio", ["Space", "ArrowLeft"]),
        ("text", ["Space", "Enter", "ArrowLeft", "KeyP"]),
    ],
)
def test_a_focused_control_keeps_only_the_keys_that_it_needs(input_type, kept):
    keys = ("Space", "Enter", "ArrowLeft", "KeyP")
    assert [key for key in keys if focus_keeps(key, input_type)] == kept


def test_ctrl_starts_a_shortcut_unless_the_game_has_taken_it():
    keyboard, under_ctrl = Keyboard(), {"ctrl": True, "alt": False, "meta": False}
    assert not keyboard.is_shortcut("ControlLeft", **under_ctrl)
    keyboard.take("ControlLeft")
    assert not keyboard.is_shortcut("KeyX", **under_ctrl)
    assert keyboard.is_shortcut("KeyR", **under_ctrl)
    assert keyboard.is_shortcut("KeyX", **under_ctrl | {"alt": True})
    keyboard.lift("ControlLeft")
    assert keyboard.is_shortcut("KeyX", **under_ctrl)
