"""The four Gymnasium ids: the library's own checks, and that each tells the truth of its engine."""

import pickle
import runpy
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import game.envs  # noqa: F401
from game import new_game
from game.blockfall.pieces import KINDS
from game.envs.candidates import FEATURES
from game.envs.keys import KEYS
from game.replay.file import dumps, loads
from game.replay.model import play

ROOT = Path(__file__).parents[2]
KEY, PLACEMENT = "Stackade/Blockfall-v0", "Stackade/BlockfallPlacement-v0"
STACK, TOWER = "Stackade/Stack-v0", "Stackade/Tower-v0"
SLOT = ["####......", "###...####", "####.#####"]
every_id = pytest.mark.parametrize("name", [KEY, PLACEMENT, STACK, TOWER])


def episode(env, seed):
    """Random legal play to the end. Yields each observation, reward and info."""
    observation, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    reward, ended = 0, False
    while not ended:
        yield observation, reward, info
        action = env.action_space.sample(info["action_mask"])
        too_soon = env.spec.id == STACK and env.unwrapped.episode.game.time < 1000
        observation, reward, ended, _, info = env.step(0 if too_soon else action)
    yield observation, reward, info


@every_id
@pytest.mark.filterwarnings("error")
def test_gymnasiums_checker(name):
    check_env(gymnasium.make(name).unwrapped)


@every_id
def test_an_episode_stays_in_its_spaces_and_saves_as_a_replay(name, tmp_path):
    env = gymnasium.make(name, render_mode="rgb_array")
    frames = []
    for step, (observation, _, info) in enumerate(episode(env, 3)):
        assert observation in env.observation_space
        assert (env.unwrapped.action_masks() == info["action_mask"]).all()
        frames += [env.render()] if step % 10 == 0 else []
    frames.append(env.render())
    assert len({frame.shape for frame in frames}) == 1
    assert (frames[0] != frames[-1]).any()
    final = env.unwrapped.episode.game.snapshot()
    env.reset()
    env.unwrapped.previous_episode.save(tmp_path / "run.json")
    assert play(loads((tmp_path / "run.json").read_bytes())).snapshot() == final
    assert final["over"] and final["score"] == info["score"]


@every_id
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_agree_with_single_ones(name, mode):
    envs, single = gymnasium.make_vec(name, 2, mode), gymnasium.make(name)
    envs.reset(seed=4)
    single.reset(seed=5)
    envs.action_space.seed(0)
    ended, endings = False, 0
    while endings < 2:
        actions = envs.action_space.sample()
        *_, terminated, _, infos = envs.step(actions)
        if ended:
            ended, (_, info) = False, single.reset()
        else:
            _, _, ended, _, info = single.step(actions[1])
        assert terminated[1] == ended
        assert data_equivalence(infos["action_mask"][1], info["action_mask"])
        endings += ended
    assert envs.get_attr("episode")[1].link() == single.unwrapped.episode.link()
    envs.close()


@pytest.mark.parametrize("name", [KEY, PLACEMENT])
def test_seeds(name):
    env = gymnasium.make(name)
    observation, _ = env.reset(seed=7)
    snapshot = new_game("blockfall", seed=7, mode="marathon").snapshot()
    letters = snapshot["piece"]["kind"] + "-" + snapshot["next"]
    assert list(observation["pieces"]) == [KINDS.find(kind) + 1 for kind in letters]
    later = []
    for seed in (None, None, 7, None, 2**63):
        env.reset(seed=seed)
        later.append(env.unwrapped.episode.game.seed)
    assert later[0] == later[3] and len(set(later)) == 4


@every_id
def test_a_copy_plays_on_alike(name):
    env = gymnasium.make(name)
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    assert all(data_equivalence(env.step(1), twin.step(1)) for _ in range(3))


@pytest.mark.parametrize("options", [{}, {"mode": "classic"}, {"mode": "dig"}])
def test_the_board_of_key_steps_is_the_snapshots(options):
    env = gymnasium.make(KEY, reward="score", **options)
    total = 0
    for observation, reward, info in episode(env, 2):
        game = env.unwrapped.episode.game
        snapshot, total = game.snapshot(), total + reward
        rows = (["." * 10] * 4 + snapshot["board"])[-24:]
        expected = np.array([[mark != "." for mark in row] for row in rows], np.uint8)
        for x, y in snapshot["piece"]["cells"] if snapshot["piece"] else ():
            expected[23 - y, x] = 2
        assert (observation["board"] == expected).all()
        assert observation["pieces"][1] == KINDS.find(snapshot["hold"] or "-") + 1
        for key, allowed in zip(KEYS, info["action_mask"], strict=True):
            if not game.over and key in ("left", "right", "soft_drop", "hold"):
                assert bool(game.copy().apply(key)) == allowed
    assert total == snapshot["score"]


