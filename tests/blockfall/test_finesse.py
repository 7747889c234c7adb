import pytest

from game import new_game
from game.blockfall.finesse import Finesse, recount
from game.core.work import finish


def count(actions, queue="T", board=(), mode="practice"):
    """A number among the actions waits that many milliseconds."""
    game = new_game("blockfall", mode=mode, position={"next": queue, "board": list(board)})
    finesse, fault = Finesse(game), None
    for action in [*actions.split(), "hard_drop"]:
        events = game.advance(game.time + int(action)) if action.isdigit() else game.apply(action)
        fault = finesse.follow(events) or fault
    return finesse, fault


@pytest.mark.parametrize(
    ("queue", "actions", "extra", "better"),
    [
        ("T", "", 0, None),
        ("T", "press_left 400 release_left", 0, None),
        ("T", "left left left", 2, ["far_left"]),
        ("T", "left right", 2, []),
        ("T", "cw cw cw", 2, ["ccw"]),
        ("T", "cw cw", 1, ["half"]),
        ("T", "soft_drop soft_drop left", 0, None),
        ("O", "cw", 1, []),
        ("O", "right right right", 1, ["far_right", "left"]),
        ("S", "cw left", 1, ["ccw"]),
        ("TO", "left left hold right", 0, None),
    ],
)
def test_extra_presses(queue, actions, extra, better):
    finesse, fault = count(actions, queue)
    assert (finesse.faults, finesse.pieces, finesse.clean) == (extra, 1, int(not extra))
    assert (fault and list(fault.keys)) == better


def test_classic_has_no_half_turn_to_miss():
    assert count("cw cw", mode="classic")[0].faults == 0


def test_a_tuck_is_allowed_its_moves():
    board = ["####......", "..........", ".........."]
    tuck = "press_down 900 release_down"
    assert count(f"{tuck} press_left 400 release_left", "O", board)[0].faults == 0
    assert count(f"{tuck} left left left left", "O", board)[0].faults == 3


def test_a_spin_is_allowed_its_turns():
    board = ["####......", "###...####", "####.#####"]
    finesse, _ = count("cw press_down 900 release_down cw", board=board)
    assert (finesse.faults, finesse.clean) == (0, 1)


def test_a_recount_follows_clears():
    inputs = [(0, action) for action in ["left", "right", "hard_drop", "cw", "hard_drop"]]
    game = new_game("blockfall", position={"next": "IO", "board": ["###....###"]})
    finesse = finish(recount(game, inputs, 0))
    assert (game.lines, finesse.faults, finesse.pieces, finesse.clean) == (1, 3, 2, 0)
