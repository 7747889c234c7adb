"""Cases at the edges of the coach's judgement, which ordinary games seldom reach."""

from game import new_game
from game.blockfall.coach import Situation, choices, play
from game.blockfall.coach.review import review
from game.blockfall.coach.search import LOST, at_a_glance, think
from game.core.work import finish


def game_at(board, queue, mode="practice", **more):
    return new_game("blockfall", mode=mode, position={"board": board, "next": queue, **more})


def test_a_placement_counts_as_lost_exactly_when_it_ends_the_game():
    game = game_at([".########."] * 18, "OOOOOO")
    fatal = []
    for move in choices(game):
        play(after := game.copy(), move)
        assert (at_a_glance(Situation.of(game), move)[0].value < LOST // 2) == after.over
        fatal.append(after.over)
    assert any(fatal) and not all(fatal)


def test_a_piece_that_is_walled_in_is_advised_to_stay():
    cells = [[1, 0], [1, 1], [2, 0], [2, 1]]
    piece = {"kind": "O", "state": "0", "cells": cells}
    game = game_at(["####......", "#..#......", "#..#......"], "OOOOO", piece=piece)
    plan = finish(think(Situation.of(game)._replace(can_hold=False)))
    assert plan.move.piece.cells == game.piece.cells


def mistakes_of_a_drop(*position, **more):
    return finish(review(game_at(*position, **more), [(0, "hard_drop")], 0)).mistakes


def test_what_the_winning_piece_buries_is_no_mistake():
    board = ["###...####", *["JJJ..JJJJJ"] * 4]
    assert mistakes_of_a_drop(board, "TOOOOO")
    assert not mistakes_of_a_drop(board, "TOOOOO", mode="dig")


def test_a_needless_hole_is_flagged_even_where_it_costs_little():
    (mistake,) = mistakes_of_a_drop(["....##.#..", "..######.."], "SLJZIOT")
    assert mistake.fault == "buries a hole"