def test_every_candidate_has_its_moves_features():
    env = gymnasium.make(PLACEMENT)
    spare = 0
    for observation, _, info in episode(env, 1):
        moves, rows = env.unwrapped.moves, observation["features"]
        assert set(moves.values()) == set(env.unwrapped.episode.view().moves)
        assert sorted(moves) == list(info["action_mask"].nonzero()[0])
        assert not rows[info["action_mask"] == 0].any()
        for action, move in moves.items():
            row = dict(zip(FEATURES, rows[action], strict=True))
            assert tuple(rows[action, :10]) == move.heights
            for name in ("holes", "bumpiness", "lines", "attack", "loses", "hold"):
                assert row[name] == getattr(move, name)
            assert (row["x"], row["y"]) == tuple(map(min, zip(*move.piece.cells, strict=True)))
            column = 40 * move.hold + 10 * move.piece.state + row["x"]
            assert action == column or (action >= 80 and moves[column].piece.y > move.piece.y)
            spare += action >= 80
    assert spare


@pytest.mark.parametrize(("reward", "worth"), [("lines", 2), ("attack", 4)])
def test_a_spin_is_an_action_and_earns_its_reward(reward, worth):
    env = gymnasium.make(PLACEMENT, reward=reward, render_mode="ansi")
    observation, _ = env.reset(options={"position": {"board": SLOT, "next": "TO"}})
    action = observation["features"][:, FEATURES.index("attack")].argmax()
    assert observation["features"][action, FEATURES.index("spin")] == 2
    assert env.step(action)[1] == worth
    assert "|# # # # . . . . . .|\n+---" in env.render()


def test_a_masked_placement_drops_the_piece_straight_down():
    env = gymnasium.make(PLACEMENT, position={"next": "I"})
    assert env.reset()[1]["action_mask"][127] == 0
    assert list(env.step(127)[0]["board"][-1]) == [0, 0, 0, 1, 1, 1, 1, 0, 0, 0]


def test_stack_can_be_played_from_its_observation():
    env = gymnasium.make(STACK, render_mode="ansi")
    observation, total = env.reset()[0], 0
    while total < 12:
        observation, reward, ended, _, _ = env.step(int(abs(observation[0]) < 0.02))
        total += reward
        assert not ended
    assert list(observation[2:]) == [1, 1, 0, 8]
    assert env.render().endswith("score 12")


def test_tower_can_be_played_from_its_observation():
    env = gymnasium.make(TOWER, render_mode="ansi")
    observation, total, ended = env.reset()[0], 0, False
    while not ended:
        observation, reward, ended, _, info = env.step(
            int(abs(observation[0] - observation[2]) < 3)
        )
        total += reward
    assert (total, info["score"]) == (5, 1000)
    assert env.render().splitlines()[-2] == f"|{' ' * 18}{'#' * 14}{' ' * 18}|"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (KEY, {"mode": "chess"}),
        (KEY, {"step_ms": 0}),
        (KEY, {"reward": "fun"}),
        (PLACEMENT, {"reward": "fun"}),
        (PLACEMENT, {"symmetric_i": True}),
        (STACK, {"level": 3}),
        (TOWER, {"level": 3}),
        (TOWER, {"uncapped": True}),
    ],
)
def test_bad_options_fail_at_once(name, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        gymnasium.make(name, **options)


@every_id
def test_what_is_not_an_action_is_refused(name):
    env = gymnasium.make(name).unwrapped
    env.reset()
    for action in (-1, 128, 0.5, np.nan, None, "drop", [0], np.array([0, 1])):
        with pytest.raises(ValueError, match="an action is a whole number"):
            env.step(action)
    assert env.episode.game.time == 0
    for action in (np.int64(0), np.array(0), np.float32(0)):
        env.step(action)
    assert env.episode.game.time == 3 * env.step_ms


def test_numpys_numbers_are_options_too():
    env = gymnasium.make(KEY, step_ms=np.int64(20), mode="custom", goal=np.int64(3))
    env.reset(seed=1, options={"previews": np.uint8(2)})
    env.step(8)
    replay = loads(dumps(env.unwrapped.episode.replay))
    assert (replay.end, replay.options["goal"], replay.options["previews"]) == (20, 3, 2)


def test_the_example_learns():
    example = runpy.run_path(str(ROOT / "examples" / "learn_placements.py"))
    example["train"].__globals__.update(TRIAL_PIECES=30, POLICIES=24, BEST=4)
    env = gymnasium.make(PLACEMENT)
    assert example["play"](env, np.zeros(4), 1001, 300)[0] < 10
    assert example["play"](env, example["train"](env, rounds=3), 1001, 300)[0] > 110


def test_nothing_else_needs_numpy():
    code = """
import sys
sys.modules["numpy"] = sys.modules["gymnasium"] = None
import game.bots, game.cli.arena, game.cli.tbp
print("imported")
import game.envs
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "imported\n"
    assert 'pip install ".[envs]"' in done.stderr
