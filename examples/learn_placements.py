"""Learn to play Blockfall from nothing, by the cross-entropy method. It needs the extra `envs`.

A policy is one weight for each feature of a placement, and takes the placement that scores highest.
Each round tries many random policies, and draws the next round's from near the best of them.
"""

import gymnasium
import numpy as np

import game.envs  # noqa: F401 (registers the ids)
from game.envs.candidates import FEATURES

ROUNDS, POLICIES, BEST, TRIAL_PIECES = 10, 40, 8, 200
UNSEEN_SEEDS, GOAL_LINES = (1001, 1002, 1003), 1000
USED = ("holes", "bumpiness", "lines", "y")
COLUMNS = [FEATURES.index(name) for name in USED]


def play(env, weights, seed, pieces):
    """Returns the lines cleared, and the height of the stack after each piece."""
    observation, info = env.reset(seed=seed)
    heights, ended = [], False
    while not ended and len(heights) < pieces and info["lines"] < GOAL_LINES:
        scores = observation["features"][:, COLUMNS] @ weights
        action = np.where(info["action_mask"], scores, -np.inf).argmax()
        heights.append(observation["features"][action, :10].max())
        observation, _, ended, _, info = env.step(action)
    return info["lines"], heights


def fitness(env, weights, seed):
    """Good policies all survive a short trial, so prefer those that keep the stack lowest."""
    _, heights = play(env, weights, seed, TRIAL_PIECES)
    return sum(25 - int(height) for height in heights)


def train(env, rounds=ROUNDS):
    random = np.random.default_rng(0)
    mean, spread = np.zeros(len(USED)), np.ones(len(USED))
    for seed in range(rounds):
        policies = random.normal(mean, spread, (POLICIES, len(USED)))
        results = np.array([fitness(env, weights, seed) for weights in policies])
        best = policies[results.argsort()[-BEST:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.1  # Never quite stop exploring.
        print(f"Round {seed + 1}: mean fitness {results.mean():.0f}, best {results.max()}")
    return mean


def main():
    env = gymnasium.make("Stackade/BlockfallPlacement-v0")
    weights = train(env)
    print("Weights:", ", ".join(f"{n} {w:.2f}" for n, w in zip(USED, weights, strict=True)))
    for seed in UNSEEN_SEEDS:
        lines, _ = play(env, weights, seed, pieces=3 * GOAL_LINES)
        print(f"Seed {seed}, never trained on: {lines:,} lines")
    print("Run `stackade`, and watch the last game at", env.unwrapped.episode.link())


if __name__ == "__main__":
    main()
