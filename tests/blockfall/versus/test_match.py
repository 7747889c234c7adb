import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import new_game
from game.blockfall.events import Cleared, Rose
from game.blockfall.versus.events import Attacked, Decided, OfSeat, Queued
from game.replay.link import pack, unpack
from game.replay.model import Replay, play
from tests.blockfall.boards import do, stack

SHAFT = "#########."
QUAD = "cw right right right right hard_drop"
"""With an I, down the shaft."""


def quads(count, under=("#.#.#.#.##",), pieces="I" * 12):
    return {"board": [SHAFT] * 4 * count + list(under), "next": pieces}


def match(first=None, second=None, **options):
    return new_game("versus", seed=7, positions=[first, second], **options)


def by(seat, actions):
    return " ".join(f"{seat}:{action}" for action in actions.split())


def queues(game):
    return [seat["incoming"] for seat in game.snapshot()["seats"]]


def test_both_seats_are_dealt_the_pieces_of_the_seed():
    first, second = new_game("versus", seed=7).snapshot()["seats"]
    assert first == second
    assert first["next"] == new_game("blockfall", seed=7, mode="marathon").snapshot()["next"]


def test_an_attack_joins_the_other_queue():
    game = match(quads(2))
    events = do(game, by(0, QUAD))
    assert OfSeat(0, Attacked(0, 4)) in events
    assert events[-1] == OfSeat(1, Queued(4))
    do(game, by(0, QUAD))  # Back-to-back, and the second clear of a combo.
    assert queues(game) == [0, 9]
    assert (game.seats[0].sent, game.score) == (9, 9)


def test_an_emptied_well_sends_ten():
    game = match(quads(1, under=()))
    do(game, by(0, QUAD))
    assert queues(game) == [0, 10]


def test_rows_are_ready_after_half_a_second_and_share_a_hole():
    game = match(quads(1))
    do(game, f"100 {by(0, QUAD)} 599 1:hard_drop")
    assert queues(game) == [0, 4]
    do(game, "600 1:hard_drop")
    assert queues(game) == [0, 0]
    rows = stack(game.seats[1])[-4:]
    assert len(set(rows)) == 1
    assert sorted(rows[0]) == sorted(SHAFT)


def test_at_most_eight_rise_and_the_rest_keep_their_hole():
    game = match(quads(1, under=()))
    events = do(game, f"{by(0, QUAD)} 500 1:hard_drop 1:hard_drop")
    first, second = [e.event.holes for e in events if type(e.event) is Rose]
    assert (len(first), len(second), len({*first, *second})) == (8, 2, 1)


def test_an_attack_cancels_the_oldest_rows_first_and_sends_the_rest():
    game = match(quads(2), quads(3))
    do(game, f"{by(0, QUAD)} 100 {by(0, QUAD)}")
    assert OfSeat(1, Attacked(4, 0)) in do(game, by(1, QUAD))
    assert [(left.rows, left.ready_at) for left in game.seats[1].incoming] == [(5, 600)]
    assert OfSeat(1, Attacked(5, 0)) in do(game, by(1, QUAD))
    game = match(quads(1), quads(1, under=()))
    do(game, f"{by(0, QUAD)} {by(1, QUAD)}")
    assert queues(game) == [6, 0]
    assert [seat.sent for seat in game.seats] == [4, 6]


def test_nothing_rises_on_a_clear_even_one_that_attacks_nothing():
    game = match(quads(1), {"board": ["###....###", "#.#.#.#.##"], "next": "I"})
    events = do(game, f"{by(0, QUAD)} 900 1:hard_drop")
    assert [e.seat for e in events if type(e.event) is Cleared] == [0, 1]
    assert queues(game) == [0, 4]


def test_attacks_that_fall_due_together_cross():
    game = match(quads(1), quads(1))
    aim = "cw right right right right press_down"
    do(game, f"{by(0, aim)} {by(1, aim)} 1200")
    assert [seat.lines for seat in game.seats] == [4, 4]
    assert queues(game) == [4, 4]


def test_topping_out_loses():
    game = match()
    events = do(game, "1:hard_drop " * 20)
    assert (game.over, game.winner, events[-1]) == (True, 0, Decided(0))


def test_being_pushed_out_of_the_top_loses():
    game = match(quads(1), {"board": ["#........."] * 38})
    do(game, f"{by(0, QUAD)} 500 1:hard_drop")
    assert game.winner == 0


