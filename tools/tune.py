"""Tune the coach's weights with an evolution strategy: `python -m tools.tune [--rounds N]`.

Each round tries mirrored pairs of random changes on the same few games, and moves to the mean of
the best quarter. It starts from the current weights and prints the new ones after every round.
Games are dealt from `FIRST_SEED` up; the coach is reported on seeds below it.
"""

import random
from argparse import ArgumentParser
from statistics import fmean

from game.blockfall.bitboard import FORMS, ROW, clear, pack, shadow, spot_of
from game.blockfall.coach.search import LOST, Situation, think
from game.blockfall.coach.weights import TUNED, Weights
from game.blockfall.deal import Bag, garbage
from game.blockfall.pieces import Piece
from game.blockfall.scoring import Chain, modern_points
from game.core.work import finish

FIRST_SEED = 1_000_000
BEAM = (3, 2)
"""Narrower than the coach's own, for more games in the same time."""
PAIRS, GAMES, PIECES = 12, 6, 250
GARBAGE_EVERY = 12
"""Every other game gets a row of garbage this often, so that digging is tuned too."""
FIXED = ("hole", "perfect")
"""One weight sets the scale, and perfect clears are too rare to measure."""
HEIGHT_COST, HOLE_COST, TOP_OUT_COST = 5, 8, 5000
"""In points. The first two are paid after every piece: a coach should teach a low, clean stack."""


def trial(weights: Weights, seed: int) -> float:
    """Points a piece at level 1, less the costs. Only placements are played, not keys."""
    bag, rows = Bag(seed), garbage(seed, PIECES)
    board, hold, chain, total = 0, "", Chain(), 0
    for count in range(1, PIECES + 1):
        piece = Piece.spawned(bag.take())
        now = Situation(
            board, piece, hold, True, bag.queue[:5], chain.hard_clears > 0, True, weights
        )
        if board & FORMS[piece.kind][0].mask << spot_of(piece):
            return (total - TOP_OUT_COST) / PIECES
        (placed, spin, held), value = finish(think(now, beam=BEAM))
        if value < LOST // 2:
            return (total - TOP_OUT_COST) / PIECES
        if held:
            if not hold:
                bag.take()
            hold = piece.kind
        board, lines = clear(board | FORMS[placed.kind][placed.state].mask << spot_of(placed))
        points, chain = modern_points(lines, spin, False, chain)
        holes = (shadow(board) ^ board).bit_count()
        total += points - HEIGHT_COST * (board.bit_length() // ROW) - HOLE_COST * holes
        if seed % 2 and count % GARBAGE_EVERY == 0:
            board = board << ROW | pack([rows.pop()])
    return total / PIECES


def improve(centre: Weights, number: int, spread: float) -> tuple[Weights, float]:
    """One round. Returns the new weights, and the mean fitness of all that were tried."""
    rng = random.Random(number)
    seeds = range(FIRST_SEED + number * GAMES, FIRST_SEED + (number + 1) * GAMES)
    tried = []
    for _ in range(PAIRS):
        change = [
            0 if name in FIXED else round(rng.gauss(0, spread * (abs(value) + 25)))
            for name, value in centre._asdict().items()
        ]
        for sign in (1, -1):
            weights = Weights(*(v + sign * c for v, c in zip(centre, change, strict=True)))
            tried.append((fmean(trial(weights, seed) for seed in seeds), weights))
    best = [weights for _, weights in sorted(tried, reverse=True)[: len(tried) // 4]]
    mean = Weights(*(round(fmean(values)) for values in zip(*best, strict=True)))
    return mean, fmean(fitness for fitness, _ in tried)


def main() -> None:
    parser = ArgumentParser(description="Tune the coach's weights.")
    parser.add_argument("--rounds", type=int, default=24)
    rounds = parser.parse_args().rounds
    weights = TUNED
    for number in range(rounds):
        weights, fitness = improve(weights, number, spread=0.3 - 0.18 * number / rounds)
        print(f"round {number + 1}: fitness {fitness:.1f}\n{weights}", flush=True)


if __name__ == "__main__":
    main()
