"""What the coach says of its plans."""

from collections import Counter

import pytest

from game.blockfall.coach import Situation, play
from game.blockfall.coach.reasons import leads_to, why
from game.blockfall.coach.search import think
from game.core.work import finish
from tests.blockfall.coach.games import FOUR_WIDE, QUAD_READY, T_SLOT, practice


def said(now):
    line = finish(think(now)).line
    return why(now, line[0], line[1:]), leads_to(now, line)


@pytest.mark.parametrize(
    ("board", "queue", "reason"),
    [
        (["#.........", *QUAD_READY * 3], "IOOOOO", "scores a quad"),
        (QUAD_READY, "IOOOOO", "scores a perfect clear"),
        (T_SLOT, "TTOOLJ", "scores a T-spin double"),
        (FOUR_WIDE, "TLJSZO", "starts a combo with a single"),
        (["######....", "######...."], "OOSZSZ", "for a perfect clear"),
    ],
)
def test_reasons(board, queue, reason):
    assert said(Situation.of(practice(board, queue)))[0].endswith(reason)


def test_a_combo_is_a_reason_only_where_it_pays():
    now = Situation.of(practice(FOUR_WIDE, "TLJSZO"))._replace(clears=1)
    reason, outlook = said(now._replace(goal="combo"))
    assert reason.startswith("keeps the combo") and outlook.startswith("a combo of")
    for unpaid in ({"goal": "dig"}, {"goal": "speed"}, {"goal": "score", "modern": False}):
        assert "combo" not in "".join(said(now._replace(**unpaid)))


def test_on_the_way_to_a_perfect_clear_that_is_the_reason():
    now = Situation.of(practice(["######....", "######...."], "IIOSZS"))._replace(clears=1)
    assert said(now) == ("fills columns 7 to 10 for a perfect clear", "a perfect clear in 2")


def test_it_says_what_it_cancels():
    now = Situation.of(practice(["#.........", *QUAD_READY * 3], "IOOOOO"))
    reason, _ = said(now._replace(incoming=6, ready=6))
    assert reason == "cancels 4 of the incoming rows with a quad"


def test_what_a_plan_leads_to_is_what_happens():
    game = practice(["###...####", "####.#####", "#######.##"], "OTSZSZ")
    now = Situation.of(game)
    line = finish(think(now)).line
    feat, _, count = leads_to(now, line).rpartition(" in ")
    assert feat == "a T-spin double"
    for move in line[: int(count)]:
        play(game, move)
    assert (game.last_lock.lines, game.last_lock.spin) == (2, "full")


def test_reasons_seldom_repeat():
    game, reasons = practice([], ""), Counter()
    for _ in range(32):
        now = Situation.of(game)
        line = finish(think(now)).line
        reasons[why(now, line[0], line[1:])] += 1
        play(game, line[0])
    assert len(reasons) >= 20
    assert max(reasons.values()) <= 4
