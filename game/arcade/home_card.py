"""What a game's card on the home screen says about the run that it opens."""

from typing import NamedTuple

from game.arcade.play.opening import is_daily
from game.arcade.saving.profile import Profile
from game.arcade.text import category_name
from game.registry import GAMES


class HomeCard(NamedTuple):
    best: str
    call: str


def home_card(profile: Profile, game: str) -> HomeCard:
    """The card opens the game's latest unfinished run but a daily, or else its default mode."""
    heads = [slot.head for slot in profile.unfinished.slots(game) if slot.head]
    heads = [head for head in heads if not is_daily(head)]
    category = heads[0].category if heads else GAMES[game].category
    best = profile.records.best(game, category)
    mode = f" · {category_name(category)}" if category not in ("", "standard") else ""
    if best:
        text = f"Best {best.text}{mode}"
    else:  # "No best yet" alone would be untrue of a player with one in another mode.
        text = f"No best yet{mode if profile.records.bests(game) else ''}"
    return HomeCard(text, "Resume" if heads else "Play")
