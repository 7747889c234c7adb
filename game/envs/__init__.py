"""Environments for reinforcement learning, on the real engines. They need the extra `envs`.

Importing this registers the Gymnasium ids. `game.envs.versus` is the PettingZoo environment.
What an id's version means never changes: new observations, actions or rewards get a new one.
"""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note('In a clone of Stackade, `pip install ".[envs]"` adds what game.envs needs.')
    raise

# No rule ends a game that is played well enough, or not played at all. These limits do, and they
# keep every episode short enough to be a replay.
register("Stackade/Blockfall-v0", "game.envs.keys:KeysEnv", max_episode_steps=500_000)
register(
    "Stackade/BlockfallPlacement-v0", "game.envs.placements:PlacementEnv", max_episode_steps=50_000
)
register("Stackade/Stack-v0", "game.envs.stackers:StackEnv", max_episode_steps=100_000)
register("Stackade/Tower-v0", "game.envs.stackers:TowerEnv", max_episode_steps=2_000)
