"""The page may sleep for as long as Blockfall looks the same, and no longer."""

import pytest

from game import new_game
from game.arcade.blockfall import words
from game.arcade.blockfall.stillness import clock_step, still_for


@pytest.mark.parametrize("held", [(), ("press_left",), ("press_down", "press_right")])
@pytest.mark.parametrize("mode", ["classic", "sprint", "survival"])
def test_nothing_changes_during_a_sleep_and_something_is_due_after_it(mode, held):
    game = new_game("blockfall", seed=3, mode=mode)
    for action in held:
        game.apply(action)
    while game.time < 20_000 and not game.over:
        wake = game.time + still_for(game, game.time)
        assert game.time < wake
        shown = game.piece, game.well.rows, words.time_shown(game, game.time)
        assert game.advance(wake - 1) == []
        assert (game.piece, game.well.rows, words.time_shown(game, game.time)) == shown
        assert wake % clock_step(game) == 0 or wake == game.deadline
        game.advance(wake)
