"""Whether the review finds blunders, and leaves good play alone.

A blunder is a random placement among those that bury a cell and build no T-slot. One is planted in
each short game of a weaker player, who then plays on, so hindsight has its chance to excuse it. The
seeds are from 1 up, which neither tuning nor the review's thresholds saw. `GAMES=200` makes it the
full report.
"""

import os
from collections.abc import Iterator
from random import Random as Dice

from game.blockfall.bitboard import pack
from game.blockfall.coach import Move, Situation, advise, choices, play
from game.blockfall.coach.facts import Placed, Stack
from game.blockfall.coach.openers.book import BOTH_WAYS, Opener
from game.blockfall.coach.openers.deal import deal
from game.blockfall.coach.perfect import Hand
from game.blockfall.coach.puzzles.solver import Task, solve
from game.blockfall.coach.review import Review, review
from game.blockfall.coach.search import think
from game.blockfall.engine import Blockfall
from game.core.random import Random
from game.core.work import finish
from game.replay.model import Input
from tools.bench import Row

GAMES = int(os.environ.get("GAMES", "20"))
FIRST_SEED = int(os.environ.get("FIRST_SEED", "1"))
MODES = ("marathon", "classic", "sprint", "marathon")
PIECES_AFTER = 8
WEAKER = (5, 4, 3)


def reviewed(game: Blockfall, inputs: list[Input]) -> Review:
    return finish(review(Blockfall(game.seed, game.options), inputs, game.time))


def blunder(game: Blockfall, dice: Dice) -> Move:
    board, slots = pack(game.well.rows), game.mode.modern
    holes = Stack.of(board, slots).holes
    placed = (Placed.on(board, move) for move in choices(game))
    burying = [one for one in placed if one.covered and Stack.of(one.after, slots).holes > holes]
    return dice.choice(burying or [Placed.on(board, choices(game)[0])]).move


def planted(seed: int) -> tuple[bool, bool]:
    """Whether the blunder is flagged, and whether it is the worst mistake."""
    game, dice = Blockfall(seed, {"mode": MODES[seed % len(MODES)]}), Dice(seed)
    number, inputs = dice.randint(4, 16), []
    while game.pieces < number + PIECES_AFTER and not game.over:
        if game.pieces + 1 == number:
            move = blunder(game, dice)
        else:
            move = finish(think(Situation.of(game), beam=WEAKER)).move
        inputs += play(game, move)
    flagged = [one.turn.number for one in reviewed(game, inputs).mistakes]
    return number in flagged, flagged[:1] == [number]


def own_game(seed: int, goal: str | None) -> Review:
    game, inputs = Blockfall(seed, {"mode": "marathon" if goal else MODES[seed % len(MODES)]}), []
    while game.pieces < 40 and (move := advise(game, goal)):
        inputs += play(game, move)
    return reviewed(game, inputs)


def opened(opener: Opener, seed: int) -> Review:
    dealt = finish(deal(opener, Random(seed)))
    game, inputs = Blockfall(seed, {"mode": "marathon", "position": {"next": dealt.queue}}), []
    for leg in dealt.legs:
        hand = Hand(game.falling.kind + game.bag.queue, game.hold or "")
        for move in (
            finish(solve(Task(pack(game.well.rows), hand, leg.goal, leg.pieces))).line or ()
        ):
            inputs += play(game, move)
    return reviewed(game, inputs)


def flagged(name: str, reviews: list[Review], target: str) -> Row:
    moves = sum(len(one.verdicts) for one in reviews)
    share = 100 * sum(len(one.mistakes) for one in reviews) / moves
    return Row(f"Review: flagged, of {moves:,} moves {name}", share, None, "%", target)


def measure() -> Iterator[Row]:
    seeds = range(FIRST_SEED, FIRST_SEED + GAMES)
    found, worst = zip(*map(planted, seeds), strict=True)
    name = f"Review: blunders found, of {GAMES}"
    yield Row(name, 100 * sum(found) / GAMES, None, "%", "90% or more", higher_is_better=True)
    yield Row("Review: blunders ranked worst in their game", 100 * sum(worst) / GAMES, None, "%")
    few = seeds[: max(GAMES // 10, 1)]
    openers = [opened(opener, seed) for opener in BOTH_WAYS for seed in few[: max(GAMES // 40, 1)]]
    yield flagged("in correct openers", openers, "under 1%")
    yield flagged("of the coach's", [own_game(seed, None) for seed in few], "under 1%")
    yield flagged("of the coach's for attack", [own_game(seed, "attack") for seed in few], "")
