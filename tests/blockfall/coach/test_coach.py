"""The search, its reasons and the review."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import new_game
from game.blockfall import Game
from game.blockfall.bitboard import clear, pack, pack_cells, shadow
from game.blockfall.coach import Situation, advise, choices, play
from game.blockfall.coach.player import keys_for
from game.blockfall.coach.reasons import facts, why
from game.blockfall.coach.review import WORST, review, turns
from game.blockfall.coach.weights import TUNED
from game.blockfall.finesse import recount
from game.core.work import finish
from game.replay.model import Replay
from tools.bench._rivals import dellacherie, plain_perft
from tools.bench.coach import record

QUAD_READY = ["#########."] * 4
T_SLOT = ["####......", "###...####", "####.#####"]


def practice(board, queue, **more):
    return new_game("blockfall", mode="practice", position={"board": board, "next": queue, **more})


def holes(board):
    return (shadow(board) ^ board).bit_count()


def coached(pieces, slip_at=None, **options):
    """A replay of the coach, with one hole made on purpose by piece number `slip_at`."""
    game, inputs = new_game("blockfall", seed=3, **options), []
    while game.pieces < pieces:
        move, board = advise(game), pack(game.well.rows)
        if game.pieces + 1 == slip_at:
            worse = (m for m in choices(game) if m.spin == "none")
            move = max(worse, key=lambda m: holes(clear(board | pack_cells(m.piece.cells))[0]))
        inputs += play(game, move)
    return Replay.of(game, inputs)


def reviewed(replay):
    return finish(review(replay.start(), replay.inputs, replay.end))


def test_it_outscores_dellacherie_with_quads_and_spins():
    ours, theirs = record(advise, range(1, 2), 200), record(dellacherie, range(1, 2), 200)
    assert ours.survived == theirs.survived == 1
    assert ours.hard_percent >= 50
    assert ours.points_a_line >= 2 * theirs.points_a_line


def test_the_baseline_search_counts_truly():
    assert plain_perft("TIO") == 5578


def test_it_digs():
    game = new_game("blockfall", seed=1, mode="dig")
    while game.pieces < 80 and (move := advise(game)):
        play(game, move)
    assert game.finished


def test_it_works_down_from_the_top():
    board = ["#######.##", "###.######"] * 2 + ["#.########", "######.###"] * 6
    game = practice(board, "")
    for _ in range(100):
        play(game, advise(game))
    assert not game.over
    assert len(game.well.rows) < 12


def test_it_sees_only_the_previews():
    for mode, shown in (("practice", "SZOLJT"), ("classic", "SZOL")):
        games = [
            new_game("blockfall", mode=mode, position={"board": QUAD_READY, "next": shown + rest})
            for rest in ("IIII", "OOOO")
        ]
        assert Situation.of(games[0]) == Situation.of(games[1])


def test_it_takes_the_i_from_the_hold_only_when_it_may():
    board = ["#########."] * 12
    game = practice(board, "SZSZSZ", hold="I")
    assert (advise(game).hold, advise(game).piece.kind) == (True, "I")
    game = practice(board, "ISZSZSZ")
    game.apply("hold")
    assert not advise(game).hold


def test_it_advises_from_where_the_piece_is():
    game = practice(["##.#######"] * 8, "IOOOOO")
    for action in ["hold", *["soft_drop"] * 20]:
        game.apply(action)
    assert advise(game).piece.cells in [move.piece.cells for move in choices(game)]


def test_it_has_a_move_when_all_are_fatal_and_none_after():
    game = practice([".########."] * 18, "OOOOOOOOOOOOOOOOOOOO")
    while move := advise(game):
        play(game, move)
    assert game.over
    assert choices(game) == []


@pytest.mark.parametrize(
    ("board", "queue", "reason"),
    [
        (["#.........", *QUAD_READY * 3], "IOOOOO", "scores a quad"),
        (QUAD_READY, "IOOOOO", "scores a perfect clear"),
        (T_SLOT, "TTOOLJ", "scores a T-spin double"),
        (QUAD_READY, "OOOOOO", "keeps the right column open"),
        ([".#########"] * 4, "OOOOOO", "keeps the left column open"),
    ],
)
def test_reasons(board, queue, reason):
    game = practice(board, queue)
    assert why(Situation.of(game), advise(game)) == reason


def test_a_t_slot_is_not_a_hole():
    slot = facts(pack(T_SLOT[::-1]), TUNED)
    assert (slot.slot, slot.holes) == (3, 0)
    sealed = facts(pack(["####.#####", "###...####", "######...."]), TUNED)
    assert (sealed.slot, sealed.holes) == (0, 4)


@pytest.mark.parametrize("mode", ["marathon", "classic", "sprint"])
def test_review_flags_a_buried_hole_and_nothing_of_the_coachs(mode):
    result = reviewed(coached(24, slip_at=9, mode=mode))
    (mistake,) = result.mistakes
    assert mistake.turn.number == 9
    assert mistake.fault.startswith("buries")
    assert (result.sound, len(result.quality)) == (23, 25)
    assert result.quality[9] < result.quality[8] - 10


def test_review_follows_a_game_played_by_gravity_alone():
    game = new_game("blockfall", seed=1)
    game.advance(10**8)
    replay = Replay.of(game, [])
    played = list(filter(None, turns(replay.start(), [], 10**8)))
    assert [turn.number for turn in played] == list(range(1, game.pieces + 1))
    assert all(turn.move.piece.kind == turn.queue[0] for turn in played)
    assert 0 < len(reviewed(replay).mistakes) <= WORST


def test_review_of_nothing():
    assert reviewed(Replay.of(new_game("blockfall"), [])).mistakes == []


ROWS = st.sampled_from(["#" * 10, "." * 10, "#########."]) | st.text(
    "..#", min_size=10, max_size=10
)


@settings(max_examples=40)
@given(
    st.lists(ROWS, max_size=17) | st.lists(ROWS, min_size=17, max_size=40),
    st.sampled_from(["practice", "classic", "dig"]),
    st.lists(st.tuples(st.integers(0, 3000), st.sampled_from(sorted(Game.actions))), max_size=25),
)
def test_any_run_from_any_drawn_board_can_be_advised_and_reviewed(rows, mode, presses):
    position = {"board": rows[::-1]}
    game, inputs = new_game("blockfall", mode=mode, position=position, arr=0, soft_arr=0), []
    for wait, action in presses:
        game.advance(now := (inputs[-1][0] if inputs else 0) + wait)
        game.apply(action)
        inputs.append((now, action))
    replay = Replay.of(game, inputs)
    assert len(reviewed(replay).quality) == game.pieces + 1
    assert (
        finish(recount(replay.start(), inputs, inputs[-1][0] if inputs else 0)).pieces
        == game.pieces
    )
    if move := advise(game):
        assert why(Situation.of(game), move)
        assert keys_for(game, move) is not None
