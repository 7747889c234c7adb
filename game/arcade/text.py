"""How numbers, times and names are written, everywhere."""

from game.core.engine import Engine
from game.registry import ENGINES


def clock(ms: int, places: int = 3) -> str:
    """A duration such as 1:02.345, cut (never rounded up) to `places` decimals."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    whole = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{whole}.{f'{ms % 1000:03}'[:places]}" if places else whole


def result_text(result: int, timed: bool) -> str:
    return clock(result) if timed else f"{result:,}"


def counted(count: int, plural: str) -> str:
    """Such as '1 line' or '1,200 points'."""
    return f"{count:,} {plural.removesuffix('s') if count == 1 else plural}"


def headline(engine: Engine) -> str:
    """The one figure that sums up a finished run."""
    if engine.result is None and engine.timed:
        return counted(engine.progress, engine.progress_unit)
    return result_text(engine.score if engine.result is None else engine.result, engine.timed)


def shortfall(engine: Engine) -> str:
    """For a timed run that did not reach its goal, whose time would pass for a result. Else ""."""
    if not engine.timed or engine.result is not None:
        return ""
    return f"Not finished, {engine.progress} of {counted(engine.goal or 0, engine.progress_unit)}"


def category_name(category: str) -> str:
    return category.replace("-", " ").capitalize()


def run_name(game: str, category: str | None) -> str:
    title = ENGINES[game].title
    return title if category in (None, "standard") else f"{title} · {category_name(category or '')}"
