"""The looks that a player can choose from. None changes a rule. The first of each is the usual."""

from game.arcade.settings import Setting


def _choice(name: str, label: str, *looks: str) -> Setting:
    return Setting(name, label, looks[0], choices={look: look.capitalize() for look in looks})


PALETTE = _choice(
    "stack.palette", "Stack", "rainbow", "sunset", "ocean", "forest", "candy", "ink", "gold"
)
"""Each is a scheme in `game.arcade.stack.palette`."""
SKIN = _choice("blockfall.skin", "Blockfall", "classic", "flat", "pastel", "neon", "jewel")
"""Each is a `data-skin` in `game/web/blockfall/skins.css`."""
