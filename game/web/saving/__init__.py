"""The browser's stores and locks, behind the interfaces of `game.arcade.saving.device`."""