def test_a_match_can_be_lost_before_it_starts():
    game = match({"board": ["####.#####"] * 24})
    assert (game.over, game.winner) == (True, 1)


def test_a_match_that_nobody_plays_is_drawn():
    game = match()
    game.advance(10**9)
    assert (game.over, game.winner) == (True, None)


def test_gravity_rises_after_a_minute_and_not_with_lines():
    game = match(quads(3))
    do(game, by(0, QUAD) + " " + by(0, QUAD) + " " + by(0, QUAD))
    assert game.seats[0].falling.due == 1000
    game = match()
    speeds = []
    for time in (59_999, 60_000, 80_000):
        game.advance(time)
        speeds.append(game.snapshot()["speed"])
    assert speeds == [1, 2, 3]
    do(game, "0:hold")
    assert game.seats[0].falling.due == 80_000 + 618


def test_each_seat_has_its_own_handling():
    game = match(handling=[{"das": 50, "arr": 0}, None])
    do(game, "0:press_left 1:press_left 60")
    assert [min(x for x, _ in seat.piece.cells) > 0 for seat in game.seats] == [False, True]


@pytest.mark.parametrize(
    "options",
    [
        {"positions": [None]},
        {"positions": {"board": []}},
        {"positions": [None, {"board": ["#"]}]},
        {"handling": [{"mode": "classic"}, {}]},
        {"handling": [{"das": -1}, {}]},
        {"handling": [3, 4]},
        {"names": ["Ada", ""]},
        {"names": ["Ada", "two\nlines"]},
        {"names": "AB"},
    ],
)
def test_bad_options(options):
    with pytest.raises(ValueError):
        new_game("versus", **options)


_PHRASES = [QUAD, QUAD, "hard_drop", "left left left hard_drop", "hold", "press_down", "cw"]
_PHRASES += ["cw press_right press_down", "release_right release_down", "press_left"]
scripts = st.lists(
    st.tuples(
        st.sampled_from([0, 0, 1, 250, 499, 500, 2000, 30_000]),
        st.integers(0, 1),
        st.sampled_from(_PHRASES),
    ),
    max_size=30,
)
SIDES = [quads(3), quads(2, under=(), pieces="I" * 5)]


def played(script, swapped=False, frame=None):
    game = match(*(SIDES[::-1] if swapped else SIDES))
    time, events, inputs = 0, [], []
    for gap, seat, phrase in script:
        for stop in range(time, time + gap, frame) if frame else ():
            events += game.advance(stop)
        time += gap
        events += game.advance(time)
        for action in by(seat ^ swapped, phrase).split() if not game.over else ():
            inputs.append((time, action))
            events += game.apply(action)
    return game, events, inputs


@settings(max_examples=60)
@given(scripts)
def test_rows_are_conserved(script):
    game, events, _ = played(script)
    for number, seat in enumerate(game.seats):
        own = [e.event for e in events if type(e) is OfSeat and e.seat == number]
        risen = sum(len(event.holes) for event in own if type(event) is Rose)
        cancelled = sum(event.cancelled for event in own if type(event) is Attacked)
        assert game.seats[1 - number].sent == seat.incoming_rows + risen + cancelled
        if not seat.over:
            cells = sum(10 - row.count(".") for row in seat.well.rows)
            at_first = sum(row.count("#") for row in SIDES[number]["board"])
            assert cells == at_first + 4 * seat.pieces + 9 * risen - 10 * seat.lines


@settings(max_examples=60)
@given(scripts)
def test_swapping_the_seats_swaps_the_result(script):
    one, other = played(script)[0].snapshot(), played(script, swapped=True)[0].snapshot()
    other["seats"].reverse()
    other["winner"] = {0: 1, 1: 0, None: None}[other["winner"]]
    assert one == other


@settings(max_examples=30)
@given(scripts, st.sampled_from([97, 500]))
def test_slicing_changes_nothing_and_the_link_replays(script, frame):
    game, events, inputs = played(script)
    sliced, sliced_events, _ = played(script, frame=frame)
    assert (sliced.snapshot(), sliced_events) == (game.snapshot(), events)
    replayed = play(unpack(pack(Replay.of(game, inputs))))
    assert json.dumps(replayed.snapshot()) == json.dumps(game.snapshot())
